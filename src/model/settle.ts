import type { Item } from './items.js';
import { patched } from './json.js';
import { isOpenRequest } from './predicates.js';
import type { TurnStatus } from './turn.js';

/** What the end of a turn does to an item that is still open. */
export function settleItem(item: Item, status: TurnStatus): Item {
  if (isOpenRequest(item)) return { ...item, status: 'expired' };
  if ((item.kind !== 'message' && item.kind !== 'proposal') || !item.streaming) return item;
  return patched(item, { streaming: undefined, cutOff: status !== 'completed' || item.cutOff });
}
