import type { FileChange, Item } from './items.js';

export type TurnStatus = 'running' | 'completed' | 'interrupted' | 'failed';

export interface TurnError {
  readonly message: string;
  readonly detail?: string;
  readonly code?: string;
}

/** Plain, immutable JSON. Times are Unix milliseconds. */
export interface Turn {
  readonly id: string;
  readonly status: TurnStatus;
  readonly items: readonly Item[];
  readonly startedAt?: number;
  readonly completedAt?: number;
  readonly error?: TurnError;
  /** The net change of the whole turn. Without it, the summary adds up the completed file changes. */
  readonly changes?: readonly FileChange[];
}
