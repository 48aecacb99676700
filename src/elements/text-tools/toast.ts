import { html, nothing, type ReactiveControllerHost } from 'lit';
import { announce } from '../../controllers/announce.js';
import type { Localize } from '../../controllers/localize.js';
import { commonStrings } from '../../i18n/catalogs/common.js';
import { alertIcon, checkIcon, closeIcon, icon } from '../../theme/icons.js';

const SHOWN_MS = 4000;

export interface Notice {
  readonly text: string;
  /** A failure stays until it is closed. */
  readonly failed?: boolean;
  readonly retry?: () => void;
}

/** Tells the reader how an action ended, once the floater has gone. */
export class Toast {
  #notice: Notice | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly localize: Localize,
  ) {}

  readonly show = (notice?: Notice): void => {
    clearTimeout(this.#timer);
    this.#notice = notice;
    if (notice) announce(notice.text, this.localize.locale);
    if (notice && !notice.failed) this.#timer = setTimeout(this.show, SHOWN_MS);
    this.host.requestUpdate();
  };

  render() {
    if (!this.#notice) return nothing;
    const { text, failed, retry } = this.#notice;
    const strings = this.localize.strings(commonStrings);
    const onRetry = () => {
      this.show();
      retry?.();
    };
    return html`<p class="toast overlay chrome" part="toast">
      ${failed ? icon(alertIcon, 'failed') : icon(checkIcon)}${text}
      ${retry ? html`<button type="button" class="button" @click=${onRetry}>${strings.retry}</button>` : nothing}
      ${failed ? html`<button type="button" class="button icon-only" aria-label=${strings.close} @click=${() => this.show()}>${icon(closeIcon)}</button>` : nothing}
    </p>`;
  }
}
