import type { Item, WorkStatus } from '../../model/index.js';
import { fitsRow } from './first-line.js';

/** `stopped`: the turn ended early while it ran. `lingering`: it outlives its completed turn. */
export type WorkState = WorkStatus | 'stopped' | 'lingering';

export interface TurnState {
  readonly live: boolean;
  readonly stopped: boolean;
}

export function stateOf(item: Item, { live, stopped }: TurnState): WorkState {
  if (item.kind === 'message' || item.kind === 'proposal') return item.streaming && live ? 'running' : 'completed';
  const status = 'status' in item ? item.status : undefined;
  if (status === 'running') return stopped ? 'stopped' : live ? 'running' : 'lingering';
  return status === 'failed' || status === 'declined' ? status : 'completed';
}

export function durationOf(item: Item): number | undefined {
  const stated = 'durationMs' in item ? item.durationMs : undefined;
  const duration = stated ?? (item.completedAt ?? NaN) - (item.startedAt ?? NaN);
  return duration > 0 ? duration : undefined;
}

/** Whether the detail is worth the reader's eye unasked: work as it streams, and why work did not finish. */
export function opensByItself(item: Item, state: WorkState): boolean {
  const unfinished = state === 'running' || state === 'stopped';
  switch (item.kind) {
    case 'command':
      return !!item.output && (item.explores && state === 'running' ? false : unfinished || state === 'failed');
    case 'message':
      return state === 'running' && !!(item.text || item.raw);
    case 'agent':
      return unfinished || state === 'failed';
    case 'plan':
      return true;
    case 'image':
      return item.origin === 'generated';
    case 'tool':
      return state === 'failed' || !!item.error || (state === 'stopped' && !!item.output?.length);
    case 'notice':
      return state === 'failed' || (item.type === 'error' && !fitsRow(item.text));
    default:
      return false;
  }
}
