import type { TokenSet } from './token-source.js';

/** The second density; the defaults are the comfortable one. */
export const densities = {
  compact: { space: '0.1875rem', textBody: '0.875rem', textCode: '0.75rem', lineHeight: '1.5', lineHeightCjk: '1.65' },
} as const satisfies Record<string, TokenSet>;

/** Further looks, made only of tokens. */
export const looks = {
  paper: {
    colorSurface: ['#fbf7ee', '#1d1a16'],
    colorRaised: ['#fffdf8', '#2b2721'],
    colorTint: ['#f2ebdb', '#29251f'],
    colorText: ['#2b2419', '#efe7d8'],
    colorMuted: ['#675c48', '#b3a891'],
    colorBorder: ['#2b241926', '#efe7d826'],
    colorAccent: ['#9c3d10', '#f0a271'],
    colorOnAccent: ['#fffdf8', '#1d1a16'],
    colorWarning: ['#7d4a00', '#f0b64f'],
    colorDanger: ['#ad1f26', '#ff8f8a'],
    colorAdded: ['#146633', '#63cf8b'],
    colorMatch: ['#f6d5bd', '#5c3520'],
    fontBody: 'Charter, "Iowan Old Style", Georgia, "Noto Serif", serif',
    textBody: '1rem',
    textActivity: '0.875rem',
    radius: '0.75rem',
    radiusBubble: '1.25rem',
    columnWidth: '40rem',
  },
  console: {
    colorSurface: ['#f7faf7', '#0b100d'],
    colorRaised: ['#ffffff', '#17211b'],
    colorTint: ['#eaf1eb', '#141d17'],
    colorText: ['#10231a', '#d3efdb'],
    colorMuted: ['#476053', '#8bb097'],
    colorBorder: ['#10231a40', '#d3efdb33'],
    colorAccent: ['#0a6b3d', '#54e08f'],
    colorOnAccent: ['#ffffff', '#0b100d'],
    colorMatch: ['#bfe8cd', '#1c4a2f'],
    fontBody: 'ui-monospace, Menlo, Consolas, "JetBrains Mono", monospace',
    textBody: '0.875rem',
    radius: '0rem',
    radiusBubble: '0rem',
    columnWidth: '52rem',
  },
} as const satisfies Record<string, TokenSet>;
