import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { codexAdapter } from 'turnfold/adapters/codex';
import { TurnStore } from 'turnfold/model';
import { findAccount, putAccount, type Account } from './accounts.js';
import type { Database } from './database.js';
import { putTarget } from './forwards.js';
import { grant, putThread, type Level } from './threads.js';

const team = 'shop';
const source = 'codex/shop/workstation';

export const DEMO_ACCOUNTS: readonly Account[] = [
  { id: 'ada', name: 'Ada', team, mayShareLocal: true },
  { id: 'bo', name: 'Bo', team, mayShareLocal: false },
];

const adas = { ada: 'share-outside', bo: 'read' } as const;

/** The first account named is the one who wrote the prompts. */
const THREADS: readonly [trace: string, title: string, grants: Record<string, Level>][] = [
  ['basic-fix', 'Coupon total is one cent low', adas],
  ['plan-updates', 'Green tests and a changelog', adas],
  ['reasoning-zh', '金额为什么用“分”来存', { bo: 'read', ada: 'share-outside' }],
  ['failing-command', 'Tests and linter (only Ada)', { ada: 'share-outside' }],
  ['web-search', 'Banker’s rounding (only Bo)', { bo: 'read' }],
];

/** Plays a recording of the Codex App Server through the adapter. */
function turnsOf(file: string) {
  const [store, codex] = [new TurnStore(), codexAdapter()];
  for (const line of readFileSync(file, 'utf8').trim().split('\n')) {
    const { dir, msg } = JSON.parse(line) as { dir: string; msg: unknown };
    if (dir === 'server') store.apply(codex.read(msg));
  }
  return store.turns;
}

/** Fills a new database. One that has been used is left as it is. */
export function seed(db: Database, traces: string): void {
  if (DEMO_ACCOUNTS.some(({ id }) => findAccount(db, id))) return;
  db.transaction(() => {
    for (const account of DEMO_ACCOUNTS) {
      putAccount(db, account);
      putTarget(db, { ...account, isOutside: false, members: [account.id] });
    }
    const members = DEMO_ACCOUNTS.map(({ id }) => id);
    putTarget(db, { id: 'checkout', team, name: '#checkout', description: 'Ada, Bo', isOutside: false, members });
    putTarget(db, {
      id: 'partners',
      team,
      name: '#partners',
      description: 'Outside the team',
      isOutside: true,
      members,
    });
    for (const [thread, title, grants] of THREADS) {
      const userName = findAccount(db, Object.keys(grants)[0]!)!.name;
      putThread(
        db,
        { source, thread },
        { sourceName: 'Codex', title, userName },
        turnsOf(join(traces, `${thread}.jsonl`)),
      );
      for (const [account, level] of Object.entries(grants)) grant(db, account, { source, thread }, level);
    }
  });
}
