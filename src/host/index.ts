export type { QuoteState } from '../actions/note.js';
export type { SharedMessage } from '../actions/shared-message.js';
export { ServerError, type Problem, type ProblemCode } from '../marks/server-error.js';
export { HostClient, type ClientOptions, type RequestOptions } from './client.js';
export { connectHost, type Connectable, type Connection, type ConnectOptions } from './connect.js';
export type * from './contract.js';
