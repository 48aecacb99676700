import { html, nothing, type ReactiveController } from 'lit';
import { mendCopying } from '../../ui/mended-copy.js';
import { stopOnlyAtOverflow } from '../../ui/input/scroll-stops.js';
import type { Localize } from '../../ui/localize.js';
import type { LinePosition } from '../../text/lines.js';
import { isPrinting } from '../colours/budget.js';
import { copyButtonStyles } from '../copy-button/copy-button.styles.js';
import { LineBox } from '../lines/line-box.js';
import { lineBoxStyles } from '../lines/line-box.styles.js';
import { visibleControlsStyles } from '../../ui/visible-controls.js';
import { ExactScreen } from './exact-screen.js';
import { ScreenFeed } from './screen-feed.js';
import { ScreenLines } from './screen-lines.js';
import { Screen } from './screen.js';
import type { TfTerminal } from './terminal.js';
import { terminalStyles } from './terminal.styles.js';

/** This much new text is drawn in the update that brings it. More is read in steps, between tasks. */
const STEP_CHARACTERS = 32_768;
const SLICE_MS = 10;
/** The reader is told while more than this is still to be read. */
const NOTICE_CHARACTERS = 1_000_000;
/** A huge text that comes without its pieces is slow to compare, so each time is followed by this many times as much rest. */
const REST_FACTOR = 4;
const HUGE_CHARACTERS = 1_000_000;
/** A short text may still change the height of its box, so off screen it is drawn this often. */
const UNSEEN_MS = 1000;

export const styles = [...copyButtonStyles, visibleControlsStyles, lineBoxStyles, terminalStyles];

export class View implements ReactiveController {
  readonly #feed: ScreenFeed;
  readonly #lines: ScreenLines;
  readonly #box: LineBox;
  /** The version of the host's text that the feed has. */
  #taken = -1;
  #isPreparing = false;
  #restUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: TfTerminal,
    private readonly localize: Localize,
  ) {
    this.#feed = new ScreenFeed(host.exact ? ExactScreen : Screen);
    this.#lines = new ScreenLines(this.#feed, () => this.#catchUp(Infinity));
    this.#box = new LineBox(this.#lines, localize, () => this.#catchUp(), { scroller: 'scroller', lines: 'screen' });
    this.#box.window.following = host.fromEnd;
    host.addController(this);
    stopOnlyAtOverflow(host, '.scroller');
    mendCopying();
  }

  get #label(): string {
    return this.host.label || this.localize.strings.detail.output;
  }

  hostConnected(): void {
    this.#box.connect();
    if (this.host.hasUpdated) this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#box.disconnect();
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  hostUpdated(): void {
    const { lines } = this.#box.window;
    if (!this.host.isConnected) return;
    if (this.#box.isResting && lines.to) {
      if (this.#box.window.isWhole) this.#catchUpIn(UNSEEN_MS);
    } else if (performance.now() < this.#restUntil) this.#catchUpIn(this.#restUntil - performance.now());
    else this.#catchUp();
  }

  async reveal(from: LinePosition, to: LinePosition): Promise<Range | undefined> {
    while (!this.#catchUp()) await new Promise((resolve) => setTimeout(resolve));
    const { screen } = this.#feed;
    return this.#box.reveal(screen.positionOf(from), screen.positionOf(to));
  }

  #take(): void {
    if (this.#taken === this.host.version) return;
    const start = performance.now();
    this.#feed.take(this.host.output, this.host.pieces);
    const cost = performance.now() - start;
    this.#taken = this.host.version;
    // A short text that took long only met a busy moment, and must not lag for it.
    const isSlow = cost > SLICE_MS / 2 && this.host.output.length > HUGE_CHARACTERS;
    this.#restUntil = isSlow ? start + cost * (1 + REST_FACTOR) : 0;
  }

  #read(ms: number): boolean {
    const deadline = performance.now() + ms;
    this.#take();
    while (!this.#feed.advance(STEP_CHARACTERS)) if (performance.now() > deadline) return false;
    return true;
  }

  /** Reads for a while, draws, and says whether that was all. */
  #catchUp(ms = isPrinting() ? Infinity : SLICE_MS): boolean {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const isDone = this.#read(ms);
    this.#box.update(this.#lines.takeChanges(this.#box.window.lines.to));
    if (!isDone && !this.#box.isResting) this.#catchUpIn(0);
    const isPreparing = this.#feed.left > NOTICE_CHARACTERS;
    if (isPreparing !== this.#isPreparing) this.host.requestUpdate();
    this.#isPreparing = isPreparing;
    return isDone;
  }

  #catchUpIn(ms: number): void {
    this.#timer ??= setTimeout(() => this.#catchUp(), ms);
  }

  readonly #plainText = (): string => this.#lines.text();

  render() {
    const strings = this.localize.strings.detail;
    const [label, { output, bare }] = [this.#label, this.host];
    this.#box.name(label);
    this.#box.scroller.hidden = !output;
    return html`<div class="box ${bare ? 'bare' : ''}" part="output" dir="ltr">
      <div class="heading">
        <slot name="heading" ?hidden=${bare}><span class="chrome">${label}</span></slot>
        ${output ? html`<tf-copy-button .label=${strings.copyOf(label)} .source=${this.#plainText}></tf-copy-button>` : nothing}
      </div>
      ${this.#box.element} ${this.#isPreparing ? html`<p class="notice chrome">${strings.preparing}</p>` : nothing}
    </div>`;
  }
}
