import { TfTerminal } from '../elements/terminal/terminal.js';
import './copy-button.js';
import { register } from './register.js';

register('tf-terminal', TfTerminal);
