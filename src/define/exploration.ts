import { TfExploration } from '../elements/exploration/exploration.js';
import './activity-item.js';
import { register } from './register.js';

register('tf-exploration', TfExploration);
