/** Short ways to write turns, for stories and tests. */

export const START = Date.UTC(2027, 0, 1, 9, 30);
export const at = (seconds) => START + seconds * 1000;

const message =
  (role, phase) =>
  (id, text, rest = {}) => ({ kind: 'message', id, role, ...(phase && { phase }), text, ...rest });

export const prompt = message('user');
export const commentary = message('assistant', 'commentary');
export const answer = message('assistant', 'final_answer');
export const partial = message('assistant', 'partial_answer');
export const phaseless = message('assistant');
export const reasoning = message('reasoning');

export const command = (id, line, rest = {}) => ({ kind: 'command', id, status: 'completed', command: line, ...rest });
export const read = (id, path, rest = {}) =>
  command(id, `cat ${path}`, { explores: [{ type: 'read', path }], ...rest });
export const notice = (id, type, rest = {}) => ({ kind: 'notice', id, type, ...rest });
export const agent = (id, items, rest = {}) => ({
  kind: 'agent',
  id,
  status: 'running',
  name: 'reviewer',
  items,
  ...rest,
});

export const approval = (id, line, rest = {}) => ({
  kind: 'request',
  id,
  requestId: `request-${id}`,
  type: 'command',
  status: 'pending',
  command: line,
  options: [
    { id: 'yes', effect: 'allow' },
    { id: 'no', effect: 'deny' },
  ],
  ...rest,
});

export const question = (id, fields, rest = {}) =>
  approval(id, undefined, { type: 'question', fields, options: [{ id: 'send', effect: 'submit' }], ...rest });

export const turn = (status, items, rest = {}) => ({ id: 't1', status, items, ...rest });
