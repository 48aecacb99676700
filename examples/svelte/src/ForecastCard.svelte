<script lang="ts">
  import { degrees, type Forecast } from '../../shared/forecasts.js';

  let { forecast }: { forecast: Forecast } = $props();
  let fahrenheit = $state(false);
</script>

<div class="forecast">
  <strong>{forecast.city}</strong>
  <button onclick={() => (fahrenheit = !fahrenheit)}>Show {fahrenheit ? '°C' : '°F'}</button>
  <ul>
    {#each forecast.days as { name, sky, celsius } (name)}
      <li>
        <span>{name}</span>
        <span class="sky">{sky}</span>
        <b>{degrees(celsius, fahrenheit)}</b>
      </li>
    {/each}
  </ul>
</div>
