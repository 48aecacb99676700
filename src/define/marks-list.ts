import { TfMarksList } from '../elements/marks-list/marks-list.js';
import { register } from './register.js';

register('tf-marks-list', TfMarksList);
