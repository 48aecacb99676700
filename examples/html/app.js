// The bundle defines every tag. Any address will do for it: a copy of dist/browser on your server, or a CDN.
import { TurnStore } from './node_modules/turnfold/dist/browser/turnfold.js';
import { codexAdapter } from './node_modules/turnfold/dist/browser/adapters/codex.js';
import { connectAgent } from '../shared/agent.js';
import { forecastsIn } from '../shared/forecasts.js';
import { forecastCard } from './forecast-card.js';

const [transcript] = document.getElementsByTagName('tf-transcript');
const [keepOpen] = document.getElementsByTagName('input');
const [askAgain] = document.getElementsByTagName('button');

const store = new TurnStore();
const codex = codexAdapter();
const agent = connectAgent((message) => store.apply(codex.read(message)));

store.subscribe(() => {
  transcript.turns = store.turns;
  askAgain.disabled = store.turns.at(-1)?.status === 'running';
  const filled = new Set([...transcript.children].map(({ slot }) => slot));
  for (const { slot, forecast } of forecastsIn(store.turns)) {
    if (!filled.has(slot)) transcript.append(Object.assign(forecastCard(forecast), { slot }));
  }
});

transcript.addEventListener('tf-decide', (event) => {
  const { message, events } = codex.reply(event);
  event.respondWith(agent.send(message).then(() => store.apply(events)));
});
keepOpen.addEventListener('change', () => (transcript.forceExpanded = keepOpen.checked));
askAgain.addEventListener('click', agent.ask);

agent.ask();
