import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { announceView, type BodyFormat, type MessageView } from '../../controllers/message-views.js';
import { commonStrings } from '../../i18n/catalogs/common.js';
import { messageStrings } from '../../i18n/catalogs/message.js';
import { formatDateTime, formatTime } from '../../i18n/format.js';
import type { MessageItem, Scope } from '../../model/index.js';
import { icon, infoIcon, stopIcon } from '../../theme/icons.js';
import { ConfigurableElement } from '../shared/configurable-element.js';
import { messageStyles } from './message.styles.js';

/** What prompts, answers and commentary share: their identity, their byline and their place among the message views. */
export abstract class MessageElement extends ConfigurableElement implements MessageView {
  static override styles = [ConfigurableElement.styles, messageStyles];

  /** The message to show. */
  @property({ attribute: false }) message: MessageItem | undefined;
  /** The turn that the message belongs to. With the scope and the message's id, it is the message's identity. */
  @property({ attribute: 'turn-id' }) turnId = '';

  /** @internal */
  abstract readonly format: BodyFormat;
  /** @internal */
  abstract get body(): HTMLElement | undefined;
  /** @internal */
  abstract get shownText(): string;

  /** @internal */
  get messageScope(): Scope | undefined {
    return this.settings.scope;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.announceDrawn();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    announceView(this, 'removed');
  }

  protected readonly announceDrawn = (): void => {
    if (this.isConnected) announceView(this, this.body ? 'drawn' : 'removed');
  };

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.toggleState('streaming', !!this.message?.streaming);
  }

  #author({ author, role }: MessageItem): string {
    const strings = this.localize.strings(commonStrings);
    const { userName = strings.user, assistantName = strings.assistant } = this.settings;
    return author ?? (role === 'user' ? userName : assistantName);
  }

  /** A heading for screen readers to jump between. */
  protected renderHeading(message: MessageItem) {
    const level = message.role === 'user' ? 2 : 3;
    return html`<div class="visually-hidden" role="heading" aria-level=${level}>${this.#author(message)}</div>`;
  }

  protected renderByline(message: MessageItem) {
    const { locale } = this.localize;
    const time = message.startedAt ?? message.completedAt;
    return html`<span class="byline" part="byline">
      <bdi aria-hidden="true">${this.#author(message)}</bdi>
      ${
        time === undefined
          ? nothing
          : html`<time datetime=${new Date(time).toISOString()} title=${formatDateTime(time, locale)}
              >${formatTime(time, locale)}</time
            >`
      }
    </span>`;
  }

  /** Says why the text ends early, if it does. */
  protected renderEnding({ cutOff, truncated }: MessageItem) {
    if (!cutOff && !truncated) return nothing;
    const strings = this.localize.strings(messageStrings);
    return html`<p class="ending chrome" part="ending">
      ${icon(cutOff ? stopIcon : infoIcon)}${cutOff ? strings.cutOff : strings.truncated}
    </p>`;
  }
}
