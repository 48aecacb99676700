import { pageScroller, portOf, scaleOf, scrollerAround, type Band } from './geometry.js';

/** The boxes that a transcript puts around its content. */
export interface Frame {
  /** Scrolls the content if it has a height of its own. Otherwise the page does, or whatever scrolls around it. */
  readonly scroller: HTMLElement;
  /** Between the scroller and the content. Its least height keeps the browser from scrolling when the content shrinks. */
  readonly floor: HTMLElement;
  /** What sticks to the top and to the bottom of the view when the page scrolls. */
  readonly docks: readonly [HTMLElement, HTMLElement];
}

/** Whatever scrolls some content at the moment: what it shows, and the way to move it. */
export class Scrollport {
  scroller: Element | undefined;
  #ownHeight: number | undefined;
  #floor = 0;
  /** Raising the floor after each line would cost a layout of its own, so it waits for one that comes anyway. */
  #floorDue = 0;

  constructor(
    private readonly content: HTMLElement,
    private readonly frame: Frame | undefined,
    private readonly onScroll: () => void,
  ) {}

  /** The frame's scroller is the one that scrolls. */
  get isOwn(): boolean {
    return this.#ownHeight !== undefined;
  }

  /** The frame's scroller can go no further down. */
  get isAtOwnEnd(): boolean {
    const { scrollTop, scrollHeight, clientHeight } = this.scroller!;
    return this.isOwn && scrollHeight - clientHeight - scrollTop < 1;
  }

  /** The scroller counts back from its end, so its content moves whenever its height changes. */
  get isReversed(): boolean {
    return !this.isOwn && getComputedStyle(this.scroller!).flexDirection === 'column-reverse';
  }

  /** What the reader sees of the content's column. */
  get view(): Band {
    const scroller = this.scroller ?? pageScroller();
    const port = portOf(scroller);
    if (this.isOwn) return port;
    const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(scroller);
    const [above = 0, below = 0] = this.frame?.docks.map(({ offsetHeight }) => offsetHeight) ?? [];
    return {
      top: port.top + above + (parseFloat(scrollPaddingTop) || 0),
      bottom: port.bottom - below - (parseFloat(scrollPaddingBottom) || 0),
    };
  }

  /** Finds the scroller afresh. Gives whether it is another than before. */
  locate(): boolean {
    const { frame } = this;
    const height = frame?.scroller.getBoundingClientRect().height;
    // A box of a set height differs from its content's, or stays as it was while the content grows past it.
    const bounded =
      frame && (height === this.#ownHeight || Math.abs(height! - frame.floor.getBoundingClientRect().height) > 0.5);
    this.#ownHeight = bounded ? height : undefined;
    return this.#use(bounded ? frame.scroller : scrollerAround(frame?.scroller ?? this.content));
  }

  release(): void {
    this.#use(undefined);
  }

  /**
   * Scrolls by `distance`, and leaves room under the content if that takes the view past its end. The floor is lowered
   * only if `mayShrink`: a box that changes size inside a resize observer's callback is reported as an error.
   */
  scrollBy(distance: number, { mayShrink = true, makeRoom = false } = {}): void {
    const scroller = this.scroller!;
    const from = scroller.scrollTop;
    const scale = scaleOf(scroller);
    const { isReversed } = this;
    const top = Math.max(isReversed ? -Infinity : 0, from + distance / scale);
    if (this.frame && !isReversed) {
      const box = this.content.getBoundingClientRect();
      const height = box.height / scale;
      let room = this.isOwn ? top + scroller.clientHeight : (this.view.bottom - box.top) / scale + top - from;
      if (!makeRoom) {
        // A page may go on under the transcript, and a rubber band goes past the end: neither needs room.
        // Nor does a page that is still at its top, and may not even fill the window.
        const lacking = Math.min(from ? Infinity : 0, top + scroller.clientHeight - scroller.scrollHeight);
        if (!this.isOwn) room = Math.min(room, Math.max(this.#floor, height) + lacking);
        if (distance < 1) room = Math.min(room, this.#floor);
      }
      this.#floorDue = 0;
      const floor = top < 1 ? 0 : Math.max(scale === 1 ? height : 0, room);
      if (floor > this.#floor || (mayShrink && floor < this.#floor)) this.#setFloor(floor);
    }
    if (Math.abs(top - from) >= 0.5) scroller.scrollTo({ top: Math.round(top), behavior: 'instant' });
  }

  /** Scrolls its own scroller to `top`, the end of content of this height. Gives where it came to. */
  scrollToEndOf(height: number, top: number): number {
    this.#floorDue = height;
    this.scroller!.scrollTo({ top: Math.round(top), behavior: 'instant' });
    return this.scroller!.scrollTop;
  }

  /** Call it before the content may shrink. */
  raiseFloor(): void {
    if (this.#floorDue > this.#floor) this.#setFloor(this.#floorDue);
  }

  #setFloor(height: number): void {
    this.frame!.floor.style.minHeight = `${(this.#floor = height)}px`;
  }

  #use(scroller: Element | undefined): boolean {
    if (scroller === this.scroller) return false;
    const sourceOf = (element?: Element) => (element === pageScroller() ? document : element);
    sourceOf(this.scroller)?.removeEventListener('scroll', this.onScroll);
    sourceOf((this.scroller = scroller))?.addEventListener('scroll', this.onScroll);
    return true;
  }
}
