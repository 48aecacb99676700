/** Text comes in whole letters, so more than about 30 steps a second look no smoother, and each costs a paint. */
export const STEP_MS = 1000 / 30;
/** The speed is even for this many steps, whatever arrives meanwhile. */
const STEPS = 4;
/** The reveal trails the text by about this long, which evens out bursts. */
const LAG_MS = 200;
const MIN_CHARACTERS_PER_MS = 0.04;

/** How fast to reveal `backlog` characters, all of which are due in `timeLeft` ms. */
export const speedFor = (backlog: number, timeLeft: number): number =>
  Math.max(MIN_CHARACTERS_PER_MS, backlog / Math.max(1, Math.min(LAG_MS, timeLeft)));

/** Where each of the next steps ends. None follows the one that reaches `length`. */
export function stepsFrom(position: number, length: number, speed: number): number[] {
  const ends: number[] = [];
  while (position < length && ends.length < STEPS) ends.push((position = Math.min(length, position + speed * STEP_MS)));
  return ends;
}
