import { describe, expect, test } from 'vitest';
import {
  answersOf,
  command,
  liveMessages,
  play,
  said,
  script,
  session,
  spawned,
  stored,
  threadRead,
  traceNames,
  user,
} from './support.js';

const t = script();
const saying = (id, text, on = t) => [on.started(said(id, '')), on.delta(id, text)];
const speech = (live) =>
  live
    .ofKind('message')
    .filter(({ role }) => role === 'assistant')
    .map(({ text }) => text);

test('deltas and completions carry the role and the phase', () => {
  const { codex } = session();
  codex.read(t.started(said('a', '', 'commentary')));
  const fields = { turnId: 't', itemId: 'a', role: 'assistant', phase: 'commentary', text: 'Hi' };
  expect(codex.read(t.delta('a', 'Hi'))).toEqual([{ type: 'message.delta', ...fields }]);
  expect(codex.read(t.completed(said('a', 'Hi', 'commentary')))).toContainEqual({
    type: 'message.completed',
    ...fields,
  });
});

test.each(traceNames)('%s: text only ever grows, up to the completed text', (name) => {
  const live = session();
  const seen = new Map();
  for (const message of liveMessages(name)) {
    for (const { id, text, raw = '' } of live.feed(message).ofKind('message')) {
      const before = seen.get(id) ?? { text: '', raw: '' };
      expect(text.startsWith(before.text) && raw.startsWith(before.raw)).toBe(true);
      seen.set(id, { text, raw });
    }
  }
});

describe('a retry', () => {
  const dropped = () => session().feed(t.start(), saying('a', 'First tr'), t.retry());

  test('keeps the old text until the new attempt has some, then replaces it', () => {
    const live = dropped().feed(saying('b', '\n'));
    expect(speech(live)).toEqual(['First tr', '\n']);
    expect(speech(live.feed(t.delta('b', 'Second')))).toEqual(['\nSecond']);
    expect(live.ofKind('notice')).toMatchObject([{ type: 'retry', status: 'completed' }]);
  });

  test('that ends in failure leaves the last partial text, cut off', () => {
    const live = dropped().feed(saying('b', 'Second'), t.retry(), t.started(said('c', '')), t.retry(), t.end('failed'));
    expect(live.ofKind('message')).toMatchObject([{ text: 'Second', cutOff: true }]);
    expect(live.ofKind('notice').at(-1).status).toBe('failed');
  });

  test('does not replace speech with reasoning', () => {
    const live = dropped().feed(t.completed({ type: 'reasoning', id: 'r', summary: ['Hmm'] }));
    expect(speech(live)).toEqual(['First tr']);
    expect(speech(live.feed(t.completed(said('b', 'Whole'))))).toEqual(['Whole']);
  });

  test('may start again under the same id', () => {
    const live = dropped().feed(saying('a', 'Second'));
    expect(live.ofKind('message')).toMatchObject([{ text: 'Second', streaming: true }]);
  });

  test('leaves text that a steer cut', () => {
    const live = session().feed(saying('a', 'Cut'), t.started(user('u', 'No')), t.retry(), saying('b', 'New'));
    expect(speech(live)).toEqual(['Cut', 'New']);
  });
});

test('a fatal error shows once', () => {
  const [turn] = play('failed-turns').turns;
  expect(turn.error.code).toBe('internalServerError');
  expect(JSON.stringify(turn).match(/high demand/g)).toHaveLength(1);
});

test("a command's output and end reach its own turn after that has ended", () => {
  for (const name of ['interrupted-command', 'background-command']) {
    expect(play(name).turns[0].items.find(({ kind }) => kind === 'command')).toMatchObject({
      status: 'completed',
      exitCode: 0,
    });
  }
});

test('the aggregated output replaces the deltas, unless there is none', () => {
  const run = (aggregatedOutput) =>
    session().feed(
      t.started(command('c', { status: 'inProgress' })),
      t.notify('item/commandExecution/outputDelta', { itemId: 'c', delta: 'streamed' }),
      t.completed(command('c', { aggregatedOutput })),
    ).items[0].output;
  expect([run('all'), run(null)]).toEqual(['all', 'streamed']);
});

test('progress shows while a tool runs', () => {
  const call = { type: 'mcpToolCall', id: 'm', server: 's', tool: 'find' };
  const live = session().feed(t.started(call), t.notify('item/mcpToolCall/progress', { itemId: 'm', message: 'Half' }));
  expect(live.items[0].progress).toBe('Half');
  expect(live.feed(t.completed(call)).items[0].progress).toBeUndefined();
});

test('the checklist is one item with the latest steps', () => {
  const [plan] = play('plan-updates').ofKind('plan');
  expect(new Set(plan.steps.map(({ status }) => status))).toEqual(new Set(['completed']));
});

test('the answer in turn/completed reaches a client that missed it', () => {
  expect(answersOf(session().feed(t.end('completed', { items: [said('a', 'Done')] })).turns[0])).toMatchObject([
    { text: 'Done' },
  ]);
});

test('a turn that an earlier one led to is shown', () => {
  const next = script('T', 'next');
  const live = session('T').feed(t.start(), t.end(), next.start({ rootTurnId: 't' }), saying('a', 'More', next));
  expect(live.turns).toMatchObject([{ id: 't' }, { id: 'next', status: 'running' }]);
});

describe('a sub-agent', () => {
  const [child, grandchild] = [script('C', 'ct'), script('G', 'gt')];
  const outline = (items) =>
    items.map((item) => (item.kind === 'agent' ? outline(item.items) : (item.text ?? item.kind)));

  test('nests its work under one item', () => {
    expect(play('sub-agent').ofKind('agent')).toMatchObject([
      {
        name: 'review_format',
        status: 'completed',
        items: [{ phase: 'commentary' }, { kind: 'command' }, { phase: 'final_answer' }],
      },
    ]);
  });

  test('nests to any depth, with its approvals, even before the items that link it', () => {
    const live = session().feed(
      grandchild.start({ rootTurnId: 't' }),
      saying('same-id', 'Deep', grandchild),
      grandchild.approval(0),
      child.start({ rootTurnId: 't' }),
      saying('same-id', 'Middle', child),
      child.completed(spawned('G')),
      t.start(),
      saying('same-id', 'Top'),
      t.completed(spawned('C')),
    );
    expect(outline(live.turns[0].items)).toEqual(['Top', ['Middle', ['Deep', 'request']]]);
    expect(live.decide(live.ofKind('request')[0], 'accept').message).toEqual({ id: 0, result: { decision: 'accept' } });
  });

  test('is never taken for the first thread', () => {
    const started = (thread) => ({ method: 'thread/started', params: { thread } });
    const live = session().feed(
      started({ id: 'C', parentThreadId: 'T' }),
      saying('a', 'Sub', child),
      saying('b', 'Main'),
    );
    expect(speech(live)).toEqual(['Main']);
  });

  test('started by a spawnAgent call is one item', () => {
    const call = { type: 'collabAgentToolCall', id: 's', tool: 'spawnAgent', prompt: 'Look' };
    const live = session().feed(
      t.started(call),
      saying('a', 'Seen', child),
      t.completed({ ...call, receiverThreadIds: ['C'] }),
      child.end(),
    );
    expect(live.turns[0].items).toMatchObject([
      { kind: 'agent', prompt: 'Look', status: 'completed', items: [{ text: 'Seen' }] },
    ]);
  });

  test('that fails shows its error and expires its request, and the turn goes on', () => {
    const live = session().feed(
      t.completed(spawned('C')),
      child.approval(0),
      child.end('failed', { error: { message: 'Quota' } }),
    );
    expect(live.turns).toMatchObject([
      {
        status: 'running',
        items: [{ status: 'failed', items: [{ status: 'expired' }, { type: 'error', text: 'Quota' }] }],
      },
    ]);
  });

  test.each([
    ['before', [child.approval(0), t.end()]],
    ['after', [t.end(), child.approval(0)]],
  ])('can still be answered when it asks %s the end of the turn that started it', (_, messages) => {
    const live = session().feed(t.completed(spawned('C')), child.start(), messages);
    expect(live.turns[1]).toMatchObject({ status: 'running', items: [{ status: 'pending' }] });
    live.store.apply(live.decide(live.ofKind('request')[0], 'accept').events);
    expect(live.feed(child.resolved(0)).turns[1].status).toBe('completed');
    expect(live.ofKind('request')).toMatchObject([{ answer: { optionId: 'accept' } }]);
  });

  test('shows further work in the turn that asks for it', () => {
    const [next, again] = [script('T', 'next'), script('C', 'again')];
    const live = session().feed(t.completed(spawned('C')), child.completed(said('a', 'One')), child.end(), t.end());
    live.feed(next.start(), again.start(), again.completed(said('b', 'Two')));
    expect(live.turns.map(({ items }) => outline(items))).toEqual([[['One']], [['Two']]]);
  });

  test('gets its stored work from a read of its own thread, in either order', () => {
    const history = threadRead([stored('t', [spawned('C')]), stored('later', [spawned('C', 'completed')])]);
    const own = threadRead([stored('ct', [said('a', 'Found')])], 'C');
    own.result.thread.parentThreadId = 'T';
    for (const messages of [
      [history, own, history, own],
      [own, history],
    ]) {
      expect(session('T').feed(messages).turns[0].items).toMatchObject([
        { status: 'completed', items: [{ text: 'Found' }] },
      ]);
    }
  });

  test('that names its own parent makes no loop', () => {
    const live = session().feed(
      t.completed(spawned('C')),
      child.completed(spawned('T')),
      child.completed(spawned('C')),
      saying('a', 'Top'),
    );
    expect(outline(live.turns[0].items)).toEqual([[[]], 'Top']);
  });
});
