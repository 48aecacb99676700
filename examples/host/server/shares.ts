import type { Audience, Link, Page, Share, ShareRequest } from 'turnfold/host';
import { findAccount, type Account } from './accounts.js';
import { PAGE_SIZE, pageOf, serialBefore, type Call, type Paged } from './call.js';
import type { Database } from './database.js';
import { digestOf, newId } from './ids.js';
import { Refusal } from './problems.js';
import { requireApproval } from './review.js';
import { requireRights, resolveSelection, type KeptMessage } from './selection.js';

interface Row {
  readonly serial: number;
  readonly id: string;
  readonly account: string;
  readonly audience: Audience;
  readonly messages: string | null;
  readonly created_at: number;
  readonly expires_at: number;
}

const linkOf = ({ id, audience, created_at, expires_at }: Row, origin: string): Link => ({
  id,
  url: `${origin}/s/${id}`,
  audience,
  createdAt: created_at,
  expiresAt: expires_at,
});

export async function createShare(call: Call<ShareRequest>): Promise<Link> {
  const { db, account, origin } = call;
  const { audience, messages: claims } = call.input;
  const lookUp = () => {
    const messages = resolveSelection(db, findAccount(db, account.id)!, audience, claims);
    const selection = digestOf([audience, messages]);
    const live = db.get<Row>`
      SELECT * FROM shares WHERE account = ${account.id} AND selection_digest = ${selection}
      AND messages IS NOT NULL AND expires_at > ${Date.now()}`;
    return { messages, selection, live };
  };
  const before = lookUp();
  if (before.live) return linkOf(before.live, origin);
  await requireApproval(call.review, { account, audience, messages: before.messages });
  // While the review ran, access may have gone, or an equal request may have made the link.
  const row = db.transaction(() => {
    const { messages, selection, live } = lookUp();
    const now = Date.now();
    return (
      live ??
      db.get<Row>`INSERT INTO shares VALUES (NULL, ${newId()}, ${account.id}, ${selection}, ${audience},
        ${JSON.stringify(messages)}, ${now}, ${now + call.linkLifetimeMs}) RETURNING *`!
    );
  });
  return linkOf(row, origin);
}

export function listShares({ db, account, input, origin }: Call<Paged>): Page<Link> {
  const rows = db.all<Row>`
    SELECT serial, id, audience, created_at, expires_at FROM shares WHERE account = ${account.id}
    AND messages IS NOT NULL AND expires_at > ${Date.now()} AND serial < ${serialBefore(input)}
    ORDER BY serial DESC LIMIT ${PAGE_SIZE + 1}`;
  return pageOf(rows, (row) => linkOf(row, origin));
}

export function withdrawShare({ db, account, input: { id } }: Call<{ id: string }>) {
  const { changes } = db.run`UPDATE shares SET messages = NULL WHERE id = ${id} AND account = ${account.id}`;
  if (!changes) throw new Refusal('not_found', 'The account has no such link.');
  return { id };
}

function isStillShareable(db: Database, sharer: Account, audience: Audience, messages: KeptMessage[]): boolean {
  const isVerified = ({ provenance }: KeptMessage) => provenance === 'verified';
  try {
    const viewOf = requireRights(db, sharer, audience, messages.filter(isVerified));
    return messages.every((message) =>
      isVerified(message) ? viewOf(message.scope).message(message.turnId, message.id) : sharer.mayShareLocal,
    );
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export function openShare({ db, account: viewer, input }: Call<{ id: string }, Account | undefined>): Share {
  const row = db.get<Row>`SELECT * FROM shares WHERE id = ${input.id}`;
  if (!row) throw new Refusal('not_found', 'There is no such link.');
  if (row.messages === null) throw new Refusal('link_withdrawn', 'The link was withdrawn.');
  if (row.expires_at <= Date.now()) throw new Refusal('link_expired', 'The link has expired.');
  const { audience, created_at: createdAt, expires_at: expiresAt } = row;
  const sharer = findAccount(db, row.account)!;
  if (audience === 'team' && !viewer) throw new Refusal('unauthenticated', 'The link is for a team. Sign in.');
  if (audience === 'team' && viewer?.team !== sharer.team)
    throw new Refusal('forbidden', 'The link is for another team.');
  const messages = JSON.parse(row.messages) as KeptMessage[];
  if (!isStillShareable(db, sharer, audience, messages)) {
    throw new Refusal('link_source_gone', 'The original was deleted, or the sharer may no longer share it.');
  }
  return { audience, sharedBy: sharer.name, createdAt, expiresAt, messages };
}
