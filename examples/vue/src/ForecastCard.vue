<script setup lang="ts">
import { ref } from 'vue';
import { degrees, type Forecast } from '../../shared/forecasts.js';

defineProps<{ forecast: Forecast }>();
const fahrenheit = ref(false);
</script>

<template>
  <div class="forecast">
    <strong>{{ forecast.city }}</strong>
    <button @click="fahrenheit = !fahrenheit">Show {{ fahrenheit ? '°C' : '°F' }}</button>
    <ul>
      <li v-for="{ name, sky, celsius } in forecast.days" :key="name">
        <span>{{ name }}</span>
        <span class="sky">{{ sky }}</span>
        <b>{{ degrees(celsius, fahrenheit) }}</b>
      </li>
    </ul>
  </div>
</template>
