import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkout, newProject, readText, run } from './run.js';

/** Packs the checkout and installs the tarball outside it. With KEEP_IN set, all is made in that folder and stays. */
export default async function setup({ provide }) {
  const kept = process.env.KEEP_IN;
  if (kept) mkdirSync(kept, { recursive: true });
  const scratch = realpathSync(kept ?? mkdtempSync(join(tmpdir(), 'turnfold-')));
  await run(checkout, 'npm', 'pack', '--pack-destination', scratch);
  const { name, version } = JSON.parse(readText(checkout, 'package.json'));
  const tarball = join(scratch, `${name}-${version}.tgz`);
  provide('scratch', scratch);
  provide('tarball', tarball);
  provide('project', await newProject(join(scratch, 'project'), tarball));
  return () => void (kept || rmSync(scratch, { recursive: true }));
}
