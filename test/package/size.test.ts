import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, inject, it } from 'vitest';
import { bundle } from './support/site.js';

const BUDGET = 100_000;

/** What a page fetches before it asks for anything lazily: gzipped bytes, and the modules in them. */
async function firstLoad(entry) {
  const options = { outdir: 'out', minify: true, charset: 'utf8', write: false, metafile: true };
  const { metafile, outputFiles } = await bundle(`import * as all from '${entry}'; globalThis.all = all;`, options);
  const chunks = new Set(['out/main.js']);
  for (const chunk of chunks) {
    for (const { kind, path } of metafile.outputs[chunk].imports) if (kind === 'import-statement') chunks.add(path);
  }
  const files = [...chunks].map((chunk) => outputFiles.find(({ path }) => path === join(inject('project'), chunk)));
  const bytes = files.reduce((sum, { contents }) => sum + gzipSync(contents).length, 0);
  const inputs = [...chunks].flatMap((chunk) => Object.entries(metafile.outputs[chunk].inputs));
  console.log(`${entry}: ${(bytes / 1000).toFixed(1)} kB`);
  return { bytes, modules: inputs.filter(([, { bytesInOutput }]) => bytesInOutput).map(([path]) => path) };
}

it.each(['turnfold/define', './node_modules/turnfold/dist/browser/turnfold.js'])(
  '%s loads at most 100 kB gzipped at first',
  async (entry) => {
    expect((await firstLoad(entry)).bytes).toBeLessThanOrEqual(BUDGET);
  },
);

const NEVER_AT_FIRST = /shikijs|temml|\/idb\/|dist\/adapters/;
const PARSER = /markdown-it/;
const TOOLS = /elements\/(transcript|selection-floater|multi-select-footer)\//;
const WORK = /elements\/(turn|activity-\w+|request|terminal|diff)\//;

it.each([
  ['define/transcript', /elements\/transcript\//, []],
  ['define/turn', PARSER, [TOOLS]],
  ['define/activity-group', WORK, [TOOLS, /elements\/(turn\/turn|final-response)/]],
  ['define/final-response', PARSER, [TOOLS, WORK]],
  ['define/selection-floater', TOOLS, [PARSER, WORK, /elements\/(transcript|multi-select-footer)\//]],
  ['define/multi-select-footer', TOOLS, [PARSER, WORK, /elements\/(transcript|selection-floater)\//]],
  ['define/quote', /elements\/quote\//, [PARSER, WORK, TOOLS]],
  ['model', /dist\/model\//, [/node_modules\/(?!turnfold\/dist\/model\/)/]],
])('turnfold/%s brings only what it needs', async (entry, needed, unwanted) => {
  const { modules } = await firstLoad(`turnfold/${entry}`);
  expect(modules).toContainEqual(expect.stringMatching(needed));
  expect(modules.filter((path) => [NEVER_AT_FIRST, ...unwanted].some((pattern) => pattern.test(path)))).toEqual([]);
});
