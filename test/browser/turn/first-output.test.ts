import { expect } from 'chai';
import { html } from 'lit';
import '../../../src/define/transcript.js';
import { deep, mount, shownText, until } from '../support/dom.js';
import { command, turn } from './support.js';

// A file of its own, since the terminal's parser loads once for a page.
describe('the first output on a page', () => {
  it('is drawn as a terminal would, although the transcript mounted it before the parser had loaded', async () => {
    const output = '1/2\r2/2\n\x1b[31mFAIL\x1b[0m';
    const turns = [turn('interrupted', [command('x', 'make', { status: 'failed', output })])];
    const transcript = await mount(html`<tf-transcript style="height: 20rem" .turns=${turns}></tf-transcript>`);
    const screen = await until(() => deep(transcript, '.screen'));
    expect(screen.textContent).not.to.include('\x1b');
    await until(() => screen.textContent === '2/2\nFAIL');
    expect(shownText(transcript)).to.include('2/2 FAIL');
  });
});
