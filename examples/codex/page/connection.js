const LOST = 'No connection to Codex. Start the example again, and open the address that it prints.';

/** JSON-RPC over the bridge's socket. `onMessage` gets every message, responses included. */
export async function connect(token, { onMessage, onLost }) {
  const socket = new WebSocket(`ws://${location.host}/socket?token=${token}`);
  const calls = new Map();
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    onMessage(message);
    const call = message.method ? undefined : calls.get(message.id);
    if (!call) return;
    calls.delete(message.id);
    if (message.error) call.reject(new Error(message.error.message));
    else call.resolve(message.result);
  };
  socket.onclose = () => {
    for (const { reject } of calls.values()) reject(new Error(LOST));
    onLost(new Error(LOST));
  };
  await new Promise((resolve) => (socket.onopen = resolve));

  function send(message) {
    if (socket.readyState !== WebSocket.OPEN) throw new Error(LOST);
    socket.send(JSON.stringify(message));
  }
  const call = (method, params) =>
    new Promise((resolve, reject) => {
      // Tabs share one server, so their ids must not collide.
      const id = crypto.randomUUID();
      send({ id, method, params });
      calls.set(id, { resolve, reject });
    });
  return { send, call };
}
