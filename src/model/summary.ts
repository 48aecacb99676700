import type { Item } from './items.js';
import { isOpenRequest } from './predicates.js';
import type { RequestItem } from './requests.js';
import { filterItems } from './tree.js';

/** What a run of work came to. A sub-agent counts once, without its own steps. */
export interface WorkSummary {
  readonly filesExplored: number;
  readonly searches: number;
  readonly commands: number;
  readonly edits: number;
  readonly tools: number;
  readonly agents: number;
  readonly failed: number;
  readonly declined: number;
}

export function summarizeWork(items: readonly Item[]): WorkSummary {
  const counts = { searches: 0, commands: 0, edits: 0, tools: 0, agents: 0, failed: 0, declined: 0 };
  const files = new Set<string>();
  for (const item of items) {
    const status = item.kind !== 'request' && 'status' in item ? item.status : undefined;
    if (status === 'failed') counts.failed++;
    if (status === 'declined') counts.declined++;
    else if (item.kind === 'command' && item.explores?.length && status !== 'failed') {
      for (const { type, path } of item.explores) {
        if (type === 'read') files.add(path ?? item.id);
        else counts.searches++;
      }
    } else if (item.kind === 'command') counts.commands++;
    else if (item.kind === 'file-change' && status !== 'failed') counts.edits += item.changes.length;
    else if (item.kind === 'web-search') counts.searches++;
    else if (item.kind === 'tool') counts.tools++;
    else if (item.kind === 'agent') counts.agents++;
  }
  return { filesExplored: files.size, ...counts };
}

/** The requests that wait for the user, sub-agents' too. */
export const openRequests = (items: readonly Item[]): RequestItem[] => filterItems(items, isOpenRequest);
