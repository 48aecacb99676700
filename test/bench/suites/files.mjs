// Opening large files in Chromium: the whole time, and the longest stretch in which the page could not answer.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch, median, printTable, servePage, withPage } from '../lib/harness.mjs';

const SAMPLES = {
  'codex-rollout': 'files/history.rollout',
  'codex-exec': 'files/codex-exec',
  claude: 'files/claude-session',
  trace: 'codex/basic-fix',
};
const MEGABYTES = [10, 100];

/** The sample over and over, each copy with ids of its own but in the same thread. */
function enlarged(sample, megabytes) {
  const text = readFileSync(new URL(`../../fixtures/${sample}.jsonl`, import.meta.url), 'utf8');
  const thread = /"threadId":"([^"]+)"/.exec(text)?.[1];
  const ids = /(?<=")(?:[\da-f]{8}-[\da-f-]{27}|(?:msg|call|toolu|rs)_\w*\d\w*|l-\d+)(?=")/g;
  const copies = Math.ceil((megabytes * 1e6) / Buffer.byteLength(text));
  return Array.from({ length: copies }, (_, copy) =>
    text.replace(ids, (id) => (id === thread ? id : `${id}.${copy}`)),
  ).join('');
}

const script = `
  import '../../dist/define/index.js';
  import { readTranscript } from '../../dist/adapters/files/index.js';
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  const transcript = document.createElement('tf-transcript');
  transcript.style.height = '100%';
  document.querySelector('#scroller').append(transcript);
  document.body.append(input);
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

  window.measure = async () => {
    let [longest, beat, reports] = [0, performance.now(), 0];
    const stall = () => (longest = Math.max(longest, -beat + (beat = performance.now())));
    const timer = setInterval(stall);
    const start = performance.now();
    const { turns, problemCount } = await readTranscript(input.files[0], { onProgress: () => reports++ });
    if (problemCount) throw new Error('The file has bad lines');
    const [read, readStall] = [performance.now() - start, stall()];
    clearInterval(timer);
    transcript.turns = turns;
    await transcript.updateComplete;
    await frame();
    return [turns.length, read, readStall, reports, performance.now() - start - read];
  };`;

export default async function files({ runs, only }) {
  const [server, browser] = await Promise.all([servePage(script), launch()]);
  const folder = mkdtempSync(join(tmpdir(), 'turnfold-'));
  const rows = [];
  try {
    for (const name of only ?? Object.keys(SAMPLES)) {
      for (const megabytes of MEGABYTES) {
        const path = join(folder, 'large.jsonl');
        writeFileSync(path, enlarged(SAMPLES[name], megabytes));
        const open = async (page) => {
          await page.setInputFiles('body > input', path);
          return page.evaluate(() => window.measure());
        };
        const results = [];
        while (results.length < runs) results.push(await withPage(browser, server.url, open));
        rows.push([name, megabytes, ...results[0].map((_, column) => median(results.map((result) => result[column])))]);
      }
    }
  } finally {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  }
  printTable(['Format', 'MB', 'Turns', 'Read, ms', 'Longest stall, ms', 'Progress reports', 'Then to show, ms'], rows);
}
