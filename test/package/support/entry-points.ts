import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { inject } from 'vitest';
import { readText } from './run.js';

export const installed = join(inject('project'), 'node_modules/turnfold');

/** Every module that a user can import, with the patterns in `exports` written out. */
export const entryPoints = Object.entries(JSON.parse(readText(installed, 'package.json')).exports).flatMap(
  ([subpath, target]) => {
    const [before, after] = target.slice('./'.length).split('*');
    if (after === undefined) return target.endsWith('.js') ? [`turnfold${subpath.slice(1)}`] : [];
    return globSync(`${before}*${after}`, { cwd: installed, expandDirectories: false })
      .filter((path) => path.endsWith('.js'))
      .map((path) => `turnfold${subpath.slice(1).replace('*', path.slice(before.length, path.length - after.length))}`);
  },
);

export const manifest = JSON.parse(readText(installed, 'custom-elements.json'));
export const elements = manifest.modules.flatMap(({ declarations }) => declarations);
