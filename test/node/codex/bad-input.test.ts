import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AdapterError } from '../../../src/adapters/codex/index.js';
import { groupTurn } from '../../../src/model/index.js';
import { mainThread, said, script, serverMessages, session, traceNames } from './support.js';

const t = script();
const withoutRequestIds = (turns) => JSON.stringify(turns).replace(/request-\w+/g, '');

function* pathsIn(value, path = []) {
  yield path;
  if (value && typeof value === 'object')
    for (const key of Object.keys(value)) yield* pathsIn(value[key], [...path, key]);
}

function replaced(value, [key, ...rest], junk) {
  if (key === undefined) return junk;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: replaced(value[key], rest, junk) });
}

test.each([
  null,
  'text',
  [],
  {},
  { method: 7 },
  { method: 'item/started' },
  t.delta('a', 7),
  t.started({ id: 'a' }),
  t.approval(undefined),
])('%j is reported and does not even choose the thread', (message) => {
  const live = session();
  expect(live.codex.read(message)).toEqual([]);
  expect(live.errors).toHaveLength(1);
  expect(live.errors[0]).toBeInstanceOf(AdapterError);
  expect(live.errors[0].input).toBe(message);
  expect(live.feed(script('other').start()).turns).toHaveLength(1);
});

test('unknown methods and fields, and responses that hold no thread, are ignored', () => {
  const live = session().feed(
    { method: 'thread/new' },
    { method: 'toString' },
    { id: 1, result: null },
    { id: 2, error: { code: 1 } },
  );
  expect(live.turns).toEqual([]);
  expect(live.feed(t.completed({ ...said('a', 'Hi', 'aside'), mood: 1 })).items).toEqual([
    { kind: 'message', id: 'a', role: 'assistant', text: 'Hi' },
  ]);
  expect(live.errors).toEqual([]);
});

test('a damaged message never throws, and one that is reported changes nothing, then or later', () => {
  const traces = traceNames
    .filter((name) => name !== 'large-output')
    .map((name) => {
      const messages = serverMessages(name).filter(({ method }, index) => !/delta$/i.test(method) || index % 10 === 0);
      const threadId = mainThread(name);
      return { threadId, messages, wanted: withoutRequestIds(session(threadId).feed(messages).turns) };
    });
  const junk = fc.oneof(
    fc.constantFrom(undefined, null, '', '__proto__', -1, [], [null], {}, true),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const pick = fc.noBias(fc.nat());
  let reported = 0;
  fc.assert(
    fc.property(pick, pick, pick, junk, (which, where, field, value) => {
      const { threadId, messages, wanted } = traces[which % traces.length];
      const at = where % messages.length;
      const paths = [...pathsIn(messages[at])];
      const live = session(threadId).feed(messages.slice(0, at));
      live.feed([replaced(messages[at], paths[field % paths.length], value)]);
      live.turns.forEach((turn) => groupTurn(turn));
      live.feed(messages.slice(at));
      if (!live.errors.length) return;
      reported++;
      expect(withoutRequestIds(live.turns)).toBe(wanted);
    }),
    { numRuns: 600 },
  );
  expect(reported).toBeGreaterThan(30);
});
