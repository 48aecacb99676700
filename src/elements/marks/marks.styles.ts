import { css } from 'lit';
import { space, token } from '../../theme/tokens.js';

export const marksStyles = css`
  /* Over the thread's corner, so that the first mark moves no text. */
  .button.opener {
    position: absolute;
    inset-block: var(--_corner, auto calc(100% + ${space(3)}));
    inset-inline-end: ${space(5)};
    padding: ${space(2)};
    border-radius: 50%;
  }
  .button.opener:hover {
    background: color-mix(in srgb, ${token.colorText} 7%, ${token.colorRaised});
  }
  .failure {
    display: flex;
    align-items: center;
    gap: ${space(2)};
  }
  .failure > .icon {
    color: ${token.colorDanger};
  }
  .failure span {
    flex: auto;
  }
  .failure .button {
    flex: none;
  }
`;
