import { inlineText } from '../../../markdown/parser/inline.js';
import type { Row } from '../../../markdown/parser/nodes.js';

/** In characters. Longer words break, and longer cells wrap, before they take more. */
const MAX_WORD = 32;
const MAX_CELL = 60;
/** The cell's padding. */
const SLACK = 3;
/** Widths grow in steps, because each change lays the whole table out again. */
const STEP = 2;
/** Past these rows that takes long, so a column widens only for a word that would break or a much longer text. */
const SAMPLE_ROWS = 48;
const LATE_STEP = 16;

const WIDE = /[\u2e80-\ud7af\uff00-\uff60]/g;
const stepped = (length: number, max: number) => Math.ceil(Math.min(length, max) / STEP) * STEP + SLACK;

/** Estimates from their text, without layout, how wide the columns of a growing table must be and would like to be. */
export class ColumnWidths {
  #least: number[] = [];
  #most: number[] = [];
  /** What the longest word needs, in any row. */
  #needed: number[] = [];
  #measured: readonly Row[] = [];

  /** The least width of the table in `ch`, and each column's share of it in per cent. */
  measure(rows: readonly Row[]): { least: number; shares: number[] } {
    const columns = rows[0]!.children;
    const known = this.#measured[0]?.children;
    if (known?.length !== columns.length || known.some(({ source }, at) => source !== columns[at]!.source)) {
      [this.#least, this.#most, this.#needed, this.#measured] = [[], [], [], []];
    }
    rows.forEach((row, index) => row === this.#measured[index] || this.#add(row, index < SAMPLE_ROWS));
    this.#measured = rows;
    // Halfway between the two: short columns never wrap, and prose gets most of the room.
    const widths = this.#least.map((least, at) => Math.max(this.#needed[at]!, (least + this.#most[at]!) / 2));
    const total = widths.reduce((sum, width) => sum + width);
    return { least: total, shares: widths.map((width) => (100 * width) / total) };
  }

  #add({ children }: Row, isSample: boolean): void {
    children.forEach((cell, at) => {
      const text = inlineText(cell.children).replace(WIDE, '  ');
      const longestWord = text.split(/\s/).reduce((longest, { length }) => Math.max(longest, length), 0);
      const length = isSample ? text.length : text.length - (text.length % LATE_STEP);
      this.#needed[at] = Math.max(this.#needed[at] ?? 0, stepped(longestWord, MAX_WORD));
      this.#most[at] = Math.max(this.#most[at] ?? 0, stepped(length, MAX_CELL));
      if (isSample) this.#least[at] = Math.max(this.#least[at] ?? 0, stepped(longestWord, MAX_WORD));
    });
  }
}
