import type { Catalog } from '../catalog.js';

const en = {
  running: 'The agent is working.',
  needsApproval: 'The agent needs your approval.',
  needsAnswer: 'The agent has a question for you.',
  completed: 'The agent is done.',
  interrupted: 'The agent was stopped.',
  failed: 'The agent failed.',
};

const zh: typeof en = {
  running: '助手正在处理。',
  needsApproval: '助手需要你的批准。',
  needsAnswer: '助手有问题需要你回答。',
  completed: '助手已完成。',
  interrupted: '助手已停止。',
  failed: '助手处理失败。',
};

export const turnStrings: Catalog<typeof en> = { name: 'turn', en, zh };
