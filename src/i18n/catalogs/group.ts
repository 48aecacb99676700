import type { Catalog } from '../catalog.js';
import { counted } from '../format.js';

const en = {
  working: 'Working',
  waiting: 'Waiting for you',
  worked: 'Worked',
  workedFor: (duration: string) => `Worked for ${duration}`,
  stopped: 'Stopped',
  stoppedAfter: (duration: string) => `Stopped after ${duration}`,
  turnFailed: 'Failed',
  turnFailedAfter: (duration: string) => `Failed after ${duration}`,
  filesExplored: counted('en', { one: '# file explored', other: '# files explored' }),
  foldersListed: counted('en', { one: '# folder listed', other: '# folders listed' }),
  searches: counted('en', { one: '# search', other: '# searches' }),
  commands: counted('en', { one: '# command', other: '# commands' }),
  edits: counted('en', { one: '# edit', other: '# edits' }),
  tools: counted('en', { one: '# tool call', other: '# tool calls' }),
  agents: counted('en', { one: '# sub-agent', other: '# sub-agents' }),
  declined: counted('en', { other: '# declined' }),
  failed: counted('en', { other: '# failed' }),
};

const zh: typeof en = {
  working: '处理中',
  waiting: '等待你回复',
  worked: '已处理',
  workedFor: (duration) => `已处理 ${duration}`,
  stopped: '已停止',
  stoppedAfter: (duration) => `${duration}后停止`,
  turnFailed: '处理失败',
  turnFailedAfter: (duration) => `${duration}后失败`,
  filesExplored: counted('zh', { other: '查看 # 个文件' }),
  foldersListed: counted('zh', { other: '列出 # 个文件夹' }),
  searches: counted('zh', { other: '搜索 # 次' }),
  commands: counted('zh', { other: '运行 # 条命令' }),
  edits: counted('zh', { other: '修改 # 处' }),
  tools: counted('zh', { other: '调用 # 次工具' }),
  agents: counted('zh', { other: '# 个子智能体' }),
  declined: counted('zh', { other: '# 项被拒绝' }),
  failed: counted('zh', { other: '# 项失败' }),
};

export const groupStrings: Catalog<typeof en> = { name: 'group', en, zh };
