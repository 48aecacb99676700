import { describe, expect, test } from 'vitest';
import { command, liveMessages, play, script, session, stored, threadRead, trace, traceNames } from './support.js';

const t = script();
const initialized = { id: 1, result: { userAgent: 'codex' } };
function asked(...messages) {
  const live = session().feed(t.start(), ...messages);
  return { live, card: live.ofKind('request').at(-1) };
}
const effects = (card) => card.options.map(({ effect }) => effect);

/** The reader's choice that a recorded `result` stands for. */
function choiceOf({ decision, action, content, answers, permissions }) {
  if (answers)
    return ['submit', Object.fromEntries(Object.entries(answers).map(([id, { answers }]) => [id, answers[0]]))];
  if (permissions) return [Object.keys(permissions).length ? 'accept' : 'decline'];
  return [decision ?? action, content];
}

const isReply = ({ dir, msg }) => dir === 'client' && msg.result && !msg.result.contentItems;

test.each(traceNames.filter((name) => trace(name).some(isReply)))(
  '%s: every reply is the one that was sent',
  (name) => {
    const live = session();
    for (const line of trace(name)) {
      if (line.dir === 'server') live.feed(line.msg);
      if (!isReply(line)) continue;
      const card = live.ofKind('request').find(({ status }) => status === 'pending');
      expect(effects(card)).toContain('deny');
      const { message, events } = live.decide(card, ...choiceOf(line.msg.result));
      expect(message).toEqual(line.msg);
      live.store.apply(events);
    }
    expect(live.ofKind('request').map(({ status, answer }) => [status, answer.optionId])).toEqual(
      trace(name)
        .filter(isReply)
        .map(({ msg }) => ['answered', choiceOf(msg.result)[0]]),
    );
  },
);

describe('reply()', () => {
  test('can be called again, until the server has resolved the request', () => {
    const { live, card } = asked(t.approval(0));
    const first = live.decide(card, 'accept');
    expect(live.decide(card, 'accept')).toEqual(first);
    expect(live.items[0].status).toBe('pending');
    live.feed(t.resolved(0)).store.apply(first.events);
    expect(live.items[0]).toMatchObject({ status: 'answered', answer: { optionId: 'accept' } });
    expect(() => live.decide(card, 'accept')).toThrow('no longer open');
  });

  test('refuses an unknown option, request or turn', () => {
    const { live, card } = asked(t.approval(0));
    const detail = { turnId: 't', requestId: card.requestId, optionId: 'accept' };
    expect(() => live.decide(card, 'constructor')).toThrow('no option');
    expect(() => live.codex.reply({ detail: { ...detail, requestId: '0' } })).toThrow('no longer open');
    expect(() => live.codex.reply({ detail: { ...detail, turnId: 'other' } })).toThrow('no longer open');
    expect(() => asked(t.approval(0)).live.codex.reply({ detail })).toThrow('no longer open');
  });

  test.each([
    ['the turn ends', t.end('interrupted')],
    ['history shows that the turn has ended', threadRead([stored('t', [], { status: 'interrupted' })])],
    ['there is a new connection', initialized],
    ['its id comes again in another turn', script('T', 'next').approval(0)],
    ['its id comes again in another thread', script('other').approval(0)],
    ['its id comes again for the host', t.request(0, 'item/tool/call', {})],
  ])('refuses a request, and its card expires, when %s', (_, message) => {
    const { live, card } = asked(t.approval(0));
    expect(live.feed(message).items[0].status).toBe('expired');
    expect(() => live.decide(card, 'accept')).toThrow('no longer open');
  });

  test('a stale card cannot approve another command under the same ids', () => {
    const { live, card } = asked(t.approval(0));
    live.feed(t.approval(0, { command: 'rm -r src' }));
    expect(() => live.decide(card, 'accept')).toThrow('no longer open');
    expect(live.decide(live.items.at(-1), 'decline').message.id).toBe(0);
  });
});

test('an interrupt expires the request, although the server calls it resolved', () => {
  expect(
    play('approval-pending')
      .ofKind('request')
      .map(({ status }) => status),
  ).toEqual(['expired', 'pending']);
});

test('a request that is sent again stays one card', () => {
  const { live, card } = asked(t.approval(0));
  expect(live.feed(t.approval(0), initialized, t.approval(0)).items).toEqual([card]);
  expect(live.decide(card, 'accept').message.id).toBe(0);

  const fresh = session('T', live.store).feed(t.approval(0));
  expect(fresh.items).toMatchObject([{ status: 'pending' }]);
  expect(fresh.decide(fresh.items[0], 'accept').message.id).toBe(0);
});

describe('a command approval', () => {
  test('shows the unwrapped command and what "always" covers, and offers a decline', () => {
    const live = session().feed(liveMessages('approval-pending'));
    const card = live.ofKind('request').at(-1);
    expect(card).toMatchObject({
      command: 'git tag v1.4.0-rc.1',
      cwd: '/tmp/demo/shop',
      text: 'Create the tag v1.4.0-rc.1?',
    });
    expect(effects(card)).toEqual(['allow', 'allow-always', 'deny', 'cancel']);
    expect(card.options[1].detail).toBe('git tag v1.4.0-rc.1');
    expect(live.decide(card, card.options[1].id).message.result).toEqual({
      decision: { acceptWithExecpolicyAmendment: { execpolicy_amendment: ['git', 'tag', 'v1.4.0-rc.1'] } },
    });
  });

  test('shows everything else that it grants', () => {
    const amendment = (action) => ({
      applyNetworkPolicyAmendment: { network_policy_amendment: { host: 'example.com', action } },
    });
    const entries = [
      { access: 'write', path: { type: 'special', value: { kind: 'root' } } },
      { access: 'read', path: { type: 'glob_pattern', pattern: '**/.env' } },
    ];
    const { card } = asked(
      t.started(command('c', { command: 'curl example.com', status: 'inProgress' })),
      t.approval(0, {
        command: null,
        environmentId: 'staging',
        networkApprovalContext: { host: 'example.com', protocol: 'https' },
        additionalPermissions: { network: { enabled: true }, fileSystem: { entries }, camera: true },
        availableDecisions: [amendment('allow'), amendment('deny'), 'somethingNew'],
      }),
    );
    expect(card.command).toBe('curl example.com');
    expect(effects(card)).toEqual(['allow-always', 'deny-always', 'deny']);
    expect(card.permissions).toEqual([
      { type: 'network', target: 'https://example.com' },
      { type: 'network' },
      { type: 'write', target: '/' },
      { type: 'read', target: '**/.env' },
      { type: 'other', target: 'camera: true' },
      { type: 'other', target: 'environment: "staging"' },
    ]);
  });
});

test("a file approval carries its item's latest changes and the root that it grants", () => {
  const live = play('file-approval');
  expect(live.ofKind('request').map(({ changes }) => changes)).toEqual(
    live.ofKind('file-change').map(({ changes }) => changes),
  );

  const { card } = asked(
    t.started({ type: 'fileChange', id: 'f', changes: [] }),
    t.notify('item/fileChange/patchUpdated', {
      itemId: 'f',
      changes: [{ path: '/a', kind: { type: 'add' }, diff: '' }],
    }),
    t.request(0, 'item/fileChange/requestApproval', { itemId: 'f', grantRoot: '/etc' }),
  );
  expect(card).toMatchObject({ changes: [{ path: '/a' }], permissions: [{ type: 'write', target: '/etc' }] });
});

test('a file approval that is sent again after a resume carries the changes in the snapshot', () => {
  const item = { type: 'fileChange', id: 'f', status: 'inProgress', changes: [{ path: '/a', kind: { type: 'add' } }] };
  const live = session().feed(
    threadRead([stored('t', [item], { status: 'inProgress' })]),
    t.request(0, 'item/fileChange/requestApproval', { itemId: 'f' }),
  );
  expect(live.ofKind('request')).toMatchObject([{ changes: [{ path: '/a' }] }]);
});

test('a permission request grants what it shows', () => {
  const message = liveMessages('permissions-request').find(({ id }) => id === 0);
  const live = session().feed(message);
  expect(live.items[0].permissions).toEqual([{ type: 'write', target: '/home/demo/notes' }]);
  expect(live.decide(live.items[0], 'acceptForSession').message.result).toEqual({
    permissions: { fileSystem: message.params.permissions.fileSystem },
    scope: 'session',
  });
});

test('a secret goes to the server and nowhere else', () => {
  const questions = [
    { id: 'name', question: 'Name?' },
    { id: 'key', question: 'Key?', isSecret: true },
  ];
  const { live, card } = asked(t.request(0, 'item/tool/requestUserInput', { questions }));
  const { message, events } = live.decide(card, 'submit', { name: 'Ada', key: 'hunter2' }, () => 'hunter2');
  expect(message.result).toEqual({ answers: { name: { answers: ['Ada'] }, key: { answers: ['hunter2'] } } });
  expect(JSON.stringify(events)).not.toContain('hunter2');
  expect(() => live.decide(card, 'submit', { name: 'Ada' })).toThrow('"Key?" needs an answer');
  expect(live.decide(card, 'decline').message.result).toEqual({ answers: {} });
});

describe('an elicitation', () => {
  const elicit = (params) =>
    t.request(0, 'mcpServer/elicitation/request', { serverName: 's', message: 'Well?', ...params });
  const form = (properties, required?) => asked(elicit({ requestedSchema: { properties, required } })).card;

  test('for a tool shows the call', () => {
    const [card] = play('mcp-tools').ofKind('request');
    expect(card).toMatchObject({ type: 'tool', tool: { name: 'close_issue', server: 'tracker', input: { id: 42 } } });
    expect(effects(card)).toEqual(['allow', 'allow-session', 'allow-always', 'deny', 'cancel']);
  });

  test('turns its schema into fields', () => {
    const { fields } = form(
      {
        count: { type: 'integer', title: 'Count', minimum: 1, default: 2 },
        tags: { type: 'array', items: { anyOf: [{ const: 'a', title: 'A' }] } },
        size: { type: 'string', enum: ['s'], enumNames: ['Small'] },
        pin: { type: 'string', format: 'password', default: '0000' },
        nested: { type: 'object' },
      },
      ['count'],
    );
    expect(fields).toEqual([
      { id: 'count', type: 'integer', label: 'Count', required: true, min: 1, default: 2 },
      { id: 'tags', type: 'choice', label: 'tags', multiple: true, choices: [{ value: 'a', label: 'A' }] },
      { id: 'size', type: 'choice', label: 'size', choices: [{ value: 's', label: 'Small' }] },
      { id: 'pin', type: 'text', label: 'pin', secret: true },
    ]);
  });

  test('that no form can answer can only be refused', () => {
    expect(effects(form({ nested: { type: 'object' } }, ['nested']))).toEqual(['deny', 'cancel']);
  });

  test('without a turn id goes into the running turn, or else a turn of its own', () => {
    const message = elicit({ turnId: null, mode: 'url', url: 'https://example.com' });
    expect(asked(message).live.turns).toMatchObject([{ items: [{ url: 'https://example.com' }] }]);
    expect(asked(t.end(), message).live.turns[1]).toMatchObject({ status: 'running', items: [{ status: 'pending' }] });
  });
});
