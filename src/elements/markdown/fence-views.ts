import type { TemplateResult } from 'lit';

/** Draws a closed fence from its source. If it throws or rejects, the source is shown with the error. */
export type FenceView = (source: string) => Node | TemplateResult | Promise<Node | TemplateResult>;

/** By fence language. */
export type FenceViews = Readonly<Record<string, FenceView>>;
