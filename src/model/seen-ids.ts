import type { Item } from './items.js';
import { walkItems } from './tree.js';

/**
 * The ids that a turn has ever held, so that a new item is known to be new without a search of the turn.
 * Removed ids stay in it: only a "no" is certain.
 */
export class SeenIds {
  readonly #ids = new Set<string>();
  readonly #inOrder: string[] = [];
  /** For each prefix, how many of the first ids lack it. */
  readonly #lacking = new Map<string, number>();

  constructor(items: readonly Item[]) {
    this.addItems(items);
  }

  add(id: string): void {
    if (this.#ids.size < this.#ids.add(id).size) this.#inOrder.push(id);
  }

  addItems(items: readonly Item[]): void {
    for (const { id } of walkItems(items)) this.add(id);
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  hasPrefix(prefix: string): boolean {
    let count = this.#lacking.get(prefix) ?? 0;
    while (count < this.#inOrder.length && !this.#inOrder[count]!.startsWith(prefix)) count++;
    this.#lacking.set(prefix, count);
    return count < this.#inOrder.length;
  }
}
