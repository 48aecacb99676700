import { expect } from 'chai';
import { html } from 'lit';
import '../../../src/define/transcript.js';
import { markOn, ScriptedMarkStore } from '../../../stories/support/marks.js';
import { couponAnswer } from '../../../stories/support/samples.js';
import { sharingScope } from '../../../stories/support/sharing-host.js';
import { thread } from '../../../stories/support/thread.js';
import { approval, turn } from '../../../stories/support/turns.js';
import { deep, mount, until } from '../support/dom.js';

describe('Jump to latest, with its longest label,', () => {
  afterEach(() => (document.documentElement.style.fontSize = ''));

  for (const [width, textSize] of [
    [320, '100%'],
    [420, '100%'],
    [320, '200%'],
  ]) {
    it(`keeps clear of the marks button at ${width} px with text at ${textSize}`, async () => {
      document.documentElement.style.fontSize = textSize;
      const transcript = await mount(
        html`<tf-transcript
          .style=${`width: ${width}px; height: 500px`}
          .scope=${sharingScope}
          .turns=${[...thread(6), turn('running', [approval('ask', 'make')], { id: 'live' })]}
          .markStore=${new ScriptedMarkStore([markOn('t0', couponAnswer, 'truncated')])}
        ></tf-transcript>`,
      );
      await transcript.reveal({ turnId: 't0' });
      const boxOf = async (selector) => (await until(() => deep(transcript, selector))).getBoundingClientRect();
      const marks = await boxOf('[part~=marks-button]');
      const jump = await boxOf('[part~=jump].requestWaiting');
      expect(jump.right).to.be.at.most(marks.left);
      expect(jump.left).to.be.at.least(transcript.getBoundingClientRect().left);
    });
  }
});
