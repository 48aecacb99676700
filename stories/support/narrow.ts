import { html } from 'lit';
import { token } from '../../src/theme/tokens.js';

/** A decorator that gives the story the room that a 320 px phone has. */
export const narrow = (story, { parameters }) =>
  html`<div
    style="box-sizing: border-box; max-width: 320px; margin: auto; padding: ${parameters.fill ? 0 : '1rem'};
      box-shadow: 0 0 0 1px ${token.colorBorder}"
  >
    ${story()}
  </div>`;
