import type { Catalog } from '../catalog.js';

const en = {
  quoted: 'Quoted text',
  open: 'Go to source',
  opening: 'Opening…',
  changed: 'The original has changed since it was quoted.',
  deleted: 'The original was deleted.',
  noAccess: 'You do not have access to the quoted conversation.',
};

const zh: typeof en = {
  quoted: '引用内容',
  open: '查看原文',
  opening: '正在打开…',
  changed: '原文在引用后已变更。',
  deleted: '原文已删除。',
  noAccess: '你无权访问所引用的对话。',
};

export const quoteStrings: Catalog<typeof en> = { name: 'quote', en, zh };
