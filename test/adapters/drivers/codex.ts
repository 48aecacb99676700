import { codexAdapter } from '../../../src/adapters/codex/index.js';
import { said, script, stored, threadRead, user } from '../../node/codex/support.js';
import { counter, pieces } from './script.js';

// Codex has no SDK for this protocol. Its own tests read traces of the real server.
export const codex = {
  createAdapter: codexAdapter,
  unknown: [
    { method: 'account/rateLimits/updated', params: {} },
    { method: 'constructor', params: {} },
  ],
  restore: (app, turns) => app.read(threadRead(turns)),
  async open(app) {
    const nextId = counter('id');
    const [ran, turns] = [[], []];
    return {
      ran,
      history: async () => turns,
      async converse(text, steps) {
        const turn = stored(nextId(), []);
        const { start, end, started, completed, delta, notify, request } = script('T', turn.id);
        const complete = (item) => (turn.items.push(item), app.read(completed(item)));
        turns.push(turn);
        app.read(start());
        complete(user(nextId(), text));
        for (const { think, say, hang, fail, tool, input, output, ask } of steps) {
          const id = nextId();
          if (fail) return void app.read(end('failed', { error: { message: fail } }));
          if (think) {
            const deltas = pieces(think).map((delta) =>
              notify('item/reasoning/summaryTextDelta', { itemId: id, summaryIndex: 0, delta }),
            );
            app.read(started({ type: 'reasoning', id, summary: [] }), deltas);
            complete({ type: 'reasoning', id, summary: [think] });
          } else if (!tool) {
            app.read(
              started(said(id, '', null)),
              pieces(say ?? hang).map((piece) => delta(id, piece)),
            );
            if (hang) return void app.read(end('interrupted'));
            complete(said(id, say, null));
          } else {
            const call = { type: 'mcpToolCall', id, server: 'shop', tool, arguments: input };
            app.read(started({ ...call, status: 'inProgress' }));
            if (ask)
              app.read(
                request(0, 'item/commandExecution/requestApproval', {
                  itemId: id,
                  command: JSON.stringify([tool, input]),
                }),
              );
            const allowed = !ask || app.decide(ask).result.decision === 'accept';
            if (allowed) ran.push(tool);
            complete(
              allowed
                ? { ...call, status: 'completed', result: { content: [{ type: 'text', text: output }] } }
                : { ...call, status: 'declined' },
            );
          }
        }
        app.read(end());
      },
    };
  },
};
