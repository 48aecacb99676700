import type { Item, Turn } from '../../model/index.js';
import type { UsageTally } from './usage.js';

export interface Entry {
  /** An agent's own `items` stay empty: its work names it as parent. */
  item: Item;
  readonly turn: WrittenTurn;
  readonly parentId: string | undefined;
}

const isHeld = (entry: Entry) => entry.turn.get(entry.item.id) === entry;

/** What an adapter has written into one turn. It is kept in maps, so a write costs the same however long the turn is. */
export class WrittenTurn {
  tally?: UsageTally;
  /** What was open when the connection was lost. */
  suspended?: readonly Item[];
  readonly #byId = new Map<string, Entry>();
  /** In order of arrival: the turn's own, and those of each agent. Entries that were dropped may linger. */
  readonly #own: Entry[] = [];
  #byParent: Map<string, Entry[]> | undefined;
  /** How far `newId` has counted for each stem. */
  #stems: Map<string, number> | undefined;

  constructor(
    public head: Omit<Turn, 'items'>,
    readonly previous: WrittenTurn | undefined,
  ) {}

  get(id: string | undefined): Entry | undefined {
    return this.#byId.get(id!);
  }

  /** Of an agent, or of the turn itself. */
  childrenOf(parentId?: string): Entry[] {
    return this.#listOf(parentId).filter(isHeld);
  }

  lastOf(parentId?: string): Entry | undefined {
    const children = this.#listOf(parentId);
    while (children.length && !isHeld(children.at(-1)!)) children.pop();
    return children.at(-1);
  }

  /** Each agent is followed by its work. */
  entries(parentId?: string, found: Entry[] = []): Entry[] {
    for (const entry of this.childrenOf(parentId)) {
      found.push(entry);
      if (entry.item.kind === 'agent') this.entries(entry.item.id, found);
    }
    return found;
  }

  /** As the model has them. */
  items(parentId?: string): Item[] {
    return this.childrenOf(parentId).map(({ item }) =>
      item.kind === 'agent' ? { ...item, items: this.items(item.id) } : item,
    );
  }

  toTurn(): Turn {
    return { ...this.head, items: this.items() };
  }

  newId(stem: string): string {
    let count = this.#stems?.get(stem) ?? 1;
    let id = count > 1 ? `${stem}-${count}` : stem;
    while (this.#byId.has(id)) id = `${stem}-${++count}`;
    if (count > 1) (this.#stems ??= new Map()).set(stem, count);
    return id;
  }

  add(item: Item, parentId: string | undefined): Entry {
    const entry = { item, turn: this, parentId };
    this.#byId.set(item.id, entry);
    this.#listOf(parentId).push(entry);
    return entry;
  }

  rename(entry: Entry, id: string): void {
    this.#byId.delete(entry.item.id);
    this.#byId.set(id, entry);
    entry.item = { ...entry.item, id };
  }

  drop({ item: { id } }: Entry): void {
    this.#byId.delete(id);
    // What replaces it takes its number, as it would in a replay that never saw it.
    const [, stem = id, count = 1] = /^(.*)-(\d+)$/s.exec(id) ?? [];
    this.#stems?.delete(id);
    if (this.#stems?.has(stem)) this.#stems.set(stem, Math.min(this.#stems.get(stem)!, Number(count)));
  }

  #listOf(parentId: string | undefined): Entry[] {
    if (parentId === undefined) return this.#own;
    const lists = (this.#byParent ??= new Map<string, Entry[]>());
    return lists.get(parentId) ?? lists.set(parentId, []).get(parentId)!;
  }
}
