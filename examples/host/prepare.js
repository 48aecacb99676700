// Installs this package if need be, and bundles the server and its pages. Turnfold comes from this repository's source.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const here = fileURLToPath(new URL('.', import.meta.url));

function install() {
  const stamp = join(here, 'node_modules', '.installed');
  // better-sqlite3 is a native addon, so another major version of Node needs another install.
  const lockfile = createHash('sha256')
    .update(readFileSync(join(here, 'package-lock.json')))
    .digest('hex');
  const wanted = `${lockfile} ${process.versions.modules}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  console.log('Installing examples/host. Where no prebuilt SQLite can be fetched, compiling it takes a few minutes.');
  execSync('npm ci --include=dev --no-audit --no-fund', { cwd: here, stdio: 'inherit' });
  writeFileSync(stamp, wanted);
}

export async function prepare() {
  install();
  const shared = { absWorkingDir: here, bundle: true, format: 'esm', target: 'es2022', logLevel: 'error' };
  rmSync(join(here, 'dist'), { recursive: true, force: true });
  await Promise.all([
    build({
      ...shared,
      entryPoints: ['server/main.ts'],
      outdir: 'dist',
      platform: 'node',
      packages: 'external',
      loader: { '.yaml': 'text' },
    }),
    build({
      ...shared,
      entryPoints: ['pages/demo.ts', 'pages/demo.css', 'pages/share.ts', 'pages/share.css'],
      outdir: 'dist/assets',
      splitting: true,
      minify: true,
    }),
  ]);
}
