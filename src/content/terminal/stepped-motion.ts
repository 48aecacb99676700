// A spinner costs the main thread nothing while the page is still. In each frame that has other work, though, the
// browser styles it again, which adds a sixth to the cost of drawing a few lines.
import { shadowRootsAround } from '../../ui/composed-tree.js';

/** A spinner then has twelve positions. */
const STEP_MS = 1000 / 12;
/** Output pours once it has come for this long. A shorter burst would not repay stopping and starting the motion. */
const POURS_AFTER_MS = 150;
const MAX_GAP_MS = 50;
const SIGNS_OF_LIFE = ['spin', 'pulse'];

/** The spinners and pulses of our own elements around this one. */
const motionAround = (element: Element): Animation[] =>
  shadowRootsAround(element)
    .filter(({ host }) => host.localName.startsWith('tf-'))
    .flatMap((root) => root.getAnimations())
    .filter((one) => one.playState === 'running' && SIGNS_OF_LIFE.includes((one as CSSAnimation).animationName));

/** While output pours into a box, moves the spinners and pulses around it in steps. Afterwards they glide on. */
export class SteppedMotion {
  #firstDraw = 0;
  #lastDraw = -Infinity;
  #held: readonly Animation[] | undefined;
  #quiet: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly box: Element) {}

  noteDraw(): void {
    const now = performance.now();
    const before = this.#lastDraw;
    this.#lastDraw = now;
    const isSteady = now - before <= MAX_GAP_MS;
    if (!isSteady) this.#firstDraw = now;
    if (this.#held) {
      // Counted on the page's clock, so that the steps of all boxes fall in the same frames.
      const steps = Math.floor(now / STEP_MS) - Math.floor(before / STEP_MS);
      if (!steps) return;
      for (const one of this.#stillHeld) one.currentTime = Number(one.currentTime) + steps * STEP_MS;
      if (isSteady) this.#holdOn();
    } else if (now - this.#firstDraw >= POURS_AFTER_MS) {
      this.#held = motionAround(this.box);
      for (const one of this.#held) one.pause();
      this.#holdOn();
    }
  }

  /** One that the styles have ended since must not be brought back to life. */
  get #stillHeld(): Animation[] {
    return this.#held!.filter(({ currentTime }) => currentTime !== null);
  }

  /** Until two steps have been missed. */
  #holdOn(): void {
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => {
      for (const one of this.#stillHeld) one.play();
      this.#held = undefined;
    }, 2 * STEP_MS);
  }
}
