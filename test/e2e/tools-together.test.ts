import { describe, expect, it } from 'vitest';
import { drag, eventually, expectFocus, press, useThread } from './accessibility/support.js';

const open = useThread();
const painted = (page, name) =>
  page.evaluate(
    (name) =>
      [...CSS.highlights].flatMap(([key, ranges]) =>
        key.includes(name)
          ? [...ranges].map((range) => range.startContainer.data.slice(range.startOffset, range.endOffset))
          : [],
      ),
    name,
  );
const stream = (page, text, streaming = true) =>
  page.evaluate(
    ([text, streaming]) =>
      live(
        [message('a', 'assistant', text, { phase: 'final_answer', streaming })],
        streaming ? 'running' : 'completed',
      ),
    [text, streaming],
  );

describe('while the text tools are still loading', () => {
  async function openHeldBack() {
    let resolve;
    const promise = new Promise((release) => (resolve = release));
    const hold = (page) => page.route('**/text-tools-*.js', (route) => promise.then(() => route.continue()));
    return [await open('', {}, hold), resolve];
  }

  it('the first selection gets its toolbar', async () => {
    const [page, release] = await openHeldBack();
    await drag(page, 'check 101');
    release();
    await page.getByRole('toolbar', { name: 'Selected text' }).waitFor();
  });

  it('Ctrl+F takes the selected text', async () => {
    const [page, release] = await openHeldBack();
    await drag(page, 'check 101');
    await press(page, 'Control+f');
    release();
    await eventually(() => page.getByLabel('Find in conversation').last().inputValue()).toBe('check 101');
  });

  it('Ctrl+F does not take the focus from a reader who has moved on', async () => {
    const [page, release] = await openHeldBack();
    await press(page, 'Tab', 'Control+f');
    await page.getByLabel('Composer').click();
    release();
    await page.locator('tf-find-bar').waitFor({ state: 'attached' });
    await page.keyboard.type('hello');
    expect(await page.getByLabel('Composer').inputValue()).toBe('hello');
  });
});

describe('a composer in its slot', () => {
  it.each(['input', 'textarea', 'div'])('is not a selection of the thread, as a %s', async (tag) => {
    const page = await open();
    await page.evaluate((tag) => {
      const composer = Object.assign(document.createElement(tag), { slot: 'composer', ariaLabel: 'Composer' });
      if (tag === 'div') composer.contentEditable = 'true';
      transcript.replaceChildren(composer);
    }, tag);
    await page.getByLabel('Composer').click();
    await page.keyboard.type('next');
    await press(page, 'Shift+Home');
    await stream(page, `${'More.\n\n'.repeat(40)}The end.`, false);
    await eventually(() =>
      page
        .getByText('The end.')
        .boundingBox()
        .then(({ y }) => y),
    ).toBeLessThan(640);
    await press(page, 'Shift+Tab', 'Enter');
    await page.getByRole('menu').waitFor();
    expect(await page.getByRole('toolbar').count()).toBe(0);
  });
});

describe('in a long thread', () => {
  it('find starts at a hit in sight, not above it', async () => {
    const page = await open('', { viewport: { width: 640, height: 460 } });
    await page.evaluate(() => transcript.openFind('check'));
    await page.getByText(/^[234] of 4$/).waitFor();
  });

  it('find unfolds a far hit and holds it while an answer streams and earlier turns load', async () => {
    const page = await open('turns=300');
    await stream(page, 'Starting.');
    await press(page, 'Tab', 'Control+f');
    await expectFocus(page, /^Find/);
    await page.keyboard.type('gateway 15');
    await page.getByText('1 of 10').first().waitFor();
    await page.getByText('Probing gateway 150 first.', { exact: true }).waitFor();
    const top = () => page.evaluate(() => Math.round(rangeOf('gateway 150').getBoundingClientRect().top));
    await eventually(top).toBeGreaterThan(0);
    await stream(page, `Starting. Gateway 15 next.${'\n\nMore.'.repeat(40)}`);
    await page.evaluate(() => void (transcript.turns = [...turns(10, 20), ...transcript.turns]));
    await page.getByText('2 of 12').first().waitFor();
    expect(await top()).toBeGreaterThan(0);
    expect(await top()).toBeLessThan(600);
  });

  it('a mark on streaming text outlives the seal, an unmount and multi-select, and keeps to its account', async () => {
    const page = await open('turns=300');
    await stream(page, 'First the canary goes out. Then ');
    await page.getByText('goes out. Then').waitFor();
    await drag(page, 'the canary');
    await page.getByRole('button', { name: 'Mark', exact: true }).click();
    await stream(page, 'First the canary goes out. Then the rest.', false);
    await page.evaluate(() => transcript.reveal({ turnId: 't100' }));
    await page.getByRole('button', { name: /^Marks/ }).click();
    await page
      .getByRole('button', { name: /the canary/ })
      .first()
      .click();
    await eventually(() => painted(page, 'mark')).toContain('the canary');
    await page.getByRole('button', { name: 'More actions' }).last().click();
    await page.getByRole('menuitem', { name: 'Select messages' }).click();
    await page.getByText('1 selected').waitFor();
    const bottomOf = (locator) => locator.boundingBox().then(({ y, height }) => y + height);
    const [last, scroller] = [page.locator('tf-final-response').last(), page.locator('[part=scroller]')];
    await eventually(async () => (await bottomOf(last)) - (await bottomOf(scroller))).toBeLessThan(1);
    const { x, y } = await page.evaluate(() => rangeOf('the canary').getBoundingClientRect().toJSON());
    await page.mouse.click(x + 9, y + 9);
    await page.getByText('0 selected').waitFor();
    expect(await page.getByRole('toolbar', { name: 'Selected text' }).count()).toBe(0);
    await page.evaluate(
      () =>
        Object.assign(transcript, { scope: { ...transcript.scope, account: 'bo' }, turns: [...transcript.turns] })
          .updateComplete,
    );
    await eventually(() => painted(page, 'mark')).toEqual([]);
  });

  it('a selection keeps its toolbar over a scroll away and back, and Escape closes one thing at a time', async () => {
    const page = await open('turns=300');
    await page.getByRole('button', { name: 'More actions' }).last().click();
    await page.getByRole('menuitem', { name: 'Select messages' }).click();
    await page.getByText('1 selected').waitFor();
    await drag(page, 'check 399');
    const toolbar = page.getByRole('toolbar', { name: 'Selected text' });
    await toolbar.waitFor();
    await page.mouse.wheel(0, -30_000);
    await toolbar.waitFor({ state: 'hidden' });
    await page.getByRole('button', { name: /Jump to latest/ }).waitFor();
    await page.evaluate(() => transcript.jumpToLatest());
    await toolbar.waitFor();
    await press(page, 'Escape');
    await toolbar.waitFor({ state: 'hidden' });
    expect(await page.getByText('1 selected').count()).toBe(1);
  });
});
