import { html } from 'lit';
import { customPropertyOf, looks, tokenValues } from '../../src/theme/index.js';
import { space, token } from '../../src/theme/tokens.js';
import { contrast, textOn } from '../support/contrast.js';
import { shows } from '../support/play.js';

const styles = `
  .tokens { font-size: 0.875rem; line-height: 1.5 }
  .tokens h2 { margin: 2rem 0 0.75rem; font-size: 1.125rem; font-weight: 600 }
  .tokens h2:first-of-type { margin-top: 0 }
  .tokens ul { display: grid; grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr)); gap: 1rem; margin: 0; padding: 0; list-style: none }
  .tokens li { display: grid; align-content: start; overflow-wrap: anywhere }
  .tokens code { font: 0.75rem/1.6 ${token.fontMono} }
  .tokens small { color: ${token.colorMuted}; font-size: 0.75rem }
  .tokens .pair { display: flex; margin-bottom: 0.375rem; overflow: hidden; border: 1px solid ${token.colorBorder}; border-radius: 0.5rem }
  .tokens .pair > span { flex: 1; padding: 0.625rem }
  .tokens .pair i { display: block; height: 1.75rem; border-radius: 0.25rem }
  .tokens .bar { height: 0.75rem; margin-block: 0.25rem; border-radius: 2px; background: ${token.colorAccent} }`;

function renderColor(name, tokens) {
  const lowest = (scheme) =>
    Math.min(...textOn[name].map((background) => contrast(tokens[name][scheme], tokens[background][scheme])));
  return html`<li>
    <div class="pair">
      ${[0, 1].map((scheme) => html`<span style="background: ${tokens.colorSurface[scheme]}"><i style="background: ${tokens[name][scheme]}"></i></span>`)}
    </div>
    <code>${customPropertyOf(name)}</code>
    <small>${tokens[name].join(' · ')}</small>
    ${textOn[name] ? html`<small>Lowest contrast ${[0, 1].map((scheme) => `${lowest(scheme).toFixed(1)}:1`).join(' · ')}</small>` : ''}
  </li>`;
}

const renderValue = (name, tokens, sample = '') =>
  html`<li>${sample}<code>${customPropertyOf(name)}</code><small>${tokens[name]}</small></li>`;

export default { title: 'Theme/Tokens', tags: ['!autodocs'] };

export const Tokens = {
  render(_, { globals }) {
    const tokens = { ...tokenValues, ...looks[globals.look] };
    const named = (pattern) => Object.keys(tokens).filter((name) => pattern.test(name));
    return html`<style>
        ${styles}
      </style>
      <div class="tokens" lang="en" dir="ltr">
        <h2>Colour, light and dark</h2>
        <ul>
          ${named(/^color/).map((name) => renderColor(name, tokens))}
        </ul>
        <h2>Type</h2>
        <ul>
          ${named(/^text/).map((name) => renderValue(name, tokens, html`<span style="font-size: ${token[name]}">The work folds away</span>`))}
          ${named(/^(font|line)/).map((name) => renderValue(name, tokens))}
        </ul>
        <h2>Spacing</h2>
        <ul>
          ${[1, 2, 3, 4, 6, 8].map(
            (steps) =>
              html`<li>
                <div class="bar" style="width: ${space(steps)}"></div>
                <code>${steps} × --tf-space</code>
              </li>`,
          )}
        </ul>
        <h2>Shape and motion</h2>
        <ul>
          ${named(/^(?!color|text|font|line)/).map((name) => renderValue(name, tokens))}
        </ul>
      </div>`;
  },
  play: shows('Lowest contrast'),
};
