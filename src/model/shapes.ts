import { citations, messageShape, times } from './check-message.js';
import { flag, number, oneOf, text, type Shape } from './conform.js';
import type { Item } from './items.js';

const fieldValue = (value: unknown) =>
  text(value) || number(value) || flag(value) || (Array.isArray(value) && value.every(text));
const toolContent = (value: unknown) => {
  const { type, text: words, url } = (value ?? {}) as Record<string, unknown>;
  return type === 'json' || (type === 'text' && text(words)) || (type === 'image' && text(url));
};

const status = oneOf('running completed failed declined');
const changes: Shape = [{ type: oneOf('add update delete'), path: text, 'movedTo?': text, 'diff?': text }];

export const turnShape: Shape = {
  ...times,
  'status?': oneOf('running completed interrupted failed'),
  'error?': { message: text, 'detail?': text, 'code?': text },
  'changes?': changes,
};

export const itemBaseShape: Shape = { kind: text, ...times, 'placement?': oneOf('collapsible persistent pre-toggle') };

export const itemShapes: Record<Item['kind'], Shape> = {
  message: messageShape,
  command: {
    status,
    command: text,
    'cwd?': text,
    'output?': text,
    'exitCode?': number,
    'durationMs?': number,
    'explores?': [{ type: oneOf('read list search'), 'path?': text, 'query?': text }],
  },
  'file-change': { status, changes },
  tool: {
    status,
    name: text,
    'server?': text,
    'title?': text,
    'output?': [toolContent],
    'progress?': text,
    'error?': text,
    'durationMs?': number,
  },
  'web-search': { status, 'action?': oneOf('search open find'), 'query?': text, 'url?': text, 'results?': citations },
  plan: { 'explanation?': text, steps: [{ text, status: oneOf('pending running completed') }] },
  proposal: { text, 'streaming?': flag, 'cutOff?': flag },
  agent: { status, 'name?': text, 'prompt?': text, items: Array.isArray },
  image: { origin: oneOf('viewed generated'), 'status?': status, 'url?': text, 'path?': text, 'alt?': text },
  notice: {
    type: oneOf('compaction retry review-started review-ended hook wait error info'),
    'status?': status,
    'text?': text,
    'detail?': text,
    'durationMs?': number,
  },
  request: {
    requestId: text,
    type: oneOf('command file-change permission tool question'),
    status: oneOf('pending answered expired'),
    options: [
      {
        id: text,
        effect: oneOf('allow allow-session allow-always submit deny deny-always cancel'),
        'label?': text,
        'detail?': text,
      },
    ],
    'text?': text,
    'command?': text,
    'cwd?': text,
    'changes?': changes,
    'permissions?': [{ type: oneOf('read write network other'), 'target?': text }],
    'tool?': { name: text, 'server?': text },
    'fields?': [
      {
        id: text,
        type: oneOf('text number integer boolean choice'),
        label: text,
        'header?': text,
        'description?': text,
        'required?': flag,
        'secret?': flag,
        'choices?': [{ value: text, 'label?': text, 'description?': text }],
        'multiple?': flag,
        'allowOther?': flag,
        'default?': fieldValue,
        'min?': number,
        'max?': number,
      },
    ],
    'url?': text,
    'answer?': { optionId: text, 'answers?': (value) => Object.values(value as object).every(fieldValue) },
  },
  unknown: { name: text },
};
