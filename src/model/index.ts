export type * from './events.js';
export type * from './items.js';
export type * from './requests.js';
export type * from './turn.js';
export { scopeKey, type Scope } from './scope.js';
export { reduce } from './reducer.js';
export { TurnStore } from './store.js';
export { FoldState, type FoldTarget, type StoredFolds } from './fold-state.js';
export * from './grouping.js';
