import type { EventOf } from '../../model/events.js';
import type { Item, MessageItem, Turn, TurnError, TurnEvent, TurnStatus, Usage } from '../../model/index.js';
import { compact, overlaid, patched, sameJson, type Fields } from '../../model/json.js';
import { isAside, isInProgress, isPrompt, isSpeech } from '../../model/predicates.js';
import { settleItem } from '../../model/settle.js';
import { metadataOf } from './content.js';
import { ItemWriter } from './item-writer.js';
import { UsageTally } from './usage.js';
import { WrittenTurn } from './written-turn.js';

type TurnPatch = EventOf<'turn.updated'>['patch'];
export type Prompt = Pick<MessageItem, 'text' | 'attachments' | 'author' | 'metadata'> & { readonly id?: string };

/** Writes a conversation as events, for protocols that have no turns of their own. */
export class TurnWriter extends ItemWriter {
  readonly #turns = new Map<string, WrittenTurn>();

  get turnId(): string | undefined {
    return this.last?.head.id;
  }

  get status(): TurnStatus | undefined {
    return this.last?.head.status;
  }

  get error(): TurnError | undefined {
    return this.last?.head.error;
  }

  get running(): boolean {
    return this.status === 'running';
  }

  /** The events written since the last call. */
  take(): TurnEvent[] {
    const { events = [] } = this;
    this.events = [];
    return events;
  }

  /** Runs `write` and makes no events of it, for a caller who will take the turns whole. */
  quietly(write: () => void): void {
    const { events } = this;
    this.events = undefined;
    try {
      write();
    } finally {
      this.events = events;
    }
  }

  get turnCount(): number {
    return this.#turns.size;
  }

  /** All but the first `skipped`. */
  turns(skipped = 0): Turn[] {
    const turns: Turn[] = [];
    for (let turn = this.last; turn && skipped + turns.length < this.#turns.size; turn = turn.previous)
      turns.push(turn.toTurn());
    return turns.reverse();
  }

  /** Each is put together when it is asked for. */
  *eachTurn(): Generator<Turn> {
    for (const turn of this.#turns.values()) yield turn.toTurn();
  }

  /** Starts over from these turns, which follow the `kept` ones: its own first turns, as they stand. */
  replace(turns: readonly Turn[], kept: readonly Turn[] = []): void {
    if (kept.length) while (this.#turns.size > kept.length) this.#dropLast();
    else {
      this.#turns.clear();
      this.newest.clear();
      this.last = undefined;
    }
    const index = (turn: WrittenTurn, items: readonly Item[], parentId?: string) => {
      for (const item of items) {
        this.add(turn, item.kind === 'agent' ? { ...item, items: [] } : item, parentId);
        if (item.kind === 'agent') index(turn, item.items, item.id);
      }
    };
    for (const { items, ...head } of turns) index(this.#addTurn(head), items);
    this.restate(kept.concat(turns));
  }

  /** In place of the events written so far, gives all of its turns as they now stand. */
  restate(turns: readonly Turn[]): void {
    this.events = [{ type: 'history.replaced', turns }];
  }

  /** As `replace`, for another version of its own turns: a stream that is under way can go on. */
  revise(turns: readonly Turn[], kept?: readonly Turn[]): void {
    const { tally, suspended } = this.last ?? {};
    this.replace(turns, kept);
    if (this.last) Object.assign(this.last, { tally, suspended });
  }

  /** Starts a turn, and interrupts one that is running. Without an id of its own, a turn is named by its position. */
  begin(id?: string): void {
    this.end('interrupted');
    let turnId = id;
    for (let n = this.#turns.size + 1; !turnId || this.#turns.has(turnId); n++) turnId = `turn-${n}`;
    this.#addTurn(compact({ id: turnId, status: 'running', startedAt: this.at }));
    this.events?.push(compact({ type: 'turn.started', turnId, at: this.at }));
  }

  prompt({ id, ...content }: Prompt, { steer = false } = {}): void {
    if (!steer || !this.running) this.begin(id);
    this.set({ kind: 'message', role: 'user', id: this.newId(id ?? 'prompt'), ...content });
  }

  /** Carries on with the last turn although it has ended. */
  resume(): void {
    const turn = this.current();
    if (this.running) return;
    turn.suspended = undefined;
    this.updateTurn({ status: 'running', completedAt: undefined, error: undefined });
  }

  /** Fails the turn for a reason outside the stream, which may yet go on. */
  disconnect(error: TurnError): void {
    if (!this.running) return;
    this.last!.suspended = this.items.filter(isInProgress);
    this.end('failed', error);
  }

  /** The stream goes on where it broke off: undoes `disconnect`. It leaves any other turn as it is. */
  reconnect(): void {
    const suspended = this.last?.suspended;
    if (!suspended) return;
    this.resume();
    for (const item of suspended) {
      if (item.kind === 'request') this.update(item.id, { status: 'pending' });
      else if ('streaming' in item) this.update(item.id, { streaming: true, cutOff: undefined });
    }
  }

  /** Changes the last turn's own fields, if there is a turn. */
  updateTurn(patch: TurnPatch): void {
    const turn = this.last;
    if (!turn) return;
    const head = patched(turn.head, patch);
    if (this.events && sameJson(head, turn.head)) return;
    turn.head = head;
    this.events?.push({ type: 'turn.updated', turnId: head.id, patch });
  }

  /** Adds fields to the last turn's metadata. Those without a value are left out. */
  addTurnMetadata(fields: Fields | undefined): void {
    this.updateTurn({ metadata: overlaid(this.last?.head.metadata, metadataOf(fields ?? {})) });
  }

  /** States figures for the whole of the last turn. */
  setUsage(usage: Usage): void {
    const stated = compact(usage);
    if (Object.keys(stated).length) this.updateTurn({ usage: overlaid(this.last?.head.usage, stated) });
  }

  /** Counts one request towards the last turn's usage. A later report with the same `requestId` corrects the earlier. */
  addUsage(usage: Usage, requestId?: string): void {
    const turn = this.last;
    if (turn) this.setUsage((turn.tally ??= new UsageTally(turn.head.usage)).add(usage, requestId));
  }

  end(status: Exclude<TurnStatus, 'running'>, error?: TurnError): void {
    const turn = this.last;
    if (!turn || !this.running) return;
    // The end of the turn seals text too, but gives it no time.
    if (status === 'completed' && this.at !== undefined) this.seal(this.lastIn());
    turn.head = compact({ ...turn.head, status, error, completedAt: this.at });
    for (const entry of turn.entries()) entry.item = settleItem(entry.item, status);
    this.events?.push(compact({ type: 'turn.completed', turnId: turn.head.id, status, error, at: this.at }));
  }

  /** Ends a stored turn that does not say how it ended. Open work that no answer follows shows that it was cut short. */
  settle(): void {
    if (!this.running) return;
    const work = this.last!.items().filter((item) => !isPrompt(item));
    const last = work.findLast((item) => !isAside(item)) ?? work.at(-1);
    const cut = isSpeech(last) ? last.streaming || last.cutOff : work.some(isInProgress);
    this.end(last && !cut ? 'completed' : 'interrupted');
  }

  /** Takes back this turn and all that follow it. */
  rewind(turnId: string): void {
    while (this.#turns.has(turnId)) {
      this.events?.push({ type: 'turn.removed', turnId: this.turnId! });
      this.#dropLast();
    }
  }

  protected current(): WrittenTurn {
    if (!this.last) this.begin();
    return this.last!;
  }

  #dropLast(): void {
    const { head, previous } = this.last!;
    for (const { id } of this.items) this.newest.delete(id);
    this.#turns.delete(head.id);
    this.last = previous;
  }

  #addTurn(head: WrittenTurn['head']): WrittenTurn {
    this.last = new WrittenTurn(head, this.last);
    this.#turns.set(head.id, this.last);
    return this.last;
  }
}
