import './transcript.js';
