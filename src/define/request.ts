import { TfRequest } from '../elements/request/request.js';
import './diff.js';
import { register } from './register.js';

register('tf-request', TfRequest);
