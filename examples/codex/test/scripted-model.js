import { once } from 'node:events';
import { createServer } from 'node:http';

export const say = (text, phase) => ({
  type: 'message',
  role: 'assistant',
  phase,
  content: [{ type: 'output_text', text }],
});
export const askToRun = (cmd, justification) => ({
  type: 'function_call',
  name: 'exec_command',
  arguments: JSON.stringify({ cmd, justification, login: false, sandbox_permissions: 'require_escalated' }),
});
export const patch = (body) => ({
  type: 'custom_tool_call',
  name: 'apply_patch',
  input: `*** Begin Patch\n${body}\n*** End Patch\n`,
});
/** A message that starts and never ends. */
export const stall = (text) => ({ ...say(text, 'final_answer'), stalls: true });

/** A Responses API on loopback. Each request takes the next list of output items from `replies`. */
export async function startModel() {
  const replies = [];
  let count = 0;
  const server = createServer((request, response) => {
    request.resume();
    const reply = request.url === '/v1/responses' && replies.shift();
    if (!reply) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    const emit = (name, fields) =>
      response.write(`event: response.${name}\ndata: ${JSON.stringify({ type: `response.${name}`, ...fields })}\n\n`);

    const id = `resp_${++count}`;
    emit('created', { response: { id } });
    for (const [index, { stalls, ...output }] of reply.entries()) {
      const item = { ...output, id: `out_${count}_${index}`, call_id: `call_${count}_${index}` };
      if (item.type === 'message') {
        emit('output_item.added', { item: { ...item, content: [] } });
        for (const delta of item.content[0].text.split(/(?= )/)) emit('output_text.delta', { item_id: item.id, delta });
      }
      if (stalls) return;
      emit('output_item.done', { item });
    }
    emit('completed', { response: { id } });
    response.end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function close() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${server.address().port}/v1`, replies, close };
}
