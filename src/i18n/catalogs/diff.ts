import type { Catalog } from '../catalog.js';
import { counted } from '../format.js';

const en = {
  add: 'New',
  delete: 'Deleted',
  move: 'Moved',
  filesChanged: counted('en', { one: '# file changed', other: '# files changed' }),
  linesAdded: counted('en', { one: '# line added', other: '# lines added' }),
  linesRemoved: counted('en', { one: '# line removed', other: '# lines removed' }),
  changesTo: (path: string) => `Changes to ${path}`,
  copyDiff: 'Copy diff',
  noFinalNewline: 'No newline at end of file',
  moreLines: counted('en', { one: '# more line', other: '# more lines' }),
  moreFiles: counted('en', { one: '# more file', other: '# more files' }),
  lineContinues: 'This line continues',
  showMore: 'Show more',
};

const zh: typeof en = {
  add: '新建',
  delete: '已删除',
  move: '已移动',
  filesChanged: counted('zh', { other: '已更改 # 个文件' }),
  linesAdded: counted('zh', { other: '新增 # 行' }),
  linesRemoved: counted('zh', { other: '删除 # 行' }),
  changesTo: (path) => `${path} 的更改`,
  copyDiff: '复制差异',
  noFinalNewline: '文件末尾没有换行符',
  moreLines: counted('zh', { other: '还有 # 行' }),
  moreFiles: counted('zh', { other: '还有 # 个文件' }),
  lineContinues: '此行尚未显示完整',
  showMore: '显示更多',
};

export const diffStrings: Catalog<typeof en> = { name: 'diff', en, zh };
