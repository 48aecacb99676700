import { expect, it } from 'vitest';
import { FoldState } from '../../../src/model/index.js';

const scope = { environment: 'prod', account: 'a1', source: 'codex', thread: 'th1' };
const group = { scope, turnId: 't1', type: 'group', id: '0' };

/** What users have stored. It must open in every later release. */
const FORMAT_1 = String.raw`{"version":1,"choices":[["[\"prod\",\"a1\",\"codex\",\"th1\"]","t1","group","0",true]]}`;

it('writes and reads format 1', () => {
  const folds = new FoldState();
  folds.set(group, true);
  expect(JSON.stringify(folds)).toBe(FORMAT_1);
  expect(new FoldState(JSON.parse(FORMAT_1)).get({ ...group, scope: { ...scope } })).toBe(true);
});

it('keeps a choice to its own scope, turn and group', () => {
  const folds = new FoldState(JSON.parse(FORMAT_1));
  for (const other of [
    { scope: { ...scope, account: 'a2' } },
    { scope: undefined },
    { turnId: 't2' },
    { type: 'item' },
    { id: '1' },
  ]) {
    expect(folds.get({ ...group, ...other })).toBeUndefined();
  }
});

it('refuses what is not a fold state, and loses nothing', () => {
  const folds = new FoldState(JSON.parse(FORMAT_1));
  for (const bad of [null, { version: 2, choices: [] }, { version: 1, choices: [['x']] }]) {
    expect(() => folds.restore(bad)).toThrow('Not a stored fold state');
  }
  expect(JSON.stringify(folds)).toBe(FORMAT_1);
});
