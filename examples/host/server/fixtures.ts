// What the contract suite and the demo page use to set the scene. A real host never serves these in production.
import type { FastifyInstance } from 'fastify';
import type { PublicScope } from 'turnfold/actions';
import type { Turn } from 'turnfold/model';
import { ENVIRONMENT, putAccount, signIn, type Account } from './accounts.js';
import type { Database } from './database.js';
import { putTarget, type Target } from './forwards.js';
import { deleteThread, grant, putThread, type Level, type ThreadLabels } from './threads.js';

const [text, flag] = [{ type: 'string' }, { type: 'boolean' }];
const listOf = (items: object) => ({ type: 'array', items });
const scope = { $ref: '#/components/schemas/Scope' };
export const objectOf = (properties: object) => ({ type: 'object', required: Object.keys(properties), properties });
const turn = objectOf({ id: text, items: listOf(objectOf({ id: text, kind: text })) });

export function serveFixtures(app: FastifyInstance, db: Database): void {
  const serve = <Body>(name: string, properties: object, act: (body: Body) => object | void) =>
    app.post(
      `/fixtures/${name}`,
      { schema: { body: objectOf(properties) } },
      async ({ body }) => act(body as Body) ?? {},
    );

  serve<Account>('account', { id: text, name: text, team: text, mayShareLocal: flag }, (account) => {
    putAccount(db, account);
    return {
      environment: ENVIRONMENT,
      account: account.id,
      headers: { authorization: `Bearer ${signIn(db, account.id)}` },
    };
  });
  serve<ThreadLabels & { scope: PublicScope; turns: Turn[] }>(
    'thread',
    { scope, sourceName: text, title: text, userName: text, turns: listOf(turn) },
    (body) => putThread(db, body.scope, body, body.turns),
  );
  serve<{ scope: PublicScope }>('delete-thread', { scope }, (body) => deleteThread(db, body.scope));
  serve<{ account: string; scope: PublicScope; level: Level }>(
    'access',
    { account: text, scope, level: { enum: ['read', 'share-outside', 'revoked'] } },
    (body) => grant(db, body.account, body.scope, body.level),
  );
  serve<Target>('target', { id: text, team: text, name: text, isOutside: flag, members: listOf(text) }, (target) =>
    putTarget(db, target),
  );
  serve<{ id: string }>('expire-link', { id: text }, ({ id }) => {
    db.run`UPDATE shares SET expires_at = ${Date.now()} WHERE id = ${id}`;
  });
}
