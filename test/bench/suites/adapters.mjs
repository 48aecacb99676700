// Each adapter in Chromium, on a small stream and on large ones of three shapes.
import { launch, median, printTable, servePage, withPage } from '../lib/harness.mjs';
import { protocols } from '../lib/protocol-streams.mjs';

const STREAMS = {
  '1,000': { events: 1e3, turns: 2, steps: 5 },
  '100,000': { events: 1e5, turns: 200, steps: 5 },
  '1,000,000': { events: 1e6, turns: 2000, steps: 5 },
  '100,000 in one message': { events: 1e5, turns: 1, steps: 1 },
  '100,000 in one turn of 2,000 items': { events: 1e5, turns: 1, steps: 1000 },
};

const script = `
  import { TurnStore } from '../../dist/model/index.js';
  import { protocols, streamOf } from './lib/protocol-streams.mjs';
  import { codexAdapter } from '../../dist/adapters/codex/index.js';
  import { aiSdkAdapter } from '../../dist/adapters/ai-sdk/index.js';
  import { openaiResponsesAdapter } from '../../dist/adapters/openai-responses/index.js';
  import { claudeAdapter } from '../../dist/adapters/claude/index.js';
  import { acpAdapter } from '../../dist/adapters/acp/index.js';
  import { agUiAdapter } from '../../dist/adapters/ag-ui/index.js';
  const adapters = { codex: codexAdapter, 'ai-sdk': aiSdkAdapter, 'openai-responses': openaiResponsesAdapter,
    claude: claudeAdapter, acp: acpAdapter, 'ag-ui': agUiAdapter };

  window.measure = (name, shape) => {
    const calls = streamOf(protocols[name], shape);
    const time = (store) => {
      const adapter = adapters[name]({ onError: (error) => { throw error; } });
      const start = performance.now();
      for (const [method, message] of calls) {
        const events = adapter[method](message);
        store?.apply(events);
      }
      return performance.now() - start;
    };
    const store = new TurnStore();
    const [alone, stored] = [time(), time(store)];
    const done = store.turns.filter(({ status, items }) => status === 'completed' && items.length >= shape.steps * 2);
    if (done.length !== shape.turns) throw new Error(name + ' gave the wrong turns');
    return { alone, stored };
  };`;

export default async function adapters({ runs, only }) {
  const [server, browser] = await Promise.all([servePage(script), launch()]);
  const rows = { alone: [], stored: [] };
  try {
    for (const name of only ?? Object.keys(protocols)) {
      const cells = { alone: [name], stored: [name] };
      await withPage(browser, server.url, async (page) => {
        for (const shape of Object.values(STREAMS)) {
          const times = [];
          while (times.length < runs) times.push(await page.evaluate((args) => window.measure(...args), [name, shape]));
          for (const key in cells) cells[key].push(median(times.map((time) => time[key])));
        }
      });
      for (const key in rows) rows[key].push(cells[key]);
    }
  } finally {
    await browser.close();
    server.close();
  }
  printTable(['Adapter alone, ms for events:', ...Object.keys(STREAMS)], rows.alone);
  printTable(['With the store, ms for events:', ...Object.keys(STREAMS)], rows.stored);
}
