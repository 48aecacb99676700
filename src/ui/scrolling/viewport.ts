import { drawNow } from './draw-now.js';
import { heightOf, isLaidOutIn, layoutAncestors, meets, type Band } from './geometry.js';
import { boxOf, landmarksAt, landmarksOf, type Landmark } from './landmarks.js';
import { Scrollport, type Frame } from './scrollport.js';

/** A list that mounts only some of its rows. */
export interface Windowed {
  /** Brings the mounted rows nearer to those wanted for `view`. Gives whether any changed. */
  step(viewport: Viewport, view: Band, overscan: number): boolean;
  /** Mounts a few more rows of a short list. Gives whether there were any. */
  grow(): boolean;
  showAll(): void;
}

/** Decides where the view goes, when it is not simply to stay on the line being read. */
export interface Guide {
  /** The view keeps to the end, so no line needs holding. */
  readonly sticksToEnd: boolean;
  /** How far to scroll. `drift` is how far the line being read has moved, if there is one. */
  steer(drift: number | undefined): number;
  onReaderScroll(direction: 'up' | 'down'): void;
  /** The view was sent to a place. */
  onPlaced(): void;
  /** The reader is opening or closing something in view. */
  onToggle(): void;
  onSettled(): void;
}

/** Each step measures the rows that the one before mounted. What is left waits for the next frame. */
const MAX_STEPS = 12;

/** Text that grows at the end uncovers no rows, so the lists are looked at only this often meanwhile. */
const FILL_WHILE_GROWING_MS = 1000;

const viewports = new WeakMap<Element, Viewport>();

/**
 * Holds the line being read still while the content changes around it, and keeps the lists inside filled.
 * It does not use the browser's scroll anchoring, which WebKit lacks and which holds a box, not a line.
 */
export class Viewport {
  readonly lists = new Set<Windowed>();
  readonly port: Scrollport;
  /** The line in the middle of the view, or a place that was chosen; then the first line, which outlasts a reflow. */
  #reading: Landmark[] = [];
  #first: Landmark[] = [];
  #lastFirst: Landmark[] = [];
  #stale = true;
  /** As last seen. Undefined once the content has been hidden or moved, which resets its scroll position. */
  #seen: { origin: number; scrollTop: number; height: number } | undefined;
  #width = 0;
  #connection: AbortController | undefined;
  #resizes: ResizeObserver | undefined;
  #frameRequest = 0;
  #fillTimer: ReturnType<typeof setTimeout> | undefined;
  #fillQueued = false;
  /** The last fill left nothing to do beyond the view either. */
  #isFilled = false;
  #printing = false;
  /** Changes that wait for the reader to leave an element. */
  readonly #waiting = new Map<Element, () => void>();

  /** The viewport whose content holds the node. */
  static around(node: Node): Viewport | undefined {
    for (const element of layoutAncestors(node)) if (viewports.has(element)) return viewports.get(element);
    return undefined;
  }

  constructor(
    readonly content: HTMLElement,
    private readonly options: { frame?: Frame; guide?: Guide; lines?: HTMLElement } = {},
  ) {
    this.port = new Scrollport(content, options.frame, () => {
      if (this.port.scroller!.scrollTop !== this.#seen?.scrollTop) this.fill();
    });
  }

  /** The first line in view, and the elements around it. While the content is not on show, the last that was. */
  firstLine(): Landmark[] {
    if (!this.#seen) return this.#lastFirst;
    const { view } = this.port;
    return (this.#lastFirst = landmarksAt(this.options.lines ?? this.content, view.top + 4, view));
  }

  connect(): void {
    if (this.#connection) return;
    const { signal } = (this.#connection = new AbortController());
    viewports.set(this.content, this);
    this.#resizes = new ResizeObserver((entries) => this.#onResize(entries));
    const { frame } = this.options;
    for (const box of [this.content, ...(frame ? [frame.scroller, ...frame.docks] : [])]) this.#resizes.observe(box);
    this.content.addEventListener('tf-toggle', (event) => this.#holdToggle(event), { signal });
    addEventListener('resize', () => this.fill(), { signal });
    addEventListener('beforeprint', () => this.#print(true), { signal });
    addEventListener('afterprint', () => this.#print(false), { signal });
    document.addEventListener('selectionchange', () => this.#fillNextFrame(), { signal });
  }

  disconnect(): void {
    viewports.delete(this.content);
    this.#connection?.abort();
    this.#resizes?.disconnect();
    this.port.release();
    this.#waiting.clear();
    cancelAnimationFrame(this.#frameRequest);
    clearTimeout(this.#fillTimer);
    this.#connection = this.#seen = this.#fillTimer = undefined;
    this.#frameRequest = 0;
  }

  /** Takes note of any scrolling since the last look. Gives whether the content is on show. */
  look(): boolean {
    const box = this.#connection && !this.#printing ? this.content.getBoundingClientRect() : undefined;
    if (!box?.width) {
      this.#seen = undefined;
      return false;
    }
    if (this.port.locate() && this.#seen) {
      this.forget();
      this.#seen = undefined;
    }
    const seen = this.#seen;
    const now = this.#remember();
    if (box.width !== this.#width && this.#first.length) [this.#reading, this.#first] = [this.#first, []];
    this.#width = box.width;
    if (!seen) return true;
    // In a page, what lies above the content can move it too.
    const [scrolled, shifted] = [seen.scrollTop - now.scrollTop, now.origin - seen.origin];
    // In a reversed box growth changes one of the two, and only scrolling changes both.
    const moved =
      this.port.isOwn || (Math.abs(scrolled) < Math.abs(shifted) && this.port.isReversed) ? scrolled : shifted;
    if (now.scrollTop === seen.scrollTop && Math.abs(moved) < 0.5) return true;
    for (const landmark of [...this.#reading, ...this.#first]) landmark.y += moved;
    this.#stale = true;
    // A view that grows taller, or whose content shrinks under it, is scrolled by the browser, not by the reader.
    const byBrowser = now.height > seen.height || (moved > 0 && this.port.isAtOwnEnd);
    const byReader = (now.scrollTop - seen.scrollTop) * moved < 0 && !byBrowser;
    if (byReader) this.options.guide?.onReaderScroll(moved > 0 ? 'up' : 'down');
    this.#recheck();
    return true;
  }

  /** How far the line being read is from where it belongs. */
  drift(): number | undefined {
    const { top } = this.port.view;
    // A line that is gone is best told by the other line, and only then by what was around it.
    const [reading, first] = [this.#reading, this.#first];
    for (const landmark of [...reading.slice(0, 3), ...first.slice(0, 3), ...reading.slice(3), ...first.slice(3)]) {
      const box = boxOf(landmark.node, landmark.offset);
      if (box) return box.top - top - landmark.y;
      this.#stale = true;
    }
    return undefined;
  }

  /** Mounts what the view needs, and holds the line. With `eager` false, it mounts nothing beyond the view. */
  fill(eager = true): void {
    if (this.#printing) return this.#print(true);
    this.#isFilled = false;
    if (!this.look()) return;
    this.#settle();
    for (let steps = 0; steps < MAX_STEPS; steps++) {
      let changed = false;
      for (const list of this.lists) {
        const { view } = this.port;
        changed = this.#change(() => list.step(this, view, eager ? heightOf(view) : 0)) || changed;
      }
      if (changed) continue;
      this.#isFilled = eager;
      return this.options.guide?.onSettled();
    }
    this.#fillNextFrame();
  }

  /** Fills the view once the update in progress is over, and what lies beyond it after the next paint. */
  fillSoon(): void {
    if (this.#fillQueued) return;
    this.#fillQueued = true;
    queueMicrotask(() => {
      drawNow(this.content);
      this.#fillQueued = false;
      this.fill(false);
    });
  }

  /** Holds a place still, `y` under the top of the view, until the reader scrolls. By default it stays where it is. */
  hold(place: Element | Range, y?: number): void {
    const { view } = this.port;
    const distance = y === undefined ? 0 : place.getBoundingClientRect().top - view.top - y;
    this.#reading = landmarksOf(place, view).map((landmark) => ({ ...landmark, y: landmark.y - distance }));
    this.#first = [];
    this.#stale = false;
  }

  /** Scrolls a place to `y` under the top of the view and holds it. Only `makeRoom` takes the view past the end. */
  goTo(place: Element | Range, y: number, { makeRoom = false } = {}): void {
    this.options.guide?.onPlaced();
    // The rows around it get their real heights first, which tells how far the view can go.
    for (const exact of [false, true]) {
      const { view } = this.port;
      const wanted = place.getBoundingClientRect().top - view.top - y;
      const furthest = makeRoom ? Infinity : Math.max(0, this.content.getBoundingClientRect().bottom - view.bottom);
      if (exact && Math.abs(Math.min(wanted, furthest)) < 1) break;
      this.port.scrollBy(Math.min(wanted, furthest), { makeRoom });
      this.#remember();
      this.hold(place);
      this.fill();
    }
    this.firstLine();
    this.#recheck();
  }

  /** For a view that shows no line yet: a row has been mounted that belongs `y` under its top. */
  landOn(row: Element, y: number): void {
    if (this.options.guide?.sticksToEnd || this.drift() !== undefined) return;
    this.hold(row, y);
    this.#stale = true;
  }

  /** Lets go of the line. Another is chosen when the view next settles. */
  forget(): void {
    [this.#reading, this.#first, this.#lastFirst] = [[], [], []];
    this.#stale = true;
    this.#recheck();
  }

  /**
   * Whether taking the element away would move the line being read, or would have when last asked and it is in view.
   * After a yes, `recheck` is called when the answer may have changed.
   */
  isReading(element: Element, recheck: () => void): boolean {
    const { scroller, view } = this.port;
    const [line] = this.#reading;
    // A thread that fits its view has no other line to scroll to.
    if (!this.#seen || !line || scroller!.scrollHeight <= scroller!.clientHeight) return false;
    const box = element.getBoundingClientRect();
    // Near the start of a thread the view cannot go up as far as the line would.
    const lacksRoom = box.bottom <= view.top + line.y && box.height > scroller!.scrollTop;
    const reading = this.#waiting.has(element) || lacksRoom || isLaidOutIn(element, line.node);
    if (reading) this.#waiting.set(element, recheck);
    return reading;
  }

  #recheck(): void {
    for (const [element, recheck] of this.#waiting) {
      if (!this.options.guide?.sticksToEnd && meets(element.getBoundingClientRect(), this.port.view)) continue;
      this.#waiting.delete(element);
      recheck();
    }
  }

  /** What the reader presses stays under the pointer. */
  #holdToggle(event: Event): void {
    const source = event.composedPath()[0] as Element;
    const toggle = source.shadowRoot?.activeElement ?? source.shadowRoot?.querySelector('[aria-expanded]') ?? source;
    if (!this.look() || !meets(toggle.getBoundingClientRect(), this.port.view)) return;
    this.options.guide?.onToggle();
    this.hold(toggle);
    this.port.raiseFloor();
  }

  #remember() {
    const { view, scroller } = this.port;
    const origin = this.content.getBoundingClientRect().top - view.top;
    return (this.#seen = { origin, scrollTop: scroller!.scrollTop, height: heightOf(view) });
  }

  #change(change: () => boolean): boolean {
    const { bottom } = this.content.getBoundingClientRect();
    if (!change()) return false;
    // Content that lies above the view must not push the host's own, which only some browsers see to.
    if (!this.options.frame && bottom <= this.port.view.top) {
      this.port.scrollBy(this.content.getBoundingClientRect().bottom - bottom);
    }
    this.port.locate();
    this.#settle();
    return true;
  }

  #settle({ mayShrink = true } = {}): void {
    const { guide, lines = this.content } = this.options;
    const drift = this.drift();
    this.port.scrollBy(guide ? guide.steer(drift) : (drift ?? 0), { mayShrink });
    // A line that cannot be held is let go of, or the view would jump to it once it can scroll.
    if (!this.#remember().scrollTop && drift && drift >= 1) this.#stale = true;
    if (guide?.sticksToEnd) this.forget();
    else if (this.#stale || drift === undefined) {
      const { view } = this.port;
      this.#reading = landmarksAt(lines, (view.top + view.bottom) / 2, view);
      this.#first = this.firstLine();
      this.#stale = false;
    }
  }

  #onResize(entries: readonly ResizeObserverEntry[]): void {
    if (entries.length === 1 && this.#keepUp(entries[0]!)) return this.#fillLater();
    const [before, width] = [this.#seen, this.#width];
    if (!this.look()) return;
    this.#settle({ mayShrink: false });
    const followsGrowth =
      this.options.guide?.sticksToEnd &&
      this.#width === width &&
      before &&
      this.#seen!.origin <= before.origin &&
      entries.every(({ target }) => target === this.content);
    if (followsGrowth && this.#isFilled) this.#fillLater();
    else this.#fillNextFrame();
  }

  /** Goes to the end without measuring, if the content's new height is all that has changed. Gives whether it was. */
  #keepUp({ target, borderBoxSize }: ResizeObserverEntry): boolean {
    const seen = this.#seen;
    const { port } = this;
    if (!seen || target !== this.content || !this.#isFilled || !port.isOwn || this.#reading.length) return false;
    const { inlineSize, blockSize } = borderBoxSize[0]!;
    const top = Math.max(0, seen.scrollTop + seen.origin + blockSize - seen.height);
    const hasOnlyGrown = Math.abs(inlineSize - this.#width) < 0.02 && top > seen.scrollTop - 1;
    if (!hasOnlyGrown || !this.options.guide?.sticksToEnd || port.scroller!.scrollTop !== seen.scrollTop) return false;
    const scrollTop = top < seen.scrollTop + 0.5 ? seen.scrollTop : port.scrollToEndOf(blockSize, top);
    this.#seen = { origin: seen.origin + seen.scrollTop - scrollTop, scrollTop, height: seen.height };
    return true;
  }

  #fillLater(): void {
    this.#fillTimer ??= setTimeout(() => {
      this.#fillTimer = undefined;
      this.#fillNextFrame();
    }, FILL_WHILE_GROWING_MS);
  }

  #fillNextFrame(): void {
    this.#frameRequest ||= requestAnimationFrame(() => {
      this.#frameRequest = 0;
      this.fill();
      if (!this.#seen) return;
      for (const list of this.lists) if (this.#change(() => list.grow())) this.#fillNextFrame();
    });
  }

  #print(printing: boolean): void {
    this.#printing = printing;
    this.#seen = undefined;
    // Lists in the rows that are mounted join the set as it is walked.
    if (printing) for (const list of this.lists) list.showAll();
    else this.fill();
  }
}
