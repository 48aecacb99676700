import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Device, host, newPage } from '../support/browser.js';
import { turnsWith } from '../support/scene.js';

const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function sharer(name = 'Ada', options) {
  const device = await Device.of(name, options);
  await device.page.getByLabel('Links are for').selectOption('anyone');
  await device.selectMessages();
  return device;
}

/** Opens a link with no account, on a phone. */
async function visit(url, options) {
  const page = await newPage({ viewport: { width: 320, height: 640 }, ...options });
  const response = await page.goto(url);
  await page.getByRole('heading', { level: 1 }).waitFor();
  return { page, response, heading: await page.getByRole('heading', { level: 1 }).innerText() };
}

describe('the share page', () => {
  it('shows the source, title, roles and zoned times in the original order, on a phone, under a strict CSP', async () => {
    const hostile = '</script><img src=x onerror=alert(1)>';
    await host.setTurns(turnsWith(`Yes. ${hostile}\n\n\`\`\`js\nconst line = '${'long '.repeat(40)}';\n\`\`\``));
    const { page, response } = await visit(await (await sharer()).copyLink(), { timezoneId: 'Asia/Shanghai' });
    expect(await page.title()).toBe('Deploy · Codex · Shared by Ada');
    const bylines = await page.locator('[part=byline]').allInnerTexts();
    expect(bylines.map((text) => text.replace(/\s+/g, ' '))).toEqual([
      'Ada User Jan 1, 2027, 5:30 PM GMT+8',
      'Codex Assistant Jan 1, 2027, 5:31 PM GMT+8',
    ]);
    for (const text of ['Is it **ready**?', hostile, 'const line']) await page.getByText(text).waitFor();
    expect(await page.getByText(/Thanks|Unverified/).count()).toBe(0);
    expect(response.headers()['content-security-policy']).toMatch(/default-src 'none'.+require-trusted-types-for/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await page.evaluate(axeSource);
    expect(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id))).toEqual([]);
  });

  it('labels history from a device as an unverified copy, and asks for a sign-in on a team’s link', async () => {
    const [ada, bo] = await Promise.all([Device.of('Ada'), Device.of('Bo')]);
    await ada.goTo('Scratch (only on this device)');
    await ada.page.getByText('Can I share').click({ button: 'right' });
    await ada.page.getByRole('menuitem', { name: 'Select messages' }).click();
    const url = await ada.copyLink();
    const { page, heading } = await visit(url, { locale: 'zh-CN' });
    expect(heading).toBe('此链接仅限团队成员访问');
    await page.getByRole('link', { name: '登录' }).click();
    await page.getByRole('button', { name: '以 Bo 身份登录' }).click();
    await page.getByText('Can I share this conversation?').waitFor();
    await bo.page.goto(url);
    await bo.sees('Can I share this conversation?');
    await bo.sees('could not be checked');
  });
});

describe('copying a link', () => {
  it.each([
    ['Ada', 'This is CONFIDENTIAL.', /rejected by review.+marked CONFIDENTIAL/],
    ['Bo', 'Yes.', /not allowed to share.+outside the team/],
  ])('by %s to "%s" says why not, keeps the selection and makes no link', async (name, answer, message) => {
    await host.setTurns(turnsWith(answer));
    const device = await sharer(name);
    await device.press('Copy link');
    await device.sees(message);
    await device.sees('2 selected');
    expect(await device.list(name.toLowerCase(), '/v1/shares')).toEqual([]);
  });

  it('that times out can be retried, and gives the link that the first try made', async () => {
    const ada = await sharer('Ada', { prepare: ({ page }) => page.clock.install() });
    const sent = await ada.intercept('/v1/shares', (route, count) => (count === 1 ? route.fetch() : route.continue()));
    await ada.press('Copy link');
    await expect.poll(() => ada.list('ada', '/v1/shares')).toHaveLength(1);
    await ada.page.clock.fastForward(31_000);
    await ada.sees('timed out');
    const url = await ada.copyLink();
    expect(await ada.list('ada', '/v1/shares')).toMatchObject([{ url }]);
    expect(sent).toEqual([sent[0], sent[0]]);
  });

  it('gives a new one after the old one expired or was withdrawn', async () => {
    const [laptop, phone] = await Promise.all([sharer(), Device.of('Ada')]);
    const first = await laptop.copyLink();
    expect(await laptop.copyLink()).toBe(first);
    await host.set('expire-link', { id: first.split('/').at(-1) });
    const second = await laptop.copyLink();

    await phone.goTo('Links');
    await phone.press('Withdraw');
    await phone.sees('No live links');
    const third = await laptop.copyLink();

    const outcomes = [];
    for (const url of [first, second, third, `${third}x`]) {
      const { response, heading } = await visit(url);
      outcomes.push(`${response.status()} ${heading}`);
    }
    expect(outcomes).toEqual([
      '410 This link has expired',
      '410 This link was withdrawn',
      '200 Shared by Ada',
      '404 There is no such link',
    ]);
  });

  it('after a revocation clears the reader, and the earlier link stops opening', async () => {
    // With no poll, only the answer to the share can tell the page.
    const ada = await sharer('Ada', { pollMs: 3_600_000 });
    const url = await ada.copyLink();
    await ada.page.route('**/demo/thread?*', () => {});
    await host.setAccess('ada', 'revoked');
    await ada.press('Copy link');
    await ada.sees('You no longer have access');
    expect(await ada.text(/Good luck|selected/).count()).toBe(0);
    expect((await visit(url)).heading).toBe('These messages are no longer shared');
  });
});
