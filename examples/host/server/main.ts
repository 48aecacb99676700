import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { contractServer } from './app.js';
import { Database } from './database.js';
import { seed } from './demo-data.js';
import { serveDemo } from './demo.js';
import { serveFixtures } from './fixtures.js';
import { servePages } from './pages.js';
import { rejectConfidential } from './review.js';

/** From the bundle, which is in `dist`. */
const pathOf = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

try {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '8787' },
      database: { type: 'string', default: pathOf('../data/host.sqlite') },
    },
  });
  mkdirSync(dirname(values.database), { recursive: true });
  const db = new Database(values.database);
  seed(db, pathOf('../../../test/fixtures/codex'));

  const services = { db, review: rejectConfidential, linkLifetimeMs: 7 * 24 * 3_600_000 };
  const app = contractServer(services);
  servePages(app, services, pathOf('assets'));
  serveDemo(app, db);
  serveFixtures(app, db);

  const url = await app.listen({ host: '127.0.0.1', port: Number(values.port) });
  console.log(`Turnfold's reference host is at ${url}, with its data in ${values.database}.`);
  console.log('Its sign-in is for demonstration: anyone on this machine can be any account.');
} catch (error) {
  console.error(`The host did not start: ${(error as Error).message}`);
  console.error('Usage: npm run host -- [--port 8787] [--database file]');
  process.exitCode = 1;
}
