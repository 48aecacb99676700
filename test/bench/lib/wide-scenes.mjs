// What the wide suite shows and does, at a scale of 1 or 10. A scene has the `turns` that are there at the start, the
// events that come `next(frame)`, and perhaps what the reader does: `begin(transcript)`, then `act(transcript, frame)`.
import { projectMarkdown } from '../../../dist/markdown/index.js';
import { createAnchor } from '../../../dist/text/index.js';
import { IndexedDbMarkStore } from '../../../dist/tools/marks/store/index.js';
import { deep, deepAll } from '../../../stories/support/deep.ts';
import { until } from './page.mjs';
import { answer, logLines, thread } from './workloads.mjs';

const DELTA = 24;
const turnId = 'live';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const said = (id, text, rest) => ({ kind: 'message', id, role: 'assistant', text, ...rest });
const prompt = (text) => ({ kind: 'message', id: 'u', role: 'user', text });
const step = (id) => ({ kind: 'command', id, status: 'completed', command: `make ${id}`, output: logLines(0, 0, 3) });
const steps = (count, name = 's') => times(count, (index) => step(`${name}${index}`));
const live = (items) => ({ id: turnId, status: 'running', items: [prompt('Why does it fail?'), ...items] });

const earlier = (count) =>
  thread(count).map((turn, index) => ({
    id: `t${index}`,
    status: 'completed',
    items: [prompt(turn.question), ...steps(3), said('a', turn.answer, { phase: 'final_answer' })],
  }));

const TEXT = answer(6000);

/** The next piece of a text, which starts again at its end. */
function delta(frame, text = TEXT, fields = { itemId: 'm' }) {
  const start = (frame % Math.ceil(text.length / DELTA)) * DELTA;
  const piece = text.slice(start, start + DELTA);
  return { type: 'message.delta', turnId, role: 'assistant', text: piece, ...fields };
}

/** An answer streams under earlier turns. */
const answering = (scale, text) => ({
  turns: [...earlier(100 * scale), live([])],
  next: (frame) => [delta(frame, text)],
});

function type(field, value) {
  field.value = value;
  field.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
}

export const scenes = {
  /** Text after many steps. */
  steps: (scale, text) => ({
    turns: [live(steps(200 * scale))],
    next: (frame) => [delta(frame, text, { itemId: 'm', phase: 'commentary' })],
  }),

  /** One more step in each frame. */
  'more-steps': (scale) => ({
    turns: [live(steps(200 * scale))],
    next: (frame) => [{ type: 'item.set', turnId, item: step(`new${frame}`) }],
  }),

  /** Text without a phase and tools, by turns: each new tool moves the text before it into the work. */
  alternating: (scale, text) => ({
    turns: [live(times(50 * scale, (at) => [said(`m${at}`, `Next I run **step ${at}**.`), step(`s${at}`)]).flat())],
    next(frame) {
      const itemId = `new${Math.floor(frame / 5)}`;
      if (frame % 5 < 4) return [delta(frame, text, { itemId })];
      return [{ type: 'item.set', turnId, item: step(`${itemId}-step`) }];
    },
  }),

  /** Sub-agents of 20 steps each. One of them writes in each frame. */
  agents(scale, text) {
    const count = 2 * scale;
    const agent = (id) => ({ kind: 'agent', id, status: 'running', items: [...steps(20, `${id}-`), writing(id)] });
    const writing = (id) => said(`${id}-m`, 'Looking. ', { streaming: true });
    return {
      nests: true,
      turns: [live(times(count, (index) => agent(`g${index}`)))],
      next: (frame) => [delta(Math.floor(frame / count), text, { itemId: `g${frame % count}-m` })],
    };
  },

  /** The reader opens and closes finished work. */
  fold: (scale) => ({
    turns: [{ ...live([...steps(200 * scale), said('a', 'Done.')]), status: 'completed' }],
    next: () => [],
    act: (transcript, frame) => frame % 10 === 0 && deep(transcript, 'button.header').click(),
  }),

  /** A key in every fifth frame, and a new query after eight. The first indexing is in the suite `selection`. */
  find: (scale, text) => ({
    ...answering(scale, text),
    async begin(transcript) {
      await transcript.openFind('');
      const bar = deep(transcript, 'tf-find-bar');
      type((this.field = deep(bar, 'input')), 'r');
      await until(() => /\d$/.test(deep(bar, '#status').textContent.trim()));
    },
    act(transcript, frame) {
      if (frame % 5 === 0) type(this.field, 'request handler'.slice(0, 1 + ((frame / 5) % 8)));
    },
    fault: () => (CSS.highlights.get('tf-match')?.size ? undefined : 'no hit is painted'),
  }),

  /** Five marks in each earlier answer. */
  marks: (scale, text) => ({
    ...answering(scale, text),
    async begin(transcript) {
      const store = new IndexedDbMarkStore();
      const add = ({ id, items }) => {
        const { id: itemId, text } = items.at(-1);
        const projection = projectMarkdown(text);
        return times(5, (at) => {
          const anchor = createAnchor(projection, { start: at * 250, end: at * 250 + 40 });
          return store.add(transcript.scope, { id: `${id}-${at}`, turnId: id, itemId, anchor, createdAt: 0 }, 'bench');
        });
      };
      await Promise.all(transcript.turns.slice(0, -1).flatMap(add));
      transcript.markStore = store;
      await until(() => CSS.highlights.get('tf-mark')?.size);
    },
    fault: () => (CSS.highlights.get('tf-mark')?.size ? undefined : 'no mark is painted'),
  }),

  /** A key in each frame, in a field under the thread. */
  typing: (scale, text) => ({
    ...answering(scale, text),
    begin: (transcript) =>
      transcript.appendChild(Object.assign(document.createElement('textarea'), { slot: 'composer' })).focus(),
    act: () => document.execCommand('insertText', false, 'a'),
    fault: (transcript) => (deepAll(transcript, 'textarea')[0].value ? undefined : 'nothing was typed'),
  }),
};
