import { css } from 'lit';
import { spinnerStyles } from '../theme/shared.styles.js';
import { space, token } from '../theme/tokens.js';

/** The line that says how a load is going, and the plain text that stands in for a view. */
export const lazyStyles = css`
  ${spinnerStyles}
  .load-status {
    display: flex;
    align-items: center;
    gap: ${space(1.5)};
    margin: ${space(1)} 0;
    color: ${token.colorMuted};
    font-size: ${token.textSmall};
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  .load-status:not(.pending) .icon {
    color: ${token.colorWarning};
  }
  .load-status .button {
    flex: none;
    padding-inline: ${space(1.5)};
    color: ${token.colorAccent};
    font-size: inherit;
    @media not (pointer: coarse) {
      min-block-size: 1.5rem;
      padding-block: 0;
    }
  }
  .plain-view {
    max-block-size: ${token.outputHeight};
    overflow: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  :host(:is(tf-terminal, tf-diff, tf-json)) .plain-view {
    padding: ${space(2)} ${space(3)};
    border: 1px solid transparent;
    border-radius: ${token.radius};
    outline-offset: -2px;
    background: ${token.colorTint};
    color: ${token.colorText};
    font: ${token.textSmall} / 1.6 ${token.fontMono};
    font-variant-ligatures: none;
    direction: ltr;
    scrollbar-width: thin;
  }
`;
