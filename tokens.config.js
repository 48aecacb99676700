// Writes the token files from the built package.
import { mkdirSync, writeFileSync } from 'node:fs';
import { declarationsOf, densities, designTokens, looks } from './dist/theme/index.js';

mkdirSync('dist/tokens', { recursive: true });
for (const scheme of ['light', 'dark']) {
  writeFileSync(`dist/tokens/${scheme}.tokens.json`, `${JSON.stringify(designTokens(scheme), null, 2)}\n`);
}

const rules = (attribute, presets) =>
  Object.entries(presets).map(
    ([name, tokens]) => `[${attribute}='${name}'] {\n  ${declarationsOf(tokens).join('\n  ')}\n}\n`,
  );
writeFileSync('dist/theme.css', [...rules('data-tf-look', looks), ...rules('data-tf-density', densities)].join('\n'));
