import { setCustomElementsManifest } from '@storybook/web-components-vite';
import manifest from '../custom-elements.json';
import { annotations } from '../stories/support/annotations.js';

setCustomElementsManifest(manifest);

export default {
  ...annotations,
  parameters: { ...annotations.parameters, options: { storySort: { order: ['Replay', 'Elements'] } } },
};
