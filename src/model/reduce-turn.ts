import type { TurnEvent } from './events.js';
import type { Item, MessageItem } from './items.js';
import { keepIfSame } from './share.js';
import { editItem, mapItems } from './tree.js';
import type { Turn, TurnStatus } from './turn.js';

type EventOf<Type extends TurnEvent['type']> = Extract<TurnEvent, { type: Type }>;
export type SingleTurnEvent = Exclude<TurnEvent, EventOf<'history.merged' | 'history.replaced' | 'turn.removed'>>;

const hasId = (id: string) => (item: Item) => item.id === id;

/** The model is JSON, so a field without a value is left out. */
function patched<T extends object>(base: T, patch: object): T {
  const result = { ...base } as Record<string, unknown>;
  for (const [key, value] of Object.entries(patch)) {
    if (value === undefined) Reflect.deleteProperty(result, key);
    else result[key] = value;
  }
  return result as T;
}

function append(items: readonly Item[], item: Item, parentId: string | undefined): readonly Item[] {
  const nested =
    parentId === undefined
      ? undefined
      : editItem(
          items,
          (parent) => parent.id === parentId && parent.kind === 'agent',
          (parent) => (parent.kind === 'agent' ? { ...parent, items: [...parent.items, item] } : parent),
        );
  return nested ?? [...items, item];
}

function setItem(items: readonly Item[], { item, replaces, parentId }: EventOf<'item.set'>): readonly Item[] {
  const inPlace = editItem(items, hasId(item.id), (old) => keepIfSame(old, item));
  if (replaces === undefined || replaces === item.id) return inPlace ?? append(items, item, parentId);
  const replaced = editItem(inPlace ?? items, hasId(replaces), () => (inPlace ? undefined : item));
  return replaced ?? inPlace ?? append(items, item, parentId);
}

function extendText(item: Item, { text, raw, phase }: EventOf<'message.delta'>): Item {
  if (item.kind === 'proposal' && item.streaming) return { ...item, text: item.text + text };
  if (item.kind !== 'message' || !item.streaming) return item;
  const grown = raw ? { ...item, raw: (item.raw ?? '') + text } : { ...item, text: item.text + text };
  return phase && phase !== 'unknown' && phase !== item.phase ? { ...grown, phase } : grown;
}

function completeText(item: Item, { text, phase, at }: EventOf<'message.completed'>): Item {
  if (item.kind !== 'message' && item.kind !== 'proposal') return item;
  const known = item.kind === 'message' && phase && phase !== 'unknown' ? { phase } : {};
  const sealed = { text, streaming: undefined, cutOff: undefined, truncated: undefined };
  return keepIfSame(item, patched(item, { ...known, ...sealed, completedAt: at ?? item.completedAt }));
}

function writeText<Event extends EventOf<'message.delta' | 'message.completed'>>(
  turn: Turn,
  event: Event,
  write: (item: Item, event: Event) => Item,
): readonly Item[] {
  const written = editItem(turn.items, hasId(event.itemId), (item) => write(item, event));
  if (written) return written;
  const blank: MessageItem = { kind: 'message', id: event.itemId, role: event.role, text: '', streaming: true };
  return append(turn.items, write(patched(blank, { phase: event.phase, startedAt: event.at }), event), event.parentId);
}

/** What the end of a turn does to an item that is still open. */
export function settleItem(item: Item, status: TurnStatus): Item {
  if (item.kind === 'request' && item.status === 'pending') return { ...item, status: 'expired' };
  if ((item.kind !== 'message' && item.kind !== 'proposal') || !item.streaming) return item;
  return patched(item, { streaming: undefined, cutOff: status !== 'completed' || item.cutOff });
}

function resolveRequest(items: readonly Item[], { requestId, answer, at }: EventOf<'request.resolved'>) {
  return editItem(
    items,
    (item) => item.kind === 'request' && item.requestId === requestId,
    (item) => {
      if (item.kind !== 'request' || item.answer) return item;
      // Servers also report a request as resolved after an interrupt, when nobody answered it.
      if (item.status !== 'pending' && !answer) return item;
      return patched(item, { status: 'answered', answer, completedAt: at ?? item.completedAt });
    },
  );
}

function reduceItems(turn: Turn, event: SingleTurnEvent): readonly Item[] | undefined {
  const { items } = turn;
  switch (event.type) {
    case 'message.delta':
      return writeText(turn, event, extendText);
    case 'message.completed':
      return writeText(turn, event, completeText);
    case 'output.delta':
      return editItem(items, hasId(event.itemId), (item) =>
        item.kind === 'command' ? { ...item, output: (item.output ?? '') + event.text } : item,
      );
    case 'item.set':
      return setItem(items, event);
    case 'item.updated':
      return editItem(items, hasId(event.itemId), (item) => keepIfSame(item, patched(item, event.patch)));
    case 'item.removed':
      return editItem(items, hasId(event.itemId), () => undefined);
    case 'request.resolved':
      return resolveRequest(items, event);
    default:
      return undefined;
  }
}

/** Applies one event to its turn. An event that changes nothing gives the same turn back. */
export function reduceTurn(turn: Turn, event: SingleTurnEvent): Turn {
  switch (event.type) {
    case 'turn.started':
      return turn.startedAt === undefined && event.at !== undefined ? { ...turn, startedAt: event.at } : turn;
    case 'turn.updated':
      return keepIfSame(turn, patched(turn, event.patch));
    case 'turn.completed': {
      const { status, error = turn.error, at = turn.completedAt } = event;
      const items = mapItems(turn.items, (item) => settleItem(item, status));
      return keepIfSame(turn, patched(turn, { status, error, completedAt: at, items }));
    }
    default: {
      const items = reduceItems(turn, event) ?? turn.items;
      return items === turn.items ? turn : { ...turn, items };
    }
  }
}
