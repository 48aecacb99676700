// The whole path: deltas into a TurnStore, its turns into tf-transcript, revealed at the default pace.
import '../../../dist/define/transcript.js';
import { TurnStore } from '../../../dist/model/index.js';

export default {
  drainMs: 700,
  mount(host) {
    const transcript = Object.assign(document.createElement('tf-transcript'), { highlight: 'off' });
    transcript.style.height = '800px';
    host.append(transcript);
    const store = new TurnStore();
    store.subscribe(() => (transcript.turns = store.turns));
    const message = { turnId: 't', itemId: 'a', role: 'assistant', phase: 'final_answer' };
    return {
      update: (_, text) => store.apply([{ type: 'message.delta', ...message, text }]),
      finish: () => store.apply([{ type: 'turn.completed', turnId: 't', status: 'completed' }]),
    };
  },
};
