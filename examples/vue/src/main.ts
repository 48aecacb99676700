// Before the first render: Vue passes a value as a property only if the element has that property.
import 'turnfold/define';
import { createApp } from 'vue';
import '../../shared/page.css';
import App from './App.vue';
import { agent } from './session';

createApp(App).mount('#app');
agent.ask();
