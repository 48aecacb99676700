import { codexAdapter } from 'turnfold/adapters/codex';
import { TurnStore } from 'turnfold/model';
import { connectAgent } from '../../shared/agent.js';

export const store = new TurnStore();
const codex = codexAdapter();
export const agent = connectAgent((message) => store.apply(codex.read(message)));

export function decide(event: HTMLElementEventMap['tf-decide']) {
  const { message, events } = codex.reply(event);
  event.respondWith(agent.send(message).then(() => store.apply(events)));
}
