// Opens long threads in Turnfold and in markstream-vue's virtual timeline, then streams, polls, scrolls and switches.
import { cpuTime, launch, median, printTable, servePage, withPage } from '../lib/harness.mjs';

const PEER = `import driver from './drivers/markstream-thread.mjs'; import { install } from './lib/thread-page.mjs'; install(driver);`;
const times = (ratio) => `${ratio.toFixed(2)}×`;

/** The heap in MB and the number of listeners, after a garbage collection. */
async function memory(page) {
  const session = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { heap: usedSize / 1e6, listeners: jsEventListeners, nodes };
}

const call = (page, name, ...args) => page.evaluate(([method, given]) => window.bench[method](...given), [name, args]);

async function open(page, count) {
  await call(page, 'prepare', count);
  const before = await memory(page);
  const frames = (await cpuTime(page, () => call(page, 'open'))).marks('frame');
  const nodes = await call(page, 'rest');
  return { cpu: frames.at(-1) - frames[0], nodes, heap: (await memory(page)).heap - before.heap };
}

/** Runs the cases in turn, `runs` times over, and gives the median of each figure of each. */
async function medians(runs, cases) {
  const results = cases.map(() => []);
  for (let run = 0; run < runs; run++) for (const [at, job] of cases.entries()) results[at].push(await job());
  return results.map((all) =>
    Object.fromEntries(Object.keys(all[0]).map((key) => [key, median(all.map((one) => one[key]))])),
  );
}

const WORK = {
  async open({ runs, ours, peer }) {
    const cases = [['markstream-vue', peer, 1000], ...[100, 1000, 10_000].map((count) => ['turnfold', ours, count])];
    const results = await medians(
      runs,
      cases.map(
        ([, inPage, count]) =>
          () =>
            inPage((page) => open(page, count)),
      ),
    );
    printTable(
      ['Cold open', 'Turns', 'CPU ms to the painted last turn', 'DOM nodes', 'Heap added, MB'],
      results.map(({ cpu, nodes, heap }, at) => [cases[at][0], cases[at][2], cpu, nodes, heap]),
    );
    const [theirs, small, large, huge] = results.map(({ cpu }) => cpu);
    return [
      ['Opening 1,000 turns: times faster than markstream-vue', times(theirs / large)],
      ['Opening 10,000 turns against 100', times(huge / small)],
    ];
  },

  async stream({ runs, ours }) {
    const into = (count) => () =>
      ours(async (page) => {
        await open(page, count);
        await call(page, 'stream', 3000, 20, 99);
        return { cpu: (await cpuTime(page, () => call(page, 'stream', 8000, 150, 1))).total };
      });
    const [empty, long] = await medians(runs, [into(0), into(1000)]);
    const ms = `${long.cpu.toFixed(0)} and ${empty.cpu.toFixed(0)} ms`;
    return [['Streaming 8 KB into 1,000 turns against an empty thread', `${times(long.cpu / empty.cpu)} (${ms})`]];
  },

  upkeep: ({ ours }) =>
    ours(async (page) => {
      await open(page, 1000);
      const changes = await call(page, 'poll');
      const fling = await cpuTime(page, () => call(page, 'fling', 600, 100));
      await call(page, 'switchThreads', 100);
      const before = await memory(page);
      const highlights = await call(page, 'switchThreads', 100);
      const after = await memory(page);
      const grown = (key, digits = 0) => (after[key] - before[key]).toFixed(digits);
      return [
        ['DOM changes from a poll of 1,000 equal turns', `${changes}`],
        ['Blank frames of 100, at 600 px a frame', `${fling.result} (${(fling.total / 100).toFixed(1)} ms a frame)`],
        [
          'Growth over 100 thread switches',
          `${grown('heap', 2)} MB, ${grown('listeners')} listeners, ${grown('nodes')} nodes`,
        ],
        ['Highlighted ranges after them', `${highlights}`],
      ];
    }),
};

export default async function run({ runs, work = Object.keys(WORK) }) {
  const browser = await launch();
  const sites = await Promise.all([servePage(`import './lib/thread-jobs.mjs';`), servePage(PEER)]);
  const [ours, peer] = sites.map(
    ({ url }) =>
      (job) =>
        withPage(browser, url, job),
  );
  const figures = [];
  for (const name of work) if (WORK[name]) figures.push(...(await WORK[name]({ runs, ours, peer })));
  printTable(['Figure', 'Result'], figures);
  for (const site of sites) site.close();
  await browser.close();
}
