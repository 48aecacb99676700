import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { deepActiveElement, holdsSelection } from '../composed-tree.js';
import { drawNow } from './draw-now.js';
import { heightOf, isLaidOutIn, meets, widen, type Band } from './geometry.js';
import { rangeAround, rowAtFraction, type Pivot } from './row-range.js';
import { RowStack, type Row } from './row-stack.js';
import { Viewport, type Windowed } from './viewport.js';

export interface WindowLimits {
  /** A list of up to this many rows is mounted at once. */
  readonly atOnce: number;
  /** A list of up to this many ends up wholly mounted, a few rows in each frame. */
  readonly whole: number;
  /** A selection that leaps over rows has up to this many of them mounted. */
  readonly selectable: number;
  /** The height of a row that was never drawn, in pixels. */
  readonly estimate: number;
}

const ROWS_PER_FRAME = 4;
/** A scroll of up to this many screens is measured row by row. A longer one lands by estimate. */
const NEAR_SCREENS = 3;

/** Each change costs several layouts, so this share of the mounted rows may wait to leave together. */
const LINGERING = 1 / 8;

type Extent = Band & { readonly index: number };

const span = (start: number, end: number) => Array.from({ length: end - start }, (_, at) => start + at);

/** Draws a list, and of a long one only the rows near the view and those that the reader has a hold on. */
export class RowWindow implements ReactiveController, Windowed {
  readonly #stack: RowStack;
  readonly #typedIn = new Set<Node>();
  #pinned: readonly number[] = [];
  #shownKey: string | undefined;
  #viewport: Viewport | undefined;
  #ownViewport: Viewport | undefined;
  #rekeyed = false;

  constructor(
    host: ReactiveControllerHost,
    private readonly limits: WindowLimits,
  ) {
    host.addController(this);
    this.#stack = new RowStack(host, limits);
    this.element.addEventListener('input', (event) => this.#typedIn.add(event.composedPath()[0] as Node));
  }

  get element(): HTMLElement {
    return this.#stack.element;
  }

  get rows(): readonly Row[] {
    return this.#stack.rows;
  }

  /** Gives the list's element, for a template. `pinned` has the indexes of rows that are mounted wherever they are. */
  render(keys: readonly string[], draw: (index: number) => unknown, pinned: readonly number[] = []): HTMLElement {
    const stack = this.#stack;
    const same =
      keys === stack.keys || (keys.length === stack.keys.length && keys.every((k, i) => k === stack.keys[i]));
    stack.draw = draw;
    this.#pinned = pinned;
    if (!same || pinned.some((index) => !this.#rowAt(index))) {
      const staying = stack.rekey(keys);
      stack.mount(keys.length <= this.limits.atOnce ? keys.keys() : [...staying, ...pinned]);
      this.#rekeyed = true;
    }
    stack.redraw();
    return this.element;
  }

  /**
   * Draws some of the mounted rows again, while the keys stay as they are. `handTo` may spare a row its template, by
   * giving the change to the element that ends it.
   */
  redraw(isStale: (index: number) => boolean, handTo: (element: Element | null, index: number) => boolean): void {
    const stale = this.rows.filter(({ index, element }) => isStale(index) && !handTo(element.lastElementChild, index));
    if (stale.length) this.#stack.redraw(stale);
  }

  /** Forgets every row, as for another thread with the same keys. */
  reset(): void {
    this.#stack.clear();
    this.#typedIn.clear();
    this.#shownKey = undefined;
  }

  /** Mounts and draws a row now, and keeps it until another is asked for. */
  show(index: number): HTMLElement | undefined {
    this.#shownKey = this.#stack.keys[index];
    if (this.#shownKey === undefined) return undefined;
    if (!this.#rowAt(index)) this.#mount([...this.rows.map((row) => row.index), index]);
    return this.#rowAt(index)!.element;
  }

  hostConnected(): void {
    this.#rekeyed = true;
    // The elements around it may be connected, but not yet told so.
    queueMicrotask(() => this.hostUpdated());
  }

  hostUpdated(): void {
    if (!this.element.isConnected) return this.hostDisconnected();
    if (!this.#viewport && this.#stack.keys.length > this.limits.atOnce) {
      this.#viewport = Viewport.around(this.element) ?? (this.#ownViewport = new Viewport(this.element));
      this.#ownViewport?.connect();
      this.#viewport.lists.add(this);
    }
    if (this.#rekeyed) this.#viewport?.fillSoon();
    this.#rekeyed = false;
  }

  hostDisconnected(): void {
    this.#viewport?.lists.delete(this);
    this.#ownViewport?.disconnect();
    this.#viewport = this.#ownViewport = undefined;
  }

  showAll(): void {
    this.#mount(this.#stack.keys.keys());
  }

  grow(): boolean {
    const { keys, spacers } = this.#stack;
    if (keys.length > this.limits.whole || !spacers.length) return false;
    const missing = spacers.flatMap(({ start, end }) => span(start, end));
    this.#mount([...this.rows.map(({ index }) => index), ...missing.slice(-ROWS_PER_FRAME)]);
    return true;
  }

  step(viewport: Viewport, view: Band, overscan: number): boolean {
    const stack = this.#stack;
    const isShort = stack.keys.length <= this.limits.whole;
    if (isShort && !stack.spacers.length) return false;
    const box = this.element.getBoundingClientRect();
    if (!box.width) return false;
    const extents = stack.measure();
    const band = widen(view, overscan);
    const pivot = meets(box, band) ? this.#pivot(extents, box, view) : undefined;
    const wanted = new Set([...this.#pinned, ...this.#selectedGaps()]);
    if (pivot) {
      const typical = Math.max(this.limits.estimate, ...extents.map((extent) => heightOf(extent) / extents.length));
      const [first, last] = rangeAround(pivot, band, stack.keys.length, (index) => stack.measured(index) ?? typical);
      for (let index = first; index <= last; index++) wanted.add(index);
    }
    // Rows leave further out than they come, so that turning back remounts nothing.
    const keep = widen(view, 2 * heightOf(view));
    this.rows.forEach((row, at) => {
      if (isShort || wanted.has(row.index) || meets(extents[at]!, keep) || this.#isHeld(row)) wanted.add(row.index);
    });
    const staying = this.rows.filter(({ index }) => wanted.has(index)).length;
    if (wanted.size === staying && this.rows.length - staying <= this.rows.length * LINGERING) return false;
    this.#mount(wanted);
    if (pivot && meets(box, view)) viewport.landOn(this.#rowAt(pivot.index)!.element, pivot.top - view.top);
    // A scroll position that is written ends a fling or a smooth scroll, so a spacer above gives way instead.
    const [spacer] = stack.spacers;
    if (spacer?.start === 0 && pivot && box.top < band.top && box.bottom > view.top)
      stack.absorb(viewport.drift() ?? 0);
    return true;
  }

  #rowAt(index: number): Row | undefined {
    return this.rows.find((row) => row.index === index);
  }

  #mount(indexes: Iterable<number>): void {
    const added = this.#stack.mount(indexes);
    this.#stack.redraw(added);
    for (const { element } of added) drawNow(element);
  }

  /** The row to lay the others out from. */
  #pivot(extents: readonly Extent[], box: Band, view: Band): Pivot {
    const stack = this.#stack;
    const distance = ({ top, bottom }: Band) => Math.max(0, top - view.bottom, view.top - bottom);
    const nearest = extents.toSorted((a, b) => distance(a) - distance(b))[0];
    if (nearest && !distance(nearest)) return nearest;
    if (box.top >= view.top) return { index: 0, top: box.top };
    const last = stack.keys.length - 1;
    if (box.bottom <= view.bottom) return { index: last, top: box.bottom - stack.roomFor(last) };
    if (nearest && distance(nearest) < NEAR_SCREENS * heightOf(view)) return nearest;
    const spacer = stack.spacers.findLast(({ element }) => element.getBoundingClientRect().top <= view.top);
    if (!spacer) return { index: 0, top: box.top };
    const { top, height } = spacer.element.getBoundingClientRect();
    const { index, into } = rowAtFraction(spacer.start, spacer.end, (view.top - top) / height, stack.roomFor);
    return { index, top: view.top - into * stack.roomFor(index) };
  }

  #isHeld({ key, element }: Row): boolean {
    for (const field of this.#typedIn) if (!field.isConnected) this.#typedIn.delete(field);
    const held = [deepActiveElement(), ...this.#typedIn].some((node) => isLaidOutIn(element, node));
    return held || key === this.#shownKey || holdsSelection(element);
  }

  /** Without a floater the browser copies from the DOM, so the rows that a selection leaps over are mounted. */
  #selectedGaps(): number[] {
    const gaps = this.#stack.spacers.filter(({ element }) => holdsSelection(element));
    const leapt = gaps.reduce((sum, { start, end }) => sum + end - start, 0);
    return leapt > this.limits.selectable ? [] : gaps.flatMap(({ start, end }) => span(start, end));
  }
}
