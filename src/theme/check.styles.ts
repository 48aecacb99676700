import { css } from 'lit';
import { token } from './tokens.js';

/** A checkbox drawn from the tokens, which a radio starts from too. In forced colours both are the browser's own. */
export const checkStyles = css`
  [type='checkbox'],
  [type='radio'] {
    flex: none;
    inline-size: 1rem;
    block-size: 1rem;
    margin: 0;
    border: 1px solid ${token.colorMuted};
    border-radius: calc(${token.radius} / 2);
  }
  @media (forced-colors: none) {
    [type='checkbox'],
    [type='radio'] {
      appearance: none;
    }
    :checked {
      border: 0;
      background: ${token.colorAccent};
    }
    :checked::before {
      display: block;
      block-size: 100%;
      background: ${token.colorOnAccent};
      clip-path: polygon(18% 54%, 27% 45%, 42% 59%, 73% 26%, 82% 35%, 42% 77%);
      content: '';
    }
  }
`;
