import type { Turn } from '../../model/index.js';
import { type Fields } from '../../model/json.js';
import type { AdapterOptions } from '../adapter.js';
import { contextFor, type Translator, type TranslatorContext } from '../kit/chat-adapter.js';
import { createGuard } from '../kit/guard.js';
import { withThoughts } from '../kit/think-tag.js';
import { TurnWriter } from '../kit/turn-writer.js';

export type FileFormat = 'codex-rollout' | 'codex-exec' | 'claude' | 'trace';

/** Picks the records to read from all that a file holds. */
export interface Selection {
  add(record: Fields): void;
  /** In the order in which they were added. */
  selected(): Iterable<Fields>;
}

export interface RecordReader {
  readonly selection?: Selection;
  /** Throws, or tells `onError`, if the record is malformed. */
  read(record: Fields): void;
  /** Once all is read. A long file has too many to put together in one step. */
  turns(): Iterable<Turn>;
}

export interface ReaderOptions extends AdapterOptions {
  readonly threadId?: string;
}

export interface Format {
  readonly name: FileFormat;
  /** Whether only this format has such a record. */
  recognizes(record: Fields): boolean;
  open(options: ReaderOptions): RecordReader;
}

/** Reads records as a protocol's history. It takes the turns from the writer, which saves applying each event. */
export function historyReader<Reply>(
  protocol: string,
  options: ReaderOptions,
  createTranslator: (context: TranslatorContext<Reply>) => Pick<Translator, 'restore' | 'settle'>,
): RecordReader {
  const out = new TurnWriter();
  const translator = createTranslator(contextFor(out, createGuard(protocol, options)));
  return {
    read: (record) => out.quietly(() => translator.restore?.(record)),
    *turns() {
      translator.settle?.();
      for (const turn of out.eachTurn()) yield withThoughts(turn);
    },
  };
}
