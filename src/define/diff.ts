import { TfDiff } from '../elements/diff/diff.js';
import './copy-button.js';
import { register } from './register.js';

register('tf-diff', TfDiff);
