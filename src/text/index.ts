export { anchorMatcher, createAnchor, isAnchor, resolveAnchor, type AnchorOptions, type TextAnchor } from './anchor.js';
export { sourceDigest } from './digest.js';
export type { Span } from './span.js';
