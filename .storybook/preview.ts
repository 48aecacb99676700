import { setCustomElementsManifest } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import manifest from '../custom-elements.json';
import { annotations } from '../stories/support/annotations.js';

setCustomElementsManifest(manifest);

const events = manifest.modules.flatMap(({ declarations }) => declarations).flatMap(({ events }) => events ?? []);
for (const name of new Set(events.map(({ name }) => name)))
  addEventListener(name, ({ detail }) => action(name)(detail));

export default {
  ...annotations,
  tags: ['autodocs'],
  parameters: {
    ...annotations.parameters,
    options: {
      storySort: {
        order: [
          'Replay',
          'Guide',
          [
            'Getting started',
            'Anatomy of a turn',
            'The four states',
            'Settings and events',
            'Theming',
            'Accessibility',
          ],
          'Elements',
          ['Transcript', 'Turn', 'Activity group', 'Final response'],
          'Theme',
        ],
      },
    },
  },
};
