import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { activityStrings } from '../../i18n/catalogs/activity.js';
import { commonStrings } from '../../i18n/catalogs/common.js';
import { classifyImage } from '../../markdown/url-policy.js';
import { buttonStyles } from '../../theme/button.styles.js';
import { icon, imageIcon } from '../../theme/icons.js';
import { space, token } from '../../theme/tokens.js';
import { ConfigurableElement } from '../shared/configurable-element.js';

/**
 * An image that makes no request until the host allows its origin or the reader asks for it.
 *
 * @internal
 * @tag tf-image
 * @csspart image - The picture, once it may load.
 * @csspart placeholder - What stands for it until then.
 */
export class TfImage extends ConfigurableElement {
  static override styles = [
    ConfigurableElement.styles,
    buttonStyles,
    css`
      .frame {
        outline: none;
      }
      img {
        display: block;
        max-inline-size: 100%;
        max-block-size: calc(${token.outputHeight} * 1.5);
        border: 1px solid ${token.colorBorder};
        border-radius: ${token.radius};
      }
      .placeholder {
        display: inline-flex;
        align-items: center;
        gap: ${space(2)};
        max-inline-size: 100%;
        margin: 0;
        padding-block: ${space(1.5)};
        color: ${token.colorMuted};
        font-size: ${token.textActivity};
        font-weight: 400;
        line-height: 1.4;
        overflow-wrap: anywhere;
        text-align: start;
      }
      bdi {
        display: block;
        color: ${token.colorText};
      }
    `,
  ];

  @property() url?: string;
  @property() alt?: string;
  /** Consent and failure belong to one address: another one asks again. */
  @state() private allowed?: string;
  @state() private failed?: string;

  #load(): void {
    [this.allowed, this.failed] = [this.url, undefined];
    // The button is about to go, and focus with it.
    this.renderRoot.querySelector<HTMLElement>('.frame')!.focus({ preventScroll: true });
  }

  protected override render() {
    return html`<div class="frame" tabindex="-1">${this.#renderContent()}</div>`;
  }

  #renderContent() {
    const { url = '', alt } = this;
    const strings = this.localize.strings(activityStrings);
    // A blob is the page's own data, such as the preview of an upload.
    const source = url.startsWith('blob:')
      ? ({ kind: 'load', src: url } as const)
      : classifyImage(url, this.settings.imageOrigins);
    const words = (message: string) =>
      html`${icon(imageIcon)}<span>${alt ? html`<bdi>${alt}</bdi>` : nothing} ${message}</span>`;
    const offer = (message: string) =>
      html`<button type="button" class="button placeholder" part="placeholder" @click=${this.#load}>
        ${words(message)}
      </button>`;

    if (source.kind === 'refused') {
      return html`<p class="placeholder chrome" part="placeholder">${words(strings.imageUnavailable)}</p>`;
    }
    if (this.failed === url) return offer(`${strings.imageFailed} · ${this.localize.strings(commonStrings).retry}`);
    if (source.kind === 'ask' && this.allowed !== url) return offer(strings.loadImage(source.host));
    return html`<img
      part="image"
      referrerpolicy="no-referrer"
      src=${source.src}
      alt=${alt || strings.image}
      @error=${() => (this.failed = url)}
    />`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'tf-image': TfImage;
  }
}
