import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { ProblemCode, Share } from 'turnfold/host';
import { signedIn } from './accounts.js';
import { originOf } from './app.js';
import type { Services } from './call.js';
import { statusOf } from './openapi.js';
import { Refusal } from './problems.js';
import { openShare } from './shares.js';

export type SharePageData = { readonly share: Share } | { readonly problem: ProblemCode };

function sendPage(reply: FastifyReply, name: 'demo' | 'share', data?: SharePageData) {
  // With no `<` left in it, no text can end the element.
  const json = JSON.stringify(data ?? null).replaceAll('<', '\\u003c');
  return reply.type('text/html; charset=utf-8').send(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>Turnfold</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/assets/${name}.css">
<script type="application/json" id="data">${json}</script>
<script type="module" src="/assets/${name}.js"></script>
<body><noscript>This page needs JavaScript.</noscript>`);
}

/** The demo page, the share page, and their bundles from the folder `assets`. */
export function servePages(app: FastifyInstance, services: Services, assets: string): void {
  const files = new Map(readdirSync(assets).map((name) => [name, readFileSync(join(assets, name))]));

  app.get<{ Params: { name: string } }>('/assets/:name', async ({ params: { name } }, reply) => {
    if (!files.has(name)) throw new Refusal('not_found', 'There is no such file.');
    return reply
      .type(`${extname(name) === '.css' ? 'text/css' : 'text/javascript'}; charset=utf-8`)
      .send(files.get(name));
  });

  app.get('/', async (_request, reply) => sendPage(reply, 'demo'));

  app.get<{ Params: { id: string } }>('/s/:id', async (request, reply) => {
    const account = signedIn(services.db, request);
    try {
      const share = openShare({ ...services, account, input: request.params, origin: originOf(request) });
      return sendPage(reply, 'share', { share });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return sendPage(reply.code(statusOf(error.code)), 'share', { problem: error.code });
    }
  });
}
