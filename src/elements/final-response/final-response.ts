import { css, html, nothing } from 'lit';
import { messageStrings } from '../../i18n/catalogs/message.js';
import { space } from '../../theme/tokens.js';
import { MarkdownMessageElement } from '../message/markdown-message-element.js';
import { citationStyles, renderCitations } from './citations.js';

/**
 * One answer, as streaming Markdown.
 *
 * @tag tf-final-response
 * @csspart body - The text.
 * @csspart ending - The note on a text that was cut off or truncated.
 * @csspart sources - The list of citations.
 * @csspart footer - The row under the text.
 * @csspart byline - The author and time.
 * @cssstate streaming - More text may come.
 */
export class TfFinalResponse extends MarkdownMessageElement {
  static override styles = [
    MarkdownMessageElement.styles,
    citationStyles,
    css`
      .footer > :first-child {
        margin-inline-start: ${space(-1.5)};
      }
    `,
  ];

  readonly #source = () => this.message?.text ?? '';

  protected override render() {
    const { message } = this;
    if (!message) return nothing;
    // The row keeps its height while empty, so nothing moves when the answer ends.
    const footer = this.reveal.open
      ? nothing
      : html`<tf-copy-button
            .source=${this.#source}
            label=${this.localize.strings(messageStrings).copyAnswer}
          ></tf-copy-button>
          ${this.renderByline(message)}`;
    return html`${this.renderHeading(message)}${this.renderBody()}
      ${renderCitations(message.citations, this.localize.strings(messageStrings).sources)}
      <div class="footer chrome" part="footer">${footer}</div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'tf-final-response': TfFinalResponse;
  }
}
