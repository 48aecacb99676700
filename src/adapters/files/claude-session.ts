import { isFields } from '../../model/json.js';
import { claudeTranslator } from '../claude/translator.js';
import { historyReader, type Format } from './format.js';

/** Claude Code's saved sessions, and what `claude -p --output-format stream-json` prints. */
export const claudeSession: Format = {
  name: 'claude',
  recognizes: (record) =>
    ((record.type === 'user' || record.type === 'assistant') && isFields(record.message)) ||
    (record.type === 'summary' && 'leafUuid' in record) ||
    ((record.type === 'system' || record.type === 'result') && 'session_id' in record),
  open: (options) => historyReader('Claude', options, claudeTranslator),
};
