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
    ::highlight(tf-mark) {
      background-color: Mark;
      color: MarkText;
    }
    ::highlight(tf-match) {
      background-color: Mark;
      color: MarkText;
      text-decoration: underline;
    }
    ::highlight(tf-current-match),
    ::highlight(tf-flash) {
      background-color: Highlight;
      color: HighlightText;
      text-decoration: underline;
    }
  }
`;
