// node run.js start [--port 8787] [--database file]
// node run.js test [--url https://host.example] [--fixtures module.js] [test file filters]
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { here, prepare } from './prepare.js';

/** Runs a tool of the root package without a shell, and ends this process if it fails. */
function runTool(name, script, args, env = {}) {
  const file = join(dirname(createRequire(import.meta.url).resolve(`${name}/package.json`)), script);
  const options = { cwd: here, stdio: 'inherit', env: { ...process.env, ...env } };
  const { status } = spawnSync(process.execPath, [file, ...args], options);
  if (status !== 0) process.exit(status ?? 1);
}

/** One line, where every test would fail with a stack of its own. Any status will do. */
async function requireReachable(url) {
  try {
    await fetch(url, { method: 'HEAD', redirect: 'manual' });
  } catch (error) {
    throw new Error(`Nothing answers at ${url}: ${error.cause?.code ?? error.message}.`, { cause: error });
  }
}

async function test() {
  const options = { url: { type: 'string' }, fixtures: { type: 'string' } };
  const { values, positionals: filters } = parseArgs({ options, allowPositionals: true });
  const { url, fixtures } = values;
  if (url !== undefined && !/^https?:\/\/./.test(url)) throw new Error('--url must start with http:// or https://.');
  if (url) await requireReachable(url);
  await prepare();
  if (!url && !filters.length) runTool('typescript', 'bin/tsc', []);
  const env = { CONTRACT_URL: url, CONTRACT_FIXTURES: fixtures && resolve(process.env.INIT_CWD ?? '.', fixtures) };
  runTool('vitest', 'vitest.mjs', ['run', ...filters], env);
}

const [command] = process.argv.splice(2, 1);
try {
  if (command === 'test') await test();
  else if (command === 'start') await prepare().then(() => import('./dist/main.js'));
  else throw new Error('The command must be start or test.');
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
