import { AbstractAgent } from '@ag-ui/client';
import { EventSchema } from '@ag-ui/core/schemas';
import { from } from 'rxjs';
import { agUiAdapter } from '../../../src/adapters/ag-ui/index.js';
import { counter, decisionIn, pieces } from './script.js';

/** Throws unless every event is valid by the protocol's own schemas. */
export const checked = (...events) => events.flat().map((event) => (EventSchema.parse(event), event));

export const streamed = (kind, messageId, text, fields = {}) => [
  { type: `${kind}_MESSAGE_START`, messageId, role: kind === 'TEXT' ? 'assistant' : 'reasoning', ...fields },
  ...pieces(text).map((delta) => ({ type: `${kind}_MESSAGE_CONTENT`, messageId, delta, ...fields })),
  { type: `${kind}_MESSAGE_END`, messageId, ...fields },
];

export const called = (toolCallId, toolCallName, input) => [
  { type: 'TOOL_CALL_START', toolCallId, toolCallName },
  ...pieces(JSON.stringify(input)).map((delta) => ({ type: 'TOOL_CALL_ARGS', toolCallId, delta })),
  { type: 'TOOL_CALL_END', toolCallId },
];

export const result = (toolCallId, content) => ({
  type: 'TOOL_CALL_RESULT',
  messageId: `${toolCallId}-result`,
  toolCallId,
  content,
});

export const agUi = {
  createAdapter: agUiAdapter,
  unknown: [{ type: 'STATE_SNAPSHOT', snapshot: {} }, { type: 'CUSTOM', name: 'x', value: 1 }, { type: 'constructor' }],
  async open(app) {
    const nextId = counter('id');
    const ran = [];
    let left, waiting;

    function* play({ threadId, runId, resume }) {
      const finished = (outcome?) => ({ type: 'RUN_FINISHED', threadId, runId, outcome });
      const run = ({ id, tool, output }) => (ran.push(tool), result(id, output));
      yield { type: 'RUN_STARTED', threadId, runId };
      if (resume?.length) yield resume[0].payload.approved ? run(waiting) : result(waiting.id, 'Not approved.');
      for (let step; (step = left.shift());) {
        const id = nextId();
        if (step.think)
          yield* [
            { type: 'REASONING_START', messageId: id },
            ...streamed('REASONING', id, step.think),
            { type: 'REASONING_END', messageId: id },
          ];
        if (step.say) yield* streamed('TEXT', id, step.say);
        if (step.hang) return yield* streamed('TEXT', id, step.hang).slice(0, -1);
        if (step.fail) return yield { type: 'RUN_ERROR', message: step.fail };
        if (!step.tool) continue;
        yield* called(id, step.tool, step.input);
        waiting = { ...step, id };
        if (step.ask)
          return yield finished({
            type: 'interrupt',
            interrupts: [{ id: 'only', reason: 'tool_call', toolCallId: id }],
          });
        yield run(waiting);
      }
      yield finished();
    }

    const agent = new (class extends AbstractAgent {
      run = (input) => from(checked([...play(input)]));
    })();
    agent.subscribe({ onEvent: ({ event }) => void app.read(event) });

    return {
      ran,
      history: async () => agent.messages,
      async converse(content, steps) {
        left = [...steps];
        const message = { id: nextId(), role: 'user', content };
        agent.addMessage(message);
        app.prompt(message);
        await agent.runAgent().catch(() => {});
        while (app.pending.length) await agent.runAgent({ resume: [app.decide(decisionIn(steps))] });
        app.stop();
      },
    };
  },
};
