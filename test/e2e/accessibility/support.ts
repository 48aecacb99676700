import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launch, servePage } from '../support/page.js';

export const eventually = (read) => expect.poll(read, { timeout: 10_000 });

/** Serves a whole transcript for the file's tests, and gives the function that opens it. */
export function useThread() {
  let browser, site;
  beforeAll(async () => {
    const body = '<main><tf-transcript><input slot="composer" aria-label="Composer"></tf-transcript></main>';
    const script = `import './test/e2e/accessibility/thread-page.ts'`;
    [browser, site] = await Promise.all([launch(), servePage(script, { body })]);
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(async () => {
    site?.close();
    await browser?.close();
  });
  return async (query = '', options = {}, prepare = undefined) => {
    const context = await browser.newContext({ viewport: { width: 900, height: 640 }, ...options });
    const page = await context.newPage();
    page.setDefaultTimeout(15_000);
    await prepare?.(page);
    await page.goto(`${site.url}#${query}`);
    await page.getByText('That closes').last().waitFor();
    return page;
  };
}

export const focusName = (page) => page.evaluate(() => nameOf(focused()));
export const expectFocus = (page, name) => eventually(() => focusName(page)).toMatch(name);

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Drags over words with the mouse. */
export async function drag(page, words) {
  const { left, right, top, height } = await page.evaluate(
    (text) => rangeOf(text).getBoundingClientRect().toJSON(),
    words,
  );
  await page.mouse.move(left + 1, top + height / 2);
  await page.mouse.down();
  await page.mouse.move(right - 1, top + height / 2, { steps: 3 });
  await page.mouse.up();
}
