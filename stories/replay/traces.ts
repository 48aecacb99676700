/** Recordings of the real Codex App Server with a scripted model, each loaded when it is chosen. */
const files = {
  'approval-accepted': () => import('../../test/fixtures/codex/approval-accepted.jsonl?raw'),
  'approval-declined': () => import('../../test/fixtures/codex/approval-declined.jsonl?raw'),
  'approval-pending': () => import('../../test/fixtures/codex/approval-pending.jsonl?raw'),
  'async-messages': () => import('../../test/fixtures/codex/async-messages.jsonl?raw'),
  'background-command': () => import('../../test/fixtures/codex/background-command.jsonl?raw'),
  'basic-fix': () => import('../../test/fixtures/codex/basic-fix.jsonl?raw'),
  compaction: () => import('../../test/fixtures/codex/compaction.jsonl?raw'),
  'failed-turns': () => import('../../test/fixtures/codex/failed-turns.jsonl?raw'),
  'failing-command': () => import('../../test/fixtures/codex/failing-command.jsonl?raw'),
  'file-approval': () => import('../../test/fixtures/codex/file-approval.jsonl?raw'),
  'final-only': () => import('../../test/fixtures/codex/final-only.jsonl?raw'),
  'history-legacy': () => import('../../test/fixtures/codex/history-legacy.jsonl?raw'),
  history: () => import('../../test/fixtures/codex/history.jsonl?raw'),
  'interrupted-answer': () => import('../../test/fixtures/codex/interrupted-answer.jsonl?raw'),
  'interrupted-command': () => import('../../test/fixtures/codex/interrupted-command.jsonl?raw'),
  'large-output': () => import('../../test/fixtures/codex/large-output.jsonl?raw'),
  'late-phase': () => import('../../test/fixtures/codex/late-phase.jsonl?raw'),
  'mcp-tools': () => import('../../test/fixtures/codex/mcp-tools.jsonl?raw'),
  'no-final-answer': () => import('../../test/fixtures/codex/no-final-answer.jsonl?raw'),
  'no-phase': () => import('../../test/fixtures/codex/no-phase.jsonl?raw'),
  'older-server-0.145': () => import('../../test/fixtures/codex/older-server-0.145.jsonl?raw'),
  'other-items': () => import('../../test/fixtures/codex/other-items.jsonl?raw'),
  'partial-answer': () => import('../../test/fixtures/codex/partial-answer.jsonl?raw'),
  'permissions-request': () => import('../../test/fixtures/codex/permissions-request.jsonl?raw'),
  'plan-updates': () => import('../../test/fixtures/codex/plan-updates.jsonl?raw'),
  'reasoning-zh': () => import('../../test/fixtures/codex/reasoning-zh.jsonl?raw'),
  'resume-mid-turn': () => import('../../test/fixtures/codex/resume-mid-turn.jsonl?raw'),
  'retry-recovers': () => import('../../test/fixtures/codex/retry-recovers.jsonl?raw'),
  'review-mode': () => import('../../test/fixtures/codex/review-mode.jsonl?raw'),
  steering: () => import('../../test/fixtures/codex/steering.jsonl?raw'),
  'sub-agent': () => import('../../test/fixtures/codex/sub-agent.jsonl?raw'),
  'two-threads': () => import('../../test/fixtures/codex/two-threads.jsonl?raw'),
  'user-input-plan-mode': () => import('../../test/fixtures/codex/user-input-plan-mode.jsonl?raw'),
  'web-search': () => import('../../test/fixtures/codex/web-search.jsonl?raw'),
  'work-after-final': () => import('../../test/fixtures/codex/work-after-final.jsonl?raw'),
};

export const traceNames = Object.keys(files);

/** The lines of a trace, as `{ t, dir, msg }`, timed from just before its first turn. */
export async function loadTrace(name) {
  const { default: text } = await files[name]();
  const lines = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const start = lines.find(({ msg }) => msg.params?.turnId || msg.method === 'turn/started').t;
  return lines.map((line) => ({ ...line, t: Math.max(0, line.t - start) }));
}
