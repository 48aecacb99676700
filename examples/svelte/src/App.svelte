<script lang="ts">
  import { forecastsIn } from '../../shared/forecasts.js';
  import ForecastCard from './ForecastCard.svelte';
  import { agent, decide, store } from './session';

  // Turns are immutable, so there is nothing inside them for Svelte to watch.
  let turns = $state.raw(store.turns);
  $effect.pre(() => store.subscribe(() => (turns = store.turns)));
  let keepOpen = $state(false);
</script>

<main>
  <header>
    <h1>Turnfold in Svelte</h1>
    <label><input type="checkbox" bind:checked={keepOpen} /> Keep the work open</label>
    <button disabled={turns.at(-1)?.status === 'running'} onclick={agent.ask}>Ask again</button>
  </header>
  <tf-transcript {turns} forceExpanded={keepOpen} assistantName="Planner" ontf-decide={decide}>
    {#each forecastsIn(turns) as { slot, forecast } (slot)}
      <div {slot}><ForecastCard {forecast} /></div>
    {/each}
  </tf-transcript>
</main>
