import type { EventOf } from '../../model/events.js';
import type { Item, TurnEvent } from '../../model/index.js';
import { compact, overlaid, sameJson, type Fields } from '../../model/json.js';
import { isInProgress } from '../../model/predicates.js';
import { setAgain } from '../../model/reduce-item.js';
import { settleItem } from '../../model/settle.js';
import { metadataOf } from './content.js';
import type { Entry, WrittenTurn } from './written-turn.js';

type Patch = EventOf<'item.updated'>['patch'];

/** The half of `TurnWriter` that writes items. New ones go into the last turn, even after its end. */
export abstract class ItemWriter {
  /** When the message being read happened. */
  at: number | undefined;
  /** The id of the item that was added last. */
  lastId: string | undefined;
  /** Undefined while nobody wants them. */
  protected events: TurnEvent[] | undefined = [];
  protected last: WrittenTurn | undefined;
  /** The newest item with each id, in any turn. */
  protected readonly newest = new Map<string, Entry>();

  /** The last turn, which it starts if there is none. */
  protected abstract current(): WrittenTurn;

  /** The last turn's items, each agent followed by its work. */
  get items(): Item[] {
    return this.last?.entries().map(({ item }) => item) ?? [];
  }

  /** `stem`, numbered if the last turn already has it. A replay gives the same ids. */
  newId(stem: string): string {
    return this.current().newId(stem);
  }

  /** The newest item with this id. */
  get(id: string | undefined): Item | undefined {
    return this.newest.get(id!)?.item;
  }

  inLastTurn(id: string | undefined): boolean {
    return !!this.last?.get(id);
  }

  /** The id of the last item of the agent `parentId`, or without it of the last turn itself. */
  lastIn(parentId?: string): string | undefined {
    const parent = this.#agent(parentId);
    return (parent?.turn ?? this.last)?.lastOf(parent?.item.id)?.item.id;
  }

  /** Adds the item to the last turn, or to the agent `parentId`; or replaces the one there that has its id. */
  set(given: Item, parentId?: string): void {
    const parent = this.#agent(parentId);
    const turn = parent?.turn ?? this.current();
    const old = turn.get(given.id);
    const startedAt = old ? old.item.startedAt : this.at;
    const metadata = overlaid(old?.item.metadata, given.metadata);
    const item = this.#fitted({ ...(old ? setAgain(old.item, given) : given), startedAt, metadata }, turn, old?.item);
    if (old?.item.kind === 'agent') {
      // Setting it anew would drop the work nested in it.
      if (item.kind !== 'agent') return;
      const { id, kind, items, ...patch } = item;
      return this.update(id, patch);
    }
    if (old) old.item = item;
    else this.add(turn, item, parent?.item.id);
    this.events?.push(compact({ type: 'item.set', turnId: turn.head.id, item, parentId: parent?.item.id }));
  }

  /** Changes the newest item with this id, if there is one. */
  update(id: string | undefined, changes: Patch): void {
    const entry = this.newest.get(id!);
    if (!entry) return;
    const old = entry.item;
    entry.item = this.#fitted({ ...old, ...changes } as Item, entry.turn, old);
    if (!this.events) return;
    const [before, after] = [old, entry.item] as unknown as [Fields, Fields];
    const patch: Record<string, unknown> = {};
    for (const key in after) if (before[key] !== after[key]) patch[key] = after[key];
    for (const key in before) if (after[key] === undefined && before[key] !== undefined) patch[key] = undefined;
    if (Object.keys(patch).length)
      this.events.push({ type: 'item.updated', turnId: entry.turn.head.id, itemId: old.id, patch });
  }

  /** Adds fields to an item's metadata. Those without a value are left out. */
  addMetadata(id: string | undefined, fields: Fields | undefined): void {
    const known = this.get(id)?.metadata;
    const metadata = overlaid(known, fields && metadataOf(fields));
    if (!sameJson(known, metadata)) this.update(id, { metadata });
  }

  /** Adds to a message's text or raw reasoning, or to a command's output. */
  append(id: string | undefined, text: string, { raw = false } = {}): void {
    const entry = this.newest.get(id!);
    if (!entry || !text) return;
    const { item } = entry;
    const turnId = entry.turn.head.id;
    const itemId = item.id;
    if (item.kind === 'command') {
      const output = (item.output ?? '') + text;
      if (item.status !== 'running') return this.update(id, { output });
      entry.item = { ...item, output };
      this.events?.push({ type: 'output.delta', turnId, itemId, text });
    } else if (item.kind === 'message') {
      const grown = raw ? { ...item, raw: (item.raw ?? '') + text } : { ...item, text: item.text + text };
      if (!item.streaming || item.role === 'user') return this.update(id, grown);
      entry.item = grown;
      const delta = { type: 'message.delta', turnId, itemId, role: item.role, text } as const;
      this.events?.push(
        raw || this.at !== undefined ? compact({ ...delta, raw: raw || undefined, at: this.at }) : delta,
      );
    }
  }

  /** No more text will come. */
  seal(id: string | undefined, text?: string): void {
    const entry = this.newest.get(id!);
    if (entry?.item.kind !== 'message') return;
    const { item, turn } = entry;
    const { role, phase } = item;
    const whole = text ?? item.text;
    if (!item.streaming || role === 'user') return this.update(id, { text: whole });
    const { at } = this;
    entry.item = compact({ ...item, text: whole, streaming: undefined, completedAt: at });
    this.events?.push(
      compact({ type: 'message.completed', turnId: turn.head.id, itemId: item.id, role, phase, text: whole, at }),
    );
  }

  /** Gives an item that is no agent another id, if that is free. It stays where it is. */
  rename(id: string | undefined, newId: string): void {
    const entry = this.newest.get(id!);
    if (!entry || entry.item.kind === 'agent' || entry.turn.get(newId)) return;
    const { turn, parentId } = entry;
    turn.rename(entry, newId);
    this.newest.delete(id!);
    this.newest.set(newId, entry);
    if (this.lastId === id) this.lastId = newId;
    this.events?.push(compact({ type: 'item.set', turnId: turn.head.id, item: entry.item, parentId, replaces: id }));
  }

  /** Moves an item that is no agent behind all others. */
  moveToEnd(id: string): void {
    const entry = this.newest.get(id);
    if (!entry || entry.item.kind === 'agent') return;
    const { item, turn, parentId } = entry;
    this.remove(id);
    this.add(turn, item, parentId);
    this.events?.push(compact({ type: 'item.set', turnId: turn.head.id, item, parentId }));
  }

  remove(id: string | undefined): void {
    const entry = this.newest.get(id!);
    if (!entry) return;
    const { item, turn } = entry;
    for (const dropped of [entry, ...turn.entries(item.id)]) {
      if (this.newest.get(dropped.item.id) === dropped) this.newest.delete(dropped.item.id);
      turn.drop(dropped);
    }
    this.events?.push({ type: 'item.removed', turnId: turn.head.id, itemId: item.id });
  }

  protected add(turn: WrittenTurn, item: Item, parentId: string | undefined): void {
    this.newest.set(item.id, turn.add(item, parentId));
    this.lastId = item.id;
  }

  #fitted(given: Item, { head }: WrittenTurn, before: Item | undefined): Item {
    let item = given;
    // Agents report a call that the user declined as a failure.
    const wasDeclined = before && 'status' in before && before.status === 'declined';
    if (wasDeclined && 'status' in item && item.status !== 'completed') item = { ...item, status: 'declined' } as Item;
    const finished = before && isInProgress(before) && !isInProgress(item) ? this.at : undefined;
    const reopened = before && !isInProgress(before) && isInProgress(item);
    const completedAt = reopened ? undefined : (item.completedAt ?? before?.completedAt ?? finished);
    item = compact(completedAt === item.completedAt ? item : { ...item, completedAt });
    return head.status === 'running' ? item : settleItem(item, head.status);
  }

  #agent(id: string | undefined): Entry | undefined {
    const entry = id === undefined ? undefined : this.newest.get(id);
    return entry?.item.kind === 'agent' ? entry : undefined;
  }
}
