import { expect, it } from 'vitest';
import { SourceList } from '../../../src/tools/find/source-list.js';

const said = (id) => ({ kind: 'message', id, role: 'assistant', text: id });
const textsOf = (sources) => sources.map(({ text }) => text);

function read(list, turns, views = []) {
  const steps = list.read({ turns, views });
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

it('lists an equal copy of a turn only once, and sees an item that was added in place', () => {
  const [list, turn] = [new SourceList(), { id: 't', status: 'running', items: [said('one')] }];
  const [first] = read(list, [turn]);
  expect(read(list, [structuredClone(turn)])[0]).toBe(first);
  turn.items.push(said('two'));
  expect(textsOf(read(list, [{ ...turn }]))).toEqual(['one', 'two']);
});

it('takes a drawn message as far as it is shown, in its place, and one outside any turn last', () => {
  const turn = { id: 't', status: 'running', items: [said('one'), said('two')] };
  const views = [
    { turnId: '', message: said('alone'), shownText: 'alone' },
    { turnId: 't', message: turn.items[0], shownText: 'on' },
  ];
  expect(textsOf(read(new SourceList(), [turn], views))).toEqual(['on', 'two', 'alone']);
});
