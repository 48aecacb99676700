import type { Block } from '../../markdown/parser/nodes.js';
import type { Openness } from '../../markdown/parser/reading.js';
import { MarkdownStream } from '../../markdown/parser/stream.js';

/** Parsing more than this at once would make one frame much longer than the others. */
const MAX_READ_AHEAD = 8000;

/** Parses a growing text. Its next versions can be parsed in one go, which costs far less than one in each frame. */
export class ReadAhead {
  readonly #stream = new MarkdownStream();
  /** The open text that was last asked for, and those that were read ahead. */
  #read: { readonly text: string; readonly blocks: readonly Block[] }[] = [];

  /** How many characters the next parse reads again. */
  get openLength(): number {
    return this.#stream.openLength;
  }

  /** `texts` are open, and each goes on from the one before. */
  expect(texts: readonly string[]): void {
    const [last] = this.#read.slice(-1);
    if (!last || this.openLength + (texts.at(-1)?.length ?? 0) - last.text.length > MAX_READ_AHEAD) return;
    for (const text of texts) {
      if (text.length > last.text.length) this.#read.push({ text, blocks: this.#stream.update(text, true) });
    }
  }

  blocksOf(text: string, open: Openness): readonly Block[] {
    const at = open === true ? this.#read.findIndex((read) => read.text === text) : -1;
    if (at >= 0) return (this.#read = this.#read.slice(at))[0]!.blocks;
    const blocks = this.#stream.update(text, open);
    this.#read = open === true ? [{ text, blocks }] : [];
    return blocks;
  }
}
