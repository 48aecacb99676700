import type { Item, Turn } from '../../model/index.js';
import { isFields, type Fields } from '../../model/json.js';
import { reduceTurn } from '../../model/reduce-turn.js';
import { mapItems } from '../../model/tree.js';
import { claudeSession } from './claude-session.js';
import { codexExec } from './codex-exec.js';
import { codexRollout } from './codex-rollout.js';
import { UnrecognizedFileError, type RefusalReason } from './errors.js';
import type { FileFormat, Format, RecordReader } from './format.js';
import { MAX_LINE_LENGTH } from './lines.js';
import type { Entry, Fault } from './records.js';
import { trace } from './trace.js';

const FORMATS = [trace, codexRollout, codexExec, claudeSession];
/** A file is given up on when this many of its first records or bad lines fit no format. */
const MAX_UNRECOGNIZED = 1000;
const MAX_LISTED_PROBLEMS = 1000;

export interface LineProblem {
  /** Where the record starts, counted from 1 as an editor does. */
  readonly line: number;
  readonly reason: 'cut-off' | 'not-json' | 'malformed' | 'too-long' | 'bad-gzip';
  readonly message: string;
}

export interface Transcript {
  readonly format: FileFormat;
  readonly turns: readonly Turn[];
  /** Up to 1,000 lines that could not be read. */
  readonly problems: readonly LineProblem[];
  /** How many such lines there are in all. */
  readonly problemCount: number;
}

const FAULTS: Record<Fault, readonly [LineProblem['reason'], string]> = {
  'cut-off': ['cut-off', 'is cut off'],
  'not-json': ['not-json', 'is not valid JSON'],
  'not-object': ['malformed', 'is malformed: it is not an object'],
  'too-long': ['too-long', `is longer than ${MAX_LINE_LENGTH.toLocaleString('en')} characters`],
};

/** Nothing in a file goes on. A turn that it ends in was cut short; work that outlived its turn has ended since. */
function atRest(turn: Turn): Turn {
  if (turn.status === 'running')
    return reduceTurn(turn, { type: 'turn.completed', turnId: turn.id, status: 'interrupted' });
  if (turn.status !== 'completed') return turn;
  const ended = (item: Item) =>
    'status' in item && item.status === 'running' ? ({ ...item, status: 'completed' } as Item) : item;
  return { ...turn, items: mapItems(turn.items, ended) };
}

const formatOf = (value: unknown) => isFields(value) && FORMATS.find((format) => format.recognizes(value));

/** The records of an export that keeps them as a list within one object. */
const wrappedRecords = (wrapper: Fields) =>
  Object.values(wrapper).find((value): value is unknown[] => Array.isArray(value) && value.some(formatOf));

/** Finds a file's format from its first telling record, and notes the lines that cannot be read. */
export class TranscriptBuilder {
  readonly #problems: LineProblem[] = [];
  readonly #badLines = new Set<number>();
  #found: { readonly format: Format; readonly reader: RecordReader } | undefined;
  #unrecognized = 0;
  #sawJson = false;
  #line = 0;
  /** The records of a format that has to see them all before it reads any, and their lines. */
  readonly #held: Fields[] = [];
  readonly #heldLines: number[] = [];
  readonly #turns: Turn[] = [];

  constructor(private readonly threadId: string | undefined) {}

  add(entry: Entry): void {
    this.#line = entry.line;
    if ('fault' in entry) this.#note(...FAULTS[entry.fault]);
    else this.#take(entry.record);
    if (!this.#found && ++this.#unrecognized >= MAX_UNRECOGNIZED) throw new UnrecognizedFileError(this.#refusal());
  }

  /** The compressed data broke off in this line. */
  addBrokenGzip(line: number): void {
    if (!this.#found) throw new UnrecognizedFileError('bad-gzip');
    this.#line = line;
    this.#note('bad-gzip', 'and all after it are lost: the gzip data is damaged or cut off');
  }

  /** Reads the records that were held back and collects the turns, one at each step. */
  *finish(): Generator<void> {
    const reader = this.#found?.reader;
    let at = 0;
    for (const record of reader?.selection?.selected() ?? []) {
      at = this.#held.indexOf(record, at);
      this.#line = this.#heldLines[at]!;
      yield this.#read(record);
    }
    for (const turn of reader?.turns() ?? []) yield void this.#turns.push(atRest(turn));
  }

  result(): Transcript {
    if (!this.#found) throw new UnrecognizedFileError(this.#refusal());
    return {
      format: this.#found.format.name,
      turns: this.#turns,
      problems: this.#problems.toSorted((a, b) => a.line - b.line),
      problemCount: this.#badLines.size,
    };
  }

  #take(record: Fields): void {
    this.#sawJson = true;
    if (!this.#found) {
      const format = formatOf(record);
      if (!format) return wrappedRecords(record)?.forEach((inner) => isFields(inner) && this.#take(inner));
      this.#found = { format, reader: format.open({ onError: this.#onError, threadId: this.threadId }) };
    }
    const { selection } = this.#found.reader;
    if (!selection) return this.#read(record);
    this.#held.push(record);
    this.#heldLines.push(this.#line);
    selection.add(record);
  }

  #read(record: Fields): void {
    try {
      this.#found!.reader.read(record);
    } catch (error) {
      this.#onError(error);
    }
  }

  readonly #onError = (error: unknown): void => {
    const { message } = ((error as Error).cause ?? error) as Error;
    this.#note('malformed', `is malformed: ${message}`);
  };

  #note(reason: LineProblem['reason'], fault: string): void {
    const line = this.#line;
    if (this.#badLines.has(line)) return;
    this.#badLines.add(line);
    if (this.#badLines.size <= MAX_LISTED_PROBLEMS)
      this.#problems.push({ line, reason, message: `Line ${line} ${fault}.` });
  }

  #refusal(): RefusalReason {
    const reason = this.#problems[0]?.reason;
    if (this.#badLines.size === 1 && (reason === 'cut-off' || reason === 'too-long')) return reason;
    if (this.#sawJson || reason === 'malformed') return 'other-json';
    return reason ? 'not-json' : 'empty';
  }
}
