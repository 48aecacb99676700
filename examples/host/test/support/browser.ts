import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { launch } from '../../../../test/e2e/support/page.ts';
import { arrange, turnsWith } from './scene.js';
import { startServer } from './server.js';

export const scope = { source: 'codex/shop/laptop', thread: 'deploy' };

/** Each test gets a server of its own, in which both demo accounts can read the thread `scope`. */
export const host = {
  server: undefined,
  set: (name, body) => arrange(name, body, host.server.url),
  setTurns: (turns) => host.set('thread', { scope, sourceName: 'Codex', title: 'Deploy', userName: 'Ada', turns }),
  setAccess: (account, level) => host.set('access', { account, scope, level }),
};

let browser;
const faults = [];
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser.close());
beforeEach(async () => {
  host.server = await startServer();
  await host.setTurns(turnsWith());
  await host.setAccess('ada', 'share-outside');
  await host.setAccess('bo', 'read');
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await host.server.close();
  expect(faults.splice(0)).toEqual([]);
});

/** A page in a browser context of its own. An uncaught error or a breach of the CSP fails the test. */
export async function newPage(options) {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ locale: 'en-US', timezoneId: 'UTC', permissions, ...options });
  context.setDefaultTimeout(30_000);
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on(
    'console',
    (message) => /Content Security Policy|Trusted ?(Type|HTML)/.test(message.text()) && faults.push(message.text()),
  );
  return context.newPage();
}

/** The middle of the first and of the last character of `words`, nudged outwards. */
function endsOf(element, words) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !walker.currentNode.data.includes(words));
  const [node, range] = [walker.currentNode, new Range()];
  range.setStart(node, node.data.indexOf(words));
  range.setEnd(node, range.startOffset + words.length);
  const { left, right, top, height } = range.getBoundingClientRect();
  return [left + 1, right - 1].map((x) => [x, top + height / 2]);
}

/** One person at one device, on the demo page, with a real mouse. */
export class Device {
  static async of(name, { pollMs = 200, prepare } = {}) {
    const device = new Device(await newPage());
    await prepare?.(device);
    await device.page.goto(`${host.server.url}/?poll=${pollMs}#${new URLSearchParams(scope)}`);
    await device.press(`Sign in as ${name}`);
    await device.sees('Good luck.');
    return device;
  }

  constructor(page) {
    this.page = page;
  }

  button = (name, within = this.page) => within.getByRole('button', { name, exact: true });
  press = (name, within) => this.button(name, within).click();
  text = (words) => this.page.locator('main').getByText(words).filter({ visible: true });
  sees = (words) => this.text(words).first().waitFor();
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
  setOffline = (offline) => this.page.context().setOffline(offline);
  goTo = (name) => this.page.getByRole('link', { name, exact: true }).click();

  async switchTo(name) {
    await this.press(name);
    await this.page.getByRole('button', { name, pressed: true }).waitFor();
    await this.sees('Good luck.');
  }

  /** It drags again if a notice moved the text under the mouse. */
  async selectText(words) {
    const { page } = this;
    const drag = async () => {
      await page.getByRole('heading', { level: 1 }).click();
      const [from, to] = await page.locator('tf-final-response').getByText(words).first().evaluate(endsOf, words);
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
      return page.evaluate(() => getSelection().toString());
    };
    await expect.poll(drag).toBe(words);
  }

  async act(words, action) {
    await this.selectText(words);
    await this.press(action, this.page.getByRole('toolbar', { name: 'Selected text' }));
  }

  painted = () =>
    this.page.evaluate(() =>
      [...(CSS.highlights.get('tf-mark') ?? [])]
        .map((range) => {
          const live = new Range();
          live.setStart(range.startContainer, range.startOffset);
          live.setEnd(range.endContainer, range.endOffset);
          return live.toString();
        })
        .sort(),
    );

  /** Waits until the marks list holds exactly these marks, each with this among its labels. */
  async hasMarks(marks) {
    await this.page.locator('tf-transcript').evaluate((transcript) => transcript.openMarks());
    const rows = () =>
      this.page
        .locator('tf-marks-list li')
        .evaluateAll((items) =>
          Object.fromEntries(items.map((item) => [item.querySelector('mark').textContent, item.innerText])),
        );
    const expected = Object.entries(marks).map(([words, label]) => [words, expect.stringContaining(label)]);
    await expect.poll(rows).toEqual(Object.fromEntries(expected));
    if (!expected.length) await this.sees('No marks yet');
  }

  /** Selects the first answer, then the first prompt. */
  async selectMessages() {
    await this.page
      .locator('tf-final-response')
      .first()
      .click({ button: 'right', position: { x: 2, y: 8 } });
    await this.page.getByRole('menuitem', { name: 'Select messages' }).click();
    await this.page.getByRole('checkbox', { name: /Is it/ }).check();
    await this.sees('2 selected');
  }

  async copyLink() {
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.press('Copy link');
    await expect.poll(this.clipboard).toMatch(/^http/);
    return this.clipboard();
  }

  async writeNote(words, note) {
    await this.act(words, 'Send to myself');
    await this.page.getByRole('textbox', { name: 'Note' }).fill(note);
  }

  /** Puts `handle(route)` between this device and the POSTs to `path`. Gives the list of their bodies. */
  async intercept(path, handle) {
    const bodies = [];
    await this.page.route(`**${path}`, (route) =>
      route.request().method() === 'POST'
        ? handle(route, bodies.push(route.request().postDataJSON()))
        : route.continue(),
    );
    return bodies;
  }

  /** A contract call with this device's cookie. */
  call(account, method, path, data) {
    const headers = { 'turnfold-environment': 'demo', 'turnfold-account': account };
    return this.page.request.fetch(`${host.server.url}${path}`, { method, headers, data });
  }

  async list(account, path) {
    return (await (await this.call(account, 'GET', path)).json()).entries;
  }
}

/** The server commits, and the device never hears of it. */
export async function dropReply(route) {
  await route.fetch();
  await route.abort('connectionreset');
}

export const dropFirstReply = (route, count) => (count === 1 ? dropReply(route) : route.continue());
