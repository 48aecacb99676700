import type { Item } from './items.js';
import { patched } from './patched.js';
import type { TurnStatus } from './turn.js';

/** What the end of a turn does to an item that is still open. */
export function settleItem(item: Item, status: TurnStatus): Item {
  if (item.kind === 'request' && item.status === 'pending') return { ...item, status: 'expired' };
  if ((item.kind !== 'message' && item.kind !== 'proposal') || !item.streaming) return item;
  return patched(item, { streaming: undefined, cutOff: status !== 'completed' || item.cutOff });
}
