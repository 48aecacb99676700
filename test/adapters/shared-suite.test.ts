import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AdapterError } from '../../src/adapters/adapter.js';
import { groupTurn, TurnStore } from '../../src/model/index.js';
import { walkItems } from '../../src/model/tree.js';
import { damaged } from '../node/adapters/damage.js';
import { answersOf, connect, outline, without } from '../node/adapters/support.js';
import { acp } from './drivers/acp.js';
import { agUi } from './drivers/ag-ui.js';
import { aiSdk } from './drivers/ai-sdk.js';
import { claude } from './drivers/claude.js';
import { codex } from './drivers/codex.js';
import { openaiResponses } from './drivers/openai-responses.js';

const ANSWER = 'It rounds **down**: 845.75 → 845. 请先备份 👩🏽‍🚀';
const WORK = [
  { think: 'The total is off by one.' },
  { say: 'Let me look it up.' },
  { tool: 'lookup', input: { sku: 'A-1' }, output: '845 cents' },
  { say: ANSWER },
];
const asking = (ask) => [
  { say: 'I will refund it.' },
  { tool: 'refund', input: { cents: 846 }, output: 'Refunded', ask },
  { say: 'That is all.' },
];

describe.each(Object.entries({ codex, aiSdk, openaiResponses, claude, acp, agUi }))('%s', (_, driver) => {
  const fresh = () => connect(driver.createAdapter);
  const restore = driver.restore ?? ((app, messages) => app.history(messages));

  async function talk(...scripts) {
    const app = fresh();
    const agent = await driver.open(app);
    for (const [index, steps] of scripts.entries()) await agent.converse(`Question ${index + 1}`, steps);
    expect(app.errors).toEqual([]);
    return { app, agent };
  }

  /** The turns after each call of a finished conversation. */
  function momentsOf({ calls }) {
    const app = fresh();
    return calls.map((call) => app.replay([call]).turns);
  }

  const untilAsked = ({ calls }) =>
    calls.slice(
      0,
      calls.findIndex(([method]) => method === 'decide'),
    );

  test('shows the prompt, reasoning, text and tools in order', async () => {
    const { app } = await talk(WORK);
    expect(app.turns.map(({ status }) => status)).toEqual(['completed']);
    expect(outline(app.turn)).toEqual([
      'user: Question 1',
      'reasoning: The total is off by one.',
      'assistant: Let me look it up.',
      'tool completed lookup',
      `assistant: ${ANSWER}`,
    ]);
    expect(app.ofKind('tool')[0]).toMatchObject({
      input: { sku: 'A-1' },
      output: [{ type: 'text', text: '845 cents' }],
    });
    expect(app.items.filter((item) => item.streaming || item.cutOff)).toEqual([]);
    expect(app.turns).toStrictEqual(without(app.turns));
  });

  test('invents no phase: nothing folds while the turn runs, and the closing text is the answer', async () => {
    const { app } = await talk(WORK);
    const running = momentsOf(app)
      .flat()
      .filter(({ status }) => status === 'running');
    expect(running.flatMap(({ items }) => items).filter(({ phase }) => phase)).toEqual([]);
    expect(running.flatMap((turn) => groupTurn(turn)).filter(({ canCollapse }) => canCollapse)).toEqual([]);
    expect(answersOf(app.turn)).toEqual([ANSWER]);
    expect(groupTurn(app.turn)[1]).toMatchObject({ type: 'group', canCollapse: true });
  });

  test('streams text by appending to one item', async () => {
    const { app } = await talk([{ say: ANSWER }]);
    const seen = momentsOf(app).flatMap((turns) => turns[0]?.items[1] ?? []);
    expect(new Set(seen.map(({ id }) => id)).size).toBe(1);
    expect(new Set(seen.filter(({ streaming }) => streaming).map(({ text }) => text)).size).toBeGreaterThan(4);
    expect(seen.every(({ text }, index) => text.startsWith(seen[index - 1]?.text ?? ''))).toBe(true);
  });

  test('an approval waits in the running turn and shows what it is for', async () => {
    const { app } = await talk(asking('allow'));
    const waiting = fresh().replay(untilAsked(app));
    expect(waiting.turn.status).toBe('running');
    expect(JSON.stringify(waiting.pending)).toMatch(/refund.*846/);
  });

  test('allowing reaches the agent, and the same turn goes on', async () => {
    const { app, agent } = await talk(asking('allow'));
    expect(agent.ran).toEqual(['refund']);
    expect(app.turns.map(({ status }) => status)).toEqual(['completed']);
    expect(app.ofKind('request')).toMatchObject([{ status: 'answered', answer: {} }]);
    expect(app.ofKind('tool')).toMatchObject([{ status: 'completed', output: [{ text: 'Refunded' }] }]);
    expect(answersOf(app.turn)).toEqual(['That is all.']);
  });

  test('denying reaches the agent, and the call does not show as run', async () => {
    const { app, agent } = await talk(asking('deny'));
    const [{ options, answer }] = app.ofKind('request');
    expect(agent.ran).toEqual([]);
    expect(app.turns.map(({ status }) => status)).toEqual(['completed']);
    expect(options.find(({ id }) => id === answer.optionId).effect).toBe('deny');
    expect(app.ofKind('tool').filter(({ status }) => status !== 'declined')).toEqual([]);
  });

  test('a reply that could not be sent can be given again, and differently', async () => {
    const { calls } = (await talk(asking('allow'))).app;
    const asked = untilAsked({ calls });
    const app = fresh().replay(asked);
    const [{ requestId, options }] = app.pending;
    app.adapter.reply({
      detail: { turnId: app.turn.id, requestId, optionId: options.find(({ effect }) => effect === 'deny').id },
    });
    expect(without(app.replay(calls.slice(asked.length)).turns, 'requestId')).toEqual(
      without(fresh().replay(calls).turns, 'requestId'),
    );
  });

  test('a request id is never used again, and a stale card is refused', async () => {
    const { app } = await talk(asking('allow'), asking('allow'));
    const restarted = fresh().replay(untilAsked(app));
    const ids = [...app.ofKind('request'), ...restarted.pending].map(({ requestId }) => requestId);
    expect(new Set(ids).size).toBe(3);
    const [stale] = app.ofKind('request');
    expect(() => app.decide('allow', undefined, stale)).toThrow('no longer open');
    const detail = { turnId: restarted.turn.id, requestId: stale.requestId, optionId: stale.answer.optionId };
    expect(() => restarted.adapter.reply({ detail })).toThrow('no longer open');
    expect(() => restarted.adapter.reply({ detail: { ...detail, requestId: ids[2], optionId: 'other' } })).toThrow();
    expect(restarted.decide('allow')).toBeDefined();
  });

  test('an error fails the turn, keeps its work, and leaves the next turn alone', async () => {
    const { app } = await talk([...WORK.slice(0, 3), { fail: 'The model is overloaded.' }], [{ say: 'Back again.' }]);
    expect(app.turns).toMatchObject([
      { status: 'failed', error: { message: 'The model is overloaded.' } },
      { status: 'completed' },
    ]);
    expect(outline(app.turns[0])).toHaveLength(4);
    expect(outline(app.turn)).toEqual(['user: Question 2', 'assistant: Back again.']);
  });

  test('an interrupt keeps the text so far, marked as cut off', async () => {
    const { app } = await talk([{ hang: 'The first of many reasons is' }], [{ say: 'Back again.' }]);
    expect(app.turns.map(({ status }) => status)).toEqual(['interrupted', 'completed']);
    expect(app.turns[0].items[1]).toMatchObject({ text: 'The first of many reasons is', cutOff: true });
    expect(outline(app.turn)).toEqual(['user: Question 2', 'assistant: Back again.']);
  });

  test('history ends in the same state as the live stream, ids included, and doubles nothing', async () => {
    const { app, agent } = await talk(WORK, [{ say: 'Short.' }], WORK);
    const messages = await agent.history();
    const loaded = restore(fresh(), messages);
    expect(loaded.errors).toEqual([]);
    expect(without(loaded.turns, 'startedAt', 'completedAt')).toEqual(app.turns);
    expect(without(restore(app, messages).turns, 'startedAt', 'completedAt')).toEqual(
      without(loaded.turns, 'startedAt', 'completedAt'),
    );
  });

  test('the stream goes on after history', async () => {
    const { app, agent } = await talk(WORK);
    const loaded = restore(fresh(), await agent.history());
    const before = app.calls.length;
    await agent.converse('Question 2', asking('allow'));
    loaded.replay(app.calls.slice(before));
    const kept = (turns) => without(turns, 'requestId', 'startedAt', 'completedAt');
    expect(kept(loaded.turns)).toEqual(kept(app.turns));
  });

  test('a replay applied in one batch ends in the same state', async () => {
    const { app } = await talk(WORK, [{ hang: 'Well' }], [{ fail: 'No.' }], WORK);
    const [adapter, store] = [driver.createAdapter(), new TurnStore()];
    store.apply(app.calls.flatMap(([method, ...args]) => adapter[method](...args)));
    expect(store.turns).toEqual(app.turns);
  });

  test('unknown events and unreadable input change nothing', async () => {
    const { app } = await talk(WORK);
    const junk = [null, 7, 'text', [], { type: 7, method: 7, update: 7 }];
    const noisy = fresh();
    for (const call of app.calls) {
      noisy.replay([call]);
      for (const message of [...driver.unknown, ...junk]) expect(noisy.adapter.read(message)).toEqual([]);
    }
    expect(noisy.turns).toEqual(app.turns);
    expect(noisy.errors.map(({ input }) => input)).toEqual(app.calls.flatMap(() => junk));
    expect(noisy.errors[0]).toBeInstanceOf(AdapterError);
  });

  test('a damaged message never throws, and one that is reported harms nothing', async () => {
    const { app } = await talk(WORK, [{ hang: 'Well' }], [{ fail: 'No.' }], asking('allow'));
    const calls = untilAsked(app);
    const messages = calls.flatMap(([method, message]) =>
      method === 'read' ? without([message], 'agent', 'signal') : [],
    );
    const whole = without(fresh().replay(calls).turns, 'requestId');
    fc.assert(
      fc.property(fc.nat(calls.length), damaged(messages), (position, message) => {
        const hurt = fresh().replay(calls.slice(0, position));
        const events = hurt.adapter.read(message);
        hurt.store.apply(events);
        const refused = hurt.errors.length > 0 && events.length === 0;
        hurt.replay(calls.slice(position));
        if (refused) expect(without(hurt.turns, 'requestId')).toEqual(whole);
        for (const turn of hurt.turns) {
          const items = [...walkItems(turn.items)];
          expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
          expect(
            items.filter(
              (item) => typeof item.id !== 'string' || (item.kind === 'message' && typeof item.text !== 'string'),
            ),
          ).toEqual([]);
          groupTurn(turn);
        }
      }),
      { numRuns: 600 },
    );
  });

  test.skipIf(driver === codex)(
    'stopping expires an approval; an abort interrupts, and any other error fails',
    async () => {
      const calls = untilAsked((await talk(asking('allow'))).app);
      const stopped = (error?) => fresh().replay(calls).stop(error);
      const app = stopped();
      expect(app.ofKind('request')).toMatchObject([{ status: 'expired' }]);
      expect(() => app.decide('allow', undefined, app.ofKind('request')[0])).toThrow('no longer open');
      expect(stopped(new DOMException('Stopped', 'AbortError')).turn.status).toBe('interrupted');
      expect(stopped(new TypeError('fetch failed')).turn).toMatchObject({
        status: 'failed',
        error: { message: 'fetch failed' },
      });
    },
  );

  test.skipIf(driver === codex)('a clock gives turns and items their times', async () => {
    let time = 1000;
    const { turn } = connect(driver.createAdapter, { now: () => ++time }).replay((await talk(WORK)).app.calls);
    expect(turn.startedAt).toBe(1001);
    for (const { startedAt, completedAt } of [turn, ...turn.items.slice(1)])
      expect(completedAt).toBeGreaterThan(startedAt);
  });
});
