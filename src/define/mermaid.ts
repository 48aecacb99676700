import { addFenceView } from '../elements/markdown/fence-views.js';
import { mermaidView } from '../elements/markdown/mermaid-view.js';

addFenceView('mermaid', mermaidView);
