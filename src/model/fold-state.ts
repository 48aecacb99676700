import { scopeKey, type Scope } from './scope.js';

/** What folds: a group by its key, or an item's detail by the item's id. */
export interface FoldTarget {
  readonly scope?: Scope;
  readonly turnId: string;
  readonly type: 'group' | 'item';
  readonly id: string;
}

/** The stored form. Each choice is `[scope key, turn id, type, id, open]`. */
export interface StoredFolds {
  readonly version: 1;
  readonly choices: readonly Choice[];
}

type Choice = readonly [scope: string, turnId: string, type: FoldTarget['type'], id: string, open: boolean];

const keyOf = (choice: readonly unknown[]) => JSON.stringify(choice.slice(0, 4));
const pathOf = ({ scope, turnId, type, id }: FoldTarget) => [scopeKey(scope), turnId, type, id] as const;

const isChoice = (value: unknown): value is Choice =>
  Array.isArray(value) && value.map((part) => typeof part).join() === 'string,string,string,string,boolean';

/** The reader's toggles. They belong to the scope, turn and group, so they outlive the elements. */
export class FoldState {
  /** Keeps Vue from wrapping it in a proxy, through which private fields cannot be read. */
  readonly [Symbol.toStringTag]: string = 'FoldState';
  readonly #choices = new Map<string, Choice>();
  readonly #subscribers = new Set<() => void>();

  constructor(stored?: StoredFolds) {
    if (stored) this.restore(stored);
  }

  /** Whether the reader opened it; undefined if they never chose. */
  get(target: FoldTarget): boolean | undefined {
    return this.#choices.size ? this.#choices.get(keyOf(pathOf(target)))?.[4] : undefined;
  }

  set(target: FoldTarget, open: boolean): void {
    const choice = [...pathOf(target), open] as const;
    this.#choices.set(keyOf(choice), choice);
    this.#notify();
  }

  /** Adds stored choices to those already made. It throws, and changes nothing, if they are not of this format. */
  restore(stored: StoredFolds): void {
    if (stored?.version !== 1 || !Array.isArray(stored.choices) || !stored.choices.every(isChoice)) {
      throw new TypeError('Not a stored fold state of version 1.');
    }
    for (const choice of stored.choices) this.#choices.set(keyOf(choice), choice);
    this.#notify();
  }

  toJSON(): StoredFolds {
    return { version: 1, choices: [...this.#choices.values()] };
  }

  /** Gives the function that unsubscribes. */
  subscribe(subscriber: () => void): () => void {
    this.#subscribers.add(subscriber);
    return () => void this.#subscribers.delete(subscriber);
  }

  #notify(): void {
    for (const subscriber of this.#subscribers) subscriber();
  }
}
