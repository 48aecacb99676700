import { TfMarkdown } from '../elements/markdown/markdown.js';
import './copy-button.js';
import { register } from './register.js';

register('tf-markdown', TfMarkdown);
