// Streams Markdown into Turnfold and its peers, one update per frame.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'tailwindcss';
import { benchRoot, cpuTime, launch, median, printRatios, printTable, servePage, withPage } from '../lib/harness.mjs';
import { answer, END, streams } from '../lib/workloads.mjs';

const UPDATES = 300;
/** A stream that falls this far behind is stopped, and its time is a lower bound. */
const LIMIT_MS = 30_000;
const GROWTH_UPDATES = 1000;

/** Real documents: the READMEs of packages that the benchmark installs. */
const readme = (name) => () =>
  `${readFileSync(join(benchRoot, 'node_modules', name, 'README.md'), 'utf8')}\n\n${END}\n`;
const WORKLOADS = { ...streams, 'readme-1': readme('markdown-to-jsx'), 'readme-2': readme('debug') };
const CANDIDATES = [
  'turnfold',
  'markdown-to-jsx',
  'streamdown',
  'turnfold-transcript',
  'turnfold-colours',
  'streamdown-colours',
];
/** Close races get every run. The others are far apart, and one run keeps the suite short. */
const isClose = (name, workload) => /^\d+k$/.test(workload) || name === 'turnfold' || name === 'markdown-to-jsx';
const PAIRS = [
  ['turnfold', 'markdown-to-jsx'],
  ['turnfold', 'streamdown'],
  ['turnfold-colours', 'streamdown-colours'],
  ['turnfold-transcript', 'markdown-to-jsx'],
  ['turnfold-transcript', 'streamdown'],
];

export default async function run({ runs, only = CANDIDATES, work = [...Object.keys(WORKLOADS), '1m'], shots }) {
  const sites = {};
  for (const name of only) {
    const script = `import driver from './drivers/${name}.mjs'; import { install } from './lib/stream-page.mjs'; install(driver);`;
    sites[name] = await servePage(script, { css: name.startsWith('streamdown') ? await streamdownStyles() : '' });
  }
  const browser = await launch();
  const stream = (name, workload, text, updates, limitMs) =>
    withPage(browser, sites[name].url, async (page) => {
      await page.evaluate((text) => window.bench.prepare(text), text);
      const time = await cpuTime(page, () => page.evaluate((args) => window.bench.stream(...args), [updates, limitMs]));
      if (shots) await page.screenshot({ path: join(shots, `${name}-${workload}.png`) });
      if (time.result < updates) console.log(`${name}, ${workload}: stopped at update ${time.result} of ${updates}.\n`);
      else if (!(await page.evaluate(() => window.bench.showsEnd())))
        console.log(`${name}, ${workload}: no end shown.\n`);
      return time;
    });

  const times = Object.fromEntries(only.map((name) => [name, {}]));
  for (const workload of work.filter((name) => name in WORKLOADS)) {
    const totals = {};
    // Candidates take turns, in an order that flips each round.
    for (let round = 0; round < runs; round++) {
      for (const name of round % 2 ? only.toReversed() : only) {
        if (round > 0 && !isClose(name, workload)) continue;
        (totals[name] ??= []).push((await stream(name, workload, WORKLOADS[workload](), UPDATES, LIMIT_MS)).total);
        times[name][workload] = median(totals[name]);
      }
    }
  }
  if (work.some((name) => name in WORKLOADS)) printRatios(times, PAIRS);

  const growth = [];
  for (const name of work.includes('1m') ? only.filter((name) => /^turnfold(-transcript)?$/.test(name)) : []) {
    const tenths = [];
    for (let round = 0; round < runs; round++) {
      const starts = (await stream(name, '1m', answer(1_000_000), GROWTH_UPDATES, 3 * LIMIT_MS)).marks('update');
      const tenth = GROWTH_UPDATES / 10;
      tenths.push([starts[tenth] - starts[0], starts.at(-1) - starts.at(-1 - tenth)]);
    }
    const [first, last] = [0, 1].map((at) => median(tenths.map((pair) => pair[at])));
    const each = tenths.map(([first, last]) => (last / first).toFixed(2)).join(', ');
    growth.push([name, first, last, `${(last / first).toFixed(2)}×`, each]);
  }
  if (growth.length) printTable(['1 MB stream, CPU ms', 'First tenth', 'Last tenth', 'Growth', 'In each run'], growth);

  await browser.close();
  for (const site of Object.values(sites)) site.close();
}

/** Streamdown is styled by the application's Tailwind build. */
async function streamdownStyles() {
  const read = (...path) => readFileSync(join(benchRoot, 'node_modules', ...path), 'utf8');
  const scripts = readdirSync(join(benchRoot, 'node_modules/streamdown/dist')).filter((file) => file.endsWith('.js'));
  const classes = scripts.flatMap((file) => read('streamdown/dist', file).split(/["'`\s]+/));
  return (await compile(read('tailwindcss/index.css'))).build(classes);
}
