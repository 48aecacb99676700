import cookie from '@fastify/cookie';
import fastify, { type FastifyInstance, type FastifyRequest } from 'fastify';
import type { Capabilities } from 'turnfold/marks';
import { actingAccount, ENVIRONMENT, signedIn } from './accounts.js';
import { LIMITS, type Call, type Services } from './call.js';
import { createForward, listForwards, listTargets } from './forwards.js';
import { addMarks, deleteMarks, readMarks } from './marks.js';
import { createNote, listNotes } from './notes.js';
import { compileSchema, routes } from './openapi.js';
import { Refusal, sendProblem } from './problems.js';
import { createShare, listShares, openShare, withdrawShare } from './shares.js';

const HEADERS = {
  'content-security-policy': [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
    'trusted-types lit-html',
  ].join('; '),
  // A link's address is its secret.
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

const capabilities = ({ account }: Call<unknown>): Capabilities => ({
  environment: ENVIRONMENT,
  account: account.id,
  features: ['marks', 'notes', 'shares', 'forwards'],
  limits: LIMITS,
});

/** By `operationId`. */
const operations: Record<string, (call: never) => unknown> = {
  ...{ capabilities, readMarks, addMarks, deleteMarks },
  ...{ createShare, listShares, openShare, withdrawShare },
  ...{ createNote, listNotes, listTargets, createForward, listForwards },
};

export const originOf = ({ protocol, host }: FastifyRequest): string => `${protocol}://${host}`;

/** The host contract, and nothing else. */
export function contractServer(services: Services): FastifyInstance {
  const app = fastify({ bodyLimit: LIMITS.requestBytes, logger: { level: 'warn' }, frameworkErrors: sendProblem });
  void app.register(cookie);
  app.setValidatorCompiler(compileSchema);
  app.setErrorHandler(sendProblem);
  app.setNotFoundHandler(({ method, url }) => {
    throw new Refusal('not_found', `There is no ${method} ${url.split('?')[0]}.`);
  });
  app.addHook('onRequest', async (request, reply) => {
    void reply.headers(HEADERS);
    // Anyone who reaches this server can sign in, so a site that points its own name at loopback must not.
    if (['127.0.0.1', 'localhost'].includes(request.hostname)) return;
    throw new Refusal('forbidden', 'This server answers only as 127.0.0.1 or localhost.');
  });

  for (const { operationId, isPublic, ...route } of routes) {
    const operation = operations[operationId];
    if (!operation) throw new Error(`The contract's ${operationId} is not implemented.`);
    const accountOf = (request: FastifyRequest) => (isPublic ? signedIn : actingAccount)(services.db, request);
    app.route({
      ...route,
      // Before the body is read.
      onRequest: async (request) => void accountOf(request),
      handler: async (request) => {
        const input = route.schema.body
          ? request.body
          : { ...(request.query as object), ...(request.params as object) };
        return operation({ ...services, account: accountOf(request), input, origin: originOf(request) } as never);
      },
    });
  }
  return app;
}
