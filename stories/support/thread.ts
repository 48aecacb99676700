import { couponAnswer, couponPrompt, couponWork } from './samples.js';
import { answer, at, command, prompt, read, turn } from './turns.js';

const HOURS_APART = 9;

const exchanges = [
  [couponPrompt, ...couponWork, couponAnswer],
  [
    prompt('prompt', 'Does the invoice round the same way?'),
    read('invoice', 'src/invoice.js', { output: "import { total } from './cart.js';\n" }),
    answer(
      'answer',
      'Yes. It calls the same `total()`, so the two agree:\n\n| Where | Before | After |\n| --- | ---: | ---: |\n| Cart | $8.45 | **$8.46** |\n| Invoice | $8.45 | **$8.46** |',
    ),
  ],
  [
    prompt('prompt', 'Which orders were charged too little?'),
    command('count', 'psql -f scripts/short-orders.sql', { exitCode: 0, durationMs: 2400, output: '(212 rows)\n' }),
    answer(
      'answer',
      '**212 orders** were a cent short. This lists them:\n\n```sql\nselect id from orders\nwhere cents <> round(subtotal * (100 - percent_off) / 100.0);\n```',
    ),
  ],
];

/** The exchanges in rotation. A repeat carries its number. */
function pastTurn(index) {
  const start = index * HOURS_APART * 3600;
  const [asked, ...rest] = exchanges[index % exchanges.length];
  const items = [
    { ...asked, text: index < exchanges.length ? asked.text : `${asked.text} (#${index + 1})`, startedAt: at(start) },
    ...rest.slice(0, -1),
    { ...rest.at(-1), startedAt: at(start + 12), completedAt: at(start + 15) },
  ];
  return turn('completed', items, { id: `t${index}`, startedAt: at(start), completedAt: at(start + 15) });
}

export const thread = (count, from = 0) => Array.from({ length: count }, (_, index) => pastTurn(from + index));
