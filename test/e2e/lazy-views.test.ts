import { expect, it } from 'vitest';
import { launch, servePage } from './support/page.js';

it('shows output and diffs as plain text, still takes approvals, and tells the host, when their views do not load', async () => {
  const site = await servePage(`
    import './src/define/turn.js';
    import { couponTurn } from './stories/support/samples.js';
    import { approval, question, turn } from './stories/support/turns.js';
    window.reports = [];
    addEventListener('tf-error', ({ detail }) => reports.push(detail.message));
    document.body.append(Object.assign(document.createElement('tf-turn'), { defaultFold: 'open', turn: couponTurn }));
    const requests = [approval('r', 'make'), question('q', [{ id: 'why', type: 'text', label: 'Why?' }])];
    document.body.append(Object.assign(document.createElement('tf-turn'), { turn: turn('running', requests) }));
    window.decisions = [];
    addEventListener('tf-decide', ({ detail }) => decisions.push(detail.requestId));`);
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.route(/lazy-views/, (route) => route.abort());
    await page.goto(site.url);
    await page.getByText('expected 846, got 845').waitFor();
    await page.getByText('+  return Math.round(').first().waitFor();
    expect(await page.evaluate('reports')).toContain('The view of tf-diff did not load.');
    await page.getByText('The form did not load.').waitFor();
    await page.getByRole('button', { name: 'Submit' }).click();
    await page.getByRole('button', { name: 'Allow', exact: true }).click();
    expect(await page.evaluate('decisions')).toEqual(['request-r']);
  } finally {
    await browser.close();
    site.close();
  }
});
