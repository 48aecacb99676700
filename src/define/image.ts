import { TfImage } from '../elements/image/image.js';
import { register } from './register.js';

register('tf-image', TfImage);
