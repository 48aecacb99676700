// Long turns and the reader's tools, through each way of giving turns, at the usual size and at ten times it.
// `--work` names scenes and `--only` feeds. `TEXT=file` streams that file's text in place of ours.
import { readFileSync } from 'node:fs';
import { call, cpuTime, launch, median, onEachBuild, printTable, servePage, withPage } from '../lib/harness.mjs';
import { longestTask, TIMELINE } from '../lib/profile.mjs';

const SCENES = ['steps', 'more-steps', 'alternating', 'agents', 'fold', 'find', 'marks', 'typing'];
const FEEDS = ['store', 'turns', 'history', 'binding'];
const SCALES = [1, 10];
const FRAMES = 40;

const chosen = (names, wanted = names) => names.filter((name) => wanted.includes(name));

/** The main thread's CPU time for a call of the page, in ms. It takes no trace, so two pages can be timed at once. */
async function stopwatch(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const now = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  return {
    collectGarbage: () => session.send('HeapProfiler.collectGarbage'),
    async time(...args) {
      const start = await now();
      await call(page, ...args);
      return (await now()) - start;
    },
  };
}

async function longestIn(page, name, profile) {
  return longestTask((await cpuTime(page, () => call(page, name), profile, TIMELINE)).trace);
}

/** Both sizes play at the same time, so that a busy machine weighs on them alike. */
async function measure(pages, scene, feed, { runs, profile }) {
  const text = process.env.TEXT && readFileSync(process.env.TEXT, 'utf8');
  const onBoth = (job, each = pages) => Promise.all(each.map(job));
  const [fits] = await onBoth((page, at) => call(page, 'prepare', scene, feed, SCALES[at], text));
  if (!fits) return undefined;

  // The first frames run cold code, so they have the longest tasks, and they are left out of the medians.
  // A trace holds every page, so the other one starts only afterwards.
  const [usual, large] = pages;
  const opening = await longestIn(large, 'open', profile);
  await call(large, 'begin');
  await call(large, 'queue', FRAMES);
  const longest = await longestIn(large, 'play', profile);
  for (const step of [['open'], ['begin'], ['queue', FRAMES], ['play']]) await call(usual, ...step);

  const watches = await onBoth(stopwatch);
  const rounds = [];
  while (rounds.length < runs) {
    const [, host] = await onBoth((watch) => watch.time('queue', FRAMES), watches);
    await onBoth((watch) => watch.collectGarbage(), watches);
    const [small, big] = await onBoth((watch) => watch.time('play'), watches);
    rounds.push([small / FRAMES, big / FRAMES, big / small, host / FRAMES]);
  }
  for (const fault of await onBoth((page) => call(page, 'fault')))
    if (fault) console.log(`Not comparable: ${scene}, ${feed}: ${fault}.\n`);
  const [small, big, growth, host] = rounds[0].map((_, column) => median(rounds.map((round) => round[column])));
  return [scene, feed, small.toFixed(2), big.toFixed(2), `${growth.toFixed(2)}×`, host, longest, opening];
}

async function run({ runs, work, only, profile }, dist) {
  const site = await servePage(`import './lib/wide-page.mjs';`, { dist, minify: !profile });
  const browser = await launch();
  const withTwoPages = (job) =>
    withPage(browser, site.url, (usual) => withPage(browser, site.url, (large) => job([usual, large])));
  const rows = [];
  for (const scene of chosen(SCENES, work)) {
    for (const feed of chosen(FEEDS, only)) {
      const row = await withTwoPages((pages) => measure(pages, scene, feed, { runs, profile: profile && site.files }));
      if (row) rows.push(row);
    }
  }
  await browser.close();
  site.close();
  const atLarge = ["The host's own ms a frame", 'Longest task, ms', 'Longest task of opening, ms'];
  printTable(['Scene', 'Through', 'CPU ms a frame', 'At ten times the size', 'Growth', ...atLarge], rows);
}

export default onEachBuild(run);
