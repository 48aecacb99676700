import { useState } from 'react';
import { degrees, type Forecast } from '../../shared/forecasts.js';

export function ForecastCard({ forecast }: { forecast: Forecast }) {
  const [fahrenheit, setFahrenheit] = useState(false);

  return (
    <div className="forecast">
      <strong>{forecast.city}</strong>
      <button onClick={() => setFahrenheit(!fahrenheit)}>Show {fahrenheit ? '°C' : '°F'}</button>
      <ul>
        {forecast.days.map(({ name, sky, celsius }) => (
          <li key={name}>
            <span>{name}</span>
            <span className="sky">{sky}</span>
            <b>{degrees(celsius, fahrenheit)}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
