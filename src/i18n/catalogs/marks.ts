import type { Catalog } from '../catalog.js';
import { counted } from '../format.js';

const en = {
  marks: 'Marks',
  marked: 'Marked',
  unmarked: 'Mark removed',
  empty: 'No marks yet. Select some text and choose Mark.',
  loading: 'Loading marks…',
  showMore: counted('en', { other: 'Show more (# left)' }),
  readFailed: 'Your marks could not be loaded.',
  writesFailed: counted('en', {
    one: 'A change to your marks was not saved.',
    other: '# changes to your marks were not saved.',
  }),
  dropped: 'The marked text changed before it was finished, so the mark was not saved.',
  local: 'On this device only',
  syncing: 'Syncing',
  synced: 'Synced',
  failed: 'Failed, retry',
  page: 'Kept only until you leave this page',
  waiting: 'Saves when the message is finished',
  saving: 'Saving…',
  unsaved: 'Not saved, retry',
  unremoved: 'Not removed, retry',
  changed: 'The text has changed',
  gone: 'The message is no longer here',
  unloaded: 'The message is not loaded',
};

const zh: typeof en = {
  marks: '标记列表',
  marked: '已标记',
  unmarked: '已取消标记',
  empty: '还没有标记。选中文本后点“标记”即可添加。',
  loading: '正在加载标记…',
  showMore: counted('zh', { other: '显示更多（还有 # 条）' }),
  readFailed: '无法加载你的标记。',
  writesFailed: counted('zh', { other: '有 # 项标记更改未能保存。' }),
  dropped: '所标记的文本在生成完成前发生了变化，标记未保存。',
  local: '仅保存在此设备',
  syncing: '同步中',
  synced: '已同步',
  failed: '同步失败，重试',
  page: '离开此页面后不会保留',
  waiting: '消息生成完成后保存',
  saving: '正在保存…',
  unsaved: '未保存，重试',
  unremoved: '未能取消标记，重试',
  changed: '原文已变更',
  gone: '原消息已不存在',
  unloaded: '原消息尚未加载',
};

export const markStrings: Catalog<typeof en> = { name: 'marks', en, zh };
