import { Component, input, signal } from '@angular/core';
import { degrees, type Forecast } from '../../shared/forecasts.js';

@Component({
  selector: 'app-forecast-card',
  host: { class: 'forecast' },
  template: `
    <strong>{{ forecast().city }}</strong>
    <button (click)="fahrenheit.set(!fahrenheit())">Show {{ fahrenheit() ? '°C' : '°F' }}</button>
    <ul>
      @for (day of forecast().days; track day.name) {
        <li>
          <span>{{ day.name }}</span>
          <span class="sky">{{ day.sky }}</span>
          <b>{{ degrees(day.celsius, fahrenheit()) }}</b>
        </li>
      }
    </ul>
  `,
})
export class ForecastCard {
  readonly forecast = input.required<Forecast>();
  protected readonly fahrenheit = signal(false);
  protected readonly degrees = degrees;
}
