import { expect } from 'chai';
import { html } from 'lit';
import '../../../src/define/transcript.js';
import { answer, command, prompt } from '../../../stories/support/turns.js';
import { button, deep, deepAll, frame, mount, rangeOf, settled, update } from '../support/dom.js';

export const SCOPE = { environment: 'test', account: 'ada', source: 'codex', thread: 'one' };

/** Paragraphs that each start with a name of their own, such as `t7p2.` */
export const paragraphs = (name, count) =>
  Array.from({ length: count }, (_, at) => `${name}p${at}. ${'Some words to wrap. '.repeat(2 + (at % 4) * 3)}`).join(
    '\n\n',
  );

export const commands = (count, name = 'step') =>
  Array.from({ length: count }, (_, at) => command(`${name}${at}`, `echo ${name}-${at}.`, { output: 'done\n' }));

export const turnAt = (index, { work = commands(2), size = 2 + (Math.abs(index) % 5) * 2 } = {}) => ({
  id: `t${index}`,
  status: 'completed',
  items: [prompt('u', `Question ${index}?`), ...work, answer('a', paragraphs(`t${index}`, size))],
});

export const thread = (count, from = 0) => Array.from({ length: count }, (_, at) => turnAt(from + at));

export const liveTurn = (size, rest = []) => ({
  id: 'live',
  status: 'running',
  items: [prompt('u', 'Live question?'), ...rest, answer('a', paragraphs('live', size), { streaming: true })],
});

export const scrollerOf = (transcript) => deep(transcript, '.scroller');
export const mountedIds = (transcript) => deepAll(transcript, 'tf-turn').map(({ turn }) => turn.id);
export const turnElement = (transcript, id) => deepAll(transcript, 'tf-turn').find(({ turn }) => turn.id === id);
export const jumpButton = (transcript) => button(transcript, 'Jump to latest');
export const boxOfText = (root, words) => rangeOf(root, words).getBoundingClientRect();
export const topOf = (root, words) => boxOfText(root, words).top;

/** Waits until updates, glides and the mounting of rows are over. */
export async function atRest(root = document.body) {
  const state = () => deepAll(root, '.mounted, .floor').map((box) => `${box.getBoundingClientRect().bottom}`);
  const glides = () => deepAll(root, '.work').some((work) => work.getAnimations().length);
  for (let before, calm = 0; calm < 2;) {
    await settled(root);
    await frame();
    const now = state().join();
    calm = now === before && !glides() ? calm + 1 : 0;
    before = now;
  }
}

export async function show(turns, properties = {}, style = 'height: 500px; width: 700px') {
  const transcript = await mount(html`<tf-transcript playback="skip" highlight="off" .style=${style}></tf-transcript>`);
  await change(transcript, { turns, ...properties });
  return transcript;
}

export async function change(transcript, properties) {
  await update(transcript, properties);
  await atRest(transcript);
}

export async function scrollBy(transcript, distance, scroller = scrollerOf(transcript)) {
  scroller.scrollTop += distance;
  await atRest(transcript);
}

/** Scrolls, as a reader would, until some words of a turn are in the middle of the view. */
export async function readAt(transcript, turnId, words) {
  await transcript.reveal({ turnId });
  const { top, height } = scrollerOf(transcript).getBoundingClientRect();
  await scrollBy(transcript, Math.round(topOf(transcript, words) - top - height / 2) + 4);
}

export const gapOf = (transcript) =>
  deep(transcript, '.column').getBoundingClientRect().bottom - scrollerOf(transcript).getBoundingClientRect().bottom;

export const expectAtEnd = (transcript) => expect(gapOf(transcript), 'distance from the end').to.be.closeTo(0, 1.5);

export function expectInView(transcript, words, view = scrollerOf(transcript).getBoundingClientRect()) {
  const { top, bottom } = boxOfText(transcript, words);
  expect(top, `top of "${words}"`).to.be.at.least(view.top - 1);
  expect(bottom, `bottom of "${words}"`).to.be.at.most(view.bottom + 1);
}

/** The spacers that the reader can see, which are blank rows. */
export const blanksIn = (root, view = scrollerOf(root).getBoundingClientRect()) =>
  deepAll(root, '.spacer').filter((spacer) => {
    const { top, bottom } = spacer.getBoundingClientRect();
    return bottom > view.top + 1 && top < view.bottom - 1;
  });

/** Fails if the words are more than a pixel from their place in any frame that is painted during the change. */
export async function expectStill(transcript, words, act) {
  const before = topOf(transcript, words);
  let moved = 0;
  const note = () => (moved = Math.max(moved, Math.abs(topOf(transcript, words) - before)));
  // Observers are called in the order they were made, so this one sees what is about to be painted.
  const observer = new ResizeObserver(note);
  observer.observe(deep(transcript, '.rows'));
  try {
    await act();
    await atRest(transcript);
  } finally {
    observer.disconnect();
  }
  expect(note(), `how far "${words}" moved`).to.be.at.most(1);
}
