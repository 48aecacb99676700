import type { TurnEvent } from './events.js';
import { TurnList } from './reducer.js';
import type { Turn } from './turn.js';

/** Holds one thread's turns and tells subscribers when they change. */
export class TurnStore {
  /** Keeps Vue from wrapping it in a proxy, through which private fields cannot be read. */
  readonly [Symbol.toStringTag]: string = 'TurnStore';
  readonly #list: TurnList;
  readonly #subscribers = new Set<() => void>();

  constructor(turns: readonly Turn[] = []) {
    this.#list = new TurnList(turns);
  }

  /** An immutable snapshot: the same array until something changes. */
  get turns(): readonly Turn[] {
    return this.#list.snapshot();
  }

  /** Applies the events, then tells subscribers once, if anything changed. A subscriber's error is thrown last. */
  readonly apply = (events: TurnEvent | readonly TurnEvent[]): void => {
    const { version } = this.#list;
    this.#list.apply(events);
    if (this.#list.version === version) return;
    const errors: unknown[] = [];
    for (const subscriber of [...this.#subscribers]) {
      try {
        if (this.#subscribers.has(subscriber)) subscriber();
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length) throw errors[0];
  };

  /** Gives the function that unsubscribes. */
  readonly subscribe = (subscriber: () => void): (() => void) => {
    this.#subscribers.add(subscriber);
    return () => void this.#subscribers.delete(subscriber);
  };
}
