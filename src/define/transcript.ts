import { TfTranscript } from '../elements/transcript/transcript.js';
import { register } from './register.js';
import './turn.js';

register('tf-transcript', TfTranscript);
