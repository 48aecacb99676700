import { html } from 'lit';
import { copyToClipboard } from '../../actions/clipboard.js';
import type { Localize } from '../../controllers/localize.js';
import { commonStrings } from '../../i18n/catalogs/common.js';
import { alertIcon, checkIcon, icon, infoIcon, spinnerIcon } from '../../theme/icons.js';

const ICONS = { pending: spinnerIcon, done: checkIcon, failed: alertIcon, info: infoIcon };

/** How something is going, in a few words. */
export interface Status {
  readonly tone: keyof typeof ICONS;
  readonly text: string;
}

/** Copies text, and gives how that went. */
export async function copyText(text: string, localize: Localize): Promise<Status> {
  const { copied, copyFailed } = localize.strings(commonStrings);
  return (await copyToClipboard({ text })) ? { tone: 'done', text: copied } : { tone: 'failed', text: copyFailed };
}

export const renderStatus = ({ tone, text }: Status) =>
  html`<span class="status ${tone}">${icon(ICONS[tone])}<span>${text}</span></span>`;
