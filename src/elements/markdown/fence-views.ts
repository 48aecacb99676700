import type { TemplateResult } from 'lit';

export interface FenceViewContext {
  /** The text around the fence is light on dark. */
  readonly dark: boolean;
}

/** Draws a closed fence from its source. If it throws or rejects, the source is shown with the error. */
export type FenceView = (
  source: string,
  context: FenceViewContext,
) => Node | TemplateResult | Promise<Node | TemplateResult>;

/** By fence language. */
export type FenceViews = Readonly<Record<string, FenceView>>;

const pageViews = new Map<string, FenceView>();

/** Each is called when a view is added for the whole page. */
export const fenceViewListeners = new Set<() => void>();

/** Adds a view for every message on the page. An element's own `fenceViews` come first. */
export function addFenceView(language: string, view: FenceView): void {
  pageViews.set(language, view);
  for (const listener of fenceViewListeners) listener();
}

export function fenceViewFor(language: string, own: FenceViews = {}): FenceView | undefined {
  const name = [language, language.toLowerCase()].find((key) => Object.hasOwn(own, key));
  return name === undefined ? pageViews.get(language.toLowerCase()) : own[name];
}
