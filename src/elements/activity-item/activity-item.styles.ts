import { css } from 'lit';
import { space, token } from '../../theme/tokens.js';

export const activityItemStyles = css`
  p,
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .commentary {
    padding-block: ${space(2)};
    color: ${token.colorText};
  }
  .detail > .commentary {
    padding-block: ${space(1)};
  }
  .prominent {
    font-size: ${token.textBody};
  }
  .note {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: ${space(2)};
  }
  .note > .icon {
    block-size: 1lh;
    color: ${token.colorAccent};
  }
  .detail.proposal {
    margin: ${space(1)} 0 ${space(2)};
    padding: ${space(2)} ${space(4)};
    border: 1px solid ${token.colorBorder};
    border-radius: ${token.radius};
  }
  .text {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .prompt {
    inline-size: fit-content;
    margin-block: ${space(1)};
    padding: ${space(1.5)} ${space(3)};
    border-radius: ${token.radius};
    background: ${token.colorTint};
    color: ${token.colorText};
  }
  .error {
    color: ${token.colorDanger};
  }
  .hint {
    flex: 1 1 0;
    margin-inline-start: ${space(-0.5)};
    min-inline-size: 0;
  }
  .hint::before {
    content: '· ' / '';
  }
  .caption,
  .facts {
    font-size: ${token.textSmall};
    overflow-wrap: anywhere;
  }
  tf-commentary + .caption {
    margin-block-start: ${space(1)};
    font-weight: 500;
  }
  .facts {
    position: relative;
  }
  .facts:not(:has(*)) {
    display: none;
  }
  .facts > * + ::before {
    content: '· ' / '';
  }
  .command {
    color: ${token.colorText};
    font-family: ${token.fontMono};
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .command::before {
    content: '$ ' / '';
    color: ${token.colorMuted};
  }
  .step,
  .source {
    position: relative;
    display: flex;
    gap: ${space(2)};
    padding-block: ${space(0.5)};
    overflow-wrap: anywhere;
  }
  .source {
    flex-wrap: wrap;
    align-items: baseline;
    row-gap: 0;
  }
  .step .icon {
    inline-size: 0.875rem;
    block-size: 1lh;
  }
  .step[data-status='running'] {
    color: ${token.colorText};
    font-weight: 500;
  }
  .step[data-status='running'] .icon {
    background: radial-gradient(circle, currentColor 0.15rem, transparent 0.18rem);
    color: ${token.colorAccent};
  }
`;
