import { TfFindBar } from '../elements/find-bar/find-bar.js';
import { register } from './register.js';

register('tf-find-bar', TfFindBar);
