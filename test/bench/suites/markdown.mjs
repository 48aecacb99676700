// Streams Markdown into Turnfold and its peers, one update per frame.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from 'tailwindcss';
import { benchRoot, cpuTime, launch, median, printRatios, servePage, withPage } from '../lib/harness.mjs';
import { streams } from '../lib/workloads.mjs';

export default async function run({ runs, only = ['turnfold', 'markdown-to-jsx'], work = Object.keys(streams) }) {
  const browser = await launch();
  const times = {};
  for (const name of only) {
    const script = `import driver from './drivers/${name}.mjs'; import { install } from './lib/stream-page.mjs'; install(driver);`;
    const site = await servePage(script, { css: name.startsWith('streamdown') ? await streamdownStyles() : '' });
    for (const workload of work) {
      const totals = [];
      while (totals.length < runs) {
        await withPage(browser, site.url, async (page) => {
          await page.evaluate((text) => window.bench.prepare(text), streams[workload]());
          totals.push((await cpuTime(page, () => page.evaluate(() => window.bench.stream(300)))).total);
        });
      }
      (times[name] ??= {})[workload] = median(totals);
    }
    site.close();
  }
  await browser.close();
  printRatios(times, [['turnfold', 'markdown-to-jsx']]);
}

/** Streamdown is styled by the application's Tailwind build. */
async function streamdownStyles() {
  const read = (...path) => readFileSync(join(benchRoot, 'node_modules', ...path), 'utf8');
  const scripts = readdirSync(join(benchRoot, 'node_modules/streamdown/dist')).filter((file) => file.endsWith('.js'));
  const classes = scripts.flatMap((file) => read('streamdown/dist', file).split(/["'`\s]+/));
  return (await compile(read('tailwindcss/index.css'))).build(classes);
}
