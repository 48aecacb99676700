import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { launch, servePage } from './support/page.js';

const SCRIPT = `
  import './src/define/index.js';
  import { couponTurn } from './stories/support/samples.js';
  import { answer, approval, command, question, turn } from './stories/support/turns.js';
  window.reports = [];
  addEventListener('tf-error', (event) => (event.preventDefault(), reports.push(event.detail.message)));
  window.decisions = [];
  addEventListener('tf-decide', ({ detail }) => decisions.push(detail.requestId));
  window.taken = [];
  for (const type of ['keydown', 'contextmenu']) addEventListener(type, (event) => event.defaultPrevented && taken.push(type));
  const edit = { ...approval('e'), changes: [{ type: 'update', path: 'a.js', diff: '@@ -1 +1 @@\\n-old\\n+the new line' }] };
  const turns = {
    work: [couponTurn],
    progress: [
      turn('failed', [
        command('c', 'make', { output: '\\x1b[32mstart\\x1b[0m\\r\\n10%\\r50%\\r\\x1b[K100%\\r\\nlast\\r' }),
        { kind: 'tool', id: 't', status: 'completed', name: 'read', output: [{ type: 'text', text: 'name,qty\\rfig,3' }] },
      ]),
    ],
    requests: [turn('running', [edit, question('q', [{ id: 'why', type: 'text', label: 'Why?' }])])],
    answer: [turn('completed', [answer('a', 'The area is $r^2$.\\n\\n~~~js\\nlet a;\\n~~~')])],
  };
  window.show = (name) =>
    void document.body.append(Object.assign(document.createElement('tf-transcript'), { defaultFold: 'open', turns: turns[name] }));`;

let browser, site, page;
beforeAll(async () => {
  [browser, site] = await Promise.all([launch(), servePage(SCRIPT)]);
});
afterEach(() => page.close());
afterAll(async () => {
  await browser.close();
  site.close();
});

/** Shows a sample on a page whose later requests are held. `mend` lets them, and all new ones, through. */
async function visit(name, hold) {
  page = await browser.newPage();
  await page.clock.install();
  await page.goto(site.url);
  const stalled = [];
  let broken = true;
  await page.route('**/*.js', (route) =>
    !broken ? route.continue() : hold === 'fail' ? route.abort() : stalled.push(route),
  );
  await page.evaluate((sample) => window.show(sample), name);
  return () => {
    broken = false;
    return Promise.all(stalled.map((route) => route.continue()));
  };
}

it('shows output and diffs as plain text when their views do not load, tells the host, and recovers on Retry', async () => {
  const mend = await visit('work', 'fail');
  await page.locator('.plain-view', { hasText: 'expected 846, got 845' }).waitFor();
  await page.locator('.plain-view', { hasText: '+  return Math.round(' }).first().waitFor();
  expect(await page.evaluate('reports')).toContain('A part of tf-diff did not load.');
  await mend();
  await page.locator('tf-terminal').getByRole('button', { name: 'Retry' }).first().click();
  await expect.poll(() => page.locator('tf-terminal .plain-view').count(), { timeout: 30_000 }).toBe(0);
  await page.getByText('expected 846, got 845').waitFor();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect.poll(() => page.locator('.plain-view').count(), { timeout: 30_000 }).toBe(0);
});

it("keeps only the last state of a command's line in plain text, and all of a tool's result", async () => {
  await visit('progress', 'fail');
  const texts = () => page.locator('tf-terminal .plain-view').allTextContents();
  await expect.poll(texts, { timeout: 30_000 }).toEqual(['start\n100%\nlast', 'name,qty\rfig,3']);
});

it('says that a stalled view is loading, then falls back, and takes the view when it comes', async () => {
  const mend = await visit('work', 'stall');
  await page.getByText('Loading…').first().waitFor();
  await page.clock.fastForward(10_000);
  await page.locator('.plain-view', { hasText: 'expected 846, got 845' }).waitFor();
  await mend();
  await expect.poll(() => page.locator('.plain-view').count(), { timeout: 30_000 }).toBe(0);
});

it.each(['fail', 'stall'])('takes approvals and answers although every chunk should %s', async (hold) => {
  await visit('requests', hold);
  await page.getByText('+the new line').waitFor();
  await page.getByLabel('Why?').fill('Because.');
  await page.getByRole('button', { name: 'Submit' }).click();
  await page.getByRole('button', { name: 'Allow', exact: true }).click();
  expect(await page.evaluate('decisions')).toEqual(['request-q', 'request-e']);
});

it('draws old formulas and colours once a later load succeeds', async () => {
  const mend = await visit('answer', 'fail');
  await page.locator('.math.tex').waitFor();
  await page.waitForLoadState('networkidle');
  await mend();
  await page.evaluate(() => window.show('answer'));
  await expect.poll(() => page.locator('math').count(), { timeout: 30_000 }).toBe(2);
  await expect.poll(() => page.locator('.keyword').count(), { timeout: 30_000 }).toBe(2);
});

it("leaves find and the right click to the browser when the tools' chunks are gone", async () => {
  await visit('answer', 'fail');
  const text = page.getByText('The area is');
  await text.click();
  await expect.poll(() => page.evaluate('reports.length'), { timeout: 30_000 }).toBe(2);
  await page.keyboard.press('Control+f');
  await text.click({ button: 'right', position: { x: 5, y: 5 } });
  expect(await page.evaluate('taken')).toEqual([]);
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByText('The message menu did not load.').waitFor();
});
