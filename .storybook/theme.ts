import { create } from 'storybook/theming';
import { tokenValues } from '../src/theme/token-source.js';

const light = (name) => tokenValues[name][0];

/** Storybook's own frame and pages, in the default tokens. */
export const theme = create({
  base: 'light',
  brandTitle: 'Turnfold',
  brandUrl: './',
  fontBase: 'Inter, system-ui, sans-serif',
  fontCode: tokenValues.fontMono,
  colorSecondary: light('colorAccent'),
  barSelectedColor: light('colorAccent'),
  textColor: light('colorText'),
  textMutedColor: light('colorMuted'),
  appBg: light('colorTint'),
});
