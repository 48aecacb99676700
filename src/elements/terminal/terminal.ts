import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { activityStrings } from '../../i18n/catalogs/activity.js';
import { linkStyles } from '../activity-item/links.js';
import { BaseElement } from '../shared/base-element.js';
import { ScreenFeed } from './screen-feed.js';
import { ScreenWriter } from './screen-writer.js';
import { firstDrawnLine, type Screen } from './screen.js';
import { terminalStyles } from './terminal.styles.js';

/** Text up to this long is drawn in the update that brings it. Longer text is read in steps, between tasks. */
const STEP_CHARACTERS = 32_768;
const SLICE_MS = 12;
const END_SLACK_PX = 2;

/**
 * Text as a terminal would show it, in a box that scrolls. Its cost is bounded, however long the text is.
 *
 * @internal
 * @tag tf-terminal
 * @slot heading - Shown above the text, in place of the label.
 * @csspart output - The box.
 */
export class TfTerminal extends BaseElement {
  static override styles = [BaseElement.styles, linkStyles, terminalStyles];

  /** It may hold escape codes and carriage returns. */
  @property({ attribute: false }) text = '';
  /** What the text is, such as "Output". */
  @property() label = '';
  /** Starts at the end of the text, and follows it while the reader stays there. */
  @property({ attribute: false }) fromEnd = false;

  /** What the notice above the text says is missing: a number of lines, or the start of a line that is too long. */
  @state() private omitted: number | 'part' = 0;
  @state() private waiting?: 'parsing' | 'reader';

  readonly #feed = new ScreenFeed();
  #writer: ScreenWriter | undefined;
  #resizes: ResizeObserver | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #following = false;
  #scrolledAway = false;
  #drawnScreen: Screen | undefined;
  #scrollTop = 0;

  get #scroller(): HTMLElement {
    return this.renderRoot.querySelector('.scroller')!;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.requestUpdate('text', undefined);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes?.disconnect();
    clearTimeout(this.#timer);
    this.#resizes = this.#timer = undefined;
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('text') || !this.isConnected) return;
    const content = this.#scroller.firstElementChild!;
    if (!this.#writer) this.#following = this.fromEnd;
    this.#writer ??= new ScreenWriter(content);
    // Scrolling after layout, not after each chunk, never forces one.
    (this.#resizes ??= new ResizeObserver(() => this.#following && this.#scrollToEnd())).observe(content);
    if (this.text.length <= STEP_CHARACTERS) this.#catchUp();
    else this.#catchUpSoon();
  }

  #catchUpSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#catchUp();
    });
  }

  #catchUp(): void {
    const deadline = performance.now() + SLICE_MS;
    while (!this.#feed.advance(this.text, STEP_CHARACTERS)) {
      if (performance.now() < deadline) continue;
      if (!this.#scroller.firstElementChild!.firstChild) this.waiting = 'parsing';
      return this.#catchUpSoon();
    }
    this.#draw();
  }

  #draw(): void {
    const { screen } = this.#feed;
    const top = firstDrawnLine(screen, screen === this.#drawnScreen ? this.#writer!.top : 0);
    // Dropping lines from the top would pull them from under a reader who has scrolled up to them.
    if (top > this.#writer!.top && this.#scrolledAway) return void (this.waiting = 'reader');
    this.#writer!.draw(screen, top);
    this.#drawnScreen = screen;
    this.omitted = top && screen.wrappedAny ? 'part' : top;
    this.waiting = undefined;
    this.#following ||= top > 0 && !this.#scrolledAway;
  }

  #scrollToEnd(): void {
    const scroller = this.#scroller;
    scroller.scrollTop = scroller.scrollHeight;
    this.#scrollTop = scroller.scrollTop;
  }

  #onScroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    const atEnd = scrollHeight - scrollTop - clientHeight <= END_SLACK_PX;
    // Text that arrived since our own scroll also leaves a gap, but only the reader moves up.
    if (atEnd || scrollTop < this.#scrollTop || !this.#following)
      [this.#following, this.#scrolledAway] = [atEnd, !atEnd];
    this.#scrollTop = scrollTop;
    if (atEnd && this.waiting === 'reader') this.#catchUp();
  }

  #showLatest(): void {
    this.#scroller.focus({ preventScroll: true });
    this.#scrollToEnd();
    this.#onScroll();
  }

  readonly #plainText = (): string => {
    this.#feed.advance(this.text);
    return this.#feed.screen.text;
  };

  #download(): void {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([this.#plainText()], { type: 'text/plain;charset=utf-8' }));
    link.download = `${this.label}.txt`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  protected override render() {
    const strings = this.localize.strings(activityStrings);
    const { omitted, waiting, text } = this;
    return html`<div class="box" part="output">
      <div class="heading">
        <slot name="heading"><span class="chrome">${this.label}</span></slot>
        ${text ? html`<tf-copy-button .label=${strings.copyOf(this.label)} .source=${this.#plainText}></tf-copy-button>` : nothing}
      </div>
      ${
        omitted
          ? html`<p class="notice chrome">
              ${omitted === 'part' ? strings.earlierOmitted : strings.linesOmitted(omitted)}
              <button type="button" class="link" @click=${this.#download}>${strings.downloadAll}</button>
            </p>`
          : nothing
      }
      ${waiting === 'parsing' ? html`<p class="notice chrome">${strings.preparing}</p>` : nothing}
      <div
        class="scroller"
        dir="ltr"
        role="group"
        tabindex="0"
        aria-label=${this.label}
        ?hidden=${!text}
        @scroll=${this.#onScroll}
      >
        <div class="screen"></div>
      </div>
      ${
        waiting === 'reader'
          ? html`<button type="button" class="link latest" @click=${this.#showLatest}>${strings.showLatest}</button>`
          : nothing
      }
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'tf-terminal': TfTerminal;
  }
}
