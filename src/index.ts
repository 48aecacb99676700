export { HostError, HostEvent, TfEvent, type FailureCode } from './actions/host-event.js';
export type { Playback } from './controllers/playback.js';
export { TfActivityGroup } from './elements/activity-group/activity-group.js';
export { TfFinalResponse } from './elements/final-response/final-response.js';
export {
  addFenceView,
  type FenceView,
  type FenceViewContext,
  type FenceViews,
} from './elements/markdown/fence-views.js';
export { DecideEvent } from './elements/request/decide-event.js';
export type { ErrorDetail } from './elements/shared/report.js';
export type { ItemView, ItemViewContext } from './elements/shared/settings.js';
export type { Access, RevealTarget } from './elements/shared/thread-tool.js';
export type { ToggleDetail } from './elements/shared/work-element.js';
export { TfTranscript } from './elements/transcript/transcript.js';
export { TfTurn } from './elements/turn/turn.js';
export type * from './model/index.js';
export type { NoteDetail, Quote, QuoteSource, QuoteState } from './actions/note.js';
export type { OpenFileDetail } from './elements/markdown/open-file.js';
export type { FooterAction, MenuAction } from './elements/multi-select-footer/context.js';
export { TfMultiSelectFooter, type ScopeDescriber } from './elements/multi-select-footer/multi-select-footer.js';
export type { SelectMessagesDetail } from './elements/multi-select-footer/selection.js';
export { TfQuote } from './elements/quote/quote.js';
export { TfSelectionFloater, type FloaterAction } from './elements/selection-floater/selection-floater.js';
export type { FollowMode } from './controllers/scrolling/following.js';
export type { LoadEarlierDetail } from './elements/transcript/host-requests.js';
export { TfSnapshots, type OpenMessageDetail } from './elements/snapshots/snapshots.js';
