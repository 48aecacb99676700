import type { Item, Turn } from '../../model/index.js';
import { isFields } from '../../model/json.js';
import { mapItems } from '../../model/tree.js';
import { reduceTurn } from '../../model/reduce-turn.js';
import { claudeSession } from './claude-session.js';
import { codexExec } from './codex-exec.js';
import { codexRollout } from './codex-rollout.js';
import type { FileFormat, Format, RecordReader } from './format.js';
import { MAX_LINE_LENGTH, nextTask, readLines, type Line } from './lines.js';
import { trace } from './trace.js';

export type { FileFormat };

const FORMATS = [trace, codexRollout, codexExec, claudeSession];
/** A file is given up on when this many of its first lines fit no format. */
const MAX_UNRECOGNIZED_LINES = 1000;
const MAX_LISTED_PROBLEMS = 1000;
/** How long reading may hold the page, in milliseconds. */
const TIME_SLICE = 10;

export interface LineProblem {
  /** Counted from 1, as an editor does. */
  readonly line: number;
  readonly reason: 'cut-off' | 'not-json' | 'malformed' | 'too-long';
  readonly message: string;
}

export interface Transcript {
  readonly format: FileFormat;
  readonly turns: readonly Turn[];
  /** The first 1,000 lines that could not be read. */
  readonly problems: readonly LineProblem[];
  /** How many such lines there are in all. */
  readonly problemCount: number;
}

/** A string is the file's text, not its path. */
export type TranscriptSource = Blob | ReadableStream<Uint8Array> | Uint8Array | string;

export interface ReadProgress {
  readonly bytes: number;
  /** Not known for a stream. */
  readonly total?: number;
}

export interface ReadOptions {
  readonly onProgress?: (progress: ReadProgress) => void;
  readonly signal?: AbortSignal;
  /** The thread or session to show from a trace that holds several. Defaults to the first. */
  readonly threadId?: string;
}

export class UnrecognizedFileError extends Error {
  override readonly name = 'UnrecognizedFileError';

  constructor(readonly empty: boolean) {
    super(
      empty
        ? 'The file is empty.'
        : 'This is not a Codex rollout, `codex exec --json` output, a Claude Code session or a trace. ' +
            'Those are UTF-8 text with one JSON object on each line.',
    );
  }
}

/** Nothing in a file goes on. A turn that it ends in was cut short; work that outlived its turn has ended since. */
function atRest(turn: Turn): Turn {
  if (turn.status === 'running')
    return reduceTurn(turn, { type: 'turn.completed', turnId: turn.id, status: 'interrupted' });
  if (turn.status !== 'completed') return turn;
  const ended = (item: Item) =>
    'status' in item && item.status === 'running' ? ({ ...item, status: 'completed' } as Item) : item;
  return { ...turn, items: mapItems(turn.items, ended) };
}

/** Finds a file's format from its first telling line, and notes the lines that cannot be read. */
class LineParser {
  readonly #problems: LineProblem[] = [];
  #problemCount = 0;
  #found: { readonly format: Format; readonly reader: RecordReader } | undefined;
  #unrecognized = 0;
  #line = 0;
  #lastBadLine = 0;

  constructor(private readonly threadId: string | undefined) {}

  parse({ number, text, last }: Line): void {
    // `trim` also drops a carriage return, and the byte-order mark of a file that was appended to another.
    const source = text?.trim();
    if (source === '') return;
    this.#line = number;
    if (source === undefined)
      this.#note('too-long', `is longer than ${MAX_LINE_LENGTH.toLocaleString('en')} characters`);
    else this.#parseRecord(source, last);
    if (!this.#found && ++this.#unrecognized >= MAX_UNRECOGNIZED_LINES) throw new UnrecognizedFileError(false);
  }

  result(): Transcript {
    if (!this.#found) throw new UnrecognizedFileError(!this.#line);
    const { format, reader } = this.#found;
    return {
      format: format.name,
      turns: reader.turns().map(atRest),
      problems: this.#problems,
      problemCount: this.#problemCount,
    };
  }

  #parseRecord(source: string, last: boolean): void {
    let record: unknown;
    try {
      record = JSON.parse(source);
    } catch {
      return last && source.startsWith('{')
        ? this.#note('cut-off', 'is cut off')
        : this.#note('not-json', 'is not valid JSON');
    }
    // `claude -p --output-format json --verbose` prints all of its messages as one list.
    for (const entry of Array.isArray(record) ? record : [record]) this.#read(entry);
  }

  #read(record: unknown): void {
    const onError = (error: unknown) => {
      const { message } = ((error as Error).cause ?? error) as Error;
      this.#note('malformed', `is malformed: ${message}`);
    };
    if (!isFields(record)) return onError(new TypeError('it is not an object'));
    const format = this.#found ? undefined : FORMATS.find((candidate) => candidate.recognizes(record));
    if (format) this.#found = { format, reader: format.open({ onError, threadId: this.threadId }) };
    try {
      this.#found?.reader.read(record);
    } catch (error) {
      onError(error);
    }
  }

  #note(reason: LineProblem['reason'], fault: string): void {
    const line = this.#line;
    if (line === this.#lastBadLine) return;
    this.#lastBadLine = line;
    if (++this.#problemCount <= MAX_LISTED_PROBLEMS)
      this.#problems.push({ line, reason, message: `Line ${line} ${fault}.` });
  }
}

function open(source: TranscriptSource): [stream: ReadableStream<Uint8Array>, total?: number] {
  if (typeof source === 'string' || ArrayBuffer.isView(source)) return open(new Blob([source as BlobPart]));
  if (typeof source === 'object' && source) {
    if ('getReader' in source) return [source];
    if ('stream' in source) return [source.stream(), source.size];
  }
  throw new TypeError('readTranscript takes a File, a Blob, a ReadableStream, a Uint8Array or the text itself.');
}

/**
 * Reads a saved conversation without freezing the page. Lines that cannot be read are listed, and the rest still shows.
 * It rejects with an `UnrecognizedFileError`, with the signal's reason, or with the stream's own error.
 */
export async function readTranscript(
  source: TranscriptSource,
  { onProgress, signal, threadId }: ReadOptions = {},
): Promise<Transcript> {
  const [stream, total] = open(source);
  const parser = new LineParser(threadId);
  let resumedAt = performance.now();
  const isDue = () => performance.now() - resumedAt > TIME_SLICE;
  async function pause(bytes: number): Promise<void> {
    onProgress?.({ bytes, total });
    await nextTask();
    resumedAt = performance.now();
  }

  for await (const { lines, bytes } of readLines(stream, signal)) {
    if (isDue()) await pause(bytes);
    for (const line of lines) {
      parser.parse(line);
      if (line.last || isDue()) await pause(bytes);
    }
  }
  signal?.throwIfAborted();
  return parser.result();
}
