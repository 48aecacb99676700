import fc from 'fast-check';
import { expect, it } from 'vitest';
import { entriesOf, groupTurn, reduce, summarizeWork } from '../../../src/model/index.js';
import { TurnLayout, WorkLayout } from '../../../src/model/layout.js';
import { agent, approval, command, commentary, prompt, read, turn } from '../../../stories/support/turns.js';

const turnId = 't1';
const text = fc.constantFrom('', ' ', 'word', 'A long diagnosis. '.repeat(20));
const parentId = fc.constantFrom(undefined, 'agent');
const running = { status: 'running', output: undefined };
const work = [
  command('c', 'make', running),
  approval('ask', 'make'),
  { ...read('r1', 'a.ts'), ...running },
  { ...read('r2', 'b.ts'), ...running },
  command('c', 'make', { status: 'failed' }),
  agent('agent', []),
  prompt('u', 'Why?'),
];
const event = fc.oneof(
  {
    weight: 12,
    arbitrary: fc.record({
      type: fc.constant('message.delta'),
      itemId: fc.constantFrom('m1', 'm2', 'm3'),
      role: fc.constantFrom('assistant', 'assistant', 'reasoning'),
      phase: fc.constantFrom(undefined, undefined, undefined, 'commentary', 'final_answer'),
      text,
      parentId,
    }),
  },
  {
    weight: 6,
    arbitrary: fc.record({ type: fc.constant('output.delta'), itemId: fc.constantFrom('c', 'r1', 'r2'), text }),
  },
  { weight: 6, arbitrary: fc.record({ type: fc.constant('item.set'), item: fc.constantFrom(...work), parentId }) },
  fc.record({ type: fc.constant('turn.completed'), status: fc.constantFrom('completed', 'failed') }),
);

it('gives what laying the turn out afresh gives, after any events', () => {
  const updates = fc.array(fc.array(event, { minLength: 1, maxLength: 2 }), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(updates, (batches) => {
      const [turnLayout, workLayout] = [new TurnLayout(), new WorkLayout()];
      let turns = [turn('running', [])];
      for (const events of batches) {
        turns = reduce(
          turns,
          events.map((fields) => ({ ...fields, turnId })),
        );
        const [{ items }] = turns;
        workLayout.update(items, {}, []);
        expect(turnLayout.segmentsOf(turns[0])).toEqual(groupTurn(turns[0]));
        expect(workLayout.entries).toEqual(entriesOf(items));
        expect(workLayout.summary).toEqual(summarizeWork(items));
      }
    }),
  );
});

it('does not read the other items for a delta', () => {
  let reads = 0;
  const watched = new Proxy(command('c', 'make'), { get: (target, key) => (reads++, target[key]) });
  const [turnLayout, workLayout] = [new TurnLayout(), new WorkLayout()];
  const show = (words) => {
    const [{ items, kept }] = turnLayout.segmentsOf(turn('running', [watched, commentary('m', words)]));
    workLayout.update(items, { kept }, []);
    return [workLayout.entries[1].item.text, workLayout.summary.commands];
  };
  show('One');
  reads = 0;
  expect(show('One two')).toEqual(['One two', 1]);
  expect(reads).toBe(0);
});

it('lays the same work out again when what its options depend on changes', () => {
  const [layout, items] = [new WorkLayout(), [read('a', 'a.ts'), read('b', 'b.ts')]];
  layout.update(items, { standsAlone: () => false }, ['no views']);
  expect(layout.entries).toHaveLength(1);
  layout.update(items, { standsAlone: () => true }, ['views']);
  expect(layout.entries).toHaveLength(2);
});
