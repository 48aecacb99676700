import { expect } from 'chai';
import { html } from 'lit';
import { frame, mount, shownText, until, update } from '../support/dom.js';
import { answer, answersOf, command, isOpen, mountTurn, turn } from './support.js';

const streaming = (text) => answer('a', text, { streaming: true });
const mountAnswer = (text, playback) =>
  mount(html`<tf-final-response .message=${streaming(text)} .playback=${playback}></tf-final-response>`);
const long = 'Start' + ' and then some more'.repeat(40);

describe('playback', () => {
  const real = { requestAnimationFrame, now: performance.now };
  let callbacks, time;

  /** Frames and time pass only when the test says so, however busy the machine is. */
  function controlFrames() {
    [callbacks, time] = [[], performance.now()];
    window.requestAnimationFrame = (callback) => callbacks.push(callback) + 1e6;
    performance.now = () => time;
  }
  async function nextFrame(element) {
    time += 16;
    for (const callback of callbacks.splice(0)) callback(time);
    await update(element, {});
  }
  afterEach(() => {
    window.requestAnimationFrame = real.requestAnimationFrame;
    performance.now = real.now;
    delete document.hidden;
  });

  it('skip shows text at once', async () => {
    const element = await mountAnswer('Start', 'skip');
    await update(element, { message: streaming(long) });
    expect(shownText(element.body)).to.equal(long);
  });

  it('paces by default; the seal does not cut the reveal, and the rest drains within a second', async () => {
    const element = await mountAnswer('Start');
    controlFrames();
    await update(element, { message: streaming(long) });
    await nextFrame(element);
    const before = shownText(element.body);
    expect(before.length).to.be.within(6, long.length - 1);
    await update(element, { message: answer('a', long) });
    expect(shownText(element.body)).to.equal(before);
    const lengths = [];
    for (let frames = 0; frames < 60; frames++) {
      await nextFrame(element);
      lengths.push(shownText(element.body).length);
    }
    expect(lengths).to.eql(lengths.toSorted((a, b) => a - b));
    expect(new Set(lengths).size).to.be.above(10);
    expect(shownText(element.body)).to.equal(long);
  });

  it('shows a text that is rewritten during a reveal, even if a hold comes between', async () => {
    for (const modes of [[], ['hold', 'pace']]) {
      const element = await mountAnswer('Start');
      controlFrames();
      await update(element, { message: streaming(long) });
      await nextFrame(element);
      await update(element, { message: streaming('No.') });
      for (const playback of modes) await update(element, { playback });
      await nextFrame(element);
      await nextFrame(element);
      expect(shownText(element.body)).to.equal('No.');
    }
  });

  it('shows old text at once on a remount, then only whole graphemes', async () => {
    const old = 'x'.repeat(500);
    const element = await mountAnswer(old);
    expect(shownText(element.body)).to.equal(old);
    controlFrames();
    const graphemes = ['👩🏽‍🚀', '🇫🇷', '🇯🇵', 'é', '👩🏽‍🚀', '한'];
    const whole = graphemes.map((_, index) => old + graphemes.slice(0, index + 1).join(''));
    await update(element, { message: streaming(whole.at(-1)) });
    for (let frames = 0; frames < 60; frames++) {
      await nextFrame(element);
      expect([old, ...whole]).to.include(shownText(element.body));
    }
    expect(shownText(element.body)).to.equal(whole.at(-1));
  });

  it('holds back half a surrogate pair at the end of a chunk', async () => {
    const element = await mountAnswer('Go \ud83d', 'skip');
    expect(shownText(element.body)).to.equal('Go');
  });

  it('shows everything when frames are withheld', async () => {
    const element = await mountAnswer('Start');
    window.requestAnimationFrame = () => 1e6;
    await update(element, { message: answer('a', long) });
    await until(() => shownText(element.body) === long);
  });

  it('skips in a hidden tab', async () => {
    const element = await mountAnswer('Start');
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    await update(element, { message: streaming(long) });
    expect(shownText(element.body)).to.equal(long);
  });

  it('takes the completed text over what was streamed', async () => {
    const element = await mountAnswer('A first draft');
    await update(element, { message: answer('a', 'The real text') });
    await until(() => shownText(element.body) === 'The real text');
  });

  it('hold stays where it is, through the seal, until it is released', async () => {
    const element = await mountAnswer('Start', 'hold');
    await update(element, { message: answer('a', long) });
    await frame();
    expect(shownText(element.body)).to.equal('Start');
    await update(element, { playback: 'pace' });
    await until(() => shownText(element.body) === long);
  });

  it('hold keeps back an answer that had not begun, and so its fold', async () => {
    const element = await mountTurn(turn('running', [command('x', 'ls')]), 'hold');
    await update(element, { turn: turn('completed', [command('x', 'ls'), answer('a', 'Done')]) });
    expect([isOpen(element), answersOf(element)]).to.eql([true, []]);
    await update(element, { playback: 'skip' });
    expect([isOpen(element), answersOf(element)]).to.eql([false, ['Done']]);
  });

  it('ends text that is still marked as streaming when its turn has ended', async () => {
    const element = await mountTurn(turn('interrupted', [streaming('Half a')]));
    expect(shownText(element)).to.include('Cut off here');
  });
});
