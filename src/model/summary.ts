import type { CommandItem, Item } from './items.js';
import { isOpenRequest } from './predicates.js';
import type { RequestItem } from './requests.js';
import { filterItems } from './tree.js';

/** What a run of work came to. A sub-agent counts once, without its own steps, except for those that failed. */
export interface WorkSummary {
  readonly filesExplored: number;
  readonly foldersListed: number;
  readonly searches: number;
  readonly commands: number;
  readonly edits: number;
  readonly tools: number;
  readonly agents: number;
  readonly failed: number;
  readonly declined: number;
}

/** A file or folder counts once, however often it was read; every search counts. */
export function tallyExplorations(items: readonly CommandItem[]) {
  const steps = items.flatMap(({ explores = [] }) => explores);
  const ofType = (wanted: string) => steps.filter(({ type }) => type === wanted);
  const places = (type: string) => new Set(ofType(type).map((step) => step.path ?? step)).size;
  return { files: places('read'), folders: places('list'), searches: ofType('search').length };
}

const hasFailed = (item: Item): item is Item & { status: 'failed' } => 'status' in item && item.status === 'failed';

/** Handing work to a sub-agent does not hide its failures. */
export const countFailures = (items: readonly Item[]): number => filterItems(items, hasFailed).length;

export function summarizeWork(items: readonly Item[]): WorkSummary {
  const counts = { searches: 0, commands: 0, edits: 0, tools: 0, agents: 0, declined: 0 };
  const explorations: CommandItem[] = [];
  for (const item of items) {
    const status = 'status' in item ? item.status : undefined;
    if (status === 'declined') counts.declined++;
    else if (item.kind === 'command' && item.explores?.length && status !== 'failed') explorations.push(item);
    else if (item.kind === 'command') counts.commands++;
    else if (item.kind === 'file-change' && status !== 'failed') counts.edits += item.changes.length;
    else if (item.kind === 'web-search') counts.searches++;
    else if (item.kind === 'tool') counts.tools++;
    else if (item.kind === 'agent') counts.agents++;
  }
  const { files, folders, searches } = tallyExplorations(explorations);
  counts.searches += searches;
  return { filesExplored: files, foldersListed: folders, ...counts, failed: countFailures(items) };
}

/** The requests that wait for the user, sub-agents' too. */
export const openRequests = (items: readonly Item[]): RequestItem[] => filterItems(items, isOpenRequest);
