// One lazy module for these views: with one each, bundlers cut what they share into many small chunks.
export * as detail from './activity-item/detail-view.js';
export * as diff from './diff/diff-view.js';
export * as image from './image/image-view.js';
export * as question from './request/question-view.js';
export * as quote from './quote/quote-view.js';
export * as snapshots from './snapshots/snapshots-view.js';
export * as terminal from './terminal/terminal-view.js';
