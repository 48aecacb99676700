import { degrees } from '../shared/forecasts.js';

const [cardTemplate, dayTemplate] = document.getElementsByTagName('template')[0].content.children;

/** @param {import('../shared/forecasts.js').Forecast} forecast */
export function forecastCard({ city, days }) {
  const card = document.importNode(cardTemplate, true);
  const [title, toggle, list] = card.children;
  let fahrenheit = false;

  function draw() {
    title.textContent = city;
    toggle.textContent = `Show ${fahrenheit ? '°C' : '°F'}`;
    list.replaceChildren();
    for (const { name, sky, celsius } of days) {
      const { children } = list.appendChild(document.importNode(dayTemplate, true));
      [name, sky, degrees(celsius, fahrenheit)].forEach((text, at) => children[at].append(text));
    }
  }

  toggle.addEventListener('click', () => {
    fahrenheit = !fahrenheit;
    draw();
  });
  draw();
  return card;
}
