import { groupTurn, TurnStore } from '../../../src/model/index.js';
import { walkItems } from '../../../src/model/tree.js';

/** An adapter wired to a store, as an app does it. It logs every call, so that they can be played again. */
export function connect(createAdapter, options = {}) {
  const errors = [];
  const calls = [];
  const store = new TurnStore();
  const adapter = createAdapter({ onError: (error) => errors.push(error), ...options });
  const call = (method, ...args) => {
    calls.push([method, ...args]);
    store.apply(adapter[method](...args));
    return app;
  };
  const app = {
    adapter,
    store,
    errors,
    calls,
    read: (...messages) => (messages.flat().forEach((message) => call('read', message)), app),
    prompt: (...args) => call('prompt', ...args),
    stop: (...args) => call('stop', ...args),
    finish: () => call('finish'),
    history: (...args) => call('history', ...args),
    get turns() {
      return store.turns;
    },
    get turn() {
      return store.turns.at(-1);
    },
    /** Every item of every turn, nested ones too. */
    get items() {
      return store.turns.flatMap((turn) => [...walkItems(turn.items)]);
    },
    ofKind: (kind) => app.items.filter((item) => item.kind === kind),
    get pending() {
      return app.ofKind('request').filter(({ status }) => status === 'pending');
    },
    /** Presses the button with this effect, and gives the protocol's reply. */
    decide(effect, answers?, request = app.pending[0]) {
      const turn = store.turns.find(({ items }) =>
        [...walkItems(items)].some((item) => item.requestId === request.requestId),
      );
      const optionId = request.options.find((option) => option.effect === effect).id;
      const { message, events } = adapter.reply({
        detail: { turnId: turn.id, requestId: request.requestId, optionId, answers },
      });
      calls.push(['decide', effect, answers]);
      store.apply(events);
      return message;
    },
    replay(logged) {
      for (const [method, ...args] of logged) app[method](...(method === 'read' ? [[args[0]]] : args));
      return app;
    },
  };
  return app;
}

export const answersOf = (turn) => groupTurn(turn).flatMap((part) => (part.type === 'answer' ? part.message.text : []));

/** One line an item, for comparing a whole turn at a glance. */
export const outline = ({ items }) =>
  items.map((item) => {
    if (item.kind === 'message') return `${item.role}: ${item.text}`;
    return [item.kind, item.kind === 'notice' ? item.type : item.status, item.command ?? item.name]
      .filter(Boolean)
      .join(' ');
  });

/** The turns without the named fields, at any depth. */
export const without = (turns, ...fields) =>
  JSON.parse(JSON.stringify(turns, (key, value) => (fields.includes(key) ? undefined : value)));
