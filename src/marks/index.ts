export { IndexedDbMarkStore } from './indexed-db-store.js';
export type { MarkRecord } from './mark-record.js';
export type * from './mark-store.js';
