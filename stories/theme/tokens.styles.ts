import { css } from 'lit';
import { token } from '../../src/theme/tokens.js';

export const tokenPageStyles = css`
  .tokens {
    font-size: 0.875rem;
    line-height: 1.5;

    h1 {
      margin: 0;
      font-size: 1.5rem;
      font-weight: 600;
    }
    h2 {
      margin: 2.5rem 0 0.75rem;
      font-size: 1.0625rem;
      font-weight: 600;
    }
    p,
    small {
      margin: 0;
      color: ${token.colorMuted};
    }
    small {
      display: block;
      font-size: 0.75rem;
    }
    code {
      font: 0.75rem/1.6 ${token.fontMono};
    }
    ul {
      margin: 0;
      padding: 0;
      list-style: none;
      overflow-wrap: anywhere;
    }
    .colors {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
      gap: 1.25rem 1rem;
    }
    .pair {
      display: flex;
      margin-bottom: 0.375rem;
      overflow: hidden;
      border: 1px solid ${token.colorBorder};
      border-radius: 0.5rem;
    }
    .pair > span {
      flex: 1;
      align-content: center;
      height: 3.5rem;
      font-weight: 600;
      text-align: center;
    }
    .rows li {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
      align-items: center;
      gap: 0.5rem 1rem;
      padding-block: 0.625rem;
      border-top: 1px solid ${token.colorBorder};
    }
    .bar {
      height: 0.75rem;
      background: ${token.colorAccent};
    }
    .box {
      width: 6rem;
      height: 2.5rem;
      border: 1px solid ${token.colorBorder};
      background: ${token.colorTint};
    }
  }
`;
