import { html } from 'lit';
import { customPropertyOf, densities, looks, tokenValues } from '../../src/theme/index.js';
import { space, token } from '../../src/theme/tokens.js';
import { contrast, textOn } from '../support/contrast.js';
import { shows } from '../support/play.js';
import { tokenPageStyles } from './tokens.styles.js';

const SCHEMES = [0, 1];
const SENTENCE = 'The work folds away, and the answer stands alone.';

const text = (style, words = SENTENCE) => html`<span style=${style}>${words}</span>`;
const box = (style) => html`<div class="box" style=${style}></div>`;

const samples = {
  textBody: text(`font-size: ${token.textBody}`),
  textActivity: text(`font-size: ${token.textActivity}`, 'Worked for 12s · 3 files explored'),
  textSmall: text(`font-size: ${token.textSmall}`, 'Assistant 9:30 AM'),
  textCode: text(`font: ${token.textCode} ${token.fontMono}`, 'Math.round(cents)'),
  fontBody: text(`font-family: ${token.fontBody}`),
  fontMono: text(`font-family: ${token.fontMono}`, 'npm test -- --watch'),
  lineHeight: text(`line-height: ${token.lineHeight}`, `${SENTENCE} Select any of it to mark, find or quote.`),
  lineHeightCjk: text(
    `line-height: ${token.lineHeightCjk}`,
    '回答一开始，过程就收成一行。选中任意文字，即可标记、查找或引用。',
  ),
  radius: box(`border-radius: ${token.radius}`),
  radiusBubble: box(`border-radius: ${token.radiusBubble}`),
  shadow: box(`border-radius: ${token.radius}; background: ${token.colorRaised}; box-shadow: ${token.shadow}`),
};

/** A text colour is shown as text, with its lowest contrast on the backgrounds that it is used on. */
function renderSwatch(name, scheme, tokens) {
  const [value, surface] = [tokens[name][scheme], tokens.colorSurface[scheme]];
  const backgrounds = textOn[name]?.map((background) => tokens[background][scheme]);
  if (!backgrounds) return html`<span style="background: linear-gradient(${value} 0 0), ${surface}"></span>`;
  const lowest = Math.min(...backgrounds.map((background) => contrast(value, background)));
  return html`<span style="background: ${backgrounds[0]}; color: ${value}">Aa ${lowest.toFixed(1)}:1</span>`;
}

const renderColor = (name, tokens) =>
  html`<li>
    <div class="pair">${SCHEMES.map((scheme) => renderSwatch(name, scheme, tokens))}</div>
    <code>${customPropertyOf(name)}</code>
    <small>${tokens[name].join(' · ')}</small>
  </li>`;

const renderRow = (name, value, sample) =>
  html`<li>
    <div><code>${name}</code><small>${value}</small></div>
    ${sample}
  </li>`;

const renderStep = (steps, unit) =>
  renderRow(
    `${steps} × --tf-space`,
    `${steps * parseFloat(unit)}rem`,
    html`<div class="bar" style="width: ${space(steps)}"></div>`,
  );

export default { title: 'Theme/Tokens', tags: ['!autodocs'] };

export const Tokens = {
  render(_, { globals }) {
    const tokens = { ...tokenValues, ...looks[globals.look], ...densities[globals.density] };
    const named = (pattern) => Object.keys(tokens).filter((name) => pattern.test(name));
    const colors = named(/^color/);
    const swatches = (names) =>
      html`<ul class="colors">
        ${names.map((name) => renderColor(name, tokens))}
      </ul>`;
    const rows = (pattern) =>
      html`<ul class="rows">
        ${named(pattern).map((name) => renderRow(customPropertyOf(name), tokens[name], samples[name]))}
      </ul>`;
    return html`<style>
        ${tokenPageStyles}
      </style>
      <div class="tokens" lang="en" dir="ltr">
        <h1>Tokens</h1>
        <p>
          The values for the toolbar's look and density. Each colour is shown light, then dark. A ratio is the lowest
          contrast on any background that the colour is used on; WCAG AA asks for 4.5:1.
        </p>
        <h2>Text colours</h2>
        ${swatches(colors.filter((name) => name in textOn))}
        <h2>Backgrounds and rules</h2>
        ${swatches(colors.filter((name) => !(name in textOn)))}
        <h2>Type</h2>
        ${rows(/^(text|font|line)/)}
        <h2>Spacing</h2>
        <ul class="rows">
          ${[1, 2, 3, 4, 6, 8].map((steps) => renderStep(steps, tokens.space))}
        </ul>
        <h2>Shape and motion</h2>
        ${rows(/^(?!color|text|font|line|space)/)}
      </div>`;
  },
  play: shows('--tf-color-accent'),
};
