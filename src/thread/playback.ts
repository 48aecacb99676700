import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { graphemeBoundaryAt } from './graphemes.js';
import { speedFor, STEP_MS, stepsFrom } from './reveal-plan.js';

export type Playback = 'skip' | 'pace' | 'hold';

/** Whatever has arrived is on show by this long after it last grew. */
const DRAIN_MS = 600;
/** Frames do not come on the dot. */
const MIN_STEP_MS = STEP_MS - 5;
/** With no frame for this long, frames are being withheld, as in a hidden tab. */
const STALL_MS = 250;

let reducedMotion: MediaQueryList | undefined;
export const prefersReducedMotion = (): boolean =>
  (reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;

/** Decides how much of a growing text is on show. It plans a few steps at a time, and needs no more text meanwhile. */
export class PlaybackController implements ReactiveController {
  /** The text to draw. */
  shown = '';
  #key: string | undefined;
  #text = '';
  #sealed = true;
  /** A fraction of a character is carried from step to step. */
  #position = 0;
  /** Where and when the reveal under way began. */
  #began = { position: 0, at: 0 };
  /** Where the next steps end. */
  #plan: number[] = [];
  /** The text that `shown` was taken from. */
  #source = '';
  #onPlayed: (() => void) | undefined;
  #lastFrameAt = 0;
  #steppedAt = 0;
  #drainedBy = 0;
  #frame = 0;
  #stallTimer: ReturnType<typeof setTimeout> | undefined;
  #held = false;

  /** `onStep` is told when `shown` changes between the host's updates. */
  constructor(
    private readonly host: ReactiveControllerHost & Node,
    private readonly onStep: () => void,
  ) {
    host.addController(this);
  }

  /** More text is still to be drawn, or may still arrive. */
  get open(): boolean {
    return !this.#sealed || this.shown.length < this.#text.length;
  }

  /** Call it before each render. Another `key` is another text, which shows at once. */
  follow(key: string, text: string, sealed: boolean, mode: Playback = 'pace'): void {
    const isNew = key !== this.#key;
    if (mode === 'hold' && !isNew) {
      this.#held = true;
      return this.#stop();
    }
    const changed = text.length !== this.#text.length || text !== this.#text;
    const wasOpen = this.open;
    if (changed || this.#held) this.#drainedBy = performance.now() + DRAIN_MS;
    [this.#key, this.#text, this.#sealed, this.#held] = [key, text, sealed, false];
    // A reveal that is under way looks at the page by itself, less often than text arrives.
    const atOnce = isNew || mode !== 'pace' || (!this.#frame && this.#isUnseen);
    // A finished text that is swapped, or one that is rewritten, is not a stream.
    if (atOnce || (sealed && !wasOpen) || (!this.#frame && this.#isRewritten)) this.#showAll();
    else if (this.shown.length < text.length) this.#start();
  }

  /** Gives whether a reveal is under way. If so, `onPlayed` is called when its plan has been played or given up. */
  afterPlan(onPlayed: () => void): boolean {
    if (this.#frame) this.#onPlayed = onPlayed;
    return !!this.#frame;
  }

  hostDisconnected(): void {
    if (!this.#frame) return;
    this.#showAll();
    this.onStep();
  }

  /** A reveal would not be seen, or is not wanted. */
  get #isUnseen(): boolean {
    return !this.host.isConnected || document.hidden || prefersReducedMotion();
  }

  /** Asking copies a text that was just added to, so during a reveal it waits for the next step. */
  get #isRewritten(): boolean {
    return this.#text !== this.#source && this.#text.slice(0, this.shown.length) !== this.shown;
  }

  #showUpTo(position: number): void {
    const text = (this.#source = this.#text);
    this.#position = position;
    const end = graphemeBoundaryAt(text, Math.floor(position), this.#sealed);
    this.shown = end === text.length ? text : text.slice(0, end);
  }

  #showAll(): void {
    this.#stop();
    this.#showUpTo(this.#text.length);
  }

  #start(): void {
    if (this.#frame) return;
    this.#lastFrameAt = performance.now();
    this.#began = { position: this.#position, at: this.#lastFrameAt };
    this.#frame = requestAnimationFrame(this.#advance);
    this.#stallTimer = setTimeout(this.#checkStall, STALL_MS);
  }

  #stop(): void {
    if (!this.#frame) return;
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#stallTimer);
    this.#frame = 0;
    this.#endPlan();
  }

  #nextPlan(now: number): number[] {
    const { length } = this.#text;
    // Slowing down bridges the wait for more text, so a sealed one ends at the speed that it has had on average.
    const average = (this.#position - this.#began.position) / Math.max(DRAIN_MS, now - this.#began.at);
    const speed = Math.max(this.#sealed ? average : 0, speedFor(length - this.#position, this.#drainedBy - now));
    return stepsFrom(this.#position, length, speed);
  }

  #endPlan(): void {
    const onPlayed = this.#onPlayed;
    this.#plan = [];
    this.#onPlayed = undefined;
    onPlayed?.();
  }

  readonly #advance = (): void => {
    const now = performance.now();
    if (now - this.#steppedAt < MIN_STEP_MS) return void (this.#frame = requestAnimationFrame(this.#advance));
    const due = Math.max(1, Math.round((now - this.#lastFrameAt) / STEP_MS));
    this.#lastFrameAt = this.#steppedAt = now;
    const { shown } = this;
    if (!this.#plan.length) this.#plan = this.#nextPlan(now);
    const end = this.#plan.splice(0, due).pop() ?? Infinity;
    if (end >= this.#text.length || this.#isRewritten) this.#showAll();
    else {
      this.#showUpTo(end);
      this.#frame = requestAnimationFrame(this.#advance);
      if (!this.#plan.length) this.#endPlan();
    }
    if (this.shown !== shown) this.onStep();
  };

  readonly #checkStall = (): void => {
    if (performance.now() - this.#lastFrameAt < STALL_MS && !this.#isUnseen) {
      this.#stallTimer = setTimeout(this.#checkStall, STALL_MS);
      return;
    }
    this.#showAll();
    this.onStep();
  };
}
