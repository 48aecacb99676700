import { html, type TemplateResult } from 'lit';

/** Draws one of the paths below. Each is a stroke on a 16 px grid. */
export const icon = (path: string, className = ''): TemplateResult =>
  html`<svg class="icon ${className}" viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;

export const agentIcon =
  'M4.5 5h7a2 2 0 0 1 2 2v4a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2ZM8 5V2.5M6 8.5v1M10 8.5v1';
export const alertIcon = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2ZM8 5v3.5M8 11v.01';
export const arrowDownIcon = 'M8 3v10M4 9l4 4 4-4';
export const attachmentIcon =
  'm13 7.5-5 5a3.2 3.2 0 0 1-4.5-4.5l5.2-5.2a2.1 2.1 0 0 1 3 3L6.6 10.9a1 1 0 0 1-1.5-1.5L9.8 4.8';
export const checkIcon = 'm3 8.5 3.2 3.2L13 4.8';
export const checklistIcon = 'm2 4.5 1.3 1.3L5.6 3.3M2 11l1.3 1.3 2.3-2.5M8.5 4.5H14M8.5 11H14';
export const chevronDownIcon = 'm4 6 4 4 4-4';
export const chevronEndIcon = 'm6 4 4 4-4 4';
export const chevronUpIcon = 'm4 10 4-4 4 4';
export const circleIcon = 'M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11Z';
export const clockIcon = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2ZM8 5v3l2 1.5';
export const closeIcon = 'm4 4 8 8M12 4l-8 8';
export const compactIcon = 'M2.5 8h11M8 1.5v4M6 3.7l2 2 2-2M8 14.5v-4M6 12.3l2-2 2 2';
export const copyIcon =
  'M7 5.5h5A1.5 1.5 0 0 1 13.5 7v5a1.5 1.5 0 0 1-1.5 1.5H7A1.5 1.5 0 0 1 5.5 12V7A1.5 1.5 0 0 1 7 5.5ZM3.3 10.3A1.5 1.5 0 0 1 2.5 9V4A1.5 1.5 0 0 1 4 2.5h5a1.5 1.5 0 0 1 1.3.8';
export const editIcon = 'm10.8 2.9-7.6 7.6-.7 3 3-.7 7.6-7.6a1.6 1.6 0 0 0-2.3-2.3ZM9.5 4.3l2.2 2.2';
export const fileIcon = 'M9 2H5a1.5 1.5 0 0 0-1.5 1.5v9A1.5 1.5 0 0 0 5 14h6a1.5 1.5 0 0 0 1.5-1.5v-7ZM9 2v3.5h3.5';
export const forwardIcon = 'm10 3.5 3.5 3.5-3.5 3.5M13.5 7h-7a4 4 0 0 0-4 4v1.5';
export const globeIcon = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2ZM2 8h12M8 2c3.2 3.3 3.2 8.7 0 12-3.2-3.3-3.2-8.7 0-12Z';
export const imageIcon =
  'M4 2.5h8A1.5 1.5 0 0 1 13.5 4v8a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 12V4A1.5 1.5 0 0 1 4 2.5ZM4 13.5l6-6 3.5 3M6 6v.01';
export const infoIcon = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2ZM8 11V7.5M8 5v.01';
export const linkIcon =
  'M6.8 9.2a2.8 2.8 0 0 0 4 0l2-2a2.8 2.8 0 0 0-4-4l-.6.6M9.2 6.8a2.8 2.8 0 0 0-4 0l-2 2a2.8 2.8 0 0 0 4 4l.6-.6';
export const moreIcon =
  'M3 8a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0ZM7.5 8a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0ZM12 8a.5.5 0 1 0 1 0 .5.5 0 0 0-1 0Z';
export const questionIcon =
  'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2ZM6.3 6.3a1.75 1.75 0 0 1 3.4.6C9.7 8 8 8.2 8 9.1M8 11.2v.01';
export const retryIcon = 'M13.5 8a5.5 5.5 0 1 1-1.7-4l1.7 1.7M13.5 2.5v3.2h-3.2';
export const searchIcon = 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9ZM10.4 10.4l3.1 3.1';
export const shieldIcon = 'M8 2 3 3.8v4.1c0 3 2.1 5 5 6.1 2.9-1.1 5-3.1 5-6.1V3.8Z';
export const spinnerIcon = 'M13.5 8A5.5 5.5 0 1 1 8 2.5';
export const stopIcon = 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2ZM6.3 6.3h3.4v3.4H6.3Z';
export const terminalIcon = 'm3 4.5 3.5 3.5L3 11.5M8.5 12H13';
export const thoughtIcon = 'M6 11c0-1.6-2-2.3-2-5a4 4 0 0 1 8 0c0 2.7-2 3.4-2 5ZM6.5 13.7h3';
export const toolIcon = 'M8 1.8 2.5 4.9v6.2L8 14.2l5.5-3.1V4.9ZM2.7 5 8 8l5.3-3M8 8v6';
export const wrapIcon = 'M2.5 4h11M2.5 8h8.8a2.2 2.2 0 0 1 0 4.4H8.5M10 10.8l-1.6 1.6L10 14M2.5 12.4h3';
