import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launch, servePage } from './support/page.js';

const script = `
  import './src/define/transcript.js';
  import { rangeOf } from './stories/support/deep.js';
  const transcript = document.querySelector('tf-transcript');
  transcript.scope = { environment: 'test', account: 'ada', source: 'codex', thread: 'deploy' };
  transcript.turns = [{ id: 't1', status: 'completed', items: [
    { kind: 'message', id: 'u', role: 'user', text: 'Is it up?' },
    { kind: 'message', id: 'a', role: 'assistant', phase: 'final_answer', text: 'API ready. DB ready.' },
  ] }];
  window.rangeOf = (words, nth) => rangeOf(transcript, words, nth);
  window.violations = [];
  addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));
`;
const policy = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
const patiently = { timeout: 15_000 };

let browser;
let site;
beforeAll(async () => {
  browser = await launch();
  site = await servePage(script, {
    body: '<tf-transcript></tf-transcript>',
    headers: { 'content-security-policy': policy },
  });
});
afterAll(async () => {
  await browser?.close();
  site?.close();
});

async function open(context) {
  const page = await context.newPage();
  await page.goto(site.url);
  await page.getByText('DB ready').waitFor();
  return page;
}

const boxOfSecondReady = (page) => page.evaluate(() => window.rangeOf('ready', 1).getBoundingClientRect().toJSON());
const markedOffsets = (page) => () =>
  page.evaluate(() => [...(CSS.highlights.get('tf-mark') ?? [])].map((range) => range.startOffset));
const action = (page, name) => page.getByRole('toolbar').getByRole('button', { name, exact: true });

describe('the text tools under a strict CSP', () => {
  it('shares a mark live between tabs, and keeps it through a reload', async () => {
    const context = await browser.newContext();
    const [other, page] = [await open(context), await open(context)];
    const { x, y } = await boxOfSecondReady(page);
    await page.mouse.dblclick(x + 5, y + 5);
    await action(page, 'Mark').click();
    await expect.poll(markedOffsets(other), patiently).toEqual([14]);
    await page.reload();
    await expect.poll(markedOffsets(page), patiently).toEqual([14]);
    await page.getByRole('button', { name: 'Marks' }).click();
    await page.getByRole('button', { name: 'Unmark' }).click();
    await expect.poll(markedOffsets(other), patiently).toEqual([]);
    await page.keyboard.press('Control+f');
    await page.getByRole('textbox').fill('ready');
    await page.getByText('1 of 2', { exact: true }).waitFor();
    expect(await page.evaluate(() => window.violations)).toEqual([]);
  });

  it('sits below a selection that handles made, fits 320 px, and acts on it at a tap', async () => {
    const page = await open(
      await browser.newContext({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 600 } }),
    );
    const words = await boxOfSecondReady(page);
    await page.touchscreen.tap(words.x + 5, words.y + 5);
    // All that a page sees of selection handles is the change of selection.
    await page.evaluate(() => {
      const { startContainer, startOffset, endOffset } = window.rangeOf('ready', 1);
      getSelection().setBaseAndExtent(startContainer, startOffset, startContainer, endOffset);
    });
    await action(page, 'Mark').waitFor();
    const boxes = await Promise.all(
      (await page.getByRole('toolbar').getByRole('button').all()).map((button) => button.boundingBox()),
    );
    expect(boxes).toHaveLength(5);
    for (const { x, y, width, height } of boxes) {
      expect([x >= 0, x + width <= 320, y > words.bottom, Math.min(width, height) >= 44]).toEqual([
        true,
        true,
        true,
        true,
      ]);
    }
    await action(page, 'Mark').tap();
    await expect.poll(markedOffsets(page), patiently).toEqual([14]);
    await page.touchscreen.tap(words.x + 15, words.y + 5);
    await action(page, 'Unmark').tap();
    await expect.poll(markedOffsets(page), patiently).toEqual([]);
  });

  it("keeps the dialog open at an input method's real Escape", async () => {
    const context = await browser.newContext();
    const page = await open(context);
    const { x, y } = await boxOfSecondReady(page);
    await page.mouse.dblclick(x + 5, y + 5);
    await action(page, 'Send to myself').click();
    await page.getByRole('textbox', { name: 'Note' }).waitFor();
    const input = await context.newCDPSession(page);
    await input.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
    await page.keyboard.press('Escape');
    await input.send('Input.insertText', { text: '你' });
    expect(await page.getByRole('textbox', { name: 'Note' }).inputValue()).toBe('你');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });
});
