import { createOpenAI } from '@ai-sdk/openai';
import { readUIMessageStream, tool } from 'ai';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { aiSdkAdapter } from '../../src/adapters/ai-sdk/index.js';
import { groupTurn } from '../../src/model/index.js';
import { answersOf, connect, outline, without } from '../node/adapters/support.js';
import { chatOn, finish, modelOf, streamed } from './drivers/ai-sdk.js';
import { message, responseEvents, serve } from './drivers/openai-responses.js';

const PROMPT = { id: 'u', role: 'user', parts: [{ type: 'text', text: 'Why?' }] };
const call = (toolName, toolCallId = 'call') => ({ type: 'tool-call', toolCallId, toolName, input: '{}' });
const toolOf = (execute?) => tool({ inputSchema: z.object({}), execute });
const source = (id) => ({ type: 'source', sourceType: 'url', id, url: `https://example.com/${id}`, title: id });

/** Runs one prompt, seen both as chunks and, as `useChat` gives it, as ever newer messages. */
async function run(settings) {
  const [app, viaMessages] = [connect(aiSdkAdapter), connect(aiSdkAdapter)];
  const moments = [];
  const chat = chatOn(
    () => settings,
    (chunk) => moments.push(app.read(chunk).turn),
    () => viaMessages.history(chat.messages, { running: true }),
  );
  app.prompt(PROMPT);
  await chat.sendMessage(PROMPT);
  viaMessages.history(chat.messages, { error: chat.error });
  expect([...app.errors, ...viaMessages.errors]).toEqual([]);
  return { app, viaMessages, chat, moments };
}

async function runBothWays(settings) {
  const { app, viaMessages, ...rest } = await run(settings);
  expect(without(viaMessages.turns, 'requestId')).toEqual(without(app.turns, 'requestId'));
  return { app, viaMessages, ...rest };
}

test("the OpenAI provider's phase folds the work at the answer's first text", async () => {
  const output = [
    message('m1', 'Looking.', { phase: 'commentary' }),
    message('m2', 'Because it rounds down.', { phase: 'final_answer' }),
  ];
  const openai = createOpenAI(await serve(() => responseEvents('r', output)));
  const { app, moments } = await runBothWays({ model: openai.responses('gpt-5.5') });
  expect(app.turn.items.map(({ phase }) => phase)).toEqual([undefined, 'commentary', 'final_answer']);
  const folded = moments.find((turn) => groupTurn(turn)[1]?.canCollapse);
  expect([folded.status, answersOf(folded)]).toEqual(['running', ['Because']]);
});

test('a step that is reset takes its parts back, as the SDK does', async () => {
  const lookup = (toolCallId) => ({ type: 'tool-input-available', toolCallId, toolName: 'lookup', input: {} });
  const chunks = [
    [
      { type: 'start' },
      { type: 'start-step' },
      lookup('a'),
      { type: 'tool-output-available', toolCallId: 'a', output: 1 },
    ],
    [
      { type: 'start-step' },
      ...streamed('reasoning', 'Hm'),
      ...streamed('text', 'It rounds u').slice(0, -1),
      lookup('b'),
    ],
    [{ type: 'tool-approval-request', toolCallId: 'b', approvalId: 'p' }, { type: 'reset-step' }],
    [...streamed('text', 'It rounds down.'), { type: 'finish' }],
  ].flat();
  const app = connect(aiSdkAdapter).prompt(PROMPT).read(chunks);
  expect(outline(app.turn)).toEqual(['user: Why?', 'tool completed lookup', 'assistant: It rounds down.']);
  let stored;
  for await (stored of readUIMessageStream({ stream: ReadableStream.from(chunks) }));
  expect(connect(aiSdkAdapter).history([PROMPT, stored]).turns).toEqual(app.turns);
});

test('separate texts without sources stay separate', async () => {
  const { app } = await runBothWays({
    model: modelOf([[...streamed('text', 'One'), ...streamed('text', 'Two'), finish('stop')]]),
  });
  expect(answersOf(app.turn)).toEqual(['One', 'Two']);
});

test('sources and citations go to the answer, which stays one message', async () => {
  const cited = streamed('text', 'rounds down').with(-1, {
    type: 'text-end',
    id: '0',
    citations: [{ source: source('b') }],
  });
  const parts = [source('a'), ...streamed('text', 'It '), ...cited, source('b'), ...streamed('text', '.'), source('c')];
  const { app } = await runBothWays({ model: modelOf([[...parts, finish('stop')]]) });
  expect(answersOf(app.turn)).toEqual(['It rounds down.']);
  expect(app.turn.items[1].citations).toEqual(
    ['a', 'b', 'c'].map((id) => ({ title: id, url: `https://example.com/${id}` })),
  );
});

test('a tool that throws, one that does not exist and a call id used twice each keep their row', async () => {
  const responses = [call('throws'), call('missing')].map((part) => [part, finish('tool-calls')]);
  const tools = { throws: toolOf(() => Promise.reject(new Error('No such SKU'))) };
  const { app } = await runBothWays({ model: modelOf([...responses, [finish('stop')]]), tools });
  expect(outline(app.turn).slice(1)).toEqual(['tool failed throws', 'tool failed missing']);
  expect(app.turn.items[1].error).toContain('No such SKU');
});

test("a policy's approvals and denials ask the user nothing", async () => {
  const model = modelOf([[call('read', 'a'), call('wipe', 'b'), finish('tool-calls')], [finish('stop')]]);
  const tools = { read: toolOf(() => 'ok'), wipe: toolOf(() => 'gone') };
  const { app } = await runBothWays({ model, tools, toolApproval: { read: 'approved', wipe: 'denied' } });
  expect(outline(app.turn).slice(1)).toEqual(['tool completed read', 'tool declined wipe']);
});

test('an approval in stored messages keeps its id from one render to the next, and can be answered', async () => {
  const model = modelOf([
    [call('wipe'), finish('tool-calls')],
    [...streamed('text', 'Done.'), finish('stop')],
  ]);
  const { viaMessages, chat } = await runBothWays({
    model,
    tools: { wipe: toolOf(() => 'gone') },
    toolApproval: { wipe: 'user-approval' },
  });
  const { turns } = viaMessages;
  expect(viaMessages.history(structuredClone(chat.messages)).turns).toBe(turns);
  await chat.addToolApprovalResponse(viaMessages.decide('allow'));
  expect(viaMessages.history(chat.messages).turn.status).toBe('running');
  await chat.sendMessage();
  expect(outline(viaMessages.history(chat.messages).turn).slice(1)).toEqual([
    'tool completed wipe',
    'request answered',
    'assistant: Done.',
  ]);
});

test('a tool that runs in the app keeps the turn going until its output comes', async () => {
  const { app } = await run({ model: modelOf([[call('locate'), finish('tool-calls')]]), tools: { locate: toolOf() } });
  expect(app.turn.status).toBe('running');
  app.read(
    { type: 'tool-output-available', toolCallId: 'call', output: { city: 'Oslo' } },
    { type: 'start' },
    { type: 'finish' },
  );
  expect(app.turns).toMatchObject([
    { status: 'completed', items: [{}, { output: [{ type: 'json', value: { city: 'Oslo' } }] }] },
  ]);
});

test('the output limit is an error, with the text marked as cut off', async () => {
  const { app } = await run({ model: modelOf([[...streamed('text', 'It rou'), finish('length')]]) });
  expect(app.turn).toMatchObject({ status: 'failed', error: { code: 'output_limit' }, items: [{}, { cutOff: true }] });
});

test('files are attachments from the user and images from the model', async () => {
  const { app } = await runBothWays({
    model: modelOf([[{ type: 'file', mediaType: 'image/png', data: { type: 'data', data: 'AAAA' } }, finish('stop')]]),
  });
  expect(app.turn.items[1]).toMatchObject({ kind: 'image', origin: 'generated', url: 'data:image/png;base64,AAAA' });
  app.prompt({
    id: 'v',
    parts: [{ type: 'file', mediaType: 'application/pdf', filename: 'a.pdf', url: 'https://example.com/a' }],
  });
  expect(app.turn.items[0].attachments).toEqual([{ type: 'file', name: 'a.pdf', url: 'https://example.com/a' }]);
});

test('a steering message stays in its turn', () => {
  const steer = { type: 'steering-message', id: 's', parts: [{ type: 'text', text: 'Shorter' }] };
  const app = connect(aiSdkAdapter)
    .prompt('Why?')
    .read(streamed('text', 'Well'), steer, streamed('text', 'So'), { type: 'finish' });
  expect(app.turns.map(outline)).toEqual([['user: Why?', 'assistant: Well', 'user: Shorter', 'assistant: So']]);
});

test('a bad stored part is reported, and its neighbours show', () => {
  const app = connect(aiSdkAdapter).history([
    PROMPT,
    null,
    { id: 'a', role: 'assistant', parts: [{ type: 'text' }, { type: 'text', text: 'Kept' }] },
  ]);
  expect(app.errors).toHaveLength(2);
  expect(answersOf(app.turn)).toEqual(['Kept']);
});

test('stored messages that were stopped do not spin for ever', () => {
  const stopped = { id: 'a', role: 'assistant', parts: [{ type: 'text', text: 'It', state: 'streaming' }] };
  expect(connect(aiSdkAdapter).history([PROMPT, stopped]).turn).toMatchObject({
    status: 'interrupted',
    items: [{}, { cutOff: true }],
  });
});
