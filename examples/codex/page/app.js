import 'turnfold/define';
import { codexAdapter } from 'turnfold/adapters/codex';
import { TurnStore } from 'turnfold/model';
import { connect } from './connection.js';

const [transcript, form, threads, notice] = ['tf-transcript', 'form', 'select', '[role=alert]'].map((selector) =>
  document.querySelector(selector),
);
const { prompt, send, stop } = form.elements;
const address = new URLSearchParams(location.hash.slice(1));
const report = (error) => (notice.textContent = error.message);

const store = new TurnStore();
const runningTurn = () => store.turns.findLast(({ status }) => status === 'running');
store.subscribe(() => {
  transcript.turns = store.turns;
  stop.hidden = !runningTurn();
});

let threadId, codex;
function showThread(id) {
  threadId = id;
  codex = codexAdapter({ threadId, onError: report });
  address.set('thread', id);
  history.replaceState(null, '', `#${address}`);
}

const server = await connect(address.get('token'), {
  onMessage: (message) => codex && store.apply(codex.read(message)),
  onLost: report,
});

async function listThreads() {
  const { data } = await server.call('thread/list', { limit: 50 });
  const options = data.map(({ id, preview }) => new Option(preview.slice(0, 80), id, false, id === threadId));
  threads.replaceChildren(threads.options[0], ...options);
}

async function submit(text) {
  if (!threadId) {
    const { thread } = await server.call('thread/start', { approvalPolicy: 'on-request', sandbox: 'read-only' });
    showThread(thread.id);
    threads.add(new Option(text.slice(0, 80), threadId, false, true), 1);
  }
  const input = [{ type: 'text', text, text_elements: [] }];
  const expectedTurnId = runningTurn()?.id;
  await server.call(expectedTurnId ? 'turn/steer' : 'turn/start', { threadId, expectedTurnId, input });
}

async function decide(event) {
  const { message, events } = codex.reply(event);
  server.send(message);
  store.apply(events);
}

transcript.addEventListener('tf-decide', (event) => event.respondWith(decide(event)));
stop.onclick = () => server.call('turn/interrupt', { threadId, turnId: runningTurn().id }).catch(report);
form.onsubmit = async (event) => {
  event.preventDefault();
  send.disabled = prompt.readOnly = true;
  notice.textContent = '';
  await submit(prompt.value).then(() => form.reset(), report);
  send.disabled = prompt.readOnly = false;
};
threads.onchange = () => {
  address.set('thread', threads.value);
  location.hash = address;
};
window.onhashchange = () => location.reload();

if (address.get('thread')) {
  showThread(address.get('thread'));
  // The response holds the turns, and the server then sends any open request again.
  await server.call('thread/resume', { threadId }).catch(report);
}
await listThreads().catch(report);
send.disabled = false;
