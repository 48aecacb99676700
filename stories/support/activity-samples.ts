/** Items of every kind, for the stories and tests of the activity views. */
export const command = (id, fields = {}) => ({
  kind: 'command',
  id,
  status: 'completed',
  command: 'npm test',
  ...fields,
});

export const exploring = (id, text, explores, fields = {}) =>
  command(id, {
    command: text,
    cwd: '/home/dev/shop',
    explores,
    output: 'export function total(items) {\n',
    ...fields,
  });

export const reads = [
  exploring('r1', 'cat src/cart.js', [{ type: 'read', path: '/home/dev/shop/src/cart.js' }]),
  exploring('r2', 'cat test/cart.test.js', [{ type: 'read', path: '/home/dev/shop/test/cart.test.js' }]),
  exploring('r3', 'rg total src', [{ type: 'search', query: 'total', path: 'src' }]),
  exploring('r4', 'ls src', [{ type: 'list', path: 'src' }]),
];

export const failingTests = command('failing', {
  status: 'failed',
  cwd: '/home/dev/shop',
  exitCode: 1,
  durationMs: 2400,
  output: [
    '\x1b[2m> node --test\x1b[0m',
    '1/3\r2/3\r3/3',
    '\x1b[32m✔\x1b[0m adds up the items \x1b[90m(0.8ms)\x1b[0m',
    '\x1b[41;30m FAIL \x1b[0m \x1b[1;31mrounds a discount to the nearest cent\x1b[0m',
    '  expected \x1b[32m846\x1b[0m, received \x1b[31m845\x1b[0m',
    '  at \x1b[36mtest/cart.test.js\x1b[0m:\x1b[33m14\x1b[0m\n',
  ].join('\n'),
});

export const update = {
  type: 'update',
  path: 'src/cart.js',
  diff: `@@ -7,5 +7,5 @@ export function total(items, discount) {
   const sum = items.reduce((cents, item) => cents + item.price * item.count, 0);
   if (!discount) return sum;
-  return Math.floor(sum * (1 - discount));
+  return Math.round(sum * (1 - discount));
 }
 
@@ -98,2 +98,4 @@
 export function format(cents) {
+  if (!Number.isInteger(cents)) throw new TypeError('An amount is a whole number of cents, and this one is not.');
+
   return (cents / 100).toFixed(2);
`,
};

export const changes = [
  update,
  {
    type: 'add',
    path: 'docs/rounding.md',
    diff: '@@ -0,0 +1,2 @@\n+# Rounding\n+Totals round to the nearest cent.\n\\ No newline at end of file\n',
  },
  { type: 'update', path: 'src/util.js', movedTo: 'src/money/cents.js' },
  {
    type: 'delete',
    path: '/home/dev/shop/packages/checkout/src/legacy/old-cart.js',
    diff: '@@ -1 +0,0 @@\n-module.exports = {};\n',
  },
];

export const edit = (id, files, status = 'completed') => ({ kind: 'file-change', id, status, changes: files });

export const reasoning = {
  kind: 'message',
  id: 'reasoning',
  role: 'reasoning',
  startedAt: 0,
  completedAt: 4000,
  text: '**Reading the failure**\n\nThe total is one cent short, which points at rounding.\n\n**Finding the cause**\n\n`Math.floor` drops the fraction.',
};

export const tool = {
  kind: 'tool',
  id: 'tool',
  status: 'completed',
  server: 'tracker',
  name: 'get_ticket',
  durationMs: 1300,
  input: { key: 'SHOP-142' },
  output: [{ type: 'json', value: { title: 'Total is one cent short', open: true } }],
};

export const search = {
  kind: 'web-search',
  id: 'search',
  status: 'completed',
  query: 'round half cents in JavaScript',
  results: [
    { title: 'Rounding money', url: 'https://docs.example.com/rounding' },
    { title: 'Why 0.1 + 0.2 is not 0.3', url: 'https://blog.example.org/floats' },
  ],
};

export const plan = {
  kind: 'plan',
  id: 'plan',
  steps: [
    { text: 'Reproduce the failure', status: 'completed' },
    { text: 'Round instead of truncating', status: 'running' },
    { text: 'Run the tests again', status: 'pending' },
  ],
};

export const agent = {
  kind: 'agent',
  id: 'agent',
  status: 'completed',
  name: 'Reviewer',
  prompt: 'Check every caller of total() for the same mistake.',
  startedAt: 0,
  completedAt: 72_000,
  items: [
    ...reads.slice(0, 2).map((read) => ({ ...read, id: `agent-${read.id}` })),
    command('agent-lint', { command: 'npm run lint', exitCode: 0, durationMs: 900 }),
    { kind: 'message', id: 'agent-report', role: 'assistant', text: 'No other caller truncates.' },
  ],
};

export const notice = (type, fields = {}) => ({ kind: 'notice', id: type, type, ...fields });

export const picture =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAPAAAAB4AQMAAAD2eO1kAAAABlBMVEXw9P8kVtZvUTO1AAAAOElEQVR42u3JsQ0AIAzAsH7A/1/yQZBg7NCtqkQyxhFmdQu2LJcMyPJUvu9Xfk8ezunJstzJ1twB8QhZ0Y3vTHcAAAAASUVORK5CYII=';
