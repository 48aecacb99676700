import { TfMarks } from '../elements/marks/marks.js';
import './marks-list.js';
import { register } from './register.js';

register('tf-marks', TfMarks);
