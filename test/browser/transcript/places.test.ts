import { expect } from 'chai';
import { FoldState } from '../../../src/model/index.js';
import { projectMarkdown } from '../../../src/markdown/projection/index.js';
import { agent, answer, commentary, prompt, reasoning, turn } from '../../../stories/support/turns.js';
import { record } from '../support/dom.js';
import {
  atRest,
  boxOfText,
  change,
  expectAtEnd,
  expectInView,
  expectStill,
  liveTurn,
  paragraphs,
  readAt,
  SCOPE,
  scrollBy,
  show,
  thread,
  topOf,
  turnAt,
  commands,
} from './support.js';

const spanOf = (source, words) => {
  const start = projectMarkdown(source).indexOf(words);
  return { start, end: start + words.length };
};
const around = (items) => [...thread(200), turn('completed', items, { id: 'it' }), ...thread(200, 200)];

describe('reveal', () => {
  it('puts a far turn at the top, where it stays', async () => {
    const transcript = await show(thread(10_000));
    expect(await transcript.reveal({ turnId: 't4321' })).to.equal(true);
    expect(topOf(transcript, 'Question 4321?') - transcript.getBoundingClientRect().top).to.be.within(0, 50);
    await expectStill(transcript, 'Question 4321?', () => {});
  });

  it('unfolds a group, a sub-agent and reasoning on the way to a range, with no event and no change of focus', async () => {
    const text = paragraphs('thought', 40);
    const transcript = await show(
      around([prompt('u', 'Go'), agent('g', [reasoning('r', text, { raw: 'Raw words.' })]), answer('a', 'Done.')]),
    );
    const toggles = record(transcript, 'tf-toggle');
    expect(await transcript.reveal({ turnId: 'it', itemId: 'r', range: spanOf(text, 'thoughtp30.') })).to.equal(true);
    expectInView(transcript, 'thoughtp30.');
    await expectStill(transcript, 'thoughtp30.', () => {});
    expect(await transcript.reveal({ turnId: 'it', itemId: 'r:raw', range: { start: 0, end: 3 } })).to.equal(true);
    expectInView(transcript, 'Raw words.');
    expect(toggles).to.have.length(0);
    expect(document.activeElement).to.equal(document.body);
  });

  it('scrolls sideways in a code block, and not at all for what shows well', async () => {
    const text = `\`\`\`\n${'wide '.repeat(100)}needle\n\`\`\`\n\nAfter it.`;
    const transcript = await show(around([answer('a', text)]));
    await transcript.reveal({ turnId: 'it', itemId: 'a', range: spanOf(text, 'needle') });
    expectInView(transcript, 'needle');
    expect(boxOfText(transcript, 'needle').right).to.be.below(transcript.getBoundingClientRect().right);
    await expectStill(transcript, 'needle', () =>
      transcript.reveal({ turnId: 'it', itemId: 'a', range: spanOf(text, 'After') }),
    );
  });

  it('waits for paced text', async () => {
    const transcript = await show([liveTurn(1)], { playback: 'pace' });
    transcript.turns = [liveTurn(30)];
    const range = spanOf(paragraphs('live', 30), 'livep29.');
    expect(await transcript.reveal({ turnId: 'live', itemId: 'a', range })).to.equal(true);
    expectInView(transcript, 'livep29.');
  });

  it('gives false for what is not there, and lets the newer of two win', async () => {
    const transcript = await show(around([commentary('c', 'Short.')]));
    expect(await transcript.reveal({ turnId: 'none' })).to.equal(false);
    expect(await transcript.reveal({ turnId: 'it', itemId: 'none' })).to.equal(false);
    await atRest(transcript);
    expectAtEnd(transcript);
    expect(await transcript.reveal({ turnId: 'it', itemId: 'c', range: { start: 50, end: 60 } })).to.equal(false);
    await Promise.all([transcript.reveal({ turnId: 't5' }), transcript.reveal({ turnId: 't300' })]);
    expectInView(transcript, 'Question 300?');
  });
});

describe('a saved position', () => {
  const stored = (value) => JSON.parse(JSON.stringify(value));
  const turns = [...thread(300), turnAt(300, { size: 40, work: commands(400) }), ...thread(300, 301)];

  it('comes back to the pixel, given before the turns, and to the same text at another width', async () => {
    const first = await show(turns, { scope: SCOPE });
    await readAt(first, 't300', 't300p20.');
    await scrollBy(first, 225);
    const top = topOf(first, 't300p20.');
    const position = stored(first.savePosition());
    expect(position.line).to.include({ turnId: 't300', itemId: 'a' });
    first.remove();
    for (const width of [700, 340]) {
      const second = await show([], { scope: SCOPE }, `height: 500px; width: ${width}px`);
      second.restorePosition(position);
      await atRest(second);
      await change(second, { turns });
      if (width === 700) expect(topOf(second, 't300p20.')).to.be.closeTo(top, 1);
      expectInView(second, 't300p20.');
      second.remove();
    }
  });

  it('comes back into a long open group, with the stored toggles', async () => {
    const first = await show(turns);
    await first.reveal({ turnId: 't300', itemId: 'step250' });
    await scrollBy(first, 17);
    const top = topOf(first, 'step-250.');
    const [position, folds] = stored([first.savePosition(), first.foldState]);
    first.remove();
    const second = await show(turns, { folds: new FoldState(folds) });
    second.restorePosition(position);
    await atRest(second);
    expect(topOf(second, 'step-250.')).to.be.closeTo(top, 1);
  });

  it('can be taken while the transcript is hidden, or has left the page', async () => {
    const transcript = await show(turns);
    await readAt(transcript, 't42', 't42p2.');
    const { line } = transcript.savePosition();
    await change(transcript, { hidden: true });
    expect(transcript.savePosition().line).to.deep.equal(line);
    transcript.remove();
    expect(transcript.savePosition().line).to.deep.equal(line);
  });

  it('follows again if the reader was following, and is ignored in another scope', async () => {
    const transcript = await show(turns, { scope: SCOPE });
    const atEnd = transcript.savePosition();
    await transcript.reveal({ turnId: 't10' });
    const earlier = transcript.savePosition();
    transcript.restorePosition(atEnd);
    await change(transcript, { turns: [...turns, liveTurn(9)] });
    expectAtEnd(transcript);
    transcript.restorePosition(earlier);
    await change(transcript, { scope: { ...SCOPE, source: 'other' }, turns });
    expectAtEnd(transcript);
    expect(() => transcript.restorePosition({ version: 2 })).to.throw(TypeError);
  });
});
