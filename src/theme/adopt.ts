import type { CSSResult } from 'lit';

/** Adds styles that come late to a shadow root, after its own, unless it has them. */
export function adoptOnce({ adoptedStyleSheets }: ShadowRoot, styles: readonly CSSResult[]): void {
  for (const { styleSheet } of styles)
    if (!adoptedStyleSheets.includes(styleSheet!)) adoptedStyleSheets.push(styleSheet!);
}
