import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findWebKitDriver } from './find-browser.js';

const ANSWER_LIMIT_MS = 25_000;

const KEY_CODES = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: '\uE00D',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  F6: '\uE036',
  F10: '\uE03A',
  Meta: '\uE03D',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs tests in WebKitGTK over WebDriver. It needs a display: use `xvfb-run -a`. */
export function webkitLauncher() {
  let driver, origin, active;
  let session = '';

  async function call(path, body, method = 'POST') {
    const response = await fetch(origin + session + path, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_LIMIT_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const perform = (source) => call('/actions', { actions: [source] });
  const pointer = (...actions) => perform({ type: 'pointer', id: 'mouse', actions });
  const key = (type, name) => perform({ type: 'key', id: 'keys', actions: [{ type, value: KEY_CODES[name] ?? name }] });
  const buttonOf = (name) => (name === 'right' ? 2 : 0);
  let at = { x: 0, y: 0 };

  async function startDriver() {
    const port = await freePort();
    // In a process group of its own, so that its browser ends with it.
    driver = spawn(findWebKitDriver(), [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore', detached: true });
    origin = `http://127.0.0.1:${port}`;
    for (let tries = 0; tries < 100 && !(await call('/status', undefined, 'GET').catch(() => false)); tries++) {
      await sleep(100);
    }
  }

  function stopDriver() {
    if (driver?.exitCode === null) process.kill(-driver.pid, 'SIGKILL');
    [driver, active, session] = [undefined, undefined, ''];
  }
  process.once('exit', stopDriver);

  /** Now and then the driver never answers a request for a window. No test has begun by then, so another driver is asked. */
  async function openWindow(triesLeft = 3) {
    stopDriver();
    await startDriver();
    try {
      const { sessionId } = await call('/session', { capabilities: { alwaysMatch: { pageLoadStrategy: 'none' } } });
      session = `/session/${sessionId}`;
      await call('/window/rect', { width: 1024, height: 810 });
    } catch (error) {
      if (!triesLeft) throw error;
      await openWindow(triesLeft - 1);
    }
  }

  return {
    name: 'WebKit',
    type: 'webkit',
    // Each file gets a browser of its own: after a right click, the next file's input would be stuck.
    async startSession(id, url) {
      await openWindow();
      active = { id, url };
      await call('/url', { url });
    },
    isActive: (id) => active?.id === id,
    getBrowserUrl: () => active?.url,
    async stopSession(id) {
      if (active?.id === id) stopDriver();
      return { errors: [] };
    },
    stop: async () => stopDriver(),
    /** The part of Puppeteer's page that the input command uses. */
    getPage: () => ({
      mouse: {
        move: (x, y) => pointer({ type: 'pointerMove', ...(at = { x, y }) }),
        down: ({ button }) => pointer({ type: 'pointerDown', button: buttonOf(button) }),
        up: ({ button }) => pointer({ type: 'pointerUp', button: buttonOf(button) }),
        click(x, y, { button, count }) {
          const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: buttonOf(button) }));
          return pointer({ type: 'pointerMove', ...(at = { x, y }) }, ...Array(count).fill(press).flat());
        },
        wheel: ({ deltaY }) =>
          perform({ type: 'wheel', id: 'wheel', actions: [{ type: 'scroll', ...at, deltaX: 0, deltaY }] }),
      },
      keyboard: { down: (name) => key('keyDown', name), up: (name) => key('keyUp', name) },
    }),
  };
}
