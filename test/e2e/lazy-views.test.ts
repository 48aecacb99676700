import { expect, it } from 'vitest';
import { launch, servePage } from './support/page.js';

it('shows output and diffs as plain text, and tells the host, when their views do not load', async () => {
  const site = await servePage(`
    import './src/define/turn.js';
    import { couponTurn } from './stories/support/samples.js';
    window.reports = [];
    addEventListener('tf-error', ({ detail }) => reports.push(detail.message));
    document.body.append(Object.assign(document.createElement('tf-turn'), { defaultFold: 'open', turn: couponTurn }));`);
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.route(/lazy-views/, (route) => route.abort());
    await page.goto(site.url);
    await page.getByText('expected 846, got 845').waitFor();
    await page.getByText('+  return Math.round(').first().waitFor();
    expect(await page.evaluate('reports')).toContain('The view of tf-diff did not load.');
  } finally {
    await browser.close();
    site.close();
  }
});
