import 'turnfold/define';
import { bootstrapApplication } from '@angular/platform-browser';
import { App } from './app';
import { agent } from './session';

bootstrapApplication(App).then(agent.ask);
