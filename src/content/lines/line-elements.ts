import type { LineSource } from './line-source.js';
import { holdsCaret, holdsSelection } from './selected-lines.js';

interface Drawn {
  readonly line: number;
  readonly element: HTMLElement;
  isAside: boolean;
}

/**
 * The elements of a range of lines. A line that holds an end of the selection outlives the range: it is set aside,
 * in its order but with no height, since a selection does not survive its nodes.
 */
export class LineElements {
  from = 0;
  to = 0;
  /** Lines that are held as those of a selection are. */
  kept: readonly number[] = [];
  #drawn: Drawn[] = [];

  constructor(
    readonly parent: HTMLElement,
    private readonly source: LineSource,
  ) {}

  at(line: number): HTMLElement | undefined {
    return this.#drawn.find((drawn) => drawn.line === line)?.element;
  }

  /** Whether the caret is in a line that is drawn now, and would still be in that range. */
  keepsCaret(from: number, to: number): boolean {
    return this.#drawn.some(
      ({ line, element, isAside }) => !isAside && line >= from && line < to && holdsCaret(element),
    );
  }

  show(from: number, to: number): void {
    // Growing output mostly adds lines at the end, and then the others need no look.
    const onlyAdds = from === this.from && to >= this.to && this.#drawn.length === this.to - from;
    if (!onlyAdds) this.#dropOutside(from, to);
    const drawn = this.#drawn;
    let at = onlyAdds ? drawn.length : drawn.findLastIndex(({ line }) => line < from) + 1;
    for (let line = onlyAdds ? this.to : from; line < to; line++, at++) {
      const next = drawn[at];
      if (next?.line === line) continue;
      const element = document.createElement('div');
      element.setAttribute('data-line', `${line}`);
      this.source.draw(element, line, false);
      this.parent.insertBefore(element, next?.element ?? null);
      drawn.splice(at, 0, { line, element, isAside: false });
    }
    this.from = from;
    this.to = to;
  }

  /** Brings the lines from `first` on up to date, and drops those that are gone. */
  redraw(first: number): void {
    const { count } = this.source;
    if (this.to > count) this.show(Math.min(this.from, count), count);
    if (first > (this.#drawn.at(-1)?.line ?? -1)) return;
    for (const one of this.#drawn) {
      if (one.line >= first && one.line < count) this.source.draw(one.element, one.line, this.#isHeld(one));
    }
  }

  #dropOutside(from: number, to: number): void {
    const { count } = this.source;
    this.#drawn = this.#drawn.filter((one) => {
      const isAside = one.line < from || one.line >= to;
      if (isAside && !(one.line < count && this.#isHeld(one))) return void one.element.remove();
      if (isAside !== one.isAside) one.element.toggleAttribute('data-aside', (one.isAside = isAside));
      return true;
    });
  }

  #isHeld({ line, element }: Drawn): boolean {
    return this.kept.includes(line) || holdsSelection(element);
  }
}
