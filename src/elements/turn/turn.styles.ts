import { css } from 'lit';
import { space, token, wash } from '../../theme/tokens.js';

export const turnStyles = css`
  .turn {
    display: flex;
    flex-direction: column;
    gap: ${space(2)};
    color: ${token.colorText};
  }
  tf-final-response tf-changed-files {
    margin-block-start: ${space(2)};
  }
  tf-changed-files:state(empty) {
    display: none;
  }
  .error {
    display: flex;
    gap: ${space(2)};
    padding: ${space(2.5)} ${space(3)};
    border: 1px solid transparent;
    border-radius: ${token.radius};
    background: ${wash(token.colorDanger, 7)};
    font-size: ${token.textActivity};
    line-height: 1.54;
  }
  .error .icon {
    margin-block-start: 0.125rem;
    color: ${token.colorDanger};
  }
  .error p {
    margin: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .error .detail {
    color: ${token.colorMuted};
  }
`;
