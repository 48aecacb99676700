import { executeServerCommand } from '@web/test-runner-commands';
import { browser } from './dom.js';

/** Outside Chromium, presses this close in time and place add up to a double click. */
const DOUBLE_CLICK = { ms: 700, px: 6 };
/** A native menu or another frame can swallow a release. */
const DELIVERY_LIMIT_MS = 2000;

const sleep = (
  (wait) => (ms) =>
    new Promise((resolve) => wait(resolve, ms))
)(setTimeout);
const now = Date.now;
let pointer = [0, 0];
let lastPress = { at: 0, point: pointer };
let releases = 0;
for (const type of ['keyup', 'pointerup']) addEventListener(type, ({ isTrusted }) => (releases += isTrusted), true);

async function send(steps) {
  const presses = steps.filter(([device, method]) => device === 'mouse' && ['click', 'down'].includes(method));
  const moves = steps.filter(([, method]) => ['click', 'move'].includes(method)).map((step) => step.slice(2, 4));
  const point = moves[0] ?? pointer;
  const near = point.every((value, axis) => Math.abs(value - lastPress.point[axis]) <= DOUBLE_CLICK.px);
  if (presses.length && near && browser !== 'chromium') await sleep(lastPress.at + DOUBLE_CLICK.ms - now());
  const releasing = steps.filter(
    ([, method, ...args]) => ['up', 'click'].includes(method) && args.at(-1).button !== 'right',
  );
  const expected = releasing.reduce((sum, step) => sum + (step.at(-1).count ?? 1), releases);
  await executeServerCommand('input', steps);
  // WebKit's driver answers before the page has had the events.
  const deadline = now() + DELIVERY_LIMIT_MS;
  while (browser === 'webkit' && releases < expected && now() < deadline) await sleep(5);
  pointer = moves.at(-1) ?? pointer;
  if (presses.length) lastPress = { at: now(), point };
}

// A pointer left over the page would hover whatever the next test puts there.
afterEach(() => (pointer.some(Boolean) ? send([['mouse', 'move', 0, 0]]) : undefined));

/** A point as given, or the centre of an element or range. */
function pointOf(target) {
  if (!target.getBoundingClientRect) return [Math.round(target.x), Math.round(target.y)];
  const { x, y, width, height } = target.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

const holding = (keys, steps) => [
  ...keys.map((key) => ['keyboard', 'down', key]),
  ...steps,
  ...keys.toReversed().map((key) => ['keyboard', 'up', key]),
];

export const hover = (target) => send([['mouse', 'move', ...pointOf(target)]]);
export const mouseDown = (button = 'left') => send([['mouse', 'down', { button }]]);
export const mouseUp = (button = 'left') => send([['mouse', 'up', { button }]]);

export function click(target, { button = 'left', count = 1, keys = [] } = {}) {
  target.scrollIntoView?.({ block: 'nearest' });
  return send(holding(keys, [['mouse', 'click', ...pointOf(target), { button, count }]]));
}

export function drag(from, to) {
  const [start, end] = [pointOf(from), pointOf(to)];
  const middle = start.map((value, axis) => Math.round((value + end[axis]) / 2));
  return send([
    ['mouse', 'move', ...start],
    ['mouse', 'down', { button: 'left' }],
    ['mouse', 'move', ...middle],
    ['mouse', 'move', ...end],
    ['mouse', 'up', { button: 'left' }],
  ]);
}

export const wheel = (target, deltaY) =>
  send([
    ['mouse', 'move', ...pointOf(target)],
    ['mouse', 'wheel', { deltaY }],
  ]);

/** `press('Tab')`, `press('Control+c')`, `press('Tab', 'Enter')`. */
export const press = (...chords) => send(chords.flatMap((chord) => holding(chord.split('+'), [])));

/** Types ASCII text, key by key. */
export const type = (text) => send([...text].flatMap((key) => holding([key], [])));
