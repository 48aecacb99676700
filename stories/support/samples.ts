import { answer, at, command, commentary, prompt, read, reasoning, START, turn } from './turns.js';

export const couponPrompt = prompt(
  'prompt',
  'A 15% coupon on a $9.95 item comes out one cent too low. Can you find out why and fix it?',
  { startedAt: START },
);

export const roundingFix = {
  type: 'update',
  path: 'src/cart.js',
  diff: [
    '@@ -5,4 +5,4 @@',
    ' export function total(lines, percentOff = 0) {',
    '   const cents = subtotal(lines);',
    '-  return Math.floor(cents * (1 - percentOff / 100));',
    '+  return Math.round((cents * (100 - percentOff)) / 100);',
    ' }',
  ].join('\n'),
};

export const couponWork = [
  reasoning('think', '**Locating the discount logic**\n\nA one-cent error points at rounding.', {
    startedAt: at(0),
    completedAt: at(2),
  }),
  commentary('plan', "I'll start with the code that applies the coupon."),
  read('cart', 'src/cart.js', { output: 'export function total(lines, percentOff = 0) {\n' }),
  read('format', 'src/format.js', { output: 'export const dollars = (cents) => (cents / 100).toFixed(2);\n' }),
  read('cases', 'test/run.js', { output: "check('15% off 9.95', total([995], 15), 846);\n" }),
  command('red', 'npm test', {
    status: 'failed',
    exitCode: 1,
    durationMs: 1100,
    output: '  \x1b[32m✔\x1b[39m adds up lines\n  \x1b[31m✖ 15% off 9.95\x1b[39m\n    expected 846, got 845\n',
  }),
  commentary('found', '`total()` cuts 845.75 down to 845. Switching to rounding.'),
  { kind: 'file-change', id: 'fix', status: 'completed', changes: [roundingFix] },
  command('green', 'npm test', { exitCode: 0, durationMs: 1000, output: '\x1b[42;30m PASS \x1b[0m 4 of 4\n' }),
];

export const couponAnswer = answer(
  'answer',
  'The total was **truncated** instead of rounded, so 845.75 cents became 845.\n\n- The fix is one line in `src/cart.js`.\n- All 4 tests pass.',
  { startedAt: at(12), completedAt: at(15) },
);

export const couponTurn = turn('completed', [couponPrompt, ...couponWork, couponAnswer], {
  startedAt: START,
  completedAt: at(15),
});
