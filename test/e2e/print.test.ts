import { afterAll, beforeAll, expect, it } from 'vitest';
import { launch, servePage } from './support/page.js';

const COUNT = 120;

// A PDF's text is compressed, but the targets of its links are not, so each turn links to its own number.
const script = `
  import './src/define/transcript.ts';
  const answer = (at) => ({ kind: 'message', id: 'a', role: 'assistant', text: \`[Answer](https://example.com/turn-\${at})\` });
  document.querySelector('tf-transcript').turns = Array.from({ length: ${COUNT} }, (_, at) => ({
    id: \`t\${at}\`,
    status: 'completed',
    items: [{ kind: 'message', id: 'u', role: 'user', text: \`Question \${at}\` }, answer(at)],
  }));`;

let browser;
let site;

beforeAll(async () => {
  const body = '<tf-transcript style="height: 400px"></tf-transcript>';
  [browser, site] = await Promise.all([launch(), servePage(script, { body })]);
});

afterAll(async () => {
  await browser.close();
  site.close();
});

it('prints every turn, then goes back to a few', async () => {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.getByText(`Question ${COUNT - 1}`).waitFor();
  const pdf = (await page.pdf()).toString('latin1');
  expect(new Set(pdf.match(/turn-\d+/g)).size).toBe(COUNT);
  await expect.poll(() => page.locator('tf-turn').count(), { timeout: 15_000 }).toBeLessThan(20);
  const { y } = await page.getByText(`Question ${COUNT - 1}`).boundingBox();
  expect(y).toBeLessThan(400);
});

it('prints dark text on its own light ground, on a dark page too', async () => {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.evaluate(() => Object.assign(document.documentElement.style, { colorScheme: 'dark', background: '#111' }));
  await page.emulateMedia({ media: 'print' });
  const colours = await page
    .locator('tf-final-response')
    .last()
    .evaluate((answer) => {
      const { color, backgroundColor } = getComputedStyle(answer);
      return [color, backgroundColor];
    });
  expect(colours).toEqual(['rgb(27, 27, 31)', 'rgb(255, 255, 255)']);
});

it('cuts off no code, table, output or diff', async () => {
  const page = await browser.newPage({ viewport: { width: 700, height: 900 } });
  await page.goto(site.url);
  const row = (cell) => `|${` ${cell} |`.repeat(12)}`;
  const text = [
    '```sh',
    'echo long '.repeat(20),
    '```',
    '',
    row('Heading'),
    row('-'),
    row('A longer value here, in words'),
  ].join('\n');
  await page.evaluate((text) => {
    const diff = `@@ -0,0 +1,99 @@\n${'+line\n'.repeat(99)}`;
    const items = [
      { kind: 'command', id: 'c', status: 'completed', command: 'make', output: diff },
      { kind: 'file-change', id: 'f', status: 'completed', changes: [{ type: 'add', path: 'a', diff }] },
      { kind: 'message', id: 'a', role: 'assistant', text },
    ];
    document.querySelector('tf-transcript').defaultFold = 'open';
    document.querySelector('tf-transcript').turns = [{ id: 'wide', status: 'completed', items }];
  }, text);
  const overflowing = () =>
    page
      .locator('tf-turn [role=group][tabindex]')
      .evaluateAll(
        (boxes) =>
          boxes.filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1).length,
      );
  await expect.poll(overflowing, { timeout: 15_000 }).toBeGreaterThanOrEqual(4);
  await page.emulateMedia({ media: 'print' });
  expect(await overflowing()).toBe(0);
});
