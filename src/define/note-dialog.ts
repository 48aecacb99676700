import { TfNoteDialog } from '../elements/note-dialog/note-dialog.js';
import './quote.js';
import { register } from './register.js';

register('tf-note-dialog', TfNoteDialog);
