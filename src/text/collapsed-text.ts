import { projectPlain } from '../markdown/projection/index.js';
import { countLeading } from './sorted.js';

/** A text with its white space collapsed, and the way between the offsets of the two. */
export class CollapsedText {
  readonly text: string;
  /** The places from which both texts run alike again. */
  readonly #restarts = [{ raw: 0, collapsed: 0 }];

  constructor(raw: string) {
    this.text = projectPlain(raw);
    let dropped = 0;
    for (const { 0: run, index } of raw.matchAll(/^\s+|\s{2,}/g)) {
      dropped += index === 0 ? run.length : run.length - 1;
      this.#restarts.push({ raw: index + run.length, collapsed: index + run.length - dropped });
    }
  }

  /** Where the code unit at `offset` came from. */
  toRaw(offset: number): number {
    const { raw, collapsed } = this.#restarts[countLeading(this.#restarts, (at) => at.collapsed <= offset) - 1]!;
    return raw + offset - collapsed;
  }

  fromRaw(offset: number): number {
    const next = countLeading(this.#restarts, (at) => at.raw <= offset);
    const { raw, collapsed } = this.#restarts[next - 1]!;
    return Math.min(collapsed + offset - raw, this.#restarts[next]?.collapsed ?? Infinity, this.text.length);
  }
}
