<script setup lang="ts">
import { onUnmounted, ref, shallowRef } from 'vue';
import { forecastsIn } from '../../shared/forecasts.js';
import ForecastCard from './ForecastCard.vue';
import { agent, decide, store } from './session';

// Turns are immutable, so there is nothing inside them for Vue to watch.
const turns = shallowRef(store.turns);
onUnmounted(store.subscribe(() => (turns.value = store.turns)));
const keepOpen = ref(false);
</script>

<template>
  <main>
    <header>
      <h1>Turnfold in Vue</h1>
      <label><input v-model="keepOpen" type="checkbox" /> Keep the work open</label>
      <button :disabled="turns.at(-1)?.status === 'running'" @click="agent.ask">Ask again</button>
    </header>
    <tf-transcript :turns="turns" :forceExpanded="keepOpen" assistant-name="Planner" @tf-decide="decide">
      <div v-for="{ slot, forecast } in forecastsIn(turns)" :key="slot" v-bind="{ slot }">
        <ForecastCard :forecast="forecast" />
      </div>
    </tf-transcript>
  </main>
</template>
