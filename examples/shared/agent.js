// A pretend Codex server in the page, so that the examples need no back end. A real app reads a socket instead.

const FORECASTS = [
  { city: 'Lisbon', days: [day('Fri', '☀️', 24), day('Sat', '⛅', 22), day('Sun', '🌧️', 17)] },
  { city: 'Oslo', days: [day('Fri', '🌧️', 9), day('Sat', '⛅', 12), day('Sun', '☀️', 15)] },
];

function day(name, sky, celsius) {
  return { name, sky, celsius };
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function connectAgent(onMessage) {
  let turnCount = 0;
  let onDecision;

  async function ask() {
    const number = ++turnCount;
    const forecast = FORECASTS[(number - 1) % FORECASTS.length];
    const best = forecast.days.reduce((a, b) => (b.celsius > a.celsius ? b : a));
    const ids = { threadId: 'demo', turnId: `turn-${number}` };
    const turn = { id: ids.turnId, items: [], startedAt: Date.now() / 1000 };
    const notify = (method, params) => onMessage({ method, params: { ...ids, ...params }, emittedAtMs: Date.now() });

    async function say(phase, text) {
      const item = { type: 'agentMessage', id: phase, phase };
      notify('item/started', { item: { ...item, text: '' } });
      for (const delta of text.split(/(?= )/)) {
        notify('item/agentMessage/delta', { itemId: item.id, delta });
        await pause(25);
      }
      notify('item/completed', { item: { ...item, text } });
    }

    notify('turn/started', { turn: { ...turn, status: 'inProgress' } });
    const content = [{ type: 'text', text: `Find a day for a picnic in ${forecast.city}, and put it in my calendar.` }];
    notify('item/completed', { item: { type: 'userMessage', id: 'prompt', content } });
    await say('commentary', 'I will look at the forecast first.');

    const call = { type: 'mcpToolCall', id: 'forecast', server: 'weather', tool: 'get_forecast' };
    notify('item/started', { item: { ...call, status: 'inProgress', arguments: { city: forecast.city } } });
    await pause(400);
    notify('item/completed', { item: { ...call, status: 'completed', result: { structuredContent: forecast } } });

    const command = `calendar add "Picnic in ${forecast.city}" --day ${best.name}`;
    const run = { type: 'commandExecution', id: 'calendar', command };
    notify('item/started', { item: { ...run, status: 'inProgress' } });
    const decision = await new Promise((resolve) => {
      onDecision = resolve;
      const params = { ...ids, itemId: run.id, command, availableDecisions: ['accept', 'decline'] };
      onMessage({ method: 'item/commandExecution/requestApproval', id: number, params });
    });
    await pause(200);
    notify('serverRequest/resolved', { requestId: number });
    const allowed = decision === 'accept';
    const outcome = allowed
      ? { status: 'completed', exitCode: 0, aggregatedOutput: 'Added 1 event.\n' }
      : { status: 'declined' };
    notify('item/completed', { item: { ...run, ...outcome } });

    const calendar = allowed ? 'It is in your calendar.' : 'I left your calendar as it was.';
    await say(
      'final_answer',
      `**${best.name}** is the day: sunny, and the warmest of the three at ${best.celsius} °C. ${calendar}`,
    );
    notify('turn/completed', { turn: { ...turn, status: 'completed', completedAt: Date.now() / 1000 } });
  }

  return { ask, send: async ({ result }) => onDecision(result.decision) };
}
