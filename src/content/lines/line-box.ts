import { pointIn, type ModelBox } from '../../text/dom/drawn-lines.js';
import type { LinePosition } from '../../text/lines.js';
import type { Localize } from '../../ui/localize.js';
import { isPrinting } from '../colours/budget.js';
import { linesWithin, type Budget, type LineSource } from './line-source.js';
import { LineWindow } from './line-window.js';
import { unwatch, watch, type Watcher } from './watch.js';

const PRINTED: Budget = { lines: 10_000, characters: 1_000_000 };
/** What a screen reader gets at a time, once it has asked for more: about 200 lines. */
const PAGE_PX = 4000;
const SIDES = ['earlier', 'later'] as const;
type Side = (typeof SIDES)[number];

function create<Tag extends 'div' | 'p' | 'button'>(tag: Tag, className: string, ...children: Node[]) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/**
 * A scrolling box for a text of any length. It draws the lines in view, and keeps the rest within reach of copying,
 * printing and screen readers. Needs `lineBoxStyles`.
 */
export class LineBox implements Watcher {
  readonly element: HTMLElement;
  readonly scroller: HTMLElement;
  readonly window: LineWindow;
  /** Undefined until the browser has said. */
  isInView: boolean | undefined;
  #isConnected = false;
  readonly #extras: { earlier?: HTMLElement; later?: HTMLElement; unprinted?: HTMLElement } = {};

  /** @param catchUp Calls `update`. It is asked when the box comes into view, and for printing. */
  constructor(
    private readonly source: LineSource,
    private readonly localize: Localize,
    private readonly catchUp: () => void,
    classes: { readonly scroller: string; readonly lines: string },
  ) {
    const extent: ModelBox = create('div', 'extent', create('div', classes.lines));
    extent.modelText = (from, to) => source.text(from, to);
    this.scroller = Object.assign(create('div', `line-scroller ${classes.scroller}`, extent), {
      role: 'group',
      tabIndex: 0,
      dir: 'ltr',
    });
    this.element = create('div', 'line-box', this.scroller);
    this.window = new LineWindow(this.scroller, source, () => this.#offerPages());
  }

  /** Nobody would see a change. */
  get isResting(): boolean {
    return !this.#isConnected || (this.isInView === false && !isPrinting());
  }

  connect(): void {
    if (!this.#isConnected) watch(this.element, this);
    this.#isConnected = true;
  }

  disconnect(): void {
    unwatch(this.element);
    this.window.close();
    [this.#isConnected, this.isInView] = [false, undefined];
  }

  /** Gives the box its accessible name, and its own words the language of the day. */
  name(label: string): void {
    if (this.scroller.ariaLabel !== label) this.scroller.ariaLabel = label;
    for (const side of SIDES) this.#nameButton(side);
    this.#offerPages();
  }

  /** The lines from `first` on have changed. */
  update(first = Infinity): void {
    if (!isPrinting()) return this.window.update(first);
    const { lines, track, following } = this.window;
    const [from, to] = linesWithin(this.source, PRINTED, following);
    const left = this.source.count - (to - from);
    this.window.close();
    lines.redraw(first);
    track.showOnly(from, to);
    if (!left) return;
    const note = (this.#extras.unprinted ??= create('p', 'unprinted chrome'));
    note.textContent = this.localize.strings.lines.notPrinted(left);
    this.element[following ? 'prepend' : 'append'](note);
  }

  /** Scrolls to some text and gives its range, which lasts until the next call or until those lines change. */
  reveal(from: LinePosition, to: LinePosition): Range | undefined {
    const { lines, track } = this.window;
    if (Math.max(from.line, to.line) >= this.source.count) return undefined;
    lines.kept = [];
    this.update();
    lines.kept = [from.line, to.line];
    for (const { line } of [to, from]) this.window.goTo({ line, y: track.view / 3 });
    const [first, last] = [lines.at(from.line), lines.at(to.line)];
    if (!first || !last) return undefined;
    const range = new Range();
    range.setStart(...pointIn(first, from.column));
    range.setEnd(...pointIn(last, to.column));
    // The line may wrap over more than a view.
    const depth = (range.getClientRects()[0]?.top ?? 0) - first.getBoundingClientRect().top;
    if (depth > track.view / 3) this.window.goTo({ line: from.line, y: track.view / 3 - depth });
    return range;
  }

  onView(isInView: boolean): void {
    this.isInView = isInView;
    if (isInView) this.catchUp();
  }

  onPrint(): void {
    this.#extras.unprinted?.remove();
    this.catchUp();
  }

  /** A screen reader knows only what is drawn, so it finds a button wherever the text goes on. */
  #offerPages(): void {
    const { from, to } = this.window.lines;
    this.#offerPage('earlier', from > 0);
    this.#offerPage('later', to < this.source.count);
  }

  #offerPage(side: Side, isOffered: boolean): void {
    const offered = this.#extras[side];
    if (isOffered === !!offered) return;
    this.#extras[side] = undefined;
    if (offered) return offered.remove();
    const button = Object.assign(create('button', 'visually-hidden'), { type: 'button', tabIndex: -1 });
    button.addEventListener('click', () => this.#turnPage(side));
    this.#extras[side] = button;
    this.#nameButton(side);
    this.scroller[side === 'earlier' ? 'before' : 'after'](button);
  }

  #nameButton(side: Side): void {
    const [button, words] = [this.#extras[side], this.localize.strings.lines[side]];
    if (button && button.textContent !== words) button.textContent = words;
  }

  #turnPage(side: Side): void {
    const { lines, track } = this.window;
    const line = side === 'earlier' ? track.ruler.reach(lines.from, -PAGE_PX) : lines.to;
    this.catchUp();
    this.window.margin = PAGE_PX;
    lines.kept = [line];
    this.window.goTo({ line, y: 0 });
    const element = lines.at(line);
    element?.setAttribute('tabindex', '-1');
    element?.focus({ preventScroll: true });
  }
}
