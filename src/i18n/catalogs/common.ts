import type { Catalog } from '../catalog.js';

const en = {
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  cancel: 'Cancel',
  close: 'Close',
  retry: 'Retry',
  showMore: 'Show more',
  toolsNotLoaded: 'Marks and text actions did not load. Reload the page to try again.',
  user: 'You',
  assistant: 'Assistant',
};

const zh: typeof en = {
  copy: '复制',
  copied: '已复制',
  copyFailed: '复制失败',
  cancel: '取消',
  close: '关闭',
  retry: '重试',
  showMore: '显示更多',
  toolsNotLoaded: '标记和文本操作加载失败，请刷新页面重试。',
  user: '你',
  assistant: '助手',
};

export const commonStrings: Catalog<typeof en> = { name: 'common', en, zh };
