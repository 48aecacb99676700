import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { activityStrings } from '../../i18n/catalogs/activity.js';
import { linkStyles } from '../activity-item/links.js';
import { BaseElement } from '../shared/base-element.js';
import { reportToHost } from '../shared/report.js';
import { FollowEnd } from './follow-end.js';
import type { Omitted, ScreenView } from './screen-view.js';
import { terminalStyles } from './terminal.styles.js';

/** Text up to this long is drawn in the update that brings it. Longer text is read in steps, between tasks. */
const STEP_CHARACTERS = 32_768;
const SLICE_MS = 12;
/** A draw is followed by a rest in step with how much was new, so a flood leaves most of the time to the reader. */
const REST_MS_PER_CHARACTER = 0.0016;
const MAX_REST_MS = 400;

// eslint-disable-next-line no-control-regex -- Escapes are what it finds.
const withoutEscapes = (text: string) => text.replace(/\x1b\[[0-?]*[@-~]/g, '');

let View: typeof ScreenView | undefined;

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
  /** Leaves the heading out, where the row above says what the text is. */
  @property({ type: Boolean }) bare = false;

  @state() private omitted: Omitted = 0;
  @state() private waiting?: 'parsing' | 'reader';

  #view: ScreenView | undefined;
  #loadTried = false;
  #drawnLength = 0;
  #restUntil = 0;
  #end: FollowEnd | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  get #scroller(): HTMLElement {
    return this.renderRoot.querySelector('.scroller')!;
  }

  get #content(): Element {
    return this.#scroller.firstElementChild!;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.requestUpdate('text', undefined);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#end?.stop();
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (!View && !this.#loadTried) {
      this.#loadTried = true;
      await import('./screen-view.js').then(
        (module) => (View = module.ScreenView),
        (error: unknown) =>
          reportToHost(this, { message: 'The terminal did not load, so output is plain text.' }, error),
      );
    }
    // A list draws its rows at once to measure them, which may be before the parser is here.
    if (View && this.hasUpdated && !this.#view) this.requestUpdate('text', undefined);
    super.scheduleUpdate();
  }

  protected override firstUpdated(): void {
    this.#end = new FollowEnd(this.#scroller, this.fromEnd, () => this.waiting === 'reader' && this.#catchUp());
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('text')) return;
    if (View && !this.#view) {
      this.#content.replaceChildren();
      this.#view = new View(this.#content);
    }
    if (!this.isConnected) return;
    this.#end!.start();
    if (this.text.length <= STEP_CHARACTERS) this.#catchUp();
    else this.#catchUpSoon();
  }

  #catchUpSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#catchUp();
    }, this.#restUntil - performance.now());
  }

  #catchUp(): void {
    const [view, end] = [this.#view, this.#end!];
    const deadline = performance.now() + SLICE_MS;
    while (view && !view.advance(this.text, STEP_CHARACTERS)) {
      if (performance.now() < deadline) continue;
      if (!this.#content.firstChild) this.waiting = 'parsing';
      return this.#catchUpSoon();
    }
    // Dropping lines from the top would pull them from under a reader who has scrolled up to them.
    this.waiting = end.away && view?.dropsLines ? 'reader' : undefined;
    if (this.waiting) return;
    this.omitted = view ? view.draw() : this.#drawPlain();
    this.#restUntil =
      performance.now() + Math.min(MAX_REST_MS, (this.text.length - this.#drawnLength) * REST_MS_PER_CHARACTER);
    this.#drawnLength = this.text.length;
    end.following ||= !!this.omitted && !end.away;
  }

  #drawPlain(): Omitted {
    this.#content.textContent = withoutEscapes(this.text.slice(-STEP_CHARACTERS));
    return this.text.length > STEP_CHARACTERS ? 'part' : 0;
  }

  #showLatest(): void {
    this.#scroller.focus({ preventScroll: true });
    this.#end!.toEnd();
  }

  readonly #plainText = (): string => {
    this.#view?.advance(this.text);
    return this.#view?.screen.text ?? withoutEscapes(this.text);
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
    return html`<div class="box ${this.bare ? 'bare' : ''}" part="output" dir="ltr">
      <div class="heading">
        <slot name="heading" ?hidden=${this.bare}><span class="chrome">${this.label}</span></slot>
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
      <div class="scroller" role="group" tabindex="0" aria-label=${this.label} ?hidden=${!text}>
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
