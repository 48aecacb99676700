import { useState, useSyncExternalStore } from 'react';
import { forecastsIn } from '../../shared/forecasts.js';
import { ForecastCard } from './ForecastCard';
import { agent, decide, store } from './session';

export function App() {
  const turns = useSyncExternalStore(store.subscribe, () => store.turns);
  const [keepOpen, setKeepOpen] = useState(false);

  return (
    <main>
      <header>
        <h1>Turnfold in React</h1>
        <label>
          <input type="checkbox" checked={keepOpen} onChange={() => setKeepOpen(!keepOpen)} /> Keep the work open
        </label>
        <button disabled={turns.at(-1)?.status === 'running'} onClick={agent.ask}>
          Ask again
        </button>
      </header>
      <tf-transcript turns={turns} forceExpanded={keepOpen} assistantName="Planner" ontf-decide={decide}>
        {forecastsIn(turns).map(({ slot, forecast }) => (
          <div key={slot} slot={slot}>
            <ForecastCard forecast={forecast} />
          </div>
        ))}
      </tf-transcript>
    </main>
  );
}
