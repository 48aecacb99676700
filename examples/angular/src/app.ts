import { Component, computed, CUSTOM_ELEMENTS_SCHEMA, DestroyRef, inject, signal } from '@angular/core';
import { forecastsIn } from '../../shared/forecasts.js';
import { ForecastCard } from './forecast-card';
import { agent, decide, store } from './session';

@Component({
  selector: 'app-root',
  imports: [ForecastCard],
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <main>
      <header>
        <h1>Turnfold in Angular</h1>
        <label><input type="checkbox" (change)="keepOpen.set(!keepOpen())" /> Keep the work open</label>
        <button [disabled]="turns().at(-1)?.status === 'running'" (click)="ask()">Ask again</button>
      </header>
      <tf-transcript
        [turns]="turns()"
        [forceExpanded]="keepOpen()"
        assistant-name="Planner"
        (tf-decide)="decide($event)"
      >
        @for (call of forecasts(); track call.slot) {
          <app-forecast-card [slot]="call.slot" [forecast]="call.forecast" />
        }
      </tf-transcript>
    </main>
  `,
})
export class App {
  protected readonly turns = signal(store.turns);
  protected readonly forecasts = computed(() => forecastsIn(this.turns()));
  protected readonly keepOpen = signal(false);
  protected readonly ask = agent.ask;
  protected readonly decide = decide;

  constructor() {
    inject(DestroyRef).onDestroy(store.subscribe(() => this.turns.set(store.turns)));
  }
}
