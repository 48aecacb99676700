import { css } from 'lit';
import { token } from './tokens.js';

/** Marks, find hits and the flash. Firefox and WebKit paint them only with these rules in the text's own shadow tree. */
export const highlightStyles = css`
  ::highlight(tf-mark) {
    background-color: ${token.colorMark};
    color: ${token.colorText};
  }
  ::highlight(tf-match) {
    background-color: ${token.colorMatch};
    color: ${token.colorText};
  }
  ::highlight(tf-current-match),
  ::highlight(tf-flash) {
    background-color: ${token.colorAccent};
    color: ${token.colorOnAccent};
  }
  @media (forced-colors: active) {
    /*
     * Chromium forces one pair of colours on every highlight, unless the text opts out. So plain text opts out, and
     * takes the system's colours itself. Elsewhere, as in a link, the lines tell the highlights apart.
     */
    * {
      forced-color-adjust: auto;
    }
    :is(p, li, h1, h2, h3, h4, h5, h6, th, td, strong, em, s, code, code *, .text):not(a *) {
      border-color: CanvasText !important;
      background: none !important;
      color: CanvasText !important;
      forced-color-adjust: none;
    }
    ::highlight(tf-mark) {
      background-color: Mark;
      color: MarkText;
    }
    ::highlight(tf-match) {
      background-color: Mark;
      color: MarkText;
      text-decoration: underline dotted 1px;
    }
    ::highlight(tf-current-match),
    ::highlight(tf-flash) {
      background-color: Highlight;
      color: HighlightText;
      text-decoration: underline double 2px;
    }
  }
`;
