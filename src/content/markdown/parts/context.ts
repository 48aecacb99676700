import type { Writing } from '../dom/parts.js';
import type { Settings } from '../../../thread/settings.js';
import type { ErrorDetail } from '../../../ui/report.js';
import type { Citation } from '../../../model/index.js';
import type { Strings } from '../../../i18n/index.js';

/** What the parts of one body share. */
export interface PartContext {
  readonly body: HTMLElement;
  readonly writing: Writing;
  readonly settings: Settings;
  /** The text that is drawn, and the sources that its message cites. */
  readonly source: string;
  /** The last update added a little to an open text, as a stream does that someone reads along with. */
  readonly isFollowed: boolean;
  readonly citations: readonly Citation[] | undefined;
  readonly strings: Strings['markdown'];
  /** Makes a change to the body outside an update, such as when colours have loaded. */
  later(change: () => void): void;
  /** Tells the host of a fault in one of its views. */
  report(detail: ErrorDetail, cause?: unknown): void;
}

/** Runs `action` on a click or Enter, for a link that has no `href` and so can never navigate. */
export function onActivate(link: HTMLElement, action: () => void): void {
  link.addEventListener('click', action);
  link.addEventListener('keydown', ({ key }) => key === 'Enter' && action());
}
