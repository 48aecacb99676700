import { readFileSync } from 'node:fs';
import { codexAdapter } from '../../../src/adapters/codex/index.js';
import { groupTurn, TurnStore } from '../../../src/model/index.js';
import { walkItems } from '../../../src/model/tree.js';

const fixture = (name) => readFileSync(new URL(`../../fixtures/codex/${name}`, import.meta.url), 'utf8');

export const expected = JSON.parse(fixture('expected.json')).traces;
export const traceNames = Object.keys(expected).map((file) => file.replace('.jsonl', ''));
export const trace = (name) =>
  fixture(`${name}.jsonl`)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
export const serverMessages = (name) => trace(name).flatMap(({ dir, msg }) => (dir === 'server' ? msg : []));
export const liveMessages = (name) => serverMessages(name).filter(({ method }) => method);
export const historyResponses = (name) =>
  serverMessages(name).filter(({ result }) => result?.thread?.turns.length || result?.data?.length);
export const mainThread = (name) => expected[`${name}.jsonl`].turns[0].threadId;

/** An adapter wired to a store, as a host does it. */
export function session(threadId?, store = new TurnStore()) {
  const errors = [];
  const codex = codexAdapter({ threadId, onError: (error) => errors.push(error) });
  const self = {
    codex,
    store,
    errors,
    feed(...messages) {
      for (const message of messages.flat()) {
        store.apply(message?.result?.data ? codex.readPage(threadId, message.result) : codex.read(message));
      }
      return self;
    },
    get turns() {
      return store.turns;
    },
    /** Every item of every turn, nested ones too. */
    get items() {
      return store.turns.flatMap((turn) => [...walkItems(turn.items)]);
    },
    ofKind: (kind) => self.items.filter((item) => item.kind === kind),
    decide(request, optionId, answers?, secret?) {
      const turn = store.turns.find(({ items }) => [...walkItems(items)].some(({ id }) => id === request.id));
      return codex.reply({ detail: { turnId: turn.id, requestId: request.requestId, optionId, answers }, secret });
    },
  };
  return self;
}

export const play = (name) => session(mainThread(name)).feed(liveMessages(name));
export const answersOf = (turn) => groupTurn(turn).flatMap((part) => (part.type === 'answer' ? part.message : []));

/** Builders for the messages of one turn. */
export function script(threadId = 'T', turnId = 't') {
  const notify = (method, params) => ({ method, params: { threadId, turnId, ...params } });
  const turn = (method, fields) => ({ method, params: { threadId, turn: { id: turnId, items: [], ...fields } } });
  return {
    notify,
    start: (fields?) => turn('turn/started', { status: 'inProgress', ...fields }),
    end: (status = 'completed', fields?) => turn('turn/completed', { status, ...fields }),
    started: (item) => notify('item/started', { item }),
    completed: (item) => notify('item/completed', { item }),
    delta: (itemId, delta) => notify('item/agentMessage/delta', { itemId, delta }),
    retry: () => notify('error', { error: { message: 'Reconnecting' }, willRetry: true }),
    request: (id, method, params) => ({ id, ...notify(method, params) }),
    approval: (id, params?) => ({
      id,
      ...notify('item/commandExecution/requestApproval', { itemId: 'c', command: 'make clean', ...params }),
    }),
    resolved: (requestId) => ({ method: 'serverRequest/resolved', params: { threadId, requestId } }),
  };
}

export const user = (id, text) => ({ type: 'userMessage', id, content: [{ type: 'text', text }] });
export const said = (id, text, phase = 'final_answer') => ({ type: 'agentMessage', id, text, phase });
export const command = (id, fields?) => ({
  type: 'commandExecution',
  id,
  command: 'ls',
  status: 'completed',
  ...fields,
});
export const spawned = (agentThreadId, kind = 'started') => ({
  type: 'subAgentActivity',
  id: `${kind}-${agentThreadId}`,
  kind,
  agentThreadId,
  agentPath: `/root/${agentThreadId}`,
});
export const stored = (id, items, fields?) => ({ id, status: 'completed', items, ...fields });
export const threadRead = (turns, id = 'T') => ({ id: 1, result: { thread: { id, turns } } });
export const page = (data, nextCursor = null) => ({ id: 1, result: { data, nextCursor } });
