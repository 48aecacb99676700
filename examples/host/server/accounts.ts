import type { FastifyRequest } from 'fastify';
import type { Database } from './database.js';
import { digestOf, newId } from './ids.js';
import { Refusal } from './problems.js';

export const ENVIRONMENT = 'demo';
export const SESSION_COOKIE = 'session';
const SESSION_MS = 7 * 24 * 3_600_000;

export interface Account {
  readonly id: string;
  readonly name: string;
  readonly team: string;
  /** May share history that exists only on a device. */
  readonly mayShareLocal: boolean;
}

export function putAccount(db: Database, { id, name, team, mayShareLocal }: Account): void {
  db.run`INSERT INTO accounts VALUES (${id}, ${name}, ${team}, ${Number(mayShareLocal)})
    ON CONFLICT DO UPDATE SET name = excluded.name, team = excluded.team, may_share_local = excluded.may_share_local`;
}

export function findAccount(db: Database, id: string): Account | undefined {
  const row = db.get<{ name: string; team: string; may_share_local: number }>`SELECT * FROM accounts WHERE id = ${id}`;
  return row && { id, name: row.name, team: row.team, mayShareLocal: !!row.may_share_local };
}

/** For demonstration: it asks for no proof of who is signing in. Gives the session's token. */
export function signIn(db: Database, account: string): string {
  if (!findAccount(db, account)) throw new Refusal('not_found', 'There is no such account.');
  const token = newId();
  db.run`INSERT INTO sessions VALUES (${digestOf(token)}, ${account}, ${Date.now() + SESSION_MS})`;
  return token;
}

/** The account whose bearer token or cookie came with the request. */
export function signedIn(db: Database, { headers, cookies }: FastifyRequest): Account | undefined {
  const token = headers.authorization?.replace(/^Bearer /i, '') ?? cookies[SESSION_COOKIE] ?? '';
  const session = db.get<{ account: string }>`
    SELECT account FROM sessions WHERE token_digest = ${digestOf(token)} AND expires_at > ${Date.now()}`;
  return session && findAccount(db, session.account);
}

/**
 * The signed-in account, if it is the one that the request was made for. Another site's page cannot set these
 * headers, so they also keep it from acting with the cookie.
 */
export function actingAccount(db: Database, request: FastifyRequest): Account {
  const account = signedIn(db, request);
  if (!account) throw new Refusal('unauthenticated', 'The sign-in is missing or has expired.');
  const { 'turnfold-environment': environment, 'turnfold-account': id } = request.headers;
  if (environment === encodeURIComponent(ENVIRONMENT) && id === encodeURIComponent(account.id)) return account;
  throw new Refusal('account_mismatch', 'Turnfold-Environment and Turnfold-Account must name the signed-in account.');
}
