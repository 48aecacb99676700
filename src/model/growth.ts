// Most updates only add text to items that have some already. That moves nothing, so views can skip their layout.
import type { Item, MessageItem } from './items.js';
import { isFields, sameJson, type Fields } from './json.js';
import { hasText } from './predicates.js';
import { withMember } from './tree.js';
import type { Turn } from './turn.js';

/** The items of a list whose text has changed, each with its earlier version. An agent stands for the work inside it. */
export type Growth = readonly (readonly [before: Item, after: Item])[];

function sameBut(before: object, after: object, field: string, other?: string): boolean {
  const [a, b] = [before as Fields, after as Fields];
  for (const key in a)
    if (a[key] !== b[key] && key !== field && key !== other && !sameJson(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined && key !== field && key !== other) return false;
  return true;
}

/** Whether two versions of an item differ in no more than the text that deltas add to, and both or neither have any. */
export function hasGrown(before: Item, after: Item): boolean {
  switch (before.kind) {
    case 'message':
    case 'proposal':
      return sameBut(before, after, 'text', 'raw') && hasText(before) === hasText(after as typeof before);
    case 'command':
      return sameBut(before, after, 'output') && !before.output === !(after as typeof before).output;
    case 'agent':
      return sameBut(before, after, 'items') && !!growthOf(before.items, (after as typeof before).items);
    default:
      return sameJson(before, after);
  }
}

/** What has grown, if that is the only difference. */
export function growthOf(before: readonly Item[], after: readonly Item[]): Growth | undefined {
  if (before.length !== after.length) return undefined;
  const growth: [Item, Item][] = [];
  for (let at = before.length - 1; at >= 0; at--) {
    if (before[at] === after[at]) continue;
    if (!hasGrown(before[at]!, after[at]!)) return undefined;
    growth.push([before[at]!, after[at]!]);
  }
  return growth;
}

/** The same for a turn. It must be running: once it has ended, the length of a message can decide its place. */
export const growthOfTurn = (before: Turn | undefined, after: Turn): Growth | undefined =>
  before?.status === 'running' && sameBut(before, after, 'items') ? growthOf(before.items, after.items) : undefined;

/** The one member in which two lists differ, as it was and as it is. */
function onlyChange(before: unknown, after: unknown): readonly [Fields, Fields] | undefined {
  if (!Array.isArray(before) || !Array.isArray(after) || before.length !== after.length) return undefined;
  let changed = -1;
  for (let at = 0; at < before.length; at++) {
    if (before[at] === after[at]) continue;
    if (changed >= 0) return undefined;
    changed = at;
  }
  const [was, is]: unknown[] = [before[changed], after[changed]];
  return isFields(was) && isFields(is) ? [was, is] : undefined;
}

/** The message of the last turn whose longer text is all that is new in a thread. Neither has to be checked. */
export function lengthenedMessage(before: readonly Turn[], after: unknown): MessageItem | undefined {
  const turns = onlyChange(before, after);
  if (!turns || turns[0] !== (before.at(-1) as unknown) || !sameBut(turns[0], turns[1], 'items')) return undefined;
  const [was, is] = onlyChange(turns[0].items, turns[1].items) ?? [];
  if (typeof was?.text !== 'string' || typeof is?.text !== 'string' || is.text.length <= was.text.length) return;
  return is.kind === 'message' && is.streaming && sameBut(was, is, 'text') ? (is as unknown as MessageItem) : undefined;
}

/** The list with the new version of an item in place of the old. Undefined if the item is not in it. */
export function withItem<Member extends Item>(items: readonly Member[], item: Item): readonly Member[] | undefined {
  const at = items.findLastIndex(({ id }) => id === item.id);
  return at < 0 ? undefined : withMember(items, at, item as Member);
}
