import { render } from 'lit';
import { heightOfRows } from './row-range.js';

/** Positions are single-precision floats in places, so a list that is much taller could not be held to a pixel. */
const MAX_GUESSED_HEIGHT = 1_000_000;

export interface Row {
  readonly key: string;
  readonly element: HTMLElement;
  index: number;
}

/** Stands for the rows from `start` up to `end`. */
export interface Spacer {
  readonly element: HTMLElement;
  start: number;
  end: number;
}

const div = (className: string) => Object.assign(document.createElement('div'), { className });

/**
 * The DOM of a list of which only some rows are mounted. Rows stay in normal flow, with spacers for the rest. A row is
 * never moved while the order holds: `repeat` does move some, which costs them their focus and selection.
 */
export class RowStack {
  readonly element = div('rows');
  keys: readonly string[] = [];
  rows: Row[] = [];
  spacers: Spacer[] = [];
  draw: (index: number) => unknown = () => undefined;
  readonly #heights = new Map<string, number>();
  /** What the first spacer has given or taken so that the scroll position could stay as it was. */
  #slack = 0;

  constructor(
    private readonly host: object,
    private readonly limits: { readonly estimate: number },
  ) {}

  /** The height that a row had when it was last mounted, if it was. */
  measured(index: number): number | undefined {
    return this.#heights.get(this.keys[index]!);
  }

  /** The room that a row has in a spacer. */
  readonly roomFor = (index: number): number =>
    this.measured(index) ?? Math.min(this.limits.estimate, MAX_GUESSED_HEIGHT / this.keys.length);

  /** Gives each mounted row's extent, with the margins that follow it, and remembers its height. */
  measure(): { index: number; top: number; bottom: number }[] {
    return this.rows.map(({ key, index, element }) => {
      const box = element.getBoundingClientRect();
      const bottom = element.nextElementSibling?.getBoundingClientRect().top ?? box.bottom;
      this.#heights.set(key, bottom - box.top);
      return { index, top: box.top, bottom };
    });
  }

  /** Takes other keys. Gives the new indexes of the mounted rows that are still there. */
  rekey(keys: readonly string[]): number[] {
    this.keys = keys;
    if (this.#heights.size > 2 * keys.length) this.#heights.clear();
    return this.rows.map(({ key, index }) => (keys[index] === key ? index : keys.indexOf(key))).filter((at) => at >= 0);
  }

  clear(): void {
    this.element.replaceChildren();
    this.#heights.clear();
    [this.keys, this.rows, this.spacers, this.#slack] = [[], [], [], 0];
  }

  redraw(rows: readonly Row[] = this.rows): void {
    for (const { index, element } of rows) render(this.draw(index), element, { host: this.host });
  }

  /** Mounts exactly these rows, and gives those that are new and still to be drawn. */
  mount(indexes: Iterable<number>): Row[] {
    const before = new Map(this.rows.map((row) => [row.key, row]));
    const added: Row[] = [];
    this.rows = [...new Set(indexes)]
      .sort((a, b) => a - b)
      .map((index) => {
        const key = this.keys[index]!;
        const row = before.get(key) ?? { key, index, element: div('mounted') };
        if (!before.delete(key)) added.push(row);
        return Object.assign(row, { index });
      });
    for (const { element } of [...before.values(), ...this.spacers]) element.remove();
    let next = this.element.firstChild;
    for (const { element } of this.rows) {
      if (element === next) next = next.nextSibling;
      else this.element.insertBefore(element, next);
    }
    this.#insertSpacers();
    return added;
  }

  /** Takes a shift of the rows out of the first spacer, if that is large enough not to show it. */
  absorb(shift: number): void {
    const [spacer] = this.spacers;
    if (spacer) this.#sizeFirstSpacer(spacer, this.#slack - shift);
  }

  #insertSpacers(): void {
    const unused = this.spacers;
    this.spacers = [];
    let start = 0;
    for (const row of [...this.rows, undefined]) {
      const end = row?.index ?? this.keys.length;
      if (end > start) {
        const spacer = { element: unused.shift()?.element ?? div('spacer'), start, end };
        if (this.spacers.push(spacer) === 1) this.#sizeFirstSpacer(spacer, this.#slack);
        else spacer.element.style.height = `${heightOfRows(start, end, this.roomFor)}px`;
        this.element.insertBefore(spacer.element, row?.element ?? null);
      }
      start = end + 1;
    }
  }

  #sizeFirstSpacer({ element, start, end }: Spacer, slack: number): void {
    const room = heightOfRows(start, end, this.roomFor);
    this.#slack = start === 0 && Math.abs(slack) < room / 2 ? slack : 0;
    element.style.height = `${room + this.#slack}px`;
  }
}
