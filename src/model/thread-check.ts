import { isFields } from './json.js';
import { isPrompt } from './predicates.js';
import type { Turn } from './turn.js';

/** Turns whose ids are unique strings, and those ids. `ids` keeps its identity until one of them changes. */
export interface CheckedThread {
  readonly turns: readonly Turn[];
  readonly ids: readonly string[];
}

export const NO_THREAD: CheckedThread = { turns: [], ids: [] };

/**
 * Makes the list that a host assigns safe to draw. What is not a turn is left out, and a missing or repeated id is
 * replaced. It does not look inside the turns, so its cost on each delta is one comparison per turn.
 */
export function checkThread(
  given: unknown,
  before: CheckedThread,
  complain: (message: string, turnId?: string) => void,
): CheckedThread {
  if (!Array.isArray(given)) {
    if (given !== undefined && given !== null) complain('turns is not an array.');
    return NO_THREAD;
  }
  const members: unknown[] = given.slice();
  let same = members.length === before.ids.length;
  for (let at = 0; same && at < members.length; at++) {
    const turn = members[at];
    same = turn === before.turns[at] || (isFields(turn) && turn.id === before.ids[at]);
  }
  if (same) return { turns: members as Turn[], ids: before.ids };

  const taken = new Set<string>();
  const turns: Turn[] = [];
  for (const turn of members) {
    if (!isFields(turn)) {
      complain('A member of turns is not a turn.');
      continue;
    }
    const claimed = turn.id;
    let id = typeof claimed === 'string' ? claimed : typeof claimed === 'number' ? `${claimed}` : `#${turns.length}`;
    if (typeof claimed !== 'string') complain('turn.id is not a string.');
    else if (taken.has(id)) complain(`The turn id "${id}" is repeated.`, id);
    for (let base = id, copy = 2; taken.has(id); copy = Math.max(copy + 1, turns.length)) id = `${base}#${copy}`;
    taken.add(id);
    turns.push((id === claimed ? turn : { ...turn, id }) as unknown as Turn);
  }
  const ids = [...taken];
  const unchanged = ids.length === before.ids.length && ids.every((id, at) => id === before.ids[at]);
  return { turns, ids: unchanged ? before.ids : ids };
}

/** The ids of the prompts in a turn that has not been checked. */
export function promptIds({ items }: Turn): string[] {
  return Array.isArray(items) ? items.filter(isPrompt).map(({ id }) => id) : [];
}
