import { TfSelectionFloater } from '../elements/selection-floater/selection-floater.js';
import { register } from './register.js';

TfSelectionFloater.loaders = {
  'tf-marks': () => import('./marks.js'),
  'tf-find-bar': () => import('./find-bar.js'),
  'tf-note-dialog': () => import('./note-dialog.js'),
};
register('tf-selection-floater', TfSelectionFloater);
