import { html } from 'lit';
import { alertIcon, checkIcon, icon, infoIcon, spinnerIcon } from '../../theme/icons.js';

const ICONS = { pending: spinnerIcon, done: checkIcon, failed: alertIcon, info: infoIcon };

/** How something is going, in a few words. */
export interface Status {
  readonly tone: keyof typeof ICONS;
  readonly text: string;
}

/** A Chinese or Japanese full stop brings its own space. */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ').replaceAll('。 ', '。');

export const renderStatus = ({ tone, text }: Status) =>
  html`<span class="status ${tone}">${icon(ICONS[tone])}<span>${text}</span></span>`;
