import 'turnfold/define';
import { mount } from 'svelte';
import '../../shared/page.css';
import App from './App.svelte';
import { agent } from './session';

mount(App, { target: document.getElementById('app')! });
agent.ask();
