import { TfQuote } from '../elements/quote/quote.js';
import { register } from './register.js';

register('tf-quote', TfQuote);
