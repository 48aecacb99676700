import { hitsIn } from './find-pattern.js';
import type { LinePosition } from './lines.js';
import { countLines, Scan } from './scan.js';
import { countLeading } from './sorted.js';
import type { Span } from './span.js';

/** A text to search. It is read again only when its `text` or `open` changes. */
export interface Searchable {
  readonly key: string;
  readonly text: string;
  readonly open?: boolean | string;
}

/** Gives a text as it is shown, in blocks of whole lines. An empty block is a chance to pause. */
export type Reader<Source> = (source: Source) => Iterable<string>;

/** A place among the texts. */
export interface Place {
  readonly key: string;
  readonly start: number;
}

export interface Hit<Source> extends Span {
  readonly source: Source;
  /** Among all hits. Counts from 1. */
  readonly number: number;
  /** Among the hits of its source. Counts from 0. */
  readonly index: number;
  readonly position: LinePosition;
  /** The hit with some text on each side. */
  readonly context: string;
}

interface Entry<Source> {
  source: Source;
  position: number;
  /** It is kept while `next` is read, so that the count and the current hit hold as a text grows. */
  scan: Scan;
  next: Scan | undefined;
}

/** What follows from the counts. It is worked out when first asked for, and holds until they change. */
interface Findings<Source> {
  total?: number;
  sourcesWithHits?: readonly Source[];
  current?: { readonly hit: Hit<Source> | undefined } | undefined;
}

const CONTEXT = 40;
/** A step goes on through short texts until it has searched this many characters. */
const STEP_LENGTH = 32_768;

const sum = (counts: readonly number[]) => counts.reduce((total, count) => total + count, 0);

/** Finds a pattern in an ordered list of texts, a block at a time, and keeps the current hit. */
export class Finder<Source extends Searchable> {
  pattern: RegExp | undefined;
  readonly #entries: Entry<Source>[] = [];
  readonly #byKey = new Map<string, Entry<Source>>();
  /** Searching goes round the entries from the place, so the first hit that turns up is the one to show. */
  #round = { from: 0, passed: 0 };
  #place: Place | undefined;
  #accepts: (source: Source) => boolean = () => true;
  #findings: Findings<Source> = {};

  constructor(private readonly read: Reader<Source>) {}

  /** It grows until `readNext` has nothing left. */
  get total(): number {
    return (this.#findings.total ??= this.#hitsBefore(this.#entries.length));
  }

  /** It keeps its identity while nothing is searched. */
  get sourcesWithHits(): readonly Source[] {
    return (this.#findings.sourcesWithHits ??= this.#entries
      .filter(({ scan }) => scan.count)
      .map(({ source }) => source));
  }

  countIn(key: string): number {
    return this.#byKey.get(key)?.scan.count ?? 0;
  }

  /** The hit at the place, else the next one. Asking for it moves the place there, so it stays as texts change. */
  get current(): Hit<Source> | undefined {
    const { hit } = (this.#findings.current ??= { hit: this.#hitFrom(this.#place) });
    if (hit) this.#place = { key: hit.source.key, start: hit.start };
    return hit;
  }

  /** Of sources that share a key, the first counts. */
  setSources(sources: readonly Source[]): void {
    const [entries, byKey] = [this.#entries, this.#byKey];
    const lastPosition = this.#positionOf(this.#place);
    // Nearly all keep their places, and those need no looking up.
    let kept = 0;
    for (; kept < entries.length && entries[kept]!.source.key === sources[kept]?.key; kept++)
      this.#renew(entries[kept]!, sources[kept]!);
    const moved = new Map(entries.splice(kept).map((entry) => [entry.source.key, entry]));
    for (const key of moved.keys()) byKey.delete(key);
    for (const source of sources.slice(kept)) {
      if (byKey.has(source.key)) continue;
      const entry = moved.get(source.key) ?? { source, position: 0, scan: this.#scanOf(source), next: undefined };
      this.#renew(entry, source);
      entry.position = entries.push(entry) - 1;
      byKey.set(source.key, entry);
    }
    if (this.#place && !byKey.has(this.#place.key)) {
      const later = lastPosition < kept ? [] : [...moved.keys()].slice(lastPosition - kept);
      const key = later.find((other) => byKey.has(other));
      this.#place = key === undefined ? undefined : { key, start: 0 };
    }
    this.#startRound();
  }

  /** The current hit becomes the first at or after `from`, which defaults to the current place. */
  search(pattern: RegExp | undefined, from = this.#place, accepts: (source: Source) => boolean = () => true): void {
    [this.pattern, this.#place, this.#accepts] = [pattern, from, accepts];
    for (const entry of this.#entries) {
      entry.scan = entry.next ?? entry.scan;
      entry.next = undefined;
      entry.scan.forgetCounts();
    }
    this.#startRound();
  }

  /** Reads one more block, or searches a few that have been read. Gives false if nothing was left. */
  readNext(): boolean {
    let entry = this.#waiting();
    if (!entry) return false;
    this.#findings = {};
    for (let searched = 0; entry && searched < STEP_LENGTH;) {
      const scan: Scan = entry.next ?? entry.scan;
      const length = scan.countNext(this.pattern);
      if (!length && !searched) scan.readNext();
      if (scan.isDone) [entry.scan, entry.next] = [scan, undefined];
      searched += length;
      entry = length ? this.#waiting() : undefined;
    }
    return true;
  }

  /** The steps of all that is left to read and search. */
  *readAll(): Generator<void> {
    while (this.readNext()) yield;
  }

  /** Goes to the next or the previous hit, round the ends. The way back is known only once all is searched. */
  step(direction: 1 | -1): void {
    const { current, total } = this;
    if (!current) return;
    this.#findings.current = undefined;
    if (direction > 0) return void (this.#place = { key: current.source.key, start: current.end });
    let index = (current.number - 2 + total) % total;
    const { source, scan } = this.#entries.find(({ scan }) => (index -= scan.count) < 0)!;
    const block = scan.blocks[scan.counts.findLastIndex((count) => (index += count) >= 0)]!;
    this.#place = { key: source.key, start: block.start + hitsIn(block.text, this.pattern)[index]!.start };
  }

  #scanOf(source: Source): Scan {
    return new Scan(() => this.read(source));
  }

  #renew(entry: Entry<Source>, source: Source): void {
    if (entry.source === source) return;
    if (entry.source.text !== source.text || entry.source.open !== source.open) entry.next = this.#scanOf(source);
    entry.source = source;
  }

  #hitsBefore(position: number): number {
    let count = 0;
    for (let at = 0; at < position; at++) count += this.#entries[at]!.scan.count;
    return count;
  }

  #positionOf(place: Place | undefined): number {
    return this.#byKey.get(place?.key ?? '')?.position ?? 0;
  }

  #startRound(): void {
    this.#round = { from: this.#positionOf(this.#place), passed: 0 };
    this.#findings = {};
  }

  /** The round's first entry that has more to read or search. */
  #waiting(): Entry<Source> | undefined {
    const entries = this.#entries;
    for (const round = this.#round; round.passed < entries.length; round.passed++) {
      const entry = entries[(round.from + round.passed) % entries.length]!;
      if (!(entry.next ?? entry.scan).isDone && this.#accepts(entry.source)) return entry;
    }
    return undefined;
  }

  #hitFrom(place: Place | undefined): Hit<Source> | undefined {
    const entries = this.#entries;
    const from = this.#positionOf(place);
    for (let steps = 0; entries.length && steps <= entries.length; steps++) {
      const entry = entries[(from + steps) % entries.length]!;
      const hit = entry.scan.count ? this.#hitIn(entry, steps || !place ? 0 : place.start) : undefined;
      // What has not been searched yet may hold a nearer hit than any after it.
      if (hit || (!entry.scan.isDone && this.#accepts(entry.source))) return hit;
    }
    return undefined;
  }

  /** The first hit that ends after an offset. */
  #hitIn({ source, position, scan }: Entry<Source>, offset: number): Hit<Source> | undefined {
    const { blocks, counts } = scan;
    for (const [at, { text, start, line }] of blocks.entries()) {
      if (!counts[at] || start + text.length <= offset) continue;
      const hits = hitsIn(text, this.pattern);
      const passed = countLeading(hits, ({ end }) => start + end <= offset);
      const hit = hits[passed];
      if (!hit) continue;
      const index = sum(counts.slice(0, at)) + passed;
      const before = text.slice(0, hit.start);
      return {
        source,
        start: start + hit.start,
        end: start + hit.end,
        index,
        number: this.#hitsBefore(position) + index + 1,
        position: { line: line + countLines(before), column: hit.start - before.lastIndexOf('\n') - 1 },
        context: text.slice(Math.max(0, hit.start - CONTEXT), hit.end + CONTEXT),
      };
    }
    return undefined;
  }
}
