export const samples = {
  'codex-rollout': () => import('../../test/fixtures/files/history.rollout.jsonl?raw'),
  'codex-exec': () => import('../../test/fixtures/files/codex-exec.jsonl?raw'),
  claude: () => import('../../test/fixtures/files/claude-session.jsonl?raw'),
  trace: () => import('../../test/fixtures/codex/basic-fix.jsonl?raw'),
};
