import type { Item } from '../../model/index.js';
import { keepIfSame } from '../../model/json.js';
import type { TurnWriter } from '../kit/turn-writer.js';
import { withMetadata } from './metadata.js';

/** The items of one turn's parts. Stored parts have no ids, and streams reuse theirs, so items are numbered. */
export class Steps {
  /** The items of the last step, which `reset-step` takes back. */
  #ids: string[] = [];
  /** The items of the last stream. */
  #streamed: string[] = [];
  readonly #retired = new Set<string>();
  /** The last step's last item that is not the app's own data. */
  lastId: string | undefined;

  constructor(private readonly out: TurnWriter) {}

  get ids(): readonly string[] {
    return this.#ids;
  }

  start(): void {
    this.#ids = [];
    this.lastId = undefined;
  }

  startStream(): void {
    this.#streamed = [];
  }

  /** Takes back the last step, or all of the last stream. Gives the ids of what is gone. */
  reset(extent: 'step' | 'stream'): readonly string[] {
    const ids = extent === 'step' ? this.#ids : this.#streamed.splice(0);
    for (const id of ids) {
      this.out.remove(id);
      this.#retired.delete(id);
    }
    this.start();
    return ids;
  }

  /** The item's id is only a stem. Gives the one that it got. */
  add(item: Item, metadata?: unknown): string {
    let id = this.out.newId(item.id);
    for (let count = 2; this.#retired.has(id) || this.out.inLastTurn(id); count++) id = `${item.id}-${count}`;
    this.out.set({ ...item, id, metadata: withMetadata(undefined, metadata) });
    return this.adopt();
  }

  /** Removes an item whose text has joined another's. Its number stays taken, since stored marks name the later ones. */
  retire(id: string): void {
    this.out.remove(id);
    this.#retired.add(id);
  }

  /** Counts the item that was just written as one of this step's. */
  adopt(): string {
    const id = this.out.lastId!;
    this.#ids.push(id);
    this.#streamed.push(id);
    if (this.out.get(id)?.kind !== 'data') this.lastId = id;
    return id;
  }

  describe(id: string | undefined, more: unknown): void {
    if (more === undefined) return;
    const known = this.out.get(id)?.metadata;
    const metadata = keepIfSame(known, withMetadata(known, more));
    if (metadata !== known) this.out.update(id, { metadata });
  }
}
