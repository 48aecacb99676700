import type { LineElements } from './line-elements.js';
import type { LineSource } from './line-source.js';
import { NEAR_PX, Ruler, type Place } from './ruler.js';

/** A guess at heights is nearly always enough, and the next round knows by how much it fell short. */
const MAX_ROUNDS = 6;

/** Lays the drawn lines out in a scroller, with room above and below them that stands for the rest. */
export class LineTrack {
  readonly ruler: Ruler;
  /** The height of the view. Until it is measured, that of the tallest default box. */
  view = 384;
  #extentSize = 0;

  constructor(
    private readonly scroller: HTMLElement,
    private readonly extent: HTMLElement,
    private readonly lines: LineElements,
    private readonly source: LineSource,
  ) {
    this.ruler = new Ruler(source);
  }

  /** Reads the size of the view and of its text. Gives false if it has none. */
  calibrate(): boolean {
    const { clientHeight, clientWidth } = this.scroller;
    if (!clientHeight) return false;
    const { fontSize, lineHeight } = getComputedStyle(this.scroller);
    this.view = clientHeight;
    this.ruler.calibrate(clientWidth, parseFloat(fontSize), parseFloat(lineHeight));
    return true;
  }

  /** Draws lines with no room around them. */
  showOnly(from: number, to: number): void {
    this.lines.show(from, to);
    if (this.#extentSize) this.#lay(0, 0);
  }

  /** Draws one end of the text without measuring. */
  guess(atEnd: boolean, margin: number): void {
    const { count } = this.source;
    const distance = this.view + margin;
    if (atEnd) {
      const [drawn, needed] = [this.lines.from, this.ruler.reach(count, -distance)];
      const keepsTop = drawn <= needed && needed < this.lines.to && this.ruler.reach(drawn, distance) > needed;
      // Taking lines off the top moves the others, which are then painted anew, so they go a view at a time.
      this.lines.show(keepsTop ? drawn : needed, count);
    } else this.lines.show(0, this.ruler.reach(0, distance));
    // Lines that rest on the floor of a fixed extent need no scrolling, so it grows only now and then.
    const size = Math.max(this.ruler.roomFor(count), distance);
    const isCloseEnough = atEnd && Math.abs(size - this.#extentSize) < size / 10;
    this.#lay(atEnd ? 'auto' : 0, isCloseEnough ? this.#extentSize : size);
  }

  /** Lets the drawn lines, which end the text, stay at the end whatever their height becomes. */
  restOnFloor(): void {
    this.#lay('auto', this.#extentSize);
  }

  /** Scrolls to a place among the drawn lines. */
  scrollTo({ line, y }: Place): void {
    this.scroller.scrollTop += this.#measure()(line) - y;
  }

  /** The place that the scroller shows, whether or not its lines are drawn. */
  placeInView(): Place {
    const { scrollTop, scrollHeight } = this.scroller;
    const { from, to } = this.lines;
    if (scrollTop <= 0) return { line: 0, y: 0 };
    const topOf = this.#measure();
    const [top, bottom] = [topOf(0), topOf(to)];
    if (top >= this.view) return { line: this.ruler.lineAt(from, -top, scrollTop + top), y: 0 };
    if (bottom <= 0)
      return { line: this.ruler.lineAt(to, -bottom, scrollHeight - this.view - (scrollTop + bottom)), y: 0 };
    let line = from;
    while (line + 1 < to && topOf(line + 1) <= 0) line++;
    return { line, y: topOf(line) };
  }

  /**
   * Draws the lines around a place, and puts it there. Setting `scrollTop` cuts a fling or an animation short, so
   * while the reader `isScrolling` that is done only if the room above is about to mislead.
   */
  settle(place: Place, margin: number, isScrolling: boolean): void {
    const { ruler, lines } = this;
    const { scrollTop } = this.scroller;
    const { top, height } = this.#cover(place, margin);
    ruler.learn(lines.to - lines.from, height);
    const [above, below] = [ruler.roomFor(lines.from), ruler.roomFor(this.source.count - lines.to)];
    const suits = (room: number, ideal: number) =>
      isScrolling && ideal > 0 ? room >= Math.min(ideal, NEAR_PX) / 2 : Math.abs(room - ideal) < 1;
    const roomAbove = suits(scrollTop + top, above) ? scrollTop + top : above;
    const roomLeft = this.#extentSize - roomAbove - height;
    const roomBelow = suits(roomLeft, below) ? roomLeft : below;
    this.#lay(roomAbove, roomAbove + height + roomBelow);
    if (Math.abs(this.scroller.scrollTop - (roomAbove - top)) >= 1) this.scroller.scrollTop = roomAbove - top;
  }

  /** Draws enough lines to fill the view. Gives where their top belongs in it, and their height. */
  #cover(place: Place, margin: number): { top: number; height: number } {
    const { ruler, lines, view } = this;
    const { count } = this.source;
    const line = Math.min(place.line, count);
    let from = ruler.reach(line, Math.min(0, -place.y - margin));
    let to = ruler.reach(line, Math.max(1, view - place.y + margin));
    // A screen reader takes the caret along, and Orca loses its place if a line near its own is removed.
    if (lines.keepsCaret(from, to)) [from, to] = [Math.min(from, lines.from), Math.max(to, lines.to)];
    for (let round = 1; ; round++) {
      lines.show(from, to);
      const topOf = this.#measure();
      const height = topOf(to) - topOf(0);
      let top = place.y - (topOf(line) - topOf(0));
      if (to === count) top = Math.max(top, view - height);
      if (from === 0) top = Math.min(top, 0);
      const [bareAbove, bareBelow] = [top, to < count ? view - top - height : 0];
      if ((bareAbove <= 0 && bareBelow <= 0) || round === MAX_ROUNDS) return { top, height };
      if (bareAbove > 0) from = ruler.reach(from, -(bareAbove + margin) * round);
      if (bareBelow > 0) to = ruler.reach(to, (bareBelow + margin) * round);
    }
  }

  /** Gives the top of each drawn line in the view. Line 0 stands for the top of them all, with their padding. */
  #measure(): (line: number) => number {
    const { to, parent } = this.lines;
    const [frame, block] = [this.scroller.getBoundingClientRect(), parent.getBoundingClientRect()];
    const { offsetHeight } = this.scroller;
    // A transform, such as that of a dialog that opens, scales rectangles but not scrolling.
    const scale = Math.abs(frame.height - offsetHeight) > 1 && frame.height ? frame.height / offsetHeight : 1;
    return (line) => {
      const y = !line ? block.top : line >= to ? block.bottom : this.lines.at(line)!.getBoundingClientRect().top;
      return (y - frame.top) / scale;
    };
  }

  #lay(above: number | 'auto', extentSize: number): void {
    this.lines.parent.style.marginBlockStart = above === 'auto' ? above : `${above}px`;
    if (extentSize === this.#extentSize) return;
    this.#extentSize = extentSize;
    this.extent.style.minBlockSize = `${extentSize}px`;
    // A size of its own lets the scroller keep each layout to itself.
    this.scroller.style.blockSize = extentSize ? `min(100vh, ${extentSize}px)` : '';
    this.scroller.classList.toggle('windowed', !!extentSize);
  }
}
