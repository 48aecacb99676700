import { html } from 'lit';
import { declarationsOf, densities, looks } from '../../src/theme/index.js';
import { token } from '../../src/theme/tokens.js';

const choice = (title, icon, items) => ({ toolbar: { title, icon, items, dynamicTitle: true } });

/** What every story runs inside, in Storybook and in the tests alike. */
export const annotations = {
  globalTypes: {
    theme: choice('Theme', 'mirror', ['light', 'dark']),
    look: choice('Look', 'paintbrush', ['default', ...Object.keys(looks)]),
    density: choice('Density', 'collapse', ['comfortable', ...Object.keys(densities)]),
    lang: choice('Language', 'globe', [
      { value: 'en', title: 'English' },
      { value: 'zh-CN', title: '简体中文' },
    ]),
    dir: choice('Direction', 'transfer', ['ltr', 'rtl']),
  },
  initialGlobals: { theme: 'light', look: 'default', density: 'comfortable', lang: 'en', dir: 'ltr' },
  parameters: { layout: 'fullscreen' },
  afterEach({ canvasElement, globals }) {
    canvasElement.querySelector('[lang]').lang = globals.lang;
  },
  decorators: [
    (story, { globals, parameters, viewMode }) => {
      const tokens = declarationsOf({ ...looks[globals.look], ...densities[globals.density] }).join('');
      const page = `${tokens} color-scheme: ${globals.theme}; background: ${token.colorSurface}; color: ${token.colorText};
        font-family: Inter, system-ui, sans-serif; display: flow-root; ${viewMode === 'docs' ? '--page-height: 32rem' : '--page-height: 100vh; min-height: 100vh'}`;
      // A story with `parameters: { fill: true }` lays out the whole page itself, which is `--page-height` high.
      const column = parameters.fill ? '' : `max-width: ${token.columnWidth}; margin: auto; padding: 1.5rem 1rem`;
      return html`<div lang=${globals.lang} dir=${globals.dir} style=${page}>
        <div style=${column}>${story()}</div>
      </div>`;
    },
  ],
};
