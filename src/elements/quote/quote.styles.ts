import { css } from 'lit';
import { space, token, wash } from '../../theme/tokens.js';

export const quoteStyles = css`
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: ${space(1.5)};
    margin: 0;
    padding-block: ${space(0.5)};
    padding-inline-start: ${space(3)};
    border-inline-start: 2px solid ${wash(token.colorText, 24)};
    color: ${token.colorMuted};
    font-size: ${token.textSmall};
    line-height: 1.5;
  }
  blockquote {
    max-block-size: 7.5lh;
    margin: 0;
    overflow-y: auto;
    color: ${token.colorText};
    font-size: ${token.textBody};
    line-height: ${token.lineHeight};
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    scrollbar-width: thin;
    tab-size: 4;
  }
  figcaption,
  .source {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: ${space(3)};
    min-inline-size: 0;
    overflow-wrap: anywhere;
  }
  figcaption {
    justify-content: space-between;
  }
  .title {
    font-weight: 600;
  }
  .button {
    gap: 0;
    margin-block: ${space(-1)};
    margin-inline: ${space(-2)} 0;
    padding-inline: ${space(2)} ${space(1)};
    color: ${token.colorAccent};
    font-size: inherit;
  }
  .button .icon:dir(rtl) {
    scale: -1 1;
  }
  .note {
    display: flex;
    gap: ${space(1.5)};
    margin: 0;
  }
  .note .icon {
    block-size: 1lh;
  }
  .changed {
    color: ${token.colorWarning};
  }
  .failed {
    color: ${token.colorDanger};
  }
`;
