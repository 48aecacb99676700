import './quote.js';
import './transcript.js';
