import { expect } from 'chai';
import { answer, commentary, prompt } from '../../../stories/support/turns.js';
import { button, deep, deepAll, shownText, until } from '../support/dom.js';
import { click } from '../support/input.js';
import {
  atRest,
  change,
  commands,
  expectAtEnd,
  expectInView,
  expectStill,
  liveTurn,
  paragraphs,
  readAt,
  scrollBy,
  show,
  thread,
  turnAt,
  turnElement,
} from './support.js';

const working = (rest = [], status = 'running') => ({
  id: 'work',
  status,
  items: [prompt('u', 'Work?'), ...commands(30), commentary('c', paragraphs('note', 3)), ...rest],
});
const groupOf = (transcript, id) => deep(turnElement(transcript, id), 'tf-activity-group');

describe('the line being read', () => {
  it('stays while a group above folds, 30 turns are prepended and the turn ends', async () => {
    const after = thread(60, 101);
    const transcript = await show([...thread(20), working(), ...after]);
    await readAt(transcript, 't101', 't101p2.');
    const done = [answer('a', 'Done.')];
    await expectStill(transcript, 't101p2.', async () => {
      await change(transcript, { turns: [...thread(20), working(done), ...after] });
      expect(groupOf(transcript, 'work').collapsed).to.equal(true);
      await change(transcript, { turns: [...thread(50, -30), working(done), ...after] });
      await change(transcript, { turns: [...thread(50, -30), working(done, 'completed'), ...after] });
    });
  });

  it('stays when turns are prepended at the very top, even before the scroll event', async () => {
    const transcript = await show(thread(8));
    await expectStill(transcript, 't7p5.', () => change(transcript, { turns: thread(9, -1) }));
    deep(transcript, '.scroller').scrollTop = 0;
    await expectStill(transcript, 'Question -1?', () => change(transcript, { turns: thread(109, -101) }));
  });

  it('stays when something above it in the same answer grows late', async () => {
    const transcript = await show([...thread(100), turnAt(100, { size: 40 }), ...thread(5, 101)]);
    await readAt(transcript, 't100', 't100p20.');
    const blocks = deepAll(turnElement(transcript, 't100'), 'p');
    await expectStill(transcript, 't100p20.', async () => {
      for (const [at, padding] of [
        [2, 300.4],
        [19, 41.3],
        [35, 200],
        [2, 7.7],
      ]) {
        blocks[at].style.paddingTop = `${padding}px`;
        await atRest(transcript);
      }
    });
  });

  it('stays when what is under it shrinks past the end', async () => {
    const transcript = await show([...thread(3), working()]);
    await readAt(transcript, 'work', 'Work?');
    await scrollBy(transcript, -40);
    await expectStill(transcript, 'Work?', () =>
      change(transcript, { turns: [...thread(3), working([answer('a', 'Done.')])] }),
    );
    expect(groupOf(transcript, 'work').collapsed).to.equal(true);
  });

  it('makes an automatic fold wait while it is in the group', async () => {
    const transcript = await show([...thread(3), working()]);
    await readAt(transcript, 'work', 'step-12.');
    const turns = [...thread(3), working([answer('a', paragraphs('answer', 20))], 'completed')];
    await expectStill(transcript, 'step-12.', () => change(transcript, { turns }));
    expect(groupOf(transcript, 'work').collapsed).to.equal(false);
    await scrollBy(transcript, -500);
    expect(groupOf(transcript, 'work').collapsed).to.equal(false);
    await scrollBy(transcript, 1700);
    await until(() => groupOf(transcript, 'work').collapsed);
    expect(shownText(transcript)).not.to.include('step-12.');
  });

  it('does not delay the fold for a reader who follows', async () => {
    const transcript = await show([...thread(3), working()]);
    await change(transcript, { turns: [...thread(3), working([answer('a', 'Done.')])] });
    expect(groupOf(transcript, 'work').collapsed).to.equal(true);
    expectAtEnd(transcript);
  });

  it('keeps the same text in view when the width changes', async () => {
    const transcript = await show([...thread(100), turnAt(100, { size: 40 }), ...thread(100, 101)]);
    await readAt(transcript, 't100', 't100p20.');
    await scrollBy(transcript, 240);
    for (const width of [320, 900, 700]) {
      transcript.style.width = `${width}px`;
      await atRest(transcript);
      expectInView(transcript, 't100p20.');
    }
  });

  it('is the toggle that the reader presses, even while following', async () => {
    const transcript = await show([...thread(60), liveTurn(1, commands(40))]);
    const toggle = button(turnElement(transcript, 'live'), 'Worked');
    const { top } = toggle.getBoundingClientRect();
    for (const expanded of ['true', 'false']) {
      await expectStill(transcript, 'Live question?', () => click(toggle));
      expect(toggle.getAttribute('aria-expanded')).to.equal(expanded);
      expect(toggle.getBoundingClientRect().top).to.be.closeTo(top, 1);
    }
  });
});
