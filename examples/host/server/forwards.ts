import type { ForwardTarget, TargetsResult } from 'turnfold/actions';
import type { Forward, ForwardRequest, Page, SharedMessage } from 'turnfold/host';
import { findAccount } from './accounts.js';
import { earlierResult, once, PAGE_SIZE, pageOf, positionOf, serialBefore, type Call, type Paged } from './call.js';
import type { Database } from './database.js';
import { plainTextOf } from './plain-text.js';
import { Refusal } from './problems.js';
import { requireApproval } from './review.js';
import { requireRights, resolveSelection, type KeptMessage } from './selection.js';
import { threadViews } from './threads.js';

export interface Target extends ForwardTarget {
  /** Whose members can choose it. */
  readonly team: string;
  readonly isOutside: boolean;
  /** The accounts that receive what is sent to it. */
  readonly members: readonly string[];
}

type Content = Pick<Forward, 'from' | 'to' | 'comment'> & { readonly messages: KeptMessage[] };

export function putTarget(db: Database, { id, team, name, description, isOutside, members }: Target): void {
  db.transaction(() => {
    db.run`DELETE FROM members WHERE target = ${id}`;
    db.run`REPLACE INTO targets VALUES (${id}, ${team}, ${name}, ${description ?? null}, ${Number(isOutside)})`;
    for (const member of members) db.run`INSERT INTO members VALUES (${id}, ${member})`;
  });
}

export function listTargets({ db, account, input }: Call<Paged & { query?: string }>): TargetsResult {
  const query = input.query?.trim().toLowerCase() ?? '';
  const start = positionOf(input, 0);
  const end = start + PAGE_SIZE;
  // SQLite folds the case of ASCII only.
  const matches = db.all<{ id: string; name: string; description: string | null }>`
    SELECT id, name, description FROM targets WHERE team = ${account.team} ORDER BY is_outside, name, id`.filter(
    ({ name }) => name.toLowerCase().includes(query),
  );
  const targets = matches.slice(start, end).map((row) => ({ ...row, description: row.description ?? undefined }));
  return matches.length > end ? { targets, nextCursor: String(end) } : { targets };
}

export async function createForward(call: Call<ForwardRequest>) {
  const { db, account } = call;
  const { targetId, comment, messages: claims } = call.input;
  const target = db.get<{ name: string; is_outside: number }>`
    SELECT * FROM targets WHERE id = ${targetId} AND team = ${account.team}`;
  if (!target) throw new Refusal('not_found', 'The account has no such target.');
  const audience = target.is_outside ? 'anyone' : 'team';
  requireRights(db, account, audience, claims);
  // A retry is answered even if the text has changed since: the forward was delivered.
  const earlier = earlierResult(call);
  if (earlier) return earlier;
  const resolve = () => resolveSelection(db, findAccount(db, account.id)!, audience, claims);
  await requireApproval(call.review, { account, audience, comment, messages: resolve() });
  return once(call, (id) => {
    const content: Content = { from: account.name, to: target.name, comment, messages: resolve() };
    const { lastInsertRowid } = db.run`
      INSERT INTO forwards VALUES (NULL, ${id}, ${account.id}, ${targetId}, ${JSON.stringify(content)}, ${Date.now()})`;
    db.run`INSERT INTO deliveries SELECT account, ${Number(lastInsertRowid)} FROM members WHERE target = ${targetId}`;
  });
}

export function listForwards({ db, account, input }: Call<Paged>): Page<Forward> {
  const viewOf = threadViews(db, account.id);
  const withWayBack = ({ scope, ...message }: KeptMessage): SharedMessage => {
    if (message.provenance !== 'verified') return message;
    const { turnId, id, digest } = message;
    const state = viewOf(scope).stateOf(turnId, id, ({ snapshot }) => snapshot.digest === digest);
    return state === 'no-access' ? { ...message, state } : { ...message, scope, state };
  };
  const rows = db.all<{ serial: number; id: string; content: string; created_at: number }>`
    SELECT serial, id, content, created_at FROM deliveries JOIN forwards ON serial = forward
    WHERE deliveries.account = ${account.id} AND forward < ${serialBefore(input)}
    ORDER BY forward DESC LIMIT ${PAGE_SIZE + 1}`;
  return pageOf(rows, ({ id, content, created_at: createdAt }) => {
    const forward = JSON.parse(content) as Content;
    return { id, createdAt, ...forward, messages: forward.messages.map(withWayBack), plainText: plainTextOf(forward) };
  });
}
