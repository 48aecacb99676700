import { expect } from 'chai';
import { agent, prompt } from '../../../stories/support/turns.js';
import { deepAll, until, update } from '../support/dom.js';
import { atRest, change, commands, expectAtEnd, expectInView, scrollerOf, show } from './support.js';

const crowd = (firstSteps = 20, count = 8) => [
  {
    id: 'live',
    status: 'running',
    items: [
      prompt('u', 'Split it up.'),
      ...Array.from({ length: count }, (_, at) => agent(`g${at}`, commands(at ? 20 : firstSteps, `g${at}s`))),
    ],
  },
];

const listsIn = (transcript) => deepAll(transcript, 'tf-activity-list[nested]');
const isResting = (list) => getComputedStyle(list).contentVisibility === 'auto';

async function showResting(turns) {
  const transcript = await show(turns);
  await until(() => listsIn(transcript).filter(isResting).length === turns[0].items.length - 1);
  await atRest(transcript);
  return transcript;
}

describe('many sub-agents at work', () => {
  it('are mounted from the view outwards, until all are there', async () => {
    const transcript = await show([]);
    transcript.turns = crowd(20, 20);
    await new Promise(requestAnimationFrame);
    expect(listsIn(transcript).length).to.be.within(1, 19);
    await until(() => listsIn(transcript).length === 20);
    await atRest(transcript);
    expectAtEnd(transcript);
    expectInView(transcript, 'g19s-19.');
  });

  it('keep their true heights off screen, also as one gains rows', async () => {
    const transcript = await showResting(crowd());
    const [first, last] = [listsIn(transcript)[0], listsIn(transcript).at(-1)];
    expect(first.offsetHeight).to.be.closeTo(last.offsetHeight, 1);
    await change(transcript, { turns: crowd(40) });
    await until(() => isResting(first));
    await atRest(transcript);
    expect(first.offsetHeight).to.be.closeTo(2 * last.offsetHeight, 6);
    expectAtEnd(transcript);
  });

  it('can each be scrolled to and revealed', async () => {
    const transcript = await showResting(crowd());
    expect(await transcript.reveal({ turnId: 'live', itemId: 'g2s17' })).to.equal(true);
    await atRest(transcript);
    expectInView(transcript, 'g2s-17.');
    scrollerOf(transcript).scrollTop = 0;
    await atRest(transcript);
    expectInView(transcript, 'g0s-2.');
  });

  it("are not contained where that could clip the host's own views", async () => {
    const transcript = await showResting(crowd());
    await update(transcript, { itemViews: { command: () => 'A command' } });
    await until(() => listsIn(transcript).every((list) => getComputedStyle(list).contain === 'none'));
    expect(listsIn(transcript).some(isResting)).to.equal(false);
  });
});
