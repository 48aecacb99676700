import type { CommandItem } from '../../model/index.js';

export interface Tally {
  readonly files: number;
  readonly folders: number;
  readonly searches: number;
}

/** A file or folder counts once, however often it was read; every search counts. */
export function tallyExplorations(items: readonly CommandItem[]): Tally {
  const steps = items.flatMap(({ explores = [] }) => explores);
  const ofType = (wanted: string) => steps.filter(({ type }) => type === wanted);
  const places = (type: string) => new Set(ofType(type).map((step) => step.path ?? step)).size;
  return { files: places('read'), folders: places('list'), searches: ofType('search').length };
}
