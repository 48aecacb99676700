// Before the first render: React passes objects as properties only to a tag that is defined.
import 'turnfold/define';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import '../../shared/page.css';
import { App } from './App';
import { agent } from './session';

createRoot(document.getElementById('app')!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
agent.ask();
