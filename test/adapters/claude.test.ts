import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { claudeAdapter } from '../../src/adapters/claude/index.js';
import { readTranscript } from '../../src/adapters/files/index.js';
import { answersOf, connect, outline } from '../node/adapters/support.js';
import {
  assistant,
  failure,
  permission,
  streamed,
  success,
  system,
  text,
  thinking,
  toolResult,
  toolUse,
  user,
} from './drivers/claude-messages.js';
import { sessionMessages } from './drivers/claude.js';

function run(...messages) {
  const app = connect(claudeAdapter)
    .prompt('Why?')
    .read(...messages);
  expect(app.errors).toEqual([]);
  return app;
}

let count = 0;
const call = (id, name, input) => streamed(`msg_${++count}`, [toolUse(id, name, input)]);
const work = (app) => app.turn.items.slice(1);

test('partial messages change nothing in the end, and a message sent twice shows once', () => {
  const messages = [...streamed('m', [thinking('Hm'), text('First.'), text('Second.')]), success('Second.')];
  const whole = messages.filter(({ type }) => type !== 'stream_event');
  expect(outline(run(messages).turn)).toEqual([
    'user: Why?',
    'reasoning: Hm',
    'assistant: First.',
    'assistant: Second.',
  ]);
  expect(run(whole[0], whole).turns).toEqual(run(messages).turns);
});

test('Bash is a command, and Read, Grep and Glob explore', () => {
  const app = run(
    call('a', 'Bash', { command: 'npm test' }),
    toolResult('a', 'Exit code 2\nFAIL', { failed: true }),
    call('b', 'Read', { file_path: '/my shop/cart.js' }),
    toolResult('b', '1\tconst a\n\n<system-reminder>\nFor the model.\n</system-reminder>\n'),
    call('c', 'Glob', { pattern: '**/*.js' }),
    call('d', 'Bash', { cmd: 'not its input' }),
    call('e', 'mcp__issue_tracker__get_issue', { id: 42 }),
  );
  expect(work(app)).toMatchObject([
    { kind: 'command', status: 'failed', command: 'npm test', exitCode: 2, output: 'FAIL' },
    {
      kind: 'command',
      status: 'completed',
      explores: [{ type: 'read', path: '/my shop/cart.js' }],
      output: '1\tconst a',
    },
    { kind: 'command', status: 'running', explores: [{ type: 'search', query: '**/*.js' }] },
    { kind: 'tool', name: 'Bash', input: { cmd: 'not its input' } },
    { kind: 'tool', server: 'issue_tracker', name: 'get_issue' },
  ]);
});

test('Edit and Write are diffs, with line numbers only once they are known', () => {
  const app = run(
    call('a', 'Edit', { file_path: 'a.js', old_string: 'keep\nfloor', new_string: 'keep\nround' }),
    call('b', 'Write', { file_path: 'b.md', content: 'Hi\n' }),
  );
  expect(work(app).map(({ changes }) => changes)).toEqual([
    [{ type: 'update', path: 'a.js', diff: '@@\n keep\n-floor\n+round\n' }],
    [{ type: 'add', path: 'b.md', diff: '@@ -0,0 +1,1 @@\n+Hi\n' }],
  ]);
  const structuredPatch = [{ oldStart: 7, oldLines: 1, newStart: 7, newLines: 1, lines: ['-Bye', '+Hi'] }];
  app.read(toolResult('b', 'Updated', { tool_use_result: { type: 'update', structuredPatch } }));
  expect(work(app)[1]).toMatchObject({
    status: 'completed',
    changes: [{ type: 'update', diff: '@@ -7,1 +7,1 @@\n-Bye\n+Hi\n' }],
  });
});

test('the to-do tools keep one plan up to date', () => {
  const todos = (status) => ({ todos: [{ content: 'Test', status, activeForm: 'Testing' }] });
  expect(
    work(
      run(
        call('a', 'TodoWrite', todos('pending')),
        toolResult('a', 'ok'),
        call('b', 'TodoWrite', todos('in_progress')),
      ),
    ),
  ).toEqual([{ kind: 'plan', id: 'plan', steps: [{ text: 'Test', status: 'running' }] }]);
  const app = run(
    call('a', 'TaskCreate', { subject: 'Test' }),
    toolResult('a', '', { tool_use_result: { task: { id: '1' } } }),
    call('b', 'TaskCreate', { subject: 'Ship' }),
    toolResult('b', 'Task #2 created successfully: Ship'),
    success(),
  );
  app.prompt('Go on').read(call('c', 'TaskUpdate', { taskId: '1', status: 'completed' }));
  expect(work(app)).toMatchObject([
    {
      steps: [
        { text: 'Test', status: 'completed' },
        { text: 'Ship', status: 'pending' },
      ],
    },
  ]);
});

test("sub-agents that stream at once nest apart, and their text is not the turn's answer", () => {
  const [one, two] = ['a', 'b'].map((parent) => streamed(`msg_${parent}`, [text(`Report ${parent}`)], parent));
  const app = run(
    ['a', 'b'].flatMap((id) => call(id, 'Agent', { description: id, prompt: 'Look' })),
    user('Look', { parent_tool_use_id: 'a' }),
    streamed('msg_c', [toolUse('c', 'Bash', { command: 'ls' })], 'a'),
    toolResult('c', 'src', { parent_tool_use_id: 'a' }),
    one.flatMap((message, index) => [message, two[index]]),
    toolResult('a', 'Report a'),
    toolResult('b', 'Only in the result'),
    streamed('m', [text('Both done.')]),
    success(),
  );
  expect(app.ofKind('agent').map(outline)).toEqual([
    ['command completed ls', 'assistant: Report a'],
    ['assistant: Report b', 'assistant: Only in the result'],
  ]);
  expect(answersOf(app.turn)).toEqual(['Both done.']);
});

test('a background agent outlives its turn, and what follows it is a new turn', () => {
  const app = run(
    call('a', 'Agent', { description: 'Audit', prompt: 'Look' }),
    toolResult('a', 'Launched', { tool_use_result: { status: 'async_launched' } }),
    streamed('m', [text('Started.')]),
    success(),
  );
  expect(work(app)[0].status).toBe('running');
  app.read(
    streamed('m2', [text('Found it')], 'a'),
    system({
      subtype: 'task_notification',
      task_id: 't',
      tool_use_id: 'a',
      status: 'completed',
      output_file: '',
      summary: '',
    }),
  );
  app.read(streamed('m3', [text('The audit is done.')]), success());
  expect(app.turns.map(outline)).toEqual([
    ['user: Why?', 'agent completed Audit', 'assistant: Started.'],
    ['assistant: The audit is done.'],
  ]);
  expect(outline(app.turns[0].items[1])).toEqual(['assistant: Found it']);
});

test('a lasting permission hands its suggestions back, unless that is not allowed', () => {
  const permission_suggestions = [
    {
      type: 'addRules',
      behavior: 'allow',
      destination: 'localSettings',
      rules: [{ toolName: 'Bash', ruleContent: 'npm test:*' }],
    },
  ];
  const request = { tool_name: 'Bash', tool_use_id: 'a', input: { command: 'npm test' }, permission_suggestions };
  const app = run(permission('r', request), permission('r', request));
  expect(app.pending).toMatchObject([
    { type: 'command', command: 'npm test', options: [{}, { detail: 'Bash(npm test:*)' }, {}] },
  ]);
  expect(app.decide('allow-always').response).toEqual({
    subtype: 'success',
    request_id: 'r',
    response: { behavior: 'allow', updatedInput: request.input, updatedPermissions: permission_suggestions },
  });
  expect(run(permission('r', { ...request, suppress_always_allow_rule: true })).pending[0].options).toHaveLength(2);
  expect(
    run(permission('r', request), { type: 'control_cancel_request', request_id: 'r' }).ofKind('request')[0].status,
  ).toBe('expired');
});

test('a call that is denied before its message has been read still shows as declined', () => {
  const app = run(permission('r', { tool_name: 'Bash', tool_use_id: 'a', input: { command: 'rm -r dist' } }));
  const { message } = app.decide('deny').response.response;
  expect(
    app
      .read(call('a', 'Bash', { command: 'rm -r dist' }), toolResult('a', message, { failed: true }))
      .ofKind('command')[0].status,
  ).toBe('declined');
});

test('AskUserQuestion is a form whose answers go back in its input', () => {
  const questions = [
    {
      question: 'Which?',
      header: 'Pick',
      multiSelect: true,
      options: [
        { label: 'EUR', description: 'Euro' },
        { label: 'CNY', description: 'Yuan' },
      ],
    },
  ];
  const app = run(permission('r', { tool_name: 'AskUserQuestion', tool_use_id: 'a', input: { questions } }));
  expect(app.decide('submit', { 'Which?': ['EUR', 'CNY'] }).response.response.updatedInput).toEqual({
    questions,
    answers: { 'Which?': 'EUR, CNY' },
  });
});

test('text that a retry or a fallback abandons is replaced', () => {
  const retry = system({
    subtype: 'api_retry',
    attempt: 1,
    max_retries: 3,
    retry_delay_ms: 1,
    error_status: 529,
    error: 'overloaded',
  });
  const refused = assistant('m2', [text('I cannot')]);
  const app = run(
    streamed('m1', [text('It rounds up')]).slice(0, 3),
    retry,
    retry,
    refused,
    assistant('m3', [text('It rounds down.')], { supersedes: [refused.uuid] }),
    success(),
  );
  expect(outline(app.turn)).toEqual(['user: Why?', 'notice retry', 'assistant: It rounds down.']);
});

test('a prompt sent in mid-turn stays there if it is taken in, and otherwise starts the next turn', () => {
  const more = user('Shorter');
  const begun = () => run(streamed('m1', [text('Long.')])).prompt(more);
  const taken = begun().read({ ...more, isReplay: true }, assistant('m2', [text('Short.')]), success());
  expect(taken.turns.map(outline)).toEqual([['user: Why?', 'assistant: Long.', 'user: Shorter', 'assistant: Short.']]);
  const queued = begun().read(
    success(),
    assistant('m2', [text('Short.')], { user_message_uuid: more.uuid }),
    success(),
  );
  expect(queued.turns.map(outline)).toEqual([
    ['user: Why?', 'assistant: Long.'],
    ['user: Shorter', 'assistant: Short.'],
  ]);
});

test('an echo of the prompt is not shown twice', () => {
  expect(run({ ...user('Why?'), isReplay: true }, success('So.')).turns.map(outline)).toEqual([
    ['user: Why?', 'assistant: So.'],
  ]);
});

test('a limit fails the turn, and a result after a stop starts none', () => {
  expect(run(failure({ subtype: 'error_max_turns', errors: ['Reached 3 turns'] })).turn.error).toEqual({
    message: 'Reached 3 turns',
    code: 'error_max_turns',
  });
  const late = run()
    .stop()
    .read(assistant('m', [text('It')], { aborted: true }), failure({}));
  expect(late.turns).toMatchObject([{ status: 'interrupted', items: [{}, { cutOff: true }] }]);
});

test('compaction shows while it runs', () => {
  const app = run(system({ subtype: 'status', status: 'compacting' }));
  expect(work(app)).toMatchObject([{ type: 'compaction', status: 'running' }]);
  app.read(system({ subtype: 'compact_boundary', compact_metadata: { trigger: 'auto', pre_tokens: 1 } }));
  app.read(user('This session is being continued from a previous conversation. Summary: rounding.'));
  expect(work(app)).toMatchObject([
    { type: 'compaction', status: 'completed', detail: expect.stringContaining('rounding') },
  ]);
});

test('printed stream-json opens as a file', async () => {
  const messages = [
    ...call('a', 'Bash', { command: 'ls' }),
    toolResult('a', 'src'),
    ...streamed('m', [text('One folder.')]),
    success(),
  ];
  const { format, turns } = await readTranscript(
    new Blob([
      [{ type: 'system', subtype: 'init', session_id: 'S' }, ...messages]
        .map((line) => JSON.stringify(line))
        .join('\n'),
    ]),
  );
  expect([format, ...turns.map((turn) => [turn.status, ...outline(turn)])]).toEqual([
    'claude',
    ['completed', 'command completed ls', 'assistant: One folder.'],
  ]);
});

test("a saved session gives the same turns as the SDK's reading of it", async () => {
  const file = readFileSync(new URL('../fixtures/files/claude-session.jsonl', import.meta.url), 'utf8');
  const all = file
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  // The SDK reads only what follows the last compaction.
  const lines = all.slice(
    0,
    all.findIndex(({ subtype }) => subtype === 'compact_boundary'),
  );
  const [ours, theirs] = [lines, await sessionMessages(lines)].map((messages) =>
    connect(claudeAdapter).history(messages),
  );
  expect(theirs.errors).toEqual([]);
  expect(theirs.turns.map(outline)).toEqual(ours.turns.map(outline));
});
