import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mergeHistory, mergeItem } from '../../../src/model/merge.js';

const turn = (id, items = [], fields?) => ({ id, status: 'completed', items, ...fields });
const text = (id, text, fields?) => ({ kind: 'message', id, role: 'assistant', text, ...fields });
const run = (id, status, fields?) => ({ kind: 'command', id, command: 'ls', status, ...fields });
const ids = (list) => list.map(({ id }) => id).join('');
const turns = (names) => [...names].map((id) => turn(id));
const mergedItems = (live, stored, status = 'completed') =>
  mergeHistory([turn('t', live, { status: 'running' })], [turn('t', stored, { status })])[0].items;

test.each([
  ['cd', 'ab', 'abcd'],
  ['bc', 'ab', 'abc'],
  ['ab', 'bc', 'abc'],
  ['ad', 'abc', 'abcd'],
  ['ac', 'bc', 'abc'],
  ['', 'aab', 'ab'],
])('without times, live turns "%s" and stored turns "%s" give "%s"', (live, stored, merged) => {
  expect(ids(mergeHistory(turns(live), turns(stored)))).toBe(merged);
});

test('any pages and views of a thread, in any order, add up to the thread', () => {
  const thread = Array.from({ length: 6 }, (_, at) =>
    turn(
      `t${at}`,
      [0, 1, 2, 3].map((index) => text(`i${index}`, 'Same', { startedAt: index })),
      { startedAt: at },
    ),
  );
  const view = fc
    .subarray(thread)
    .chain((some) => fc.tuple(...some.map((one) => fc.subarray(one.items).map((items) => ({ ...one, items })))));
  fc.assert(
    fc.property(fc.array(view), (views) => {
      const merged = views.reduce(mergeHistory, []);
      const seen = (id) => views.flat().filter((one) => one.id === id);
      const wanted = thread
        .filter(({ id }) => seen(id).length)
        .map((one) => ({
          ...one,
          items: one.items.filter((item) => seen(one.id).some(({ items }) => items.includes(item))),
        }));
      expect(merged).toEqual(wanted);
      for (const again of views) expect(mergeHistory(merged, structuredClone(again))).toBe(merged);
    }),
  );
});

test('only the turns and items that changed lose their identity', () => {
  const live = [turn('a', [text('x', 'X')]), turn('b', [text('x', 'X')])];
  const merged = mergeHistory(live, [turn('a', [text('x', 'X')]), turn('b', [text('x', 'X'), text('y', 'Y')])]);
  expect(merged[0]).toBe(live[0]);
  expect(merged[1].items[0]).toBe(live[1].items[0]);
});

test('the work of a merge is linear in turns and in items', () => {
  function reads(size) {
    let count = 0;
    const counted = (value) => new Proxy(value, { get: (target, key) => (count++, target[key]) });
    const many = (make) => Array.from({ length: size }, (_, index) => counted(make(index)));
    const thread = (offset) => many((index) => turn(`t${index * 2 + (index % 2) * offset}`, [], { startedAt: index }));
    mergeHistory(thread(0), thread(1));
    mergedItems(
      many((index) => text(`live${index}`, 'Same')),
      many((index) => text(`stored${index}`, 'Same')),
    );
    return count;
  }
  expect(reads(10_000)).toBeLessThan(reads(1000) * 11);
});

describe('a turn', () => {
  test('that has ended is not set running by a stale snapshot', () => {
    const live = [turn('t', [text('a', 'Whole')], { status: 'failed', error: { message: 'No' } })];
    expect(mergeHistory(live, [turn('t', [text('a', 'Wh', { streaming: true })], { status: 'running' })])).toBe(live);
  });

  test('that history ends has its text sealed and its requests expired', () => {
    const open = [text('a', 'Par', { streaming: true }), { kind: 'request', id: 'r', status: 'pending' }];
    expect(mergedItems(open, [], 'interrupted')).toMatchObject([{ text: 'Par', cutOff: true }, { status: 'expired' }]);
  });

  test('keeps the live order, and what history lacks', () => {
    const [a, b, c, d] = [...'abcd'].map((id) => run(id, 'completed'));
    expect(ids(mergedItems([a, b, c], [c, a, d]))).toBe('abcd');
  });

  test('completes text that history has under another id, but only once it has ended', () => {
    const [live, stored] = [[text('a', 'The ca', { streaming: true })], [text('1', 'The cart')]];
    expect(mergedItems(live, stored)).toEqual([text('a', 'The cart')]);
    expect(ids(mergedItems(live, stored, 'running'))).toBe('1a');
  });
});

describe('two copies of an item', () => {
  test.each([
    [text('a', 'Hello', { streaming: true }), text('a', 'Hi')],
    [text('a', 'He', { streaming: true }), text('a', 'Hell', { streaming: true })],
    [text('a', 'He', { cutOff: true }), text('a', 'Hello')],
    [text('a', 'lo', { truncated: true }), text('a', 'Hello')],
    [run('c', 'running', { output: 'streamed' }), run('c', 'failed', { output: 'all' })],
    [run('c', 'completed', { output: 'cut' }), run('c', 'completed', { output: 'all of it' })],
  ])('%j gives way to %j, in either order', (behind, ahead) => {
    expect(mergeItem(behind, ahead)).toStrictEqual(ahead);
    expect(mergeItem(ahead, behind)).toBe(ahead);
  });

  test("an agent's nested work is merged too", () => {
    const agent = (status, items) => ({ kind: 'agent', id: 'g', status, items });
    const [a, b] = [text('a', 'A'), text('b', 'B')];
    expect(mergeItem(agent('running', [a]), agent('completed', []))).toEqual(agent('completed', [a]));
    expect(mergeItem(agent('completed', [a]), agent('running', [a, b]))).toEqual(agent('completed', [a, b]));
  });
});
