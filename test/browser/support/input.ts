import { executeServerCommand } from '@web/test-runner-commands';

const send = (steps) => executeServerCommand('input', steps);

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
