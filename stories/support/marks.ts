import { projectMarkdown, projectPlain } from '../../src/markdown/index.js';
import { createAnchor } from '../../src/text/index.js';

/** An anchor on the nth occurrence of some words in a message. */
export function anchorOn({ role, text }, words, nth = 0) {
  const projection = role === 'user' ? projectPlain(text) : projectMarkdown(text);
  let start = -1;
  do start = projection.indexOf(words, start + 1);
  while (nth-- > 0);
  return createAnchor(projection, { start, end: start + words.length });
}

export const markOn = (turnId, message, words, { nth = 0, ...rest } = {}) => ({
  id: `${turnId} ${message.id} ${words} ${nth}`,
  turnId,
  itemId: message.id,
  anchor: anchorOn(message, words, nth),
  createdAt: 0,
  ...rest,
});

/** A scripted host's store of one thread. It records its calls, and rejects those named in `failing`. */
export class ScriptedMarkStore {
  calls = [];
  failing = new Set();
  #listeners = new Set();

  constructor(marks = [], failing = []) {
    this.marks = marks;
    this.failing = new Set(failing);
  }

  async list(scope) {
    this.#call('list', scope);
    return this.marks;
  }

  async add(scope, mark, operationId) {
    this.#call('add', scope, mark, operationId);
    this.set([...this.marks, mark]);
  }

  async remove(scope, mark, operationId) {
    this.#call('remove', scope, mark, operationId);
    this.set(this.marks.filter(({ id }) => id !== mark.id));
  }

  async retry(scope, mark) {
    this.#call('retry', scope, mark);
    this.set(this.marks.map((known) => (known.id === mark.id ? { ...known, sync: 'synced' } : known)));
  }

  subscribe(_scope, listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  set(marks) {
    this.marks = marks;
    for (const listener of this.#listeners) listener();
  }

  #call(name, scope, mark, operationId) {
    this.calls.push({ name, scope, mark, operationId });
    if (this.failing.has(name)) throw new Error(`The scripted store refuses to ${name}.`);
  }
}
