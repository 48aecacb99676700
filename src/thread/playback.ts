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

export interface PlaybackListener {
  /** `shown` has changed between the host's updates. */
  onStep(): void;
  /** These are the texts that the next steps will show, in order. */
  onPlan(texts: readonly string[]): void;
}

/** Decides how much of a growing text is on show. It plans a few steps at a time, and needs no more text meanwhile. */
export class PlaybackController implements ReactiveController {
  /** The text to draw. */
  shown = '';
  #key: string | undefined;
  #text = '';
  #sealed = true;
  /** Where the plan ends. A fraction of a character is carried to the next. */
  #position = 0;
  /** Where and when the reveal under way began. */
  #began = { position: 0, at: 0 };
  #plan: string[] = [];
  /** The text that the plan was last known to fit. */
  #plannedFor = '';
  #onPlayed: (() => void) | undefined;
  #lastFrameAt = 0;
  #steppedAt = 0;
  #drainedBy = 0;
  #frame = 0;
  #stallTimer: ReturnType<typeof setTimeout> | undefined;
  #held = false;

  constructor(
    private readonly host: ReactiveControllerHost & Node,
    private readonly listener: PlaybackListener,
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
      this.#position = this.shown.length;
      return this.#stop();
    }
    const changed = text.length !== this.#text.length || text !== this.#text;
    const wasOpen = this.open;
    if (changed || this.#held) this.#drainedBy = performance.now() + DRAIN_MS;
    [this.#key, this.#text, this.#sealed, this.#held] = [key, text, sealed, false];
    // A reveal that is under way looks at the page by itself, less often than text arrives.
    const atOnce = isNew || mode !== 'pace' || (!this.#frame && this.#isUnseen);
    // A finished text that is swapped, or one that is rewritten, is not a stream.
    if (atOnce || (sealed && !wasOpen) || (!this.#frame && !this.#startsWith(this.shown))) this.#showAll();
    else if (this.shown.length < text.length) this.#start();
  }

  /** Gives whether steps are planned. If so, `onPlayed` is called once they have been shown or given up. */
  afterPlan(onPlayed: () => void): boolean {
    if (this.#plan.length) this.#onPlayed = onPlayed;
    return this.#plan.length > 0;
  }

  hostDisconnected(): void {
    if (!this.#frame) return;
    this.#showAll();
    this.listener.onStep();
  }

  /** A reveal would not be seen, or is not wanted. */
  get #isUnseen(): boolean {
    return !this.host.isConnected || document.hidden || prefersReducedMotion();
  }

  /** Asking copies a text that was just added to, so during a reveal it waits for the next step. */
  #startsWith(start: string): boolean {
    return this.#text.slice(0, start.length) === start;
  }

  #upTo(position: number): string {
    const text = this.#text;
    const end = graphemeBoundaryAt(text, Math.floor(position), this.#sealed);
    return end === text.length ? text : text.slice(0, end);
  }

  #showAll(): void {
    this.#stop();
    this.shown = this.#upTo((this.#position = this.#text.length));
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

  #makePlan(now: number): void {
    const { length } = this.#text;
    // Slowing down bridges the wait for more text, so a sealed one ends at the speed that it has had on average.
    const average = (this.#position - this.#began.position) / Math.max(DRAIN_MS, now - this.#began.at);
    const speed = Math.max(this.#sealed ? average : 0, speedFor(length - this.#position, this.#drainedBy - now));
    const ends = stepsFrom(this.#position, length, speed);
    this.#position = ends.at(-1) ?? length;
    this.#plan = ends.map((end) => this.#upTo(end));
    this.listener.onPlan(this.#plan);
  }

  #endPlan(): void {
    const onPlayed = this.#onPlayed;
    this.#plan = [];
    this.#onPlayed = undefined;
    onPlayed?.();
  }

  readonly #advance = (now: number): void => {
    if (now - this.#steppedAt < MIN_STEP_MS) return void (this.#frame = requestAnimationFrame(this.#advance));
    const due = Math.max(1, Math.round((now - this.#lastFrameAt) / STEP_MS));
    this.#lastFrameAt = this.#steppedAt = now;
    const { shown } = this;
    const isRewritten = this.#text !== this.#plannedFor && !this.#startsWith(this.#plan.at(-1) ?? shown);
    this.#plannedFor = this.#text;
    if (!isRewritten && !this.#plan.length) this.#makePlan(now);
    const plan = this.#plan;
    if (isRewritten || (plan.length <= due && this.#position >= this.#text.length)) this.#showAll();
    else {
      this.shown = plan.splice(0, due).pop()!;
      this.#frame = requestAnimationFrame(this.#advance);
      if (!plan.length) this.#endPlan();
    }
    if (this.shown !== shown) this.listener.onStep();
  };

  readonly #checkStall = (): void => {
    if (performance.now() - this.#lastFrameAt < STALL_MS && !this.#isUnseen) {
      this.#stallTimer = setTimeout(this.#checkStall, STALL_MS);
      return;
    }
    this.#showAll();
    this.listener.onStep();
  };
}
