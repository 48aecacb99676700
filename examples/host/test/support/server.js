import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const main = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

/** The built reference server in a process of its own, on a free loopback port. `fill(file)` may prepare its database. */
export async function startServer(fill = () => {}) {
  const folder = mkdtempSync(join(tmpdir(), 'turnfold-host-'));
  const database = join(folder, 'host.sqlite');
  let child, exited;
  const server = {
    url: '',
    database,
    /** On the same port and file as before. */
    async start() {
      const port = server.url ? new URL(server.url).port : '0';
      child = spawn(process.execPath, [main, '--port', port, '--database', database]);
      exited = once(child, 'close');
      let errors = '';
      child.stderr.on('data', (text) => (errors += text));
      const lines = createInterface(child.stdout).on('line', (line) => line.startsWith('{') && console.error(line));
      const [line] = await Promise.race([once(lines, 'line'), exited]);
      if (typeof line !== 'string') throw new Error(errors);
      [server.url] = /http:[^,]+/.exec(line);
    },
    /** Gives it no chance to tidy up. */
    async kill() {
      child?.kill('SIGKILL');
      await exited;
    },
    async close() {
      await server.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  try {
    fill(database);
    await server.start();
  } catch (error) {
    await server.close();
    throw error;
  }
  return server;
}
