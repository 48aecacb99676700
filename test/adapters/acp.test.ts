import * as sdk from '@agentclientprotocol/sdk';
import { expect, test } from 'vitest';
import { acpAdapter } from '../../src/adapters/acp/index.js';
import { groupTurn } from '../../src/model/index.js';
import { answersOf, connect, outline } from '../node/adapters/support.js';
import { chunk, link, OPTIONS } from './drivers/acp.js';

const sessionId = 'S';

/** Plays one prompt on the real SDK. The adapter sees nothing but the wire, in both directions. */
async function run(play, decide?) {
  const app = connect(acpAdapter);
  const moments = [];
  const handle = async ({ client }) => {
    const send = async (...updates) => {
      for (const update of updates)
        await client.notify('session/update', update.update ? update : { sessionId, update });
    };
    return { stopReason: (await play(send, client)) ?? 'end_turn' };
  };
  const answer = () => decide(app).result;
  const agent = link(
    sdk
      .agent({ name: 'scripted' })
      .onRequest('session/prompt', handle)
      .onRequest('session/load', async (context) => (await handle(context), {})),
    sdk
      .client({ name: 'app' })
      .onNotification('session/update', () => {})
      .onRequest('session/request_permission', answer)
      .onRequest('elicitation/create', answer),
    (message) => moments.push(app.read(message).turn),
  );
  await agent.request('session/prompt', { sessionId, prompt: [{ type: 'text', text: 'Why?' }] }).catch(() => {});
  expect(app.errors).toEqual([]);
  return { app, agent, moments };
}

const say = (text, fields?) => chunk('agent_message', text, fields);
const call = (toolCallId, fields) => ({ sessionUpdate: 'tool_call', toolCallId, title: toolCallId, ...fields });
const change = (toolCallId, fields) => ({ sessionUpdate: 'tool_call_update', toolCallId, ...fields });

test('a new message id starts a message; without ids, only other work does', async () => {
  const { app } = await run((send) =>
    send(
      say('A'),
      { sessionUpdate: 'usage_update', used: 1, size: 2 },
      say('B'),
      call('t', {}),
      say('C'),
      change('t', { status: 'completed' }),
      say('D'),
      say('E', { messageId: '1' }),
      say('F', { messageId: '1' }),
      say('G', { messageId: '2' }),
    ),
  );
  expect(outline(app.turn)).toEqual([
    'user: Why?',
    'assistant: AB',
    'tool completed other',
    'assistant: CD',
    'assistant: EF',
    'assistant: G',
  ]);
});

test("Codex's phase splits messages that have no ids, and folds the work", async () => {
  const phased = (text, phase) => say(text, { _meta: { codex: { phase } } });
  const { app, moments } = await run((send) =>
    send(phased('Looking.', 'commentary'), phased('Be', 'final_answer'), phased('cause.', 'final_answer')),
  );
  expect(app.turn.items.slice(1)).toMatchObject([{ phase: 'commentary' }, { phase: 'final_answer', text: 'Because.' }]);
  const folded = moments.find((turn) => groupTurn(turn)[1]?.canCollapse);
  expect([folded.status, answersOf(folded)]).toEqual(['running', ['Be']]);
});

test('tool calls are commands, reads and diffs by their kind and content', async () => {
  const { app } = await run((send) =>
    send(
      call('run', { kind: 'execute', rawInput: { command: ['bash', '-lc', 'npm test'] } }),
      ...['FA', 'IL'].map((data) => change('run', { _meta: { terminal_output_delta: { data } } })),
      change('run', { status: 'failed', _meta: { terminal_exit: { exit_code: 1 } } }),
      call('read', { kind: 'read', status: 'completed', locations: [{ path: '/a.js' }] }),
      call('edit', { kind: 'edit' }),
      change('edit', {
        content: [{ type: 'diff', path: '/a.js', oldText: 'keep\nfloor\n', newText: 'keep\nround\n' }],
      }),
      change('edit', { status: 'completed', content: [{ type: 'content', content: { type: 'text', text: 'Done' } }] }),
      { sessionUpdate: 'plan', entries: [{ content: 'Test', priority: 'high', status: 'in_progress' }] },
    ),
  );
  expect(app.turn.items.slice(1)).toMatchObject([
    { kind: 'command', status: 'failed', command: 'npm test', output: 'FAIL', exitCode: 1 },
    { kind: 'command', explores: [{ type: 'read', path: '/a.js' }] },
    { kind: 'file-change', status: 'completed', changes: [{ diff: '@@ -1,2 +1,2 @@\n keep\n-floor\n+round\n' }] },
    { kind: 'plan', steps: [{ text: 'Test', status: 'running' }] },
  ]);
});

test("a permission request offers the agent's own options", async () => {
  let answer;
  const toolCall = { toolCallId: 't', title: 'Clean up', kind: 'execute', rawInput: { command: 'make clean' } };
  const { app } = await run(
    async (_, client) =>
      void (answer = await client.request('session/request_permission', { sessionId, toolCall, options: OPTIONS })),
    (app) => app.decide('allow-always'),
  );
  expect(answer).toEqual({ outcome: { outcome: 'selected', optionId: 'always' } });
  expect(app.ofKind('request')).toMatchObject([
    {
      type: 'command',
      command: 'make clean',
      text: 'Clean up',
      options: OPTIONS.map(({ optionId, name }) => ({ id: optionId, label: name })),
    },
  ]);
});

test('a request number that is used again expires the card that had it', () => {
  const ask = (command) => ({
    id: 0,
    method: 'session/request_permission',
    params: { sessionId, options: OPTIONS, toolCall: { toolCallId: command, kind: 'execute', rawInput: { command } } },
  });
  const app = connect(acpAdapter).prompt('Why?').read(ask('ls'), ask('rm'));
  expect(app.ofKind('request').map(({ status }) => status)).toEqual(['expired', 'pending']);
  expect(app.decide('deny')).toMatchObject({ jsonrpc: '2.0', id: 0 });
});

test('an elicitation is a form', async () => {
  let answer;
  const requestedSchema = { type: 'object', properties: { seats: { type: 'integer' } }, required: ['seats'] };
  await run(
    async (_, client) =>
      void (answer = await client.request('elicitation/create', {
        sessionId,
        mode: 'form',
        message: 'How many?',
        requestedSchema,
      })),
    (app) => app.decide('submit', { seats: 3 }),
  );
  expect(answer).toEqual({ action: 'accept', content: { seats: 3 } });
});

test('other sessions are left out, and a sub-agent nests', async () => {
  const agent = (state) => ({ sessionUpdate: 'subagent_update', sessionId: 'child', title: 'Audit', state: { state } });
  const { app } = await run((send) =>
    send(
      { sessionId: 'other', update: say('Not ours') },
      agent('running'),
      { sessionId: 'child', update: say('Found it') },
      agent('idle'),
      say('Done.'),
    ),
  );
  expect(outline(app.turn)).toEqual(['user: Why?', 'agent completed Audit', 'assistant: Done.']);
  expect(app.turn.items[1].items).toEqual([
    { kind: 'message', id: 'child:text-1', role: 'assistant', text: 'Found it' },
  ]);
});

test('a sub-agent that outlives its turn does not write into the next one', () => {
  const app = connect(acpAdapter).prompt('One');
  app.read(
    { sessionId, update: { sessionUpdate: 'subagent_update', sessionId: 'child' } },
    { sessionId: 'child', update: say('Fou') },
    { stopReason: 'end_turn' },
  );
  app.prompt('Two').read({ sessionId, update: say('Main') }, { sessionId: 'child', update: say('nd') });
  expect([outline(app.turns[0].items[1]), outline(app.turn)]).toEqual([
    ['assistant: Found'],
    ['user: Two', 'assistant: Main'],
  ]);
});

test('stop reasons and errors end the turn', async () => {
  expect((await run(async (send) => (await send(say('It')), 'max_tokens'))).app.turn).toMatchObject({
    status: 'failed',
    items: [{}, { cutOff: true }],
  });
  expect((await run(() => 'refusal')).app.turn.error.code).toBe('refusal');
  expect((await run(() => Promise.reject(new sdk.RequestError(-32603, 'Overloaded')))).app.turn.error.message).toBe(
    'Overloaded',
  );
});

test('an echoed prompt shows once, and loading the session again doubles nothing', async () => {
  const { app, agent } = await run((send) =>
    send(chunk('user_message', 'Wh'), chunk('user_message', 'y?'), say('So.')),
  );
  const { turns } = app;
  expect(turns.map(outline)).toEqual([['user: Why?', 'assistant: So.']]);
  await agent.request('session/load', { sessionId, cwd: '/shop', mcpServers: [] });
  expect(app.turns).toEqual(turns);
});

test('an error that the app answers with does not fail the prompt that has the same number', () => {
  const app = connect(acpAdapter).read(
    { id: 1, method: 'session/prompt', params: { sessionId, prompt: [] } },
    { id: 1, method: 'fs/read_text_file', params: { sessionId, path: '/gone' } },
    { id: 1, error: { code: -32002, message: 'Not found' } },
  );
  expect(app.turn.status).toBe('running');
  expect(app.read({ id: 1, error: { code: -32603, message: 'Overloaded' } }).turn.error.message).toBe('Overloaded');
});

test('the late answer to a cancelled prompt does not end the next turn', () => {
  const prompt = (id) => ({
    id,
    method: 'session/prompt',
    params: { sessionId, prompt: [{ type: 'text', text: 'Why?' }] },
  });
  const app = connect(acpAdapter).read(prompt(1), { method: 'session/cancel', params: { sessionId } }, prompt(2), {
    id: 1,
    result: { stopReason: 'cancelled' },
  });
  expect(app.turns.map(({ status }) => status)).toEqual(['interrupted', 'running']);
});
