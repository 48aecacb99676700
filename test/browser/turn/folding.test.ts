import { expect } from 'chai';
import { html } from 'lit';
import { FoldState } from '../../../src/model/index.js';
import { couponTurn } from '../../../stories/support/samples.js';
import { button, deep, deepAll, frame, mount, rangeOf, record, shownText, until, update } from '../support/dom.js';
import { click, press } from '../support/input.js';
import {
  animationsIn,
  answer,
  answersOf,
  at,
  command,
  commentary,
  isOpen,
  mountTurn,
  notice,
  phaseless,
  prompt,
  select,
  START,
  toggleOf,
  turn,
} from './support.js';

const user = prompt('u', 'Why does the build fail?');
const work = [user, commentary('c', 'Running the tests.'), command('x', 'npm test', { output: 'four passed' })];
const answering = (text) => turn('running', [...work, answer('a', text, { streaming: true })]);
const inOrder = (root, ...texts) => expect(shownText(root)).to.match(new RegExp(texts.join('.*')));

describe('folding', () => {
  it('never takes commentary before a tool call for the answer', async () => {
    const element = await mountTurn(turn('running', work.slice(0, 2)));
    for (const status of ['running', 'completed']) {
      expect(answersOf(element)).to.eql([]);
      await update(element, { turn: turn(status, work) });
      expect(shownText(deep(element, 'tf-activity-group'))).to.include('Running the tests.');
    }
    expect(answersOf(element)).to.eql([]);
  });

  it('folds at the first text of the answer, and takes the work out of the DOM', async () => {
    const element = await mountTurn(answering(''));
    expect([isOpen(element), element.phase]).to.eql([true, 'prework']);
    await update(element, { turn: answering('B') });
    expect([isOpen(element), element.phase]).to.eql([false, 'final_answer']);
    expect(deepAll(element, 'tf-activity-item')).to.eql([]);
    expect(answersOf(element)).to.eql(['B']);
  });

  it('says how long it worked, what it did, and that something failed', async () => {
    inOrder(
      toggleOf(await mountTurn(couponTurn)),
      'Worked for 12s',
      '3 files explored, 2 commands, 1 edit',
      '1 failed',
    );
  });

  it('shows the current step and a ticking time while it works', async () => {
    let now = at(5);
    const running = turn('running', [user, command('x', 'npm test', { status: 'running' })], { startedAt: START });
    const element = await mount(html`<tf-turn .turn=${running} .now=${() => now}></tf-turn>`);
    inOrder(toggleOf(element), 'Working', '5s', 'Running npm test');
    now = at(72);
    await until(() => shownText(toggleOf(element)).includes('1m 12s'));
  });

  it('stays open once the reader has opened it', async () => {
    const element = await mountTurn(answering('B'));
    await click(toggleOf(element));
    for (let length = 2; length < 50; length++)
      await update(element, { turn: structuredClone(answering('B'.repeat(length))) });
    await update(element, { turn: turn('completed', [...work, answer('a', 'Done')]) });
    expect(isOpen(element)).to.equal(true);
  });

  it('stays closed once the reader has closed it, even when the turn fails', async () => {
    const element = await mountTurn(turn('running', work));
    toggleOf(element).focus();
    await press('Enter');
    await update(element, { turn: turn('failed', work, { error: { message: 'Out of quota' } }) });
    expect(isOpen(element)).to.equal(false);
    expect(shownText(element)).to.include('Out of quota');
  });

  it('keeps an opened command open through deltas, a fold and a new element', async () => {
    const folds = new FoldState();
    const element = await mount(
      html`<tf-turn .turn=${turn('running', work)} .folds=${folds} playback="skip"></tf-turn>`,
    );
    await click(button(element, 'Ran'));
    for (let index = 0; index < 50; index++) {
      await update(element, { turn: structuredClone(turn('running', [...work, commentary('d', 'x'.repeat(index))])) });
    }
    expect(shownText(element)).to.include('four passed');
    await click(toggleOf(element));
    await click(toggleOf(element));
    const restored = new FoldState(JSON.parse(JSON.stringify(folds)));
    const other = await mount(html`<tf-turn .turn=${answering('B')} .folds=${restored}></tf-turn>`);
    await until(() => shownText(other).includes('four passed'));
  });

  it('starts another turn, or the same turn in another scope, from the default', async () => {
    const element = await mountTurn(answering('B'));
    const scope = { environment: 'prod', account: 'a', source: 's', thread: 't' };
    for (const change of [{ turn: { ...answering('B'), id: 't2' } }, { scope }]) {
      await click(toggleOf(element));
      expect(isOpen(element)).to.equal(true);
      await update(element, change);
      expect(isOpen(element)).to.equal(false);
    }
    await click(toggleOf(element));
    await update(element, { scope: { ...scope } });
    expect(isOpen(element)).to.equal(true);
  });

  it('follows default-fold in groups and rows, and a click still wins', async () => {
    const element = await mount(html`<tf-turn .turn=${answering('B')} default-fold="open"></tf-turn>`);
    await until(() => shownText(element).includes('four passed'));
    await update(element, { defaultFold: 'closed', turn: turn('running', work) });
    expect(isOpen(element)).to.equal(false);
    await click(toggleOf(element));
    expect(shownText(element)).to.include('npm test').and.not.include('four passed');
  });

  it('cannot be closed while force-expanded', async () => {
    const element = await mount(html`<tf-turn .turn=${answering('B')} force-expanded></tf-turn>`);
    await click(toggleOf(element));
    expect(isOpen(element)).to.equal(true);
    await update(element, { forceExpanded: false });
    toggleOf(element).blur();
    await until(() => !isOpen(element));
  });

  it('asks before a toggle, and only when the reader toggles', async () => {
    const element = await mountTurn(turn('running', work));
    const events = record(element, 'tf-toggle');
    await update(element, { turn: answering('B') });
    element.addEventListener('tf-toggle', (event) => event.preventDefault());
    await click(toggleOf(element));
    expect(events.map(({ detail }) => detail)).to.eql([{ turnId: 't1', type: 'group', id: '0', open: true }]);
    expect(isOpen(element)).to.equal(false);
  });

  it('waits while text in the group is selected', async () => {
    const element = await mountTurn(turn('running', work));
    select(rangeOf(element, 'the tests'));
    await update(element, { turn: answering('B') });
    await frame();
    expect(isOpen(element)).to.equal(true);
    select(rangeOf(element, 'the build'));
    await until(() => !isOpen(element));
  });

  it('waits while focus is in the group', async () => {
    const element = await mountTurn(turn('running', work));
    button(element, 'Ran').focus();
    await update(element, { turn: answering('B') });
    expect(isOpen(element)).to.equal(true);
    (await mount(html`<input aria-label="Composer" />`)).focus();
    await until(() => !isOpen(element));
  });

  it('does not wait for a caret left by a click on its text', async () => {
    const element = await mountTurn(turn('running', work));
    await click(rangeOf(element, 'the tests'));
    await update(element, { turn: answering('B') });
    expect(isOpen(element)).to.equal(false);
  });

  for (const [status, title] of [
    ['interrupted', 'Stopped after 8s'],
    ['failed', 'Failed after 8s'],
  ]) {
    it(`keeps the work, output and error of a turn that is ${status} in view, with nothing spinning`, async () => {
      const items = [user, command('x', 'migrate', { status: 'running', output: 'batch 1' }), answer('a', 'So far')];
      const ended = turn(status, items, { startedAt: START, completedAt: at(8), error: { message: 'Stream lost' } });
      const live = await mountTurn(turn('running', items.slice(0, 2), { startedAt: START }));
      await update(live, { turn: ended });
      for (const element of [live, await mountTurn(ended)]) {
        await until(() => shownText(element).includes('batch 1'));
        inOrder(element, title, 'batch 1', 'So far', 'Stream lost');
        await until(() => !animationsIn(element).length);
      }
    });
  }

  it('says that a turn with no work is working, or was stopped', async () => {
    const element = await mountTurn(turn('running', [user]));
    expect(shownText(element)).to.include('Working');
    await update(element, { turn: turn('interrupted', [user]) });
    expect(shownText(element)).to.include('Stopped').and.not.include('Working');
  });

  it('draws a finished turn in its end state at once, with no animation', async () => {
    const element = await mountTurn(couponTurn, 'pace');
    expect(isOpen(element)).to.equal(false);
    expect(answersOf(element)[0]).to.include('All 4 tests pass.');
    await frame();
    expect(animationsIn(element)).to.eql([]);
  });

  it('shows the only thing said when the answer is empty', async () => {
    const items = [...work, commentary('q', 'Which region should I use?'), answer('a', '')];
    expect(shownText(await mountTurn(turn('completed', items)))).to.include('Which region should I use?');
  });

  it('keeps answers around later work visible and in order', async () => {
    const items = [user, answer('a', 'First'), notice('h', 'hook'), command('x', 'ls'), answer('b', 'Second')];
    const element = await mountTurn(turn('completed', items));
    expect(answersOf(element)).to.eql(['First', 'Second']);
    inOrder(element, 'First', 'Worked', 'Second');
  });

  it('shows a mid-turn user message in arrival order, live and replayed', async () => {
    const items = [...work, prompt('v', 'also cover Windows'), answer('a', 'First'), answer('b', 'Second')];
    const live = await mountTurn(turn('running', []));
    for (const index of items.keys()) await update(live, { turn: turn('running', items.slice(0, index + 1)) });
    for (const element of [live, await mountTurn(turn('completed', items))]) {
      inOrder(element, 'Why does', 'Worked', 'also cover Windows', 'First', 'Second');
    }
  });
});

describe('text without a phase', () => {
  const diagnosis = Array(4)
    .fill('The cache key leaves out the locale, so every language shares one entry.')
    .join('\n\n');
  const items = [
    user,
    phaseless('d', diagnosis),
    phaseless('s', 'Checking.'),
    command('x', 'ls'),
    phaseless('z', 'All checked.'),
  ];

  it('is shown and folds nothing while the turn runs', async () => {
    const element = await mountTurn(turn('running', items));
    expect(isOpen(element)).to.equal(true);
    await click(toggleOf(element));
    inOrder(element, 'The cache key', 'Checking.', 'All checked.');
  });

  it('keeps a long diagnosis and the closing line at the end, in the same nodes', async () => {
    const element = await mountTurn(turn('running', items));
    const nodes = ['The cache key', 'All checked.'].map((text) => rangeOf(element, text).startContainer);
    await update(element, { turn: turn('completed', items) });
    expect(isOpen(element)).to.equal(false);
    expect(shownText(element)).not.to.include('Checking.');
    expect(nodes.map((node) => node.isConnected)).to.eql([true, true]);
  });

  it('moves into the work only once the reader’s selection has left it', async () => {
    const element = await mountTurn(turn('running', items.slice(0, 2)));
    const range = rangeOf(element, 'cache key');
    const node = range.startContainer;
    select(range);
    await update(element, { turn: turn('running', items.slice(0, 4)) });
    expect(node.isConnected).to.equal(true);
    expect(shownText(element)).to.include('ls');
    getSelection().removeAllRanges();
    await until(() => !answersOf(element).length);
    expect(shownText(element)).to.include('The cache key');
  });
});
