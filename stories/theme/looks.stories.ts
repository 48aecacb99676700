import { html } from 'lit';
import '../../src/define/turn.js';
import { declarationsOf, densities, looks } from '../../src/theme/index.js';
import { token } from '../../src/theme/tokens.js';
import { shows } from '../support/play.js';
import { couponTurn } from '../support/samples.js';

const presets = { Default: {}, Compact: densities.compact, Paper: looks.paper, Console: looks.console };

export default { title: 'Theme/Looks', tags: ['!autodocs'], parameters: { fill: true } };

/** One turn four times. Only tokens differ. */
export const Looks = {
  globals: { look: 'default', density: 'comfortable' },
  render: () =>
    html`<div style="display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, max(22rem, 40%)), 1fr))">
      ${Object.entries(presets).map(
        ([name, tokens]) =>
          html`<div
            style="${declarationsOf(tokens).join('')} padding: 1rem 1.5rem; background: ${token.colorSurface};
              box-shadow: 0 0 0 1px ${token.colorBorder}"
          >
            <p style="margin: 0 0 1rem; color: ${token.colorAccent}; font-size: 0.75rem; font-weight: 600">${name}</p>
            <tf-turn .turn=${couponTurn}></tf-turn>
          </div>`,
      )}
    </div>`,
  play: shows('Console'),
};
