import { diffArrays, type ChangeObject } from 'diff';
import type { Hunks, LineType } from './hunks.js';

/** A longer line is minified or data. */
const MAX_LENGTH = 10_000;
/** With more words than this added and removed, it is another line, and the search for likeness grows slow. */
const MAX_EDITS = 60;
/** More than a box draws at once. */
const KEPT_PAIRS = 200;

/** A part of a line, as start and end. */
export type Span = readonly [number, number];

/** A pattern that knows Unicode's marks is slow to compile, and most code has none. */
const wordsOf = (text: string) => text.match(/[^\t -~]/.test(text) ? /\w+|\s+|[^]\p{M}*/gu : /\w+|\s+|./g) ?? [];

type Difference = Record<'removed' | 'added', Span[]>;

/** The words of each side that the other lacks, if the two share enough to be one line edited. */
function difference(removed: string, added: string): Difference | undefined {
  if (Math.max(removed.length, added.length) > MAX_LENGTH) return undefined;
  const changes = diffArrays(wordsOf(removed), wordsOf(added), { maxEditLength: MAX_EDITS }) ?? [];
  let shared = 0;
  for (const change of changes) if (!change.added && !change.removed) shared += change.value.join('').trim().length;
  if (shared * 3 < Math.max(removed.trim().length, added.trim().length)) return undefined;
  return { removed: spansOf(changes, 'removed', removed), added: spansOf(changes, 'added', added) };
}

function spansOf(changes: readonly ChangeObject<string[]>[], side: keyof Difference, line: string): Span[] {
  const spans: [number, number][] = [];
  let at = 0;
  for (const change of changes) {
    if (change[side === 'added' ? 'removed' : 'added']) continue;
    const [start, last] = [at, spans.at(-1)];
    at += change.value.join('').length;
    if (!change[side]) continue;
    // Words with only a space between them read better as one change.
    if (last && !line.slice(last[1], start).trim()) last[1] = at;
    else spans.push([start, at]);
  }
  return spans;
}

/** Pairs each run of removed lines with the added lines after it, in order, as the split view does. */
export class ChangedWords {
  /** The last runs that were looked for, since the next line is likely in them too. */
  #runs = { start: 0, middle: 0, end: 0 };
  /** By the removed line. Both lines ask, and ask again when their colours come. */
  readonly #recent = new Map<number, Difference | undefined>();

  constructor(private readonly hunks: Hunks) {}

  /** The parts of a line that differ from its counterpart. */
  of(line: number): Span[] | undefined {
    const { hunks } = this;
    const type = hunks.typeOf(line);
    if (type !== 'added' && type !== 'removed') return undefined;
    if (line < this.#runs.start || line >= this.#runs.end) {
      const middle = type === 'added' ? this.#runStart(line, type) : this.#runEnd(line, type);
      this.#runs = { start: this.#runStart(middle, 'removed'), middle, end: this.#runEnd(middle, 'added') };
    }
    const { start, middle, end } = this.#runs;
    const size = middle - start;
    const other = type === 'added' ? line - size : line + size;
    const isPaired = type === 'added' ? other < middle : other < end;
    if (!isPaired) return undefined;
    const removed = Math.min(line, other);
    if (!this.#recent.has(removed)) {
      if (this.#recent.size >= KEPT_PAIRS) this.#recent.clear();
      this.#recent.set(removed, difference(hunks.textOf(removed), hunks.textOf(removed + size)));
    }
    return this.#recent.get(removed)?.[type];
  }

  #runStart(line: number, type: LineType): number {
    while (this.hunks.typeOf(line - 1) === type) line--;
    return line;
  }

  #runEnd(line: number, type: LineType): number {
    while (this.hunks.typeOf(line) === type) line++;
    return line;
  }
}
