import { TfFindBar } from '../elements/find-bar/find-bar.js';
import { TfMarksList } from '../elements/marks-list/marks-list.js';
import { TfMarks } from '../elements/marks/marks.js';
import { TfNoteDialog } from '../elements/note-dialog/note-dialog.js';
import { TfTextTools } from '../elements/text-tools/text-tools.js';
import './quote.js';
import { register } from './register.js';

register('tf-find-bar', TfFindBar);
register('tf-marks-list', TfMarksList);
register('tf-marks', TfMarks);
register('tf-note-dialog', TfNoteDialog);
register('tf-text-tools', TfTextTools);
