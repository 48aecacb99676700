import { TfActivityGroup } from '../elements/activity-group/activity-group.js';
import { TfActivityList } from '../elements/activity-list/activity-list.js';
import { TfHostView } from '../elements/activity-list/host-view.js';
import './activity-item.js';
import './exploration.js';
import { register } from './register.js';
import './request.js';

register('tf-host-view', TfHostView);
register('tf-activity-list', TfActivityList);
register('tf-activity-group', TfActivityGroup);
