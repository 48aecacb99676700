import { LineElements } from './line-elements.js';
import { linesWithin, type Budget, type LineSource } from './line-source.js';
import { LineTrack } from './line-track.js';
import type { Place } from './ruler.js';
import { forgetSelection } from './selected-lines.js';

/** A text this short is drawn whole. */
const WHOLE: Budget = { lines: 100, characters: 10_000 };
/** What is drawn beyond the view until the reader scrolls. From then on it is a view's height. */
const FIRST_MARGIN_PX = 40;
const END_SLACK_PX = 2;
const SCROLL_REST_MS = 200;
const START: Place = { line: 0, y: 0 };

/** Keeps the lines in view drawn, as the reader scrolls and the text changes. Following the end forces no layout. */
export class LineWindow {
  readonly lines: LineElements;
  readonly track: LineTrack;
  /** It shows the end, and goes on doing so as the text grows. */
  following = false;
  /** The least that is drawn beyond the view. */
  margin = FIRST_MARGIN_PX;
  /** The text is short, so all of it is drawn. */
  isWhole = true;
  #isOpen = false;
  #place = START;
  /** As we left it. Undefined once the browser may have reset it, which is then no move of the reader's. */
  #scrollTop: number | undefined;
  #frame = 0;
  #rest: ReturnType<typeof setTimeout> | undefined;
  readonly #resizes = new ResizeObserver((entries) => this.#onResize(entries));

  constructor(
    private readonly scroller: HTMLElement,
    private readonly source: LineSource,
    private readonly onDrawn: () => void,
  ) {
    const extent = scroller.firstElementChild as HTMLElement;
    this.lines = new LineElements(extent.firstElementChild as HTMLElement, source);
    this.track = new LineTrack(scroller, extent, this.lines, source);
    scroller.addEventListener('scroll', () => this.#isOpen && this.#readScroll() && this.#onScroll());
    scroller.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** Stops all work until the next `update`, which goes back to the same place. */
  close(): void {
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#rest);
    [this.#isOpen, this.#frame, this.#scrollTop] = [false, 0, undefined];
  }

  /** The lines from `first` on have changed. */
  update(first: number): void {
    const { count } = this.source;
    const wasOpen = this.#isOpen;
    const wasWhole = this.isWhole;
    if (!wasOpen) for (const box of [this.scroller, this.scroller.firstElementChild!]) this.#resizes.observe(box);
    this.#isOpen = true;
    this.isWhole = count <= WHOLE.lines && linesWithin(this.source, WHOLE)[1] === count;
    this.lines.redraw(first);
    if (this.isWhole) this.track.showOnly(0, count);
    else if (this.following) this.track.guess(true, FIRST_MARGIN_PX);
    else if (!wasOpen || (wasWhole && this.#isAtStart)) this.track.guess(false, this.margin);
    else this.#settleSoon();
    this.onDrawn();
  }

  /** Scrolls to a place at once. */
  goTo(place: Place): void {
    [this.#place, this.following, this.#scrollTop] = [place, place.line >= this.source.count, undefined];
    this.#settle(false);
  }

  get #isAtStart(): boolean {
    return !this.#place.line && !this.#place.y;
  }

  /** The scroller is yet to be put back where the reader left it. */
  get #isLost(): boolean {
    return this.#scrollTop === undefined && !this.following && !this.#isAtStart;
  }

  /** Takes note of the reader's scrolling, and says whether it calls for other lines. */
  #readScroll(): boolean {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    const [before, wasFollowing] = [this.#scrollTop ?? 0, this.following];
    if (!clientHeight || scrollTop === before || this.#isLost) return false;
    const atEnd = scrollHeight - scrollTop - clientHeight <= END_SLACK_PX;
    // Text that arrived since our own scroll also leaves a gap, but only the reader moves up. The first step of a
    // smooth scroll upwards may be too small to leave the end.
    this.following = scrollTop > before ? atEnd || wasFollowing : atEnd && wasFollowing;
    this.#scrollTop = scrollTop;
    if (this.following) return !wasFollowing;
    this.margin = Math.max(this.margin, (this.track.view = clientHeight));
    this.#place = this.track.placeInView();
    return true;
  }

  #onScroll(): void {
    if (this.isWhole) return;
    this.#settle(true);
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => {
      this.#rest = undefined;
      this.#settleSoon();
    }, SCROLL_REST_MS);
  }

  #onKey(event: KeyboardEvent): void {
    // A key scrolls smoothly, and going on to the end would cancel that before its first step.
    if (this.following && /^(PageUp|ArrowUp)$/.test(event.key) && this.scroller.scrollTop) {
      [this.following, this.#place] = [false, this.track.placeInView()];
    }
    // The browser would animate towards an end that moves as lines are measured.
    const key = event.metaKey ? { ArrowUp: 'Home', ArrowDown: 'End' }[event.key] : event.key;
    if (this.isWhole || event.shiftKey || event.altKey || (key !== 'Home' && key !== 'End')) return;
    event.preventDefault();
    this.goTo(key === 'Home' ? START : { line: this.source.count, y: 0 });
  }

  /** It comes after layout, so reading is free. Drawing here would resize what others observe, so that waits. */
  #onResize(entries: readonly ResizeObserverEntry[]): void {
    if (!this.track.calibrate()) return void (this.#scrollTop = undefined);
    if (this.following) this.#toEnd();
    if (this.#isLost || (!this.isWhole && entries.some(({ target }) => target === this.scroller))) this.#settleSoon();
  }

  #toEnd(): void {
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.#scrollTop = this.scroller.scrollTop;
  }

  #settleSoon(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#readScroll()) this.#onScroll();
      else this.#settle(this.#rest !== undefined);
    });
  }

  #settle(isScrolling: boolean): void {
    const { track, scroller } = this;
    if (!track.calibrate()) return;
    forgetSelection();
    if (this.following) {
      if (!this.isWhole) {
        track.settle({ line: this.source.count, y: track.view }, this.margin, isScrolling);
        track.restOnFloor();
      }
      this.#toEnd();
    } else {
      if (this.isWhole) track.scrollTo(this.#place);
      else track.settle(this.#place, this.margin, isScrolling);
      this.#scrollTop = scroller.scrollTop;
    }
    this.onDrawn();
  }
}
