import { html, nothing, type ReactiveController } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { TfMarkdown } from '../../content/markdown/markdown.js';
import { opennessOf } from '../../markdown/parser/reading.js';
import { hasGrown } from '../../model/growth.js';
import type { MessageItem } from '../../model/index.js';
import { keepIfSame } from '../../model/json.js';
import { scopeKey } from '../../model/scope.js';
import { PlaybackController } from '../../thread/playback.js';
import { MARKDOWN_PARTS } from '../exported-parts.js';
import type { MessageBody, MessageController } from './message-controller.js';
import { renderEnding } from './message-parts.js';

/** The text of a message as Markdown, revealed as the playback setting says. */
export class MarkdownBody implements MessageBody, ReactiveController {
  readonly #reveal: PlaybackController;
  #identity = '';
  #message: MessageItem | undefined;
  #withoutText: MessageItem | undefined;
  #drawnOpen = false;
  #found: TfMarkdown | null | undefined;

  /** `headingAbove` is the level of the answer's own heading, or of the prompt's for a text that has none. */
  constructor(
    private readonly view: MessageController,
    private readonly headingAbove = 3,
  ) {
    this.#reveal = new PlaybackController(view.element, this.#onStep);
    view.element.addController(this);
  }

  get markdown(): TfMarkdown | null | undefined {
    if (!this.#found?.parentNode) this.#found = this.view.element.shadowRoot?.querySelector<TfMarkdown>('tf-markdown');
    return this.#found;
  }

  get root(): HTMLElement | undefined {
    return this.markdown?.body;
  }

  get shownText(): string {
    return this.#reveal.shown;
  }

  /** More text is still to be drawn, or may still arrive. */
  get open(): boolean {
    return this.#reveal.open;
  }

  afterPlan(onPlayed: () => void): boolean {
    return this.#reveal.afterPlan(onPlayed);
  }

  hostUpdate(): void {
    const { message, scope, turnId, element } = this.view;
    this.#identity = `${scopeKey(scope)}\n${turnId}\n${message?.id}`;
    if (message !== this.#message)
      this.#withoutText = keepIfSame(this.#withoutText, message && { ...message, text: '' });
    this.#message = message;
    this.#reveal.follow(this.#identity, message?.text ?? '', !message?.streaming, element.settings.playback);
    this.#drawnOpen = this.open;
  }

  hostUpdated(): void {
    const { message } = this.view;
    const open = this.open || opennessOf(message ?? {});
    // Without its text, the message keeps the identity of its lists from one update to the next.
    const { citations, gaps } = this.#withoutText ?? {};
    const { headingAbove } = this;
    if (this.markdown) this.markdown.content = { text: this.shownText, open, citations, gaps, headingAbove };
  }

  /** Takes the element's new message, if that is the streaming one with more text. Gives whether it was. */
  takeText(): boolean {
    const { view } = this;
    const before = this.#message;
    view.hostUpdate();
    const { message } = view;
    if (!before?.streaming || !message || !this.#drawnOpen || !hasGrown(before, message)) return false;
    const { shownText } = this;
    this.#message = message;
    this.#reveal.follow(this.#identity, message.text, false, view.element.settings.playback);
    if (this.shownText !== shownText) this.hostUpdated();
    view.hostUpdated();
    return true;
  }

  /** A step of the reveal goes straight to the text. Only the last changes what is around it. */
  readonly #onStep = (): void => {
    if (this.open === this.#drawnOpen && !this.view.element.isUpdatePending) this.hostUpdated();
    else this.view.element.requestUpdate();
  };

  /** Most updates bring only text, which needs no template. `state` is what this one reads besides the message. */
  unlessOnlyText(state: readonly unknown[], template: () => unknown) {
    const { settings, localize } = this.view.element;
    return guard([this.#identity, this.#withoutText, settings, localize.strings, this.open, ...state], template);
  }

  render() {
    const { message, element, noteDrawing } = this.view;
    if (!message) return nothing;
    return html`${keyed(this.#identity, html`<tf-markdown part="body" exportparts=${MARKDOWN_PARTS} .onDrawn=${noteDrawing}></tf-markdown>`)}${renderEnding(
      message,
      element.localize,
      this.open,
    )}`;
  }
}
