import type { Catalog } from '../catalog.js';
import { counted } from '../format.js';

const en = {
  untitled: 'Conversation',
  user: 'User',
  assistant: 'Assistant',
  unverified: 'Unverified copy',
  unverifiedWhy: 'It came from the sender’s device. Its source, authors, times and text could not be checked.',
  omitted: counted('en', { one: '# attachment is not included', other: '# attachments are not included' }),
  changed: 'The original has changed since.',
};

const zh: typeof en = {
  untitled: '对话',
  user: '用户',
  assistant: '助手',
  unverified: '未经核实的副本',
  unverifiedWhy: '内容来自发送者的设备，其来源、作者、时间和文字均无法核实。',
  omitted: counted('zh', { other: '有 # 个附件未包含在内' }),
  changed: '原文此后已变更。',
};

export const snapshotStrings: Catalog<typeof en> = { name: 'snapshots', en, zh };
