const en = {
  title: 'Drop a saved conversation here',
  privacy: 'It is read in this browser, and nothing is uploaded.',
  choose: 'Choose a file',
  another: 'Open another',
  cancel: 'Cancel',
  samples: 'Or open a sample',
  formats: { 'codex-rollout': 'Codex rollout', 'codex-exec': 'Codex exec', claude: 'Claude Code', trace: 'Trace' },
  reading: (name) => `Reading ${name}`,
  turns: (count) => (count === 1 ? '1 turn' : `${count.toLocaleString('en')} turns`),
  problems: (count) => `${count === 1 ? '1 line' : `${count.toLocaleString('en')} lines`} could not be read`,
  problem: ({ message }) => message,
  more: (count) => `And ${count.toLocaleString('en')} more.`,
  empty: (name) => `${name} is empty.`,
  unrecognized: (name) =>
    `${name} is none of the formats below. They are UTF-8 text with one JSON object on each line.`,
  unreadable: (name) => `${name} could not be opened.`,
};

const ZH_FAULTS = {
  'cut-off': '不完整',
  'not-json': '不是有效的 JSON',
  malformed: '的内容不符合格式',
  'too-long': '过长',
};

const zh = {
  title: '把保存的对话文件拖到这里',
  privacy: '文件只在此浏览器中读取，不会上传。',
  choose: '选择文件',
  another: '打开其他文件',
  cancel: '取消',
  samples: '或打开一个示例',
  formats: { 'codex-rollout': 'Codex 会话记录', 'codex-exec': 'Codex exec', claude: 'Claude Code', trace: '通信记录' },
  reading: (name) => `正在读取 ${name}`,
  turns: (count) => `${count} 轮对话`,
  problems: (count) => `有 ${count} 行无法读取`,
  problem: ({ line, reason }) => `第 ${line} 行${ZH_FAULTS[reason]}。`,
  more: (count) => `另有 ${count} 行。`,
  empty: (name) => `${name} 是空文件。`,
  unrecognized: (name) => `${name} 不属于下列任何格式。这些格式都是 UTF-8 文本，每行一个 JSON 对象。`,
  unreadable: (name) => `无法打开 ${name}。`,
};

export const openerStrings = { name: 'opener', en, zh };
