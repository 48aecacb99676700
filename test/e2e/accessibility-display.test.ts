import { describe, expect, it } from 'vitest';
import { addBusyTurn } from './accessibility/busy-turn.js';
import { eventually, press, useThread } from './accessibility/support.js';

const open = useThread();
const phone = { viewport: { width: 320, height: 640 } };

/** Opens each tool in turn, and gives what `inspect` finds in the page meanwhile. */
async function throughEveryTool(page, inspect) {
  const found = new Set();
  async function look(role, name) {
    await page.getByRole(role, { name }).first().waitFor();
    for (const fault of await page.evaluate(inspect)) found.add(fault);
  }
  const choose = (role, name) => page.getByRole(role, { name }).last().press('Enter');
  await page.evaluate(() => transcript.openFind('closes check 101'));
  await page.getByText('1 of 1').first().waitFor();
  await look('button', 'Next match');
  await choose('button', 'Select this match');
  await look('toolbar', 'Selected text');
  await choose('button', 'Send to myself');
  await look('dialog', 'Send to myself');
  await press(page, 'Escape');
  await choose('button', /^Mark$/);
  await choose('button', /^Marks/);
  await look('button', /Unmark/);
  await press(page, 'Escape');
  await choose('button', 'More actions');
  await look('menu', 'Message actions');
  await choose('menuitem', 'Select messages');
  await look('button', 'Forward');
  await choose('button', 'Forward');
  await look('checkbox', 'Billing desk');
  return [...found];
}

function smallTargets() {
  return [...everyElement(transcript.shadowRoot)].flatMap((element) => {
    if (!element.matches('button, input, textarea, summary') || !element.checkVisibility()) return [];
    // A checkbox is pressed through its label, or anywhere on its message.
    const target = element.closest('label, .pick') ?? element;
    const [width, height] = [target.offsetWidth, target.offsetHeight];
    return Math.min(width, height) < 44 ? `${nameOf(element)} is ${width} by ${height}` : [];
  });
}

function overflow() {
  return [...everyElement(transcript.shadowRoot)].flatMap((element) => {
    if (!element.checkVisibility() || element.closest('.scroller:not([part]), .visually-hidden, [role=log], svg'))
      return [];
    const { left, right } = element.getBoundingClientRect();
    const spills =
      !element.childElementCount &&
      getComputedStyle(element).overflowX === 'visible' &&
      element.scrollWidth > element.clientWidth + 1;
    return left < -1 || right > innerWidth + 1 || spills ? `${element.localName}.${element.className}` : [];
  });
}

describe('every tool', () => {
  it('has 44 px targets under a coarse pointer', async () => {
    const page = await open('', { ...phone, hasTouch: true, isMobile: true });
    expect(await throughEveryTool(page, smallTargets)).toEqual([]);
  });

  it.each(['100%', '200%'])('fits 320 px with text at %s', async (size) => {
    const page = await open('', { ...phone, reducedMotion: 'reduce' });
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
    expect(await throughEveryTool(page, overflow)).toEqual([]);
  });

  it('is still under reduced motion, and so is a running turn', async () => {
    const page = await open('', { reducedMotion: 'reduce' });
    await page.evaluate(() => live([{ kind: 'command', id: 'x', status: 'running', command: 'make' }]));
    const moving = () =>
      [...everyElement()].flatMap((element) => element.shadowRoot?.getAnimations().map(() => element.localName) ?? []);
    expect(await throughEveryTool(page, moving)).toEqual([]);
  });

  it('outlines what floats in forced colours, where shadows are dropped', async () => {
    const page = await open('', { forcedColors: 'active' });
    const edgeless = () =>
      [...everyElement()]
        .filter((element) => element.matches('.overlay, .button') && getComputedStyle(element).borderTopWidth === '0px')
        .map(nameOf);
    expect(await throughEveryTool(page, edgeless)).toEqual([]);
  });
});

describe('every kind of work, open,', () => {
  it('has 44 px targets under a coarse pointer', async () => {
    const page = await open('turns=1', { ...phone, hasTouch: true, isMobile: true });
    await addBusyTurn(page);
    expect(await page.evaluate(smallTargets)).toEqual([]);
  });

  it.each([
    [320, '100%', 'ltr'],
    [320, '100%', 'rtl'],
    [320, '200%', 'ltr'],
    [320, '200%', 'rtl'],
  ])('fits %i px with text at %s, %s', async (width, size, dir) => {
    const page = await open(`turns=1&dir=${dir}`, { viewport: { width, height: 640 }, reducedMotion: 'reduce' });
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
    await addBusyTurn(page);
    expect(await page.evaluate(overflow)).toEqual([]);
  });
});

it('tells the current hit from the others in forced colours', async () => {
  const page = await open('turns=1', { forcedColors: 'active' });
  await page.evaluate(() => transcript.openFind('check'));
  await page.getByText('1 of 2').first().waitFor();
  const clip = await page.evaluate(() => rangeOf('check').getBoundingClientRect().toJSON());
  const brightness = async () =>
    page.evaluate(
      async (png) => {
        const canvas = new OffscreenCanvas(1, 1).getContext('2d');
        const size = { resizeWidth: 1, resizeHeight: 1, resizeQuality: 'high' };
        canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)]), size), 0, 0);
        return canvas.getImageData(0, 0, 1, 1).data[1];
      },
      [...(await page.screenshot({ clip }))],
    );
  const asOther = await brightness();
  await press(page, 'Enter');
  await page.getByText('2 of 2').first().waitFor();
  expect(Math.abs((await brightness()) - asOther)).toBeGreaterThan(80);
});

it('keeps the order of times and counts where the page runs right to left and the labels do not', async () => {
  const page = await open('dir=rtl');
  await page.getByRole('button', { name: 'More actions' }).last().click();
  await page.getByRole('menuitem', { name: 'Select messages' }).click();
  for (const label of [page.locator('time').last(), page.getByText('1 selected')]) {
    const startsAtLeft = (element) => {
      const text = [...element.childNodes].find((node) => node instanceof Text && node.data.trim());
      const first = new Range();
      first.setStart(text, 0);
      first.setEnd(text, 1);
      return first.getBoundingClientRect().left - element.getBoundingClientRect().left < 1;
    };
    await eventually(() => label.evaluate(startsAtLeft)).toBe(true);
  }
});
