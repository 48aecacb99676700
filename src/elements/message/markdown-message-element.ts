import { html, nothing, type PropertyValues } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { PlaybackController } from '../../controllers/playback.js';
import { scopeKey } from '../../model/scope.js';
import type { TfMarkdown } from '../markdown/markdown.js';
import { MessageElement } from './message-element.js';

/** A message whose text is Markdown, revealed as the playback setting says. */
export abstract class MarkdownMessageElement extends MessageElement {
  /** @internal */
  readonly format = 'markdown';
  protected readonly reveal = new PlaybackController(this);
  #identity = '';

  get #markdown(): TfMarkdown | null | undefined {
    return this.shadowRoot?.querySelector<TfMarkdown>('tf-markdown');
  }

  /** @internal */
  get body(): HTMLElement | undefined {
    return this.#markdown?.body;
  }

  /** @internal */
  get shownText(): string {
    return this.reveal.shown;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { soundMessage: message, settings } = this;
    this.#identity = `${scopeKey(settings.scope)}\n${this.turnId}\n${message?.id}`;
    this.reveal.follow(this.#identity, message?.text ?? '', !message?.streaming, settings.playback);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const complete = await super.getUpdateComplete();
    await this.#markdown?.updateComplete;
    return complete;
  }

  protected renderBody() {
    const { soundMessage: message, reveal } = this;
    if (!message) return nothing;
    // Text that was cut off ends in mid-syntax for good, so it keeps the look it had while streaming.
    const open = reveal.open || !!message.cutOff || !!message.truncated;
    return html`${keyed(
      this.#identity,
      html`<tf-markdown
        part="body"
        .text=${reveal.shown}
        .open=${open}
        .settings=${this.settings}
        .onDrawn=${this.announceDrawn}
      ></tf-markdown>`,
    )}${reveal.open ? nothing : this.renderEnding(message)}`;
  }
}
