import { expect } from 'chai';
import { html } from 'lit';
import { deepActiveElement } from '../../../src/ui/composed-tree.js';
import { approval, prompt, turn } from '../../../stories/support/turns.js';
import { button, deep, mount, rangeOf, shownText, until, update } from '../support/dom.js';
import { click, drag, press, wheel } from '../support/input.js';
import {
  atRest,
  blanksIn,
  change,
  expectAtEnd,
  expectInView,
  expectStill,
  gapOf,
  jumpButton,
  liveTurn,
  readAt,
  scrollBy,
  scrollerOf,
  show,
  thread,
  topOf,
  turnElement,
} from './support.js';

const history = thread(80);
const stream = (transcript, size, rest) => change(transcript, { turns: [...history, liveTurn(size, rest)] });

describe('following the end', () => {
  it('keeps up with paced text and with what grows late', async () => {
    const transcript = await show([...history, liveTurn(1)], { playback: 'pace' });
    await stream(transcript, 20);
    await until(() => shownText(transcript).includes('livep19.'));
    await until(() => Math.abs(gapOf(transcript)) < 1.5);
    rangeOf(transcript, 'livep19.').startContainer.parentElement.style.paddingTop = '400px';
    await until(() => Math.abs(gapOf(transcript)) < 1.5);
    expect(jumpButton(transcript)).to.equal(undefined);
  });

  it('keeps to the end when what has just grown shrinks, and asks for no earlier turns', async () => {
    const transcript = await show([liveTurn(9)], { hasEarlier: true });
    let asked = 0;
    transcript.addEventListener('tf-load-earlier', () => asked++);
    const { style } = rangeOf(transcript, 'livep8.').startContainer.parentElement;
    for (const padding of [200, 150, 0, 300, 0]) {
      style.paddingTop = `${padding}px`;
      await atRest(transcript);
      expectAtEnd(transcript);
    }
    expect([asked, jumpButton(transcript)]).to.eql([0, undefined]);
    await change(transcript, { turns: [liveTurn(9)] });
    const { scrollHeight, clientHeight, scrollTop } = scrollerOf(transcript);
    expect(scrollHeight - clientHeight - scrollTop, 'room under the end').to.be.below(2);
  });

  it('goes on following when the content shrinks, is measured and grows within one frame', async () => {
    const transcript = await show([...history, liveTurn(8)]);
    await stream(transcript, 14);
    for (const size of [10, 20]) {
      await update(transcript, { turns: [...history, liveTurn(size)] });
      gapOf(transcript);
    }
    await atRest(transcript);
    expectAtEnd(transcript);
  });

  it('lets go at one notch of the wheel, says what is new, and comes back by the button', async () => {
    const transcript = await show([...history, liveTurn(8)]);
    await wheel(transcript, -40);
    await until(() => jumpButton(transcript));
    await atRest(transcript);
    await change(transcript, { turns: structuredClone(transcript.turns) });
    expect(shownText(jumpButton(transcript))).to.equal('Jump to latest');
    await expectStill(transcript, 'livep5.', () => stream(transcript, 20));
    expect(shownText(jumpButton(transcript))).to.include('New content');
    await change(transcript, {
      turns: [...history, { ...liveTurn(20), items: [...liveTurn(20).items, approval('ask', 'rm -r dist')] }],
    });
    expect(shownText(jumpButton(transcript))).to.include('A request is waiting');
    await click(jumpButton(transcript));
    await stream(transcript, 30);
    expectAtEnd(transcript);
    expect(jumpButton(transcript)).to.equal(undefined);
    expect(transcript.shadowRoot.activeElement).to.equal(transcript.shadowRoot.querySelector('.end'));
  });

  it('lets go at a scroll of a few pixels, and follows again from the end', async () => {
    const transcript = await show([...history, liveTurn(8)]);
    await scrollBy(transcript, -3);
    await expectStill(transcript, 'livep5.', () => stream(transcript, 12));
    await scrollBy(transcript, 5000);
    await stream(transcript, 20);
    expectAtEnd(transcript);
  });

  it('lets go at a selection', async () => {
    const transcript = await show([...history, liveTurn(8)]);
    await drag(rangeOf(transcript, 'livep5.'), rangeOf(transcript, 'livep6.'));
    await atRest(transcript);
    await expectStill(transcript, 'livep5.', () => stream(transcript, 20));
    expect(jumpButton(transcript)).not.to.equal(undefined);
  });

  it('goes on when the composer grows and shrinks', async () => {
    const transcript = await show([...history, liveTurn(8)]);
    const composer = transcript.appendChild(Object.assign(document.createElement('div'), { slot: 'composer' }));
    for (const [size, height] of [
      [9, 150],
      [14, 40],
    ]) {
      composer.style.height = `${height}px`;
      expect(composer.offsetHeight).to.equal(height);
      await stream(transcript, size);
      expectAtEnd(transcript);
    }
  });
});

describe('the other modes', () => {
  const promptOffset = (transcript) =>
    topOf(transcript, 'Live question?') - scrollerOf(transcript).getBoundingClientRect().top;

  it('keeps a new prompt at the top through five screens of answer', async () => {
    const transcript = await show(history, { follow: 'prompt' });
    expectInView(transcript, 'Question 79?');
    await stream(transcript, 1);
    expect(promptOffset(transcript)).to.be.within(0, 40);
    await expectStill(transcript, 'Live question?', async () => {
      for (const size of [3, 20, 50]) await stream(transcript, size);
    });
    await click(jumpButton(transcript));
    await stream(transcript, 60);
    expectAtEnd(transcript);
  });

  it('does not take a reader who scrolled up to a new prompt', async () => {
    const transcript = await show(history, { follow: 'prompt' });
    await readAt(transcript, 't42', 't42p2.');
    await expectStill(transcript, 't42p2.', () => stream(transcript, 3));
  });

  it('opens at the end and then stays, when off', async () => {
    const transcript = await show([...history, liveTurn(8)], { follow: 'off' });
    expectAtEnd(transcript);
    await expectStill(transcript, 'livep7.', () => stream(transcript, 20));
    expect(shownText(jumpButton(transcript))).to.include('New content');
  });
});

describe('keys', () => {
  it('move between prompts, and to both ends', async () => {
    const transcript = await show(thread(500));
    await readAt(transcript, 't204', 't204p7.');
    scrollerOf(transcript).focus();
    const offsetOf = (index) => topOf(transcript, `Question ${index}?`) - transcript.getBoundingClientRect().top;
    for (const [key, index] of [
      ['ArrowUp', 204],
      ['ArrowUp', 203],
      ['ArrowUp', 202],
      ['ArrowDown', 203],
    ]) {
      await press(`Alt+${key}`);
      await atRest(transcript);
      expect(offsetOf(index)).to.be.within(0, 40);
    }
    await press('Home');
    await atRest(transcript);
    expect(scrollerOf(transcript).scrollTop).to.equal(0);
    expectInView(transcript, 'Question 0?');
    await press('End');
    await atRest(transcript);
    expectAtEnd(transcript);
  });

  it('step from the end to the newest prompt, although it is in view', async () => {
    const transcript = await show([...thread(5), turn('completed', [prompt('u', 'The last one?')], { id: 'last' })]);
    scrollerOf(transcript).focus();
    await press('End');
    await press('Alt+ArrowUp');
    await until(() => deepActiveElement().message?.text === 'The last one?');
  });
});

describe('in any layout', () => {
  const element = html`<tf-transcript playback="skip" .turns=${history}></tf-transcript>`;
  const parents = {
    'a flex column': 'display: flex; flex-direction: column; height: 400px',
    'a flex row': 'display: flex; height: 400px',
    'a grid': 'display: grid; grid-template-rows: 1fr; height: 400px',
  };
  for (const [name, style] of Object.entries(parents)) {
    it(`scrolls by itself in ${name}`, async () => {
      const transcript = deep(await mount(html`<div .style=${style}>${element}</div>`), 'tf-transcript');
      await stream(transcript, 12);
      expect(transcript.offsetHeight).to.equal(400);
      expectAtEnd(transcript);
    });
  }

  for (const style of ['max-height: 400px', 'display: block; height: 400px']) {
    it(`scrolls by itself with ${style}`, async () => {
      const transcript = await show([liveTurn(1)], {}, style);
      await change(transcript, { turns: [liveTurn(30)] });
      expect(scrollerOf(transcript).offsetHeight).to.equal(400);
      expectAtEnd(transcript);
    });
  }

  it('follows, lets go and holds the line when the page scrolls', async () => {
    const transcript = await show(history, {}, '');
    const composer = transcript.appendChild(Object.assign(document.createElement('div'), { slot: 'composer' }));
    composer.style.height = '80px';
    const view = { top: 0, bottom: document.documentElement.clientHeight - 80 };
    await stream(transcript, 20);
    expectInView(transcript, 'livep19.', view);
    await scrollBy(transcript, -300, document.scrollingElement);
    expect(composer.getBoundingClientRect().top).to.be.closeTo(view.bottom, 1);
    await expectStill(transcript, 'livep10.', () => change(transcript, { turns: [...thread(110, -30), liveTurn(30)] }));
    await scrollBy(transcript, -9000, document.scrollingElement);
    expect(blanksIn(transcript, view)).to.have.length(0);
    await click(jumpButton(transcript));
    await atRest(transcript);
    expectInView(transcript, 'livep29.', view);
  });

  it('follows in a box of the host that scrolls', async () => {
    const box = await mount(
      html`<div .style=${'height: 400px; overflow: auto'}><tf-transcript playback="skip"></tf-transcript></div>`,
    );
    const transcript = box.firstElementChild;
    for (const size of [1, 30, 40]) await change(transcript, { turns: [liveTurn(size)] });
    expectInView(transcript, 'livep39.', box.getBoundingClientRect());
    await scrollBy(transcript, -600, box);
    await expectStill(transcript, 'livep30.', () => stream(transcript, 50));
  });

  for (const anchoring of ['auto', 'none']) {
    it(`follows, reveals and holds the line in a reversed box, with overflow-anchor: ${anchoring}`, async () => {
      const style = `height: 400px; overflow: auto; display: flex; flex-direction: column-reverse; overflow-anchor: ${anchoring}`;
      const box = await mount(
        html`<div .style=${style}>
          <div><tf-transcript playback="skip"></tf-transcript></div>
        </div>`,
      );
      const transcript = deep(box, 'tf-transcript');
      const view = box.getBoundingClientRect();
      for (const size of [1, 30]) await change(transcript, { turns: [...thread(80), liveTurn(size)] });
      expectInView(transcript, 'livep29.', view);
      await transcript.reveal({ turnId: 't42' });
      await scrollBy(transcript, -20, box);
      expectInView(transcript, 't42p0.', view);
      for (const turns of [
        [...thread(110, -30), liveTurn(30)],
        [...thread(110, -30), liveTurn(50)],
      ]) {
        await expectStill(transcript, 't42p0.', () => change(transcript, { turns }));
      }
    });
  }

  it('leaves the page alone when it is a small part of it', async () => {
    const page = await mount(
      html`<div>
        <p .style=${'height: 2000px'}></p>
        <tf-transcript .turns=${thread(1)}></tf-transcript>
        <tf-transcript .style=${'height: 300px'} .turns=${history}></tf-transcript>
      </div>`,
    );
    await atRest(page);
    await change(deep(page, 'tf-transcript'), { turns: thread(2) });
    expect(scrollY).to.equal(0);
  });

  it('leaves no blank room when work opens on a page that does not fill the window', async () => {
    const transcript = await show(thread(1), {}, '');
    await change(transcript, { forceExpanded: true });
    expect(transcript.offsetHeight).to.equal(deep(transcript, '.column').offsetHeight);
  });

  it('never leaves the focus under the composer when the page scrolls', async () => {
    const transcript = await show(history, {}, '');
    const composer = transcript.appendChild(Object.assign(document.createElement('div'), { slot: 'composer' }));
    composer.style.height = '400px';
    await transcript.reveal({ turnId: 't40' });
    button(turnElement(transcript, 't40'), 'Worked').focus();
    for (let presses = 0; presses < 6; presses++) {
      await press('Tab');
      await until(() => deepActiveElement().getBoundingClientRect().bottom <= composer.getBoundingClientRect().top);
    }
  });

  it('opens at the end inside a dialog that zooms in', async () => {
    const transcript = await show(history, {}, 'height: 500px; scale: 0.8');
    transcript.style.scale = '';
    await atRest(transcript);
    expectAtEnd(transcript);
  });

  it('opens at the end when it was mounted hidden', async () => {
    const transcript = await show(history, { hidden: true });
    await change(transcript, { hidden: false });
    expectAtEnd(transcript);
    expect(blanksIn(transcript)).to.have.length(0);
  });

  it('keeps its place when it is hidden, or moved in the DOM', async () => {
    const transcript = await show(history);
    await readAt(transcript, 't42', 't42p2.');
    const top = topOf(transcript, 't42p2.');
    await change(transcript, { hidden: true });
    await change(transcript, { hidden: false, turns: thread(90, -10) });
    expect(topOf(transcript, 't42p2.')).to.be.closeTo(top, 1);
    transcript.parentElement.appendChild(document.createElement('div')).append(transcript);
    await atRest(transcript);
    expect(topOf(transcript, 't42p2.')).to.be.closeTo(top, 1);
    await click(jumpButton(transcript));
    await stream(transcript, 12);
    expectAtEnd(transcript);
  });
});
