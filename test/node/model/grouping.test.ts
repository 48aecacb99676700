import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { entriesOf, groupTurn, isCollapsed, summarizeWork, turnPhase } from '../../../src/model/index.js';
import {
  agent,
  answer,
  approval,
  command,
  commentary,
  notice,
  partial,
  phaseless,
  prompt,
  read,
  reasoning,
  turn,
} from '../../../stories/support/turns.js';

const user = prompt('u', 'Why?');
const run = command('x', 'npm test');
const long = 'A long diagnosis. '.repeat(20);

/** `u [c x] a`: brackets are an open group, braces a folded one, and `!` marks what stays visible in it. */
const sketch = (status, items) =>
  groupTurn(turn(status, items))
    .map((segment) => {
      if (segment.type !== 'group') return segment.message.id;
      const ids = segment.items.map(({ id }) => (segment.kept.includes(id) ? `${id}!` : id)).join(' ');
      return segment.canCollapse ? `{${ids}}` : `[${ids}]`;
    })
    .join(' ');

describe('groupTurn', () => {
  it.each([
    ['commentary is work', 'running', [user, commentary('c', 'On it.'), run], 'u [c x]'],
    ['the first text of the answer folds', 'running', [user, run, answer('a', 'B', { streaming: true })], 'u {x} a'],
    ['a blank answer folds nothing', 'running', [user, run, answer('a', ' \n', { streaming: true })], 'u [x]'],
    ['an interrupt keeps it open', 'interrupted', [user, run, answer('a', 'B')], 'u [x] a'],
    ['a failure keeps it open', 'failed', [user, run, answer('a', 'B')], 'u [x] a'],
    ['a partial answer folds nothing', 'running', [user, run, partial('p', 'So far')], 'u [x] p'],
    ['a note is not the answer', 'running', [user, run, answer('n', 'FYI', { note: true })], 'u [x n]'],
    ['no phase: shown while running', 'running', [user, phaseless('m', 'Hm'), run, phaseless('z', 'So')], 'u [m! x] z'],
    [
      'no phase: the closing run is the answer',
      'completed',
      [user, phaseless('m', 'Hm'), run, phaseless('y', 'So'), phaseless('z', 'Done')],
      'u {m x} y z',
    ],
    [
      'no phase: a long earlier message stays',
      'completed',
      [user, phaseless('m', long), run, phaseless('z', 'Ok')],
      'u {m! x} z',
    ],
    [
      'no phase: unless the answer is longer',
      'completed',
      [user, phaseless('m', long), run, phaseless('z', long + long)],
      'u {m x} z',
    ],
    [
      'no phase: a notice after the answer is not work',
      'completed',
      [user, run, phaseless('z', 'Ok'), notice('h', 'hook')],
      'u {x} z {h}',
    ],
    ['the only thing said stays', 'completed', [user, commentary('c', 'Which?'), run, answer('a', '')], 'u {c! x}'],
    ['with no text it stays open', 'completed', [user, reasoning('r', 'Hm'), run], 'u [r x]'],
    [
      'work after an answer is its own group',
      'running',
      [user, run, answer('a', 'A'), command('y', 'ls')],
      'u {x} a [y]',
    ],
    [
      'a steer keeps its place',
      'completed',
      [user, run, prompt('v', 'Also'), answer('a', 'A'), answer('b', 'B')],
      'u {x} v a b',
    ],
    [
      'the reply to a steer is never hidden',
      'completed',
      [user, answer('a', 'A'), prompt('v', 'Also'), commentary('c', 'Which?'), run],
      'u a v {c! x}',
    ],
  ])('%s', (_, status, items, expected) => expect(sketch(status, items)).toBe(expected));

  it('times the work from the start of the turn to the start of the answer, also once the turn ends', () => {
    const items = [user, run, answer('a', 'B', { startedAt: 13_000 })];
    for (const whole of [
      turn('running', items, { startedAt: 1000 }),
      turn('completed', items, { startedAt: 1000, completedAt: 20_000 }),
    ]) {
      expect(groupTurn(whole)[1]).toMatchObject({ startedAt: 1000, completedAt: 13_000, working: false });
    }
  });

  it('keeps a group’s key when its items get other ids, or the prompt arrives late', () => {
    const keyOf = (items) => groupTurn(turn('running', items)).findLast(({ type }) => type === 'group').key;
    expect(keyOf([prompt('item-1', 'Why?'), commentary('item-2', 'Hm'), run])).toBe(keyOf([run]));
    expect(keyOf([notice('k', 'compaction'), user, run])).toBe(keyOf([run]));
  });

  const text = fc.constantFrom('', 'Short.', long);
  const makers = [
    prompt,
    commentary,
    answer,
    partial,
    phaseless,
    reasoning,
    command,
    approval,
    (id) => notice(id, 'compaction'),
  ];
  const turns = fc
    .tuple(
      fc.constantFrom('running', 'completed', 'interrupted', 'failed'),
      fc.array(fc.tuple(fc.constantFrom(...makers), text)),
    )
    .map(([status, parts]) =>
      turn(
        status,
        parts.map(([make, words], index) => make(`i${index}`, words)),
      ),
    );

  it('keeps every item once and in order, under distinct keys', () => {
    fc.assert(
      fc.property(turns, (whole) => {
        const segments = groupTurn(whole);
        const shown = segments.flatMap((segment) => segment.items ?? [segment.message]);
        const expected = whole.items.filter((item) => item.role !== 'assistant' || item.text);
        // Only an empty thought at the very end may be left out.
        const last = expected.at(-1);
        if (last?.role === 'reasoning' && !last.text && !shown.includes(last)) expected.pop();
        expect(shown).toEqual(expected);
        expect(new Set(segments.map(({ key }) => key)).size).toBe(segments.length);
      }),
      { numRuns: 1000 },
    );
  });

  it('never folds an answer, an open request, or all that was said', () => {
    fc.assert(
      fc.property(turns, (whole) => {
        const visible = groupTurn(whole).flatMap((segment) => {
          if (segment.type !== 'group') return [segment.message];
          const entries = entriesOf(segment.items, { kept: segment.kept });
          return entries
            .filter(({ placement }) => !segment.canCollapse || placement !== 'collapsible')
            .map(({ item }) => item);
        });
        const said = whole.items.filter((item) => item.role === 'assistant' && item.text);
        const owed = [
          ...said.filter(({ phase }) => phase?.endsWith('answer')),
          ...whole.items.filter(({ kind }) => kind === 'request'),
        ];
        expect(visible).toEqual(expect.arrayContaining(owed));
        if (said.length) expect(visible.some((item) => said.includes(item))).toBe(true);
      }),
      { numRuns: 1000 },
    );
  });
});

it.each([
  ['running', [user], 'idle'],
  ['running', [user, run], 'prework'],
  ['running', [user, run, answer('a', '', { streaming: true })], 'prework'],
  ['running', [user, run, answer('a', 'B', { streaming: true })], 'final_answer'],
  ['running', [user, answer('a', 'B'), run], 'prework'],
  ['running', [user, answer('n', 'FYI', { note: true })], 'prework'],
  ['completed', [user, run, answer('a', 'B')], 'idle'],
])('turnPhase %#', (status, items, phase) => expect(turnPhase(turn(status, items))).toBe(phase));

it.each([
  [{ canCollapse: true }, true],
  [{ canCollapse: false }, false],
  [{ canCollapse: true, userOverride: false }, false],
  [{ canCollapse: false, userOverride: true }, true],
  [{ canCollapse: true, userOverride: true, forceExpanded: true }, false],
  [{ canCollapse: true, defaultFold: 'open' }, false],
  [{ canCollapse: false, defaultFold: 'closed' }, true],
  [{ canCollapse: false, defaultFold: 'closed', userOverride: false }, false],
])('isCollapsed(%j) is %s', (inputs, collapsed) => expect(isCollapsed(inputs)).toBe(collapsed));

describe('entriesOf', () => {
  const keys = (items, options) => entriesOf(items, options).map(({ key, placement }) => `${key} ${placement}`);

  it('merges adjacent reads, but not one that failed', () => {
    const items = [read('a', 'a.ts'), read('b', 'b.ts'), read('c', 'c.ts', { status: 'failed' }), read('d', 'd.ts')];
    expect(keys(items)).toEqual(['explore:a collapsible', 'item:c collapsible', 'explore:d collapsible']);
  });

  it('puts an opening compaction above the toggle, and follows the host’s placement', () => {
    const items = [notice('k', 'compaction'), { ...run, placement: 'persistent' }, notice('l', 'compaction')];
    expect(keys(items)).toEqual(['item:k pre-toggle', 'item:x persistent', 'item:l collapsible']);
  });

  it('lifts an open request out of any depth, and shows it once', () => {
    const inner = [run, approval('r', 'make clean')];
    expect(keys([agent('g', [agent('h', inner)])])).toEqual(['item:g collapsible', 'item:r persistent']);
    expect(keys(inner, { nested: true })).toEqual(['item:x collapsible']);
  });
});

it('an empty thought after the closing text does not take the answer for work', () => {
  const said = [user, run, phaseless('a', 'Because.')];
  expect(sketch('completed', [...said, reasoning('r', '')])).toBe('u {x} a');
  expect(sketch('completed', [...said, reasoning('r', 'One more check.')])).toBe('u {x a! r}');
  expect(sketch('running', [...said, reasoning('r', '')])).toBe('u [x a! r]');
});

it('work that waits for its approval has the card as its only row', () => {
  const keys = (...items) =>
    entriesOf(items)
      .map(({ key }) => key.slice(5))
      .join(' ');
  const removal = command('x', 'rm -r dist', { status: 'running' });
  expect(keys(removal, approval('r', 'rm -r dist'))).toBe('r');
  expect(keys(removal, approval('r', 'rm -r dist', { status: 'answered' }))).toBe('x r');
  expect(keys(removal, approval('r', 'make'))).toBe('x r');
  expect(keys({ ...removal, output: 'removed a' }, approval('r', 'rm -r dist'))).toBe('x r');
  const changes = [{ type: 'delete', path: 'a.js' }];
  const edit = { kind: 'file-change', id: 'e', status: 'running', changes };
  expect(keys(edit, approval('r', undefined, { type: 'file-change', changes }))).toBe('r');
});

it('summarizeWork counts a file once, and keeps what was declined apart', () => {
  const items = [
    read('a', 'a.ts'),
    read('b', 'a.ts'),
    command('c', 'x', { status: 'failed' }),
    command('d', 'rm', { status: 'declined' }),
  ];
  expect(summarizeWork(items)).toMatchObject({ filesExplored: 1, commands: 1, failed: 1, declined: 1 });
});

it('summarizeWork counts a listed folder apart from searches, as its row does', () => {
  const listing = (id) => command(id, 'ls src', { explores: [{ type: 'list', path: 'src' }] });
  const search = command('s', 'rg total', { explores: [{ type: 'search', query: 'total' }] });
  expect(summarizeWork([listing('a'), listing('b'), search])).toMatchObject({ foldersListed: 1, searches: 1 });
});

it('summarizeWork counts a failure at any depth of sub-agents that completed, but not their other steps', () => {
  const inner = agent('inner', [command('c', 'npm test', { status: 'failed' }), run], { status: 'completed' });
  const outer = agent('outer', [inner], { status: 'completed' });
  expect(summarizeWork([outer])).toMatchObject({ agents: 1, commands: 0, failed: 1 });
});
