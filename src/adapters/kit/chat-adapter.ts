import type { TurnError, TurnEvent } from '../../model/index.js';
import { isOpenRequest } from '../../model/predicates.js';
import type { ChatAdapter, ChatAdapterOptions, HistoryOptions, PromptOptions } from '../adapter.js';
import { turnErrorOf } from './content.js';
import { createGuard } from './guard.js';
import { HistoryMemo, type Opening } from './history-memo.js';
import { keepLive } from './keep-live.js';
import { RequestDesk } from './request-desk.js';
import { TextRuns } from './text-runs.js';
import { ThoughtFilter } from './thought-filter.js';
import { ToolCalls } from './tool-calls.js';
import { TurnWriter } from './turn-writer.js';
import { needList, needString } from './untrusted.js';

/** What is particular to one protocol. Each method may throw on malformed input, but only before it has written. */
export interface Translator {
  read(message: unknown): void;
  /** Without it, a prompt is plain text. */
  prompt?(message: string | object, options: PromptOptions): void;
  /** The entries of what `history` was given, in order. Without it, that must be a list. */
  select?(history: unknown): readonly unknown[];
  /** Reads one entry of stored history. Without it, `read` does. */
  restore?(message: unknown): void;
  /**
   * Whether a turn that starts at this stored entry is read the same whatever came before, and leaves that as it is.
   * With it, one `history` after another reads again only from the turn that has changed.
   */
  opensTurn?(message: unknown): boolean;
  /**
   * Reads what the last entry has gained, which two snapshots of it tell. Gives false, and writes nothing, if it has
   * changed in some other way.
   */
  restoreMore?(message: unknown, before: unknown, now: unknown): boolean;
  /** Ends the last stored turn. Without it, the turn ends unless a request is open. */
  settle?(): void;
  /** Writes what is still held back, before the host ends the turn with `stop` or `finish`. */
  flush?(): void;
  /** The host says that the stream has ended. Without it, the turn is completed. */
  finish?(): void;
  /** What the host caught, as the turn's error. Undefined for an abort. */
  errorOf?(caught: unknown): TurnError | undefined;
}

export interface TranslatorContext<Reply> {
  readonly out: TurnWriter;
  readonly text: TextRuns;
  readonly calls: ToolCalls;
  readonly requests: RequestDesk<Reply>;
  /** Reads one part of a message, so that a malformed part is reported and the others still show. */
  readonly attempt: (part: unknown, read: () => void) => void;
}

type HistoryState = HistoryOptions & { readonly now: number | undefined };

export function contextFor<Reply>(
  out: TurnWriter,
  attempt: TranslatorContext<Reply>['attempt'],
  requests = new RequestDesk<Reply>(out),
): TranslatorContext<Reply> {
  const text = new TextRuns(out);
  return { out, text, calls: new ToolCalls(out, text, requests), requests, attempt };
}

/** An adapter with the common shape. `createTranslator` is called again for each `history`, so its state starts afresh. */
export function createChatAdapter<Reply = never, History = readonly unknown[]>(
  protocol: string,
  options: ChatAdapterOptions,
  createTranslator: (context: TranslatorContext<Reply>) => Translator,
): ChatAdapter<Reply, History> {
  const out = new TurnWriter();
  const attempt = createGuard(protocol, options);
  const requests = new RequestDesk<Reply>(out);
  const thoughts = new ThoughtFilter();
  let translator = startTranslator();
  /** Of the last call, if that was `history`. */
  let lastHistory: HistoryMemo | undefined;

  function startTranslator(): Translator {
    return createTranslator(contextFor(out, attempt, requests));
  }

  function write(input: unknown, step: () => void): TurnEvent[] {
    out.at = options.now?.();
    lastHistory = undefined;
    attempt(input, step);
    return thoughts.filter(out.take());
  }

  function stop(caught: unknown): void {
    const error = (translator.errorOf ?? turnErrorOf)(caught);
    translator.flush?.();
    if (error) out.disconnect(error);
    else out.end('interrupted');
  }

  function finish(): void {
    translator.flush?.();
    if (translator.finish) translator.finish();
    else out.end('completed');
  }

  function prompt(message: string | object, options: PromptOptions): void {
    if (translator.prompt) translator.prompt(message, options);
    else out.prompt({ text: needString(message, 'the prompt') }, options);
  }

  function settle(): void {
    if (translator.settle) translator.settle();
    else if (!out.items.some(isOpenRequest)) out.settle();
  }

  function restore(stored: readonly unknown[], from: Opening, memo: HistoryMemo, state: HistoryState): void {
    const { running, error, now } = state;
    const [kept, live] = [memo.turns.slice(0, from.turns), out.turns(from.turns)];
    out.replace([], kept);
    translator = startTranslator();
    out.quietly(() => {
      for (let entry = from.entry; entry < stored.length; entry++) {
        const message = stored[entry];
        const turns = out.turnCount;
        attempt(message, () => (translator.restore ?? translator.read).call(translator, message));
        if (out.turnCount > turns && translator.opensTurn?.(message)) memo.openings.push({ entry, turns });
      }
    });
    if (error) stop(error);
    else if (!running) settle();
    const read = out.turns(from.turns);
    const turns = keepLive(read, live, { running, now, followsSeen: from.turns > 0 });
    memo.turns = kept.concat(turns);
    // The writer already has the turns that the live stream added nothing to.
    const unchanged = turns.findIndex((turn, at) => turn !== read[at] || at === turns.length - 1);
    out.revise(turns.slice(unchanged), kept.concat(turns.slice(0, unchanged)));
    // An error that was seen may have taken its echo out of the turn.
    memo.isOpen = !!running && !error && out.running && !live.some((turn) => turn.error);
  }

  function history(messages: unknown, state: HistoryOptions, memo = new HistoryMemo()): void {
    const stored = translator.select?.(messages) ?? needList(messages, 'the history');
    const [before, last] = [memo.entries, stored.length - 1];
    const changed = translator.opensTurn ? memo.compare(stored) : 0;
    const goesOn = memo.isOpen && state.running && !state.error && before.length === stored.length && changed >= last;
    const now = out.at;
    out.at = undefined;
    if (goesOn && (changed > last || translator.restoreMore?.(stored[last], before[last], memo.entries[last]))) {
      memo.turns = memo.turns.slice(0, -1).concat(out.turns(out.turnCount - 1));
      out.restate(memo.turns);
    } else restore(stored, memo.goBackBefore(changed), memo, { ...state, now });
    if (translator.opensTurn) lastHistory = memo;
  }

  return {
    read: (message) => write(message, () => translator.read(message)),
    prompt: (message, promptOptions = {}) => write(message, () => prompt(message, promptOptions)),
    stop: (error) => write(error, () => stop(error)),
    finish: () => write(undefined, finish),
    history(messages, historyOptions = {}) {
      const memo = lastHistory;
      return write(messages, () => history(messages, historyOptions, memo));
    },
    reply(decision) {
      lastHistory = undefined;
      return requests.reply(decision);
    },
  };
}
