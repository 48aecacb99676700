import { aiSdkAdapter, type AdapterOptions, type HistoryOptions } from '../../adapters/ai-sdk/index.js';
import { TurnStore, type Turn } from '../../model/index.js';
import type { ChatMessage } from './chat.js';

/** A prompt with the messages that answer it: one turn. Its adapter remembers what messages do not hold. */
export class Exchange {
  readonly store = new TurnStore();
  readonly adapter: ReturnType<typeof aiSdkAdapter>;
  messages: readonly ChatMessage[] = [];
  #isSettled = false;

  constructor(
    readonly id: string,
    { onError }: AdapterOptions,
  ) {
    this.adapter = aiSdkAdapter({ now: Date.now, onError });
  }

  /** Only the last exchange has a `state`. Any other is read again only if its messages were replaced. */
  read(messages: readonly ChatMessage[], state?: HistoryOptions): void {
    const isSame = messages.length === this.messages.length && messages.every((one, at) => one === this.messages[at]);
    if (isSame && this.#isSettled && !state) return;
    [this.messages, this.#isSettled] = [messages, !state];
    this.store.apply(this.adapter.history(messages.with(0, { ...messages[0]!, id: this.id }), state));
    // A later prompt ends the wait for an approval or a tool.
    if (!state) this.store.apply(this.adapter.stop());
  }
}

/** A chat's messages as turns, at a cost that does not grow with what earlier turns say. */
export class Exchanges {
  /** Of all the exchanges, in order. */
  readonly #messages: ChatMessage[] = [];
  readonly #list: Exchange[] = [];
  readonly #ids = new Set<string>();

  constructor(private readonly options: AdapterOptions) {}

  read(messages: readonly ChatMessage[], last: HistoryOptions): Turn[] {
    const reopened = this.#goBackToChange(messages);
    const runs: ChatMessage[][] = [];
    for (const message of messages.slice(this.#messages.length)) {
      if (message.role === 'user' || !runs.length) runs.push([message]);
      else runs.at(-1)!.push(message);
    }
    for (const run of runs) {
      const id = this.#ids.has(run[0]!.id) ? `${run[0]!.id}:${this.#list.length}` : run[0]!.id;
      const exchange = reopened.get(id) ?? new Exchange(id, this.options);
      this.#ids.add(id);
      this.#list.push(exchange);
      for (const message of run) this.#messages.push(message);
      exchange.read(run, run === runs.at(-1) ? last : undefined);
    }
    const turns: Turn[] = [];
    for (const { store } of this.#list) for (const turn of store.turns) turns.push(turn);
    return turns;
  }

  /** Keeps the exchanges whose messages and next prompt are as they were. Gives the others by id. */
  #goBackToChange(messages: readonly ChatMessage[]): Map<string, Exchange> {
    let same = 0;
    while (same < messages.length && messages[same] === this.#messages[same]) same++;
    const reopened = new Map<string, Exchange>();
    while (this.#list.length && this.#messages.length >= same) {
      const exchange = this.#list.pop()!;
      this.#ids.delete(exchange.id);
      reopened.set(exchange.id, exchange);
      this.#messages.length -= exchange.messages.length;
    }
    return reopened;
  }

  /** It throws if the turn has gone. */
  of(turnId: string): Exchange {
    const found = this.#list.find(({ store }) => store.turns.some(({ id }) => id === turnId));
    if (!found) throw new Error('This turn is no longer in the chat.');
    return found;
  }
}
