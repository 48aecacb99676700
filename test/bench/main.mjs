// npm run bench -- [suite...] [--runs 3] [--only candidate,...] [--work workload,...] [--shots folder]
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const here = fileURLToPath(new URL('.', import.meta.url));
const text = { type: 'string' };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { ...text, default: '3' }, only: text, work: text, shots: text },
});

const suites = readdirSync(join(here, 'suites')).map((file) => basename(file, '.mjs'));
const unknown = positionals.filter((name) => !suites.includes(name));
if (unknown.length) {
  console.error(`No such suite: ${unknown.join(', ')}. There are: ${suites.join(', ')}.`);
  process.exit(2);
}

const peers = Object.keys(JSON.parse(readFileSync(join(here, 'package.json'), 'utf8')).devDependencies);
if (!peers.every((name) => existsSync(join(here, 'node_modules', name)))) {
  execSync('npm ci --no-audit --no-fund', { cwd: here, stdio: 'inherit' });
}

// The suites measure the package as it is built.
execSync('npx vite build -l warn', { cwd: join(here, '../..'), stdio: 'inherit' });

const options = { ...values, runs: Number(values.runs), only: values.only?.split(','), work: values.work?.split(',') };
console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const name of positionals.length ? positionals : suites) {
  console.log(`\n## ${name}\n`);
  await (await import(`./suites/${name}.mjs`)).default(options);
}
