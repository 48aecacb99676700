import { answer, approval, at, command, commentary, prompt, turn } from '../../../stories/support/turns.js';

export const scope = { environment: 'test', account: 'ada', source: 'codex', thread: 'one' };

const ANSWER = `The build fails on a missing import.

## What to do

1. Restore the \`import\` line, which a long and somewhat involved merge took out of the file by mistake
2. Run **the tests**

- A [link](https://example.com)

> A quotation

| File | Lines |
| --- | ---: |
| cart.ts | 12 |

\`\`\`
if (cart)
\tpay();
\`\`\``;

const change = { type: 'update', path: 'src/cart.ts', diff: '@@ -1 +1 @@\n-old line\n+new line\n' };

/** A finished turn and a running one, which between them draw most of the elements. */
export const turns = [
  turn(
    'completed',
    [
      prompt('u', 'Why does the build fail?'),
      commentary('c', 'Running it.'),
      command('x', 'npm test', { output: 'one\ttest failed\n' }),
      { kind: 'file-change', id: 'f', status: 'completed', changes: [change] },
      answer('a', ANSWER, { completedAt: at(9) }),
    ],
    { startedAt: at(0), completedAt: at(9) },
  ),
  turn('running', [prompt('u', 'Clean up.'), approval('r', 'rm -r dist')], { id: 't2' }),
];
