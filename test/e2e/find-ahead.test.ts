import { describe, expect, it } from 'vitest';
import { eventually, expectFocus, press, useThread } from './accessibility/support.js';

const open = useThread();

/** Opens a thread whose text tools arrive only once `release` is called. */
async function openWithoutTools() {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const page = await open('', {}, (page) => page.route(/text-tools/, (route) => released.then(() => route.continue())));
  return { page, release, field: page.getByRole('textbox', { name: 'Find in conversation' }) };
}

describe('what is typed after Ctrl+F, while the text tools load,', () => {
  it('starts the query, and presses nothing', async () => {
    const { page, release, field } = await openWithoutTools();
    const fold = page.getByRole('button', { name: /^Worked/ }).last();
    await fold.press('Control+f');
    await page.keyboard.type('Closes x');
    await press(page, 'Backspace', 'Enter');
    release();
    await expectFocus(page, /^Find/);
    await page.keyboard.type('check 101');
    expect(await field.inputValue()).toBe('Closes check 101');
    await page.getByText('1 of 1').first().waitFor();
    expect(await fold.getAttribute('aria-expanded')).toBe('false');
    await press(page, 'Escape');
    await expectFocus(page, /^Worked/);
  });

  it('stays out of the composer, even if it is pasted', async () => {
    const { page, release, field } = await openWithoutTools();
    const composer = page.getByLabel('Composer');
    await composer.fill('port');
    await press(page, 'Control+a', 'Control+c', 'End', 'Control+f', 'Control+v', 'Space', '8');
    release();
    await eventually(() => field.inputValue()).toBe('port 8');
    expect(await composer.inputValue()).toBe('port');
  });

  it.each([
    ['Escape', (page) => press(page, 'Escape')],
    ['a click', (page) => page.getByLabel('Composer').click()],
  ])('is dropped with the search at %s', async (_, leave) => {
    const { page, release, field } = await openWithoutTools();
    await page.getByLabel('Composer').press('Control+f');
    await press(page, 'a');
    await leave(page);
    await press(page, 'b');
    release();
    await page.locator('tf-find-bar').waitFor({ state: 'attached' });
    await press(page, 'c');
    expect(await page.getByLabel('Composer').inputValue()).toBe('bc');
    expect(await field.count()).toBe(0);
  });
});
