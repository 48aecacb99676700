import { expect } from 'chai';
import { TurnStore } from '../../../src/model/index.js';
import { approval } from '../../../stories/support/turns.js';
import { button, deep, shownText, until } from '../support/dom.js';
import { SCOPE, show, turnElement } from './support.js';

const message = { turnId: 'live', itemId: 'a', role: 'assistant', phase: 'final_answer' };
const words = (name) => `${name} ${'and some more words '.repeat(30)}`;

describe('deltas during a reveal', () => {
  const real = { requestAnimationFrame, cancelAnimationFrame, now: performance.now };
  let transcript, store, frames, time;

  const add = (text) => store.apply({ type: 'message.delta', ...message, text });
  const body = () => deep(transcript, 'tf-final-response').body.textContent;
  const passedOn = () => turnElement(transcript, 'live').turn.items[0].text;
  const sent = () => store.turns[0].items[0].text;
  /** Lets updates run, but never asks for `updateComplete`, which ends the wait. */
  const task = () => new Promise((resolve) => setTimeout(resolve));
  async function nextFrame() {
    time += 1000 / 60;
    for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(time);
    await task();
  }

  /** Frames and time pass only when the test says so, however busy the machine is. */
  beforeEach(async () => {
    store = new TurnStore();
    add('Start ');
    transcript = await show(store.turns, { playback: 'pace', scope: SCOPE });
    store.subscribe(() => (transcript.turns = store.turns));
    let id = 1e6;
    [frames, time] = [new Map(), performance.now()];
    window.requestAnimationFrame = (callback) => (frames.set(++id, callback), id);
    window.cancelAnimationFrame = (id) => frames.delete(id);
    performance.now = () => time;
    add(words('First'));
    await task();
    await nextFrame();
  });

  function letTimePass() {
    window.requestAnimationFrame = real.requestAnimationFrame;
    window.cancelAnimationFrame = real.cancelAnimationFrame;
    performance.now = real.now;
  }
  afterEach(letTimePass);

  it('are passed on a few at a time, and drawn evenly in every second frame', async () => {
    const [passes, lengths] = [new Set(), []];
    for (let frame = 0; frame < 120; frame++) {
      add('abcdefghij');
      await nextFrame();
      passes.add(passedOn());
      if (frame >= 80) lengths.push(body().length);
    }
    expect(passes.size).to.be.within(10, 20);
    const steps = [...new Set(lengths)].map((length, at, all) => length - all[at - 1]).slice(1);
    expect(steps.length).to.be.at.least(19);
    for (const step of steps) expect(step).to.be.within(18, 22);
    for (let frame = 0; frame < 60; frame++) await nextFrame();
    expect(body()).to.equal(sent());
  });

  it('never keep a request or the end of the turn waiting', async () => {
    add(words('Second'));
    store.apply({ type: 'item.set', turnId: 'live', item: approval('ask', 'rm -r dist') });
    await task();
    expect(button(transcript, 'Allow')).not.to.equal(undefined);
    expect(passedOn()).to.equal(sent());
    add(words('Third'));
    store.apply({ type: 'turn.completed', turnId: 'live', status: 'completed' });
    await task();
    expect(turnElement(transcript, 'live').turn).to.equal(store.turns[0]);
  });

  const ends = {
    'another setting': () => (transcript.playback = 'skip'),
    'a hold': () => (transcript.playback = 'hold'),
    updateComplete: () => transcript.updateComplete,
    'a move in the page': () => transcript.parentElement.append(transcript),
  };
  for (const [name, endWait] of Object.entries(ends)) {
    it(`stop waiting at ${name}`, async () => {
      add(words('Second'));
      await task();
      expect(passedOn()).not.to.contain('Second');
      await endWait();
      await task();
      expect(passedOn()).to.equal(sent());
    });
  }

  it('show when frames are withheld', async () => {
    add(`${words('Second')}Last.`);
    performance.now = () => (time += 100);
    await until(() => body() === sent());
  });

  it('do not carry the turns into another scope', async () => {
    add(words('Second'));
    await task();
    transcript.scope = { ...SCOPE, account: 'bob' };
    await task();
    expect([transcript.turns, shownText(transcript).includes('Start')]).to.eql([[], false]);
  });

  it('leave turns that come with another scope', async () => {
    add(words('Second'));
    transcript.scope = { ...SCOPE, thread: 'two' };
    await task();
    expect(passedOn()).to.equal(sent());
  });
});
