import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({ base: 'light', brandTitle: 'Turnfold', brandUrl: './' }),
  layoutCustomisations: {
    // The opening story has controls of its own, and needs the room.
    showPanel: ({ storyId }, byDefault) => storyId !== 'replay--live' && byDefault,
  },
});
