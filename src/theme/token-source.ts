/** A CSS value, or a light and a dark colour. */
export type TokenValue = string | readonly [light: string, dark: string];

/** The one source of the design tokens. `colorText` is set by hosts as `--tf-color-text`. */
export const tokenValues = {
  colorSurface: ['#ffffff', '#151518'],
  colorRaised: ['#ffffff', '#26262c'],
  colorTint: ['#f4f4f5', '#212126'],
  colorText: ['#1b1b1f', '#ececf0'],
  colorMuted: ['#5f606a', '#a2a3ad'],
  colorBorder: ['#1b1b1f1f', '#ececf024'],
  colorAccent: ['#2456d6', '#8fb0ff'],
  colorOnAccent: ['#ffffff', '#151518'],
  colorWarning: ['#8a5200', '#f0b64f'],
  colorDanger: ['#c0262d', '#ff8f8a'],
  colorAdded: ['#17703a', '#63cf8b'],
  colorMark: ['#ffe9a3', '#5a4712'],
  colorMatch: ['#cfe0ff', '#2a3f70'],
  colorKeyword: ['#8a35b8', '#d3a4f5'],
  colorInfo: ['#0b6a7c', '#6ccbdc'],
  fontBody: 'inherit',
  fontMono: 'ui-monospace, SFMono-Regular, Menlo, Consolas, "JetBrains Mono", "DejaVu Sans Mono", monospace',
  textBody: '0.9375rem',
  textActivity: '0.8125rem',
  textSmall: '0.75rem',
  textCode: '0.8125rem',
  lineHeight: '1.6',
  lineHeightCjk: '1.75',
  space: '0.25rem',
  radius: '0.5rem',
  radiusBubble: '0.75rem',
  columnWidth: '44rem',
  outputHeight: '15rem',
  shadow: '0 1px 2px #00000014, 0 6px 20px #00000024',
  durationHover: '120ms',
  durationFold: '200ms',
  easing: 'cubic-bezier(0.2, 0, 0, 1)',
} as const satisfies Record<string, TokenValue>;

export type TokenName = keyof typeof tokenValues;

export const customPropertyOf = (name: string): string => `--tf-${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

export const cssValueOf = (value: TokenValue): string =>
  typeof value === 'string' ? value : `light-dark(${value.join(', ')})`;

export type TokenSet = Partial<Record<TokenName, TokenValue>>;

/** The declarations that set these tokens, one a line. */
export const declarationsOf = (tokens: TokenSet): string[] =>
  Object.entries(tokens).map(([name, value]) => `${customPropertyOf(name)}: ${cssValueOf(value)};`);
