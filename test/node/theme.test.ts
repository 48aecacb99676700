import { expect, it } from 'vitest';
import { declarationsOf, designTokens, looks, tokenValues } from '../../src/theme/index.js';
import { contrast, textOn } from '../../stories/support/contrast.js';

it('computes contrast as WCAG does', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54);
});

it.each(Object.entries({ default: {}, ...looks }))('every text colour of the %s look reaches 4.5:1', (_, look) => {
  const tokens = { ...tokenValues, ...look };
  const pairs = Object.entries(textOn).flatMap(([ink, backgrounds]) =>
    backgrounds.map((background) => [ink, background]),
  );
  const weak = pairs.filter(([ink, background]) =>
    [0, 1].some((scheme) => contrast(tokens[ink][scheme], tokens[background][scheme]) < 4.5),
  );
  expect(weak).toEqual([]);
});

it('exports the tokens in the W3C format', () => {
  expect(designTokens('dark').tf).toMatchObject({
    'color-surface': {
      $type: 'color',
      $value: { colorSpace: 'srgb', components: [0.0824, 0.0824, 0.0941], alpha: 1, hex: '#151518' },
    },
    space: { $type: 'dimension', $value: { value: 0.25, unit: 'rem' } },
    'duration-fold': { $type: 'duration', $value: { value: 200, unit: 'ms' } },
    easing: { $type: 'cubicBezier', $value: [0.2, 0, 0, 1] },
    shadow: { $type: 'shadow', $value: [{ offsetY: { value: 1, unit: 'px' } }, { blur: { value: 20, unit: 'px' } }] },
  });
  expect(JSON.stringify(designTokens('light'))).not.toContain('null');
});

it('writes a set of tokens as CSS', () => {
  expect(declarationsOf({ colorOnAccent: ['#fff', '#000'], radius: '0' })).toEqual([
    '--tf-color-on-accent: light-dark(#fff, #000);',
    '--tf-radius: 0;',
  ]);
});
