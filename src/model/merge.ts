import type { Turn } from './turn.js';

/** Merges stored turns, oldest first, with the live ones. */
export function mergeHistory(live: readonly Turn[], stored: readonly Turn[]): readonly Turn[] {
  const known = new Set(live.map((turn) => turn.id));
  return [...stored.filter((turn) => !known.has(turn.id)), ...live];
}
