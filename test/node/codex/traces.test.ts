import { describe, expect, test } from 'vitest';
import { groupTurn } from '../../../src/model/index.js';
import { answersOf, expected, liveMessages, mainThread, serverMessages, session, traceNames } from './support.js';

const NOTICES = {
  compaction: 'contextCompaction',
  'review-started': 'enteredReviewMode',
  'review-ended': 'exitedReviewMode',
  wait: 'sleep',
};
const KINDS = { command: 'commandExecution', 'file-change': 'fileChange', 'web-search': 'webSearch', proposal: 'plan' };

/** Codex's name for an item that expected.json counts as activity. */
function activityType(item) {
  if (item.kind === 'message') return item.note ? undefined : item.role === 'reasoning' ? 'reasoning' : 'agentMessage';
  if (item.kind === 'notice')
    return item.type === 'wait' && !item.durationMs ? 'collabAgentToolCall' : NOTICES[item.type];
  if (item.kind === 'tool') return item.server ? 'mcpToolCall' : 'dynamicToolCall';
  return { ...KINDS, image: 'imageView', agent: 'subAgentActivity', unknown: 'unknown' }[item.kind];
}

function expectTurn(turn, wanted) {
  const segments = groupTurn(turn);
  expect(turn.status).toBe(wanted.status === 'inProgress' ? 'running' : wanted.status);
  expect(segments.filter(({ type }) => type === 'prompt').map(({ message }) => message.text)).toEqual(
    [wanted.userText ?? [], wanted.steeredTexts].flat(),
  );

  const answers = answersOf(turn);
  const final = answers.findLast(({ phase }) => phase !== 'partial_answer');
  expect(final?.text ?? null).toBe(wanted.finalAnswer);
  expect(final ? !final.cutOff && !final.streaming : null).toBe(wanted.finalAnswerComplete);

  // Abandoned text is gone if a retry replaced it or it never began.
  const others = turn.items.filter((item) => item.note || (answers.includes(item) && item !== final));
  expect(
    others.map(({ note, cutOff, phase, text }) => ({ kind: cutOff ? 'abandoned' : note ? 'async' : phase, text })),
  ).toEqual(wanted.otherAnswers.filter(({ kind, text }) => kind !== 'abandoned' || (text && !wanted.retries)));

  const activity = {};
  for (const item of segments.flatMap(({ items = [] }) => items)) {
    const type = activityType(item);
    // One agent item stands for the reports of both its start and its end.
    if (type) activity[type] = (activity[type] ?? 0) + (item.kind === 'agent' ? 2 : 1);
  }
  expect(activity).toEqual(wanted.activity);
}

describe.each(traceNames)('%s', (name) => {
  const { turns, snapshots } = expected[`${name}.jsonl`];

  test.each([...new Set(turns.map(({ threadId }) => threadId))].slice(0, name === 'sub-agent' ? 1 : undefined))(
    'thread %s shows the expected turns',
    (threadId) => {
      const live = session(threadId).feed(liveMessages(name));
      const wanted = turns.filter((turn) => turn.threadId === threadId);
      expect(live.errors).toEqual([]);
      expect(live.turns.map(({ id }) => id)).toEqual(wanted.map(({ turnId }) => turnId));
      expect(JSON.parse(JSON.stringify(live.turns))).toStrictEqual(live.turns);
      live.turns.forEach((turn, index) => {
        const { error, pendingRequests, planUpdates, retries, unfinished } = wanted[index];
        const count = (matches) => turn.items.filter(matches).length;
        expectTurn(turn, wanted[index]);
        expect(turn.error?.message).toBe(error?.message);
        expect(count(({ status }) => status === 'pending')).toBe(pendingRequests.length);
        expect(count(({ kind }) => kind === 'plan')).toBe(Math.min(planUpdates, 1));
        expect(count(({ type }) => type === 'retry')).toBe(Math.min(retries, 1));
        expect(count(({ status, streaming }) => status === 'running' || streaming)).toBe(
          unfinished.filter((type) => type !== 'agentMessage').length,
        );
      });
    },
  );

  test('needs no thread id', () => {
    const ids = (threadId?) =>
      session(threadId)
        .feed(liveMessages(name))
        .turns.map(({ id }) => id);
    expect(ids()).toEqual(ids(mainThread(name)));
  });

  // A review's two stored turns become one: see history.test.ts.
  if (name !== 'review-mode' && snapshots.length) {
    test.each(snapshots)('response $responseId ($method) shows the expected turns', ({ responseId, method, turns }) => {
      const response = serverMessages(name).find(({ id, result }) => id === responseId && result);
      const loaded = session(response.result.thread?.id ?? mainThread(name)).feed(response);
      const wanted = method === 'thread/turns/list' ? turns.toReversed() : turns;
      expect(loaded.turns.map(({ id }) => id)).toEqual(wanted.map(({ turnId }) => turnId));
      loaded.turns.forEach((turn, index) => expectTurn(turn, wanted[index]));
    });
  }
});
