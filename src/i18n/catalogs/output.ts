import type { Catalog } from '../catalog.js';
import { counted } from '../format.js';

const en = {
  copyOf: (label: string) => `Copy ${label.toLowerCase()}`,
  earlierOmitted: 'Too long to show in full. This is the end.',
  linesOmitted: counted('en', { one: '# earlier line is not shown.', other: '# earlier lines are not shown.' }),
  downloadAll: 'Download all',
  showLatest: 'Show the latest output',
  preparing: 'Preparing…',
};

const zh: typeof en = {
  copyOf: (label) => `复制${label}`,
  earlierOmitted: '内容过长，仅显示末尾部分。',
  linesOmitted: counted('zh', { other: '前 # 行未显示。' }),
  downloadAll: '下载全部',
  showLatest: '显示最新输出',
  preparing: '正在处理…',
};

export const outputStrings: Catalog<typeof en> = { name: 'output', en, zh };
