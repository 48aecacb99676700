import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { findWebKitDriver } from './find-browser.js';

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
    const response = await fetch(origin + session + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const perform = (source) => call('/actions', { actions: [source] });
  const pointer = (...actions) => perform({ type: 'pointer', id: 'mouse', actions });
  const key = (type, name) => perform({ type: 'key', id: 'keys', actions: [{ type, value: KEY_CODES[name] ?? name }] });
  const buttonOf = (name) => (name === 'right' ? 2 : 0);
  let at = { x: 0, y: 0 };

  // The runner may start the next file while the last is still being stopped, and the driver holds one session.
  let queue = Promise.resolve();
  const inTurn = (step) => (queue = queue.then(step, step));

  async function closeWindow() {
    if (session) await call('', undefined, 'DELETE');
    [active, session] = [undefined, ''];
  }

  return {
    name: 'WebKit',
    type: 'webkit',
    async initialize() {
      const port = await freePort();
      driver = spawn(findWebKitDriver(), [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore' });
      origin = `http://127.0.0.1:${port}`;
      for (let tries = 0; tries < 100 && !(await call('/status', undefined, 'GET').catch(() => false)); tries++) {
        await sleep(100);
      }
    },
    // Each file gets a window of its own: a native menu or a focused address bar would take the next file's input.
    startSession: (id, url) =>
      inTurn(async () => {
        await closeWindow();
        active = { id, url };
        const { sessionId } = await call('/session', { capabilities: { alwaysMatch: { pageLoadStrategy: 'none' } } });
        session = `/session/${sessionId}`;
        await call('/window/rect', { width: 1024, height: 810 });
        await call('/url', { url });
      }),
    isActive: (id) => active?.id === id,
    getBrowserUrl: () => active?.url,
    async stopSession(id) {
      await inTurn(() => active?.id === id && closeWindow());
      return { errors: [] };
    },
    stop: () => inTurn(closeWindow).finally(() => driver?.kill()),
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
