import { customPropertyOf, tokenValues } from './token-source.js';

export interface DesignToken {
  readonly $type: string;
  readonly $value: unknown;
}

const measure = (css: string) => ({ value: parseFloat(css), unit: css.replace(/^[\d.]+/, '') || 'px' });

function color(hex: string) {
  const [red, green, blue, alpha = 1] = hex.match(/\w\w/g)!.map((pair) => +(parseInt(pair, 16) / 255).toFixed(4));
  return { colorSpace: 'srgb', components: [red, green, blue], alpha, hex: hex.slice(0, 7) };
}

function shadow(layer: string) {
  const [offsetX, offsetY, blur, hex] = layer.split(' ') as [string, string, string, string];
  return {
    color: color(hex),
    offsetX: measure(offsetX),
    offsetY: measure(offsetY),
    blur: measure(blur),
    spread: measure('0'),
  };
}

function tokenOf(name: string, css: string): DesignToken {
  if (name.startsWith('color')) return { $type: 'color', $value: color(css) };
  if (name.startsWith('font')) return { $type: 'fontFamily', $value: css.replaceAll('"', '').split(', ') };
  if (name.startsWith('duration')) return { $type: 'duration', $value: measure(css) };
  if (name.startsWith('lineHeight')) return { $type: 'number', $value: Number(css) };
  if (name === 'easing') return { $type: 'cubicBezier', $value: css.match(/[\d.]+/g)!.map(Number) };
  if (name === 'shadow') return { $type: 'shadow', $value: css.split(', ').map(shadow) };
  return { $type: 'dimension', $value: measure(css) };
}

/** The default tokens in the W3C design-tokens format. The body font is the host's, so it has no value to export. */
export function designTokens(scheme: 'light' | 'dark'): { tf: Record<string, DesignToken> } {
  const entries = Object.entries(tokenValues)
    .filter(([, value]) => value !== 'inherit')
    .map(([name, value]) => {
      const css = typeof value === 'string' ? value : value[scheme === 'light' ? 0 : 1];
      return [customPropertyOf(name).slice('--tf-'.length), tokenOf(name, css)] as const;
    });
  return { tf: Object.fromEntries(entries) };
}
