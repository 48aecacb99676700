import * as renderer from '@storybook/web-components/entry-preview';
import storyFiles from 'all-stories';
import { html } from 'lit';
import { composeStories, setProjectAnnotations } from 'storybook/preview-api';
import { annotations } from '../../stories/support/annotations.js';
import { expectAccessible } from './support/axe.js';
import { mount, settled } from './support/dom.js';

const project = setProjectAnnotations([renderer, annotations]);

for (const file of storyFiles) {
  describe(file.default.title, () => {
    for (const [name, story] of Object.entries(composeStories(file, project))) {
      it(`${name} plays, and axe finds nothing in light or dark`, async () => {
        const canvasElement = await mount(html`<div></div>`);
        await story.run({ canvasElement });
        await settled(canvasElement);
        for (const theme of ['light', 'dark']) {
          canvasElement.firstElementChild.style.colorScheme = theme;
          await expectAccessible(canvasElement);
        }
      });
    }
  });
}
