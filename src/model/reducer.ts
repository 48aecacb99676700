import type { TurnEvent } from './events.js';
import { keepIfSame } from './json.js';
import { mergeHistory } from './merge.js';
import { reduceTurn, type SingleTurnEvent } from './reduce-turn.js';
import { SeenIds } from './seen-ids.js';
import type { Turn } from './turn.js';

const STARTS_A_TURN = new Set<TurnEvent['type']>([
  'turn.started',
  'turn.completed',
  'item.set',
  'message.delta',
  'message.completed',
]);

/** A turn's ids are indexed once it has had this many events, by when that has paid for itself. */
const EVENTS_BEFORE_INDEX = 200;

/**
 * A list of turns that is copied only when a snapshot of it has been handed out,
 * so that the cost of an event does not depend on the length of the thread.
 */
export class TurnList {
  #turns: Turn[];
  #handedOut = true;
  #positions: Map<string, number> | undefined;
  /** Of the turns that events are going to. */
  readonly #busy = new Map<string, { events: number; seen?: SeenIds }>();
  /** Goes up with each change. */
  version = 0;

  constructor(turns: readonly Turn[]) {
    this.#turns = turns as Turn[];
  }

  snapshot(): readonly Turn[] {
    this.#handedOut = true;
    return this.#turns;
  }

  apply(events: TurnEvent | readonly TurnEvent[]): void {
    for (const event of 'type' in events ? [events] : events) {
      if (event.type === 'history.merged') this.#replace(mergeHistory(this.#turns, event.turns));
      else if (event.type === 'history.replaced') this.#replace(event.turns.map((turn) => this.#reuse(turn)));
      else if (event.type === 'history.trimmed') this.#trim(event.after, new Set(event.keep));
      else if (event.type === 'turn.removed') this.#remove(event.turnId);
      else this.#applyToTurn(event);
    }
  }

  #applyToTurn(event: SingleTurnEvent): void {
    const position = this.#positionOf(event.turnId);
    const before = this.#turns[position];
    if (!before && !STARTS_A_TURN.has(event.type)) return;
    const after = reduceTurn(
      before ?? { id: event.turnId, status: 'running', items: [] },
      event,
      before && this.#seenIn(before),
    );
    if (event.type === 'turn.completed') this.#busy.delete(event.turnId);
    if (after === before) return;
    if (!before && event.type === 'turn.started' && event.inOrder) {
      const place = this.#turns.findLastIndex(({ startedAt = -Infinity }) => startedAt <= (event.at ?? Infinity)) + 1;
      if (place < position) return this.#replace(this.#turns.toSpliced(place, 0, after));
    }
    if (this.#handedOut) this.#turns = this.#turns.slice();
    this.#handedOut = false;
    this.#turns[position] = after;
    if (!before) this.#positions?.set(after.id, position);
    this.version++;
  }

  #seenIn({ id, status, items }: Turn): SeenIds | undefined {
    let busy = this.#busy.get(id);
    if (!busy && status === 'running') this.#busy.set(id, (busy = { events: 0 }));
    return busy && ++busy.events > EVENTS_BEFORE_INDEX ? (busy.seen ??= new SeenIds(items)) : undefined;
  }

  #remove(id: string): void {
    const position = this.#positionOf(id);
    if (position < this.#turns.length) this.#replace(this.#turns.toSpliced(position, 1));
  }

  #trim(after: string | undefined, keep: ReadonlySet<string>): void {
    const last = after === undefined ? -1 : this.#positionOf(after);
    this.#replace(this.#turns.filter(({ id }, position) => position <= last || keep.has(id)));
  }

  /** Where the turn is, or where it would go. */
  #positionOf(id: string): number {
    const { length } = this.#turns;
    if (this.#turns[length - 1]?.id === id) return length - 1;
    this.#positions ??= new Map(this.#turns.map((turn, position) => [turn.id, position]));
    return this.#positions.get(id) ?? length;
  }

  #reuse(turn: Turn): Turn {
    return keepIfSame(this.#turns[this.#positionOf(turn.id)], turn);
  }

  #replace(turns: readonly Turn[]): void {
    if (turns.length === this.#turns.length && turns.every((turn, index) => turn === this.#turns[index])) return;
    this.#turns = turns as Turn[];
    this.#handedOut = true;
    this.#positions = undefined;
    this.#busy.clear();
    this.version++;
  }
}

/** Applies events without changing its input. Turns and items that no event touched keep their identity. */
export function reduce(turns: readonly Turn[], events: TurnEvent | readonly TurnEvent[]): readonly Turn[] {
  const list = new TurnList(turns);
  list.apply(events);
  return list.snapshot();
}
