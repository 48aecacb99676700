import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';

const launcher = createRequire(import.meta.url).resolve('@openai/codex/bin/codex.js');
const clientInfo = { name: 'turnfold_example', title: 'Turnfold example', version: '1.0.0' };

/** Starts `codex app-server` and opens the connection. It speaks one JSON message per line. */
export async function startAppServer({ cwd, env }) {
  const child = spawn(process.execPath, [launcher, 'app-server'], { cwd, env, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'close').then(([code]) => code ?? 0);
  // A write that races the server's exit fails; `exited` already reports that.
  child.stdin.on('error', () => {});
  const lines = createInterface({ input: child.stdout });
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);

  send({ id: 'initialize', method: 'initialize', params: { clientInfo } });
  const [line] = await Promise.race([once(lines, 'line'), exited.then(() => [])]);
  const failure = line ? JSON.parse(line).error?.message : 'it exited';
  if (failure) {
    child.kill();
    throw new Error(`Codex did not start: ${failure}`);
  }
  send({ method: 'initialized' });
  return { lines, send, exited, stop: () => child.kill() };
}
