import { TfCommentary } from '../elements/commentary/commentary.js';
import './markdown.js';
import { register } from './register.js';

register('tf-commentary', TfCommentary);
