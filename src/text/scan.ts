import { countHits } from './find-pattern.js';

interface Block {
  readonly text: string;
  readonly start: number;
  readonly line: number;
}

export function countLines(text: string): number {
  let count = 0;
  for (let at = -1; (at = text.indexOf('\n', at + 1)) >= 0;) count++;
  return count;
}

/** A text's blocks, with the number of hits in each, as far as they have been read and counted. */
export class Scan {
  readonly blocks: Block[] = [];
  /** Only the first `#counted` hold for the present pattern. */
  readonly #counts: number[] = [];
  #counted = 0;
  #unread: Iterator<string> | undefined;
  #isRead = false;
  count = 0;

  /** `read` is called when the first block is wanted. */
  constructor(private readonly read: () => Iterable<string>) {}

  get counts(): readonly number[] {
    return this.#counts.slice(0, this.#counted);
  }

  get isDone(): boolean {
    return this.#isRead && this.#counted === this.blocks.length;
  }

  forgetCounts(): void {
    this.count = this.#counted = 0;
  }

  /** Searches the next block that has been read. Gives its length, or 0 if there is none. */
  countNext(pattern: RegExp | undefined): number {
    const block = this.blocks[this.#counted];
    if (!block) return 0;
    this.count += this.#counts[this.#counted++] = countHits(block.text, pattern);
    return block.text.length;
  }

  readNext(): void {
    const { done, value: text } = (this.#unread ??= this.read()[Symbol.iterator]()).next();
    const last = this.blocks.at(-1) ?? { text: '', start: 0, line: 0 };
    if (done) [this.#isRead, this.#unread] = [true, undefined];
    else if (text)
      this.blocks.push({ text, start: last.start + last.text.length, line: last.line + countLines(last.text) });
  }
}
