import { css } from 'lit';
import { token, wash } from '../../theme/tokens.js';

/** Blocks have a margin only above them, so it is the same inside a group as outside. Sizes follow the font's. */
export const proseStyles = css`
  .body {
    --gap: 0.8em;
    overflow-wrap: anywhere;
  }
  .group {
    display: block;
  }
  /* Layout and paint skip what is contained and has not changed. The margin is for focus rings. */
  .body,
  .group {
    contain: layout paint;
    overflow-clip-margin: 4px;
  }
  /* A positioned run of code keeps its painting while the one after it grows. */
  .lines {
    position: relative;
  }
  /* Chromium visits every such box in each frame of a page that grows, so text far behind does without them. */
  .far :is(.group, .lines) {
    position: static;
    contain: none;
  }
  p,
  ul,
  ol,
  blockquote,
  .code,
  .table,
  .footnote,
  details,
  .math.block {
    margin: var(--gap) 0 0;
  }
  p:empty {
    display: none;
  }
  h1,
  h2,
  h3,
  h4,
  h5,
  h6 {
    margin: 1.4em 0 0;
    font-size: 1em;
    font-weight: 600;
    line-height: 1.35;
  }
  h1 {
    font-size: 1.333em;
  }
  h2 {
    font-size: 1.2em;
  }
  h3 {
    font-size: 1.067em;
  }
  h4,
  h5,
  h6 {
    color: ${token.colorMuted};
  }
  h5,
  h6 {
    font-size: 0.933em;
  }
  .body > :first-child,
  blockquote > :first-child,
  .footnote > div > :first-child {
    margin-block-start: 0;
  }
  strong,
  th {
    font-weight: 600;
  }
  hr {
    margin: 1.4em 0 0;
    padding-block-end: 0.6em;
    border: 0;
    border-block-start: 1px solid ${token.colorBorder};
  }
  a[href],
  [role='link'] {
    border-radius: 2px;
    color: ${token.colorAccent};
    text-decoration-line: underline;
    text-decoration-color: ${wash(token.colorAccent, 45)};
    text-underline-offset: 0.18em;
    cursor: pointer;
  }
  :is(a[href], [role='link']):hover {
    text-decoration-color: currentColor;
  }
  code {
    padding: 0.12em 0.32em;
    border-radius: calc(${token.radius} / 2);
    background: ${wash(token.colorText, 7)};
    font-family: ${token.fontMono};
    font-size: 0.867em;
    font-variant-ligatures: none;
    white-space: pre-wrap;
    direction: ltr;
    unicode-bidi: isolate;
  }
  ul,
  ol {
    --indent: 1.4em;
    --item-gap: 0.25em;
    --task-marker: none;
    --box-shift: -1.4em;
    padding: 0;
  }
  ol {
    --indent: calc(var(--digits) * 1ch + 1em);
    --task-marker: decimal;
    --box-shift: 0;
  }
  /* On the item and not on the list, so that an item of the other direction has room for its marker too. */
  li {
    margin-block-start: var(--item-gap);
    margin-inline-start: var(--indent);
  }
  .loose {
    --item-gap: var(--gap);
  }
  :is(ul, ol) > li:first-child {
    margin-block-start: 0;
  }
  li > :is(ul, ol) {
    margin-block-start: 0.25em;
  }
  .task {
    list-style: var(--task-marker);
  }
  .task > input {
    inline-size: 1em;
    block-size: 1em;
    margin: 0;
    margin-inline: var(--box-shift) 0.4em;
    border: 1px solid ${token.colorMuted};
    border-radius: calc(${token.radius} / 2);
    font: inherit;
    vertical-align: -0.14em;
    appearance: none;
  }
  .task > :checked {
    border: 0;
    background: ${token.colorAccent};
  }
  .task > :checked::before {
    display: block;
    block-size: 100%;
    background: ${token.colorOnAccent};
    clip-path: polygon(18% 54%, 27% 45%, 42% 59%, 73% 26%, 82% 35%, 42% 77%);
    content: '';
  }
  blockquote {
    padding-inline-start: 0.9em;
    border-inline-start: 2px solid var(--tone);
    color: ${token.colorMuted};
    --tone: ${wash(token.colorText, 22)};
  }
  @media (forced-colors: active) {
    .task > input {
      appearance: auto;
    }
    .task > :checked::before {
      content: none;
    }
    [role='link'] {
      color: LinkText;
    }
  }
`;
