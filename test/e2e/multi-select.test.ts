import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launch, servePage } from './support/page.js';

const script = `
  import './src/define/transcript.js';
  import { scriptedHost, sharingScope, sharingTurns } from './stories/support/sharing-host.js';
  const transcript = Object.assign(document.createElement('tf-transcript'), { turns: sharingTurns, scope: sharingScope });
  transcript.style.height = '560px';
  const host = scriptedHost();
  transcript.addEventListener('tf-share', host.share);
  transcript.addEventListener('tf-forward-targets', host.targets);
  transcript.addEventListener('tf-forward', host.forward);
  document.body.append(transcript);
  window.violations = [];
  addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective));`;
const policy = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

let browser, site;
beforeAll(async () => {
  [browser, site] = await Promise.all([
    launch(),
    servePage(script, { headers: { 'content-security-policy': policy } }),
  ]);
});
afterAll(async () => {
  site.close();
  await browser.close();
});

async function open(options) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(site.url);
  return page;
}

describe('multi-select under a strict CSP', () => {
  it('opens by the context-menu key, and copies a link without the clipboard API', async () => {
    const page = await open();
    await page.evaluate(() => {
      delete Navigator.prototype.clipboard;
      addEventListener('paste', (event) => (window.pasted = event.clipboardData.getData('text/plain')));
    });
    await page.getByRole('button', { name: 'More actions' }).first().press('ContextMenu');
    await page.getByRole('menuitem', { name: 'Select messages' }).click();
    await page.getByRole('button', { name: 'Copy link' }).click();
    await page.getByRole('region', { name: 'Selected messages' }).getByText('Link copied').waitFor();
    await page.keyboard.press('Control+v');
    expect(await page.evaluate(() => [window.pasted, window.violations])).toEqual([
      'https://example.com/s/4kQ9xT2mLp',
      [],
    ]);
  });

  it('forwards on a 320 px touch screen, from a long press', async () => {
    const page = await open({ viewport: { width: 320, height: 600 }, hasTouch: true, isMobile: true });
    const { x, y } = await page.locator('tf-user-message').last().boundingBox();
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 10, y: y + 20 }] });
    await page.getByRole('menu').waitFor();
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.getByRole('menuitem', { name: 'Select messages' }).tap();
    await page.getByText('calls the same').tap({ position: { x: 8, y: 8 } });
    await page.getByText('2 selected').waitFor();
    for (const action of await page.getByRole('region', { name: 'Selected messages' }).getByRole('button').all()) {
      const { x, width, height } = await action.boundingBox();
      expect([x >= 0 && x + width <= 320, Math.min(width, height) >= 44]).toEqual([true, true]);
    }
    await page.getByRole('button', { name: 'Forward' }).tap();
    await page.getByRole('checkbox', { name: 'Billing desk' }).tap();
    await page.getByRole('button', { name: 'Send' }).tap();
    await page.getByRole('region', { name: 'Selected messages' }).getByText('Forwarded to Billing desk').waitFor();
    expect(await page.evaluate(() => window.violations)).toEqual([]);
  });
});
