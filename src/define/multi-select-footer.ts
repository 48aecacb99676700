import { TfMultiSelectFooter } from '../elements/multi-select-footer/multi-select-footer.js';
import { register } from './register.js';

register('tf-multi-select-footer', TfMultiSelectFooter);
