// The ways in which a host keeps a transcript up to date. `open()` shows the first turns. `prepare(events)` does the
// host's own share of an update, and gives the function that does Turnfold's.
import { aiSdkAdapter } from '../../../dist/adapters/ai-sdk/index.js';
import { bindChat } from '../../../dist/bindings/ai-sdk/index.js';
import '../../../dist/define/transcript.js';
import { reduce, TurnStore } from '../../../dist/model/index.js';

function storeFor(transcript) {
  const store = new TurnStore();
  store.subscribe(() => (transcript.turns = store.turns));
  return store;
}

function partOf({ kind, id, text, streaming, command, output }) {
  if (kind === 'message') return { type: 'text', text, state: streaming ? 'streaming' : 'done' };
  return { type: 'tool-shell', toolCallId: id, state: 'output-available', input: { command }, output };
}

const messagesOf = ({ id, items: [prompt, ...rest] }) => [
  { id: `${id}-prompt`, role: 'user', parts: [partOf(prompt)] },
  { id, role: 'assistant', parts: rest.map(partOf) },
];

/** As the AI SDK's `Chat` gives messages: the last and each of its parts are new copies, and the others are as they were. */
function chatFeed(turns, show) {
  const [earlier, parts] = [turns.flatMap(messagesOf).slice(0, -1), new WeakMap()];
  const copyOf = (item) => ({ ...(parts.get(item) ?? parts.set(item, partOf(item)).get(item)) });
  const prepare = (events) => {
    const { id, status, items } = (turns = reduce(turns, events)).at(-1);
    const messages = [...earlier, { id, role: 'assistant', parts: items.slice(1).map(copyOf) }];
    return () => show(messages, status === 'running');
  };
  // A chat tells only of changes.
  return { open: prepare([]), prepare: (events) => (events.length ? prepare(events) : () => {}) };
}

export const feeds = {
  store(transcript, turns) {
    const store = storeFor(transcript);
    const prepare = (events) => () => store.apply(events);
    return { open: prepare({ type: 'history.replaced', turns }), prepare };
  },

  /** A poll: every turn is parsed afresh. */
  turns(transcript, turns) {
    const prepare = (events) => {
      const copies = JSON.parse(JSON.stringify((turns = reduce(turns, events))));
      return () => (transcript.turns = copies);
    };
    return { open: prepare([]), prepare };
  },

  history(transcript, turns) {
    const [store, adapter] = [storeFor(transcript), aiSdkAdapter()];
    return chatFeed(turns, (messages, running) => store.apply(adapter.history(messages, { running })));
  },

  binding(transcript, turns) {
    const chat = { messages: [], status: 'ready' };
    let tell;
    bindChat(transcript, chat, { subscribe: (onChange) => ((tell = onChange), () => {}) });
    return chatFeed(turns, (messages, running) => {
      Object.assign(chat, { messages, status: running ? 'streaming' : 'ready' });
      tell();
    });
  },
};
