import { nextTask } from '../model/next-task.js';

/** A job gives way after this long, so that a key press waits less than a frame. */
const SLICE_MS = 6;

/** Long work that is done a slice in each task, so that the page goes on answering. */
export class SlicedJob {
  #steps: Iterator<void> | undefined;
  #isDue = false;

  /** @param begin Gives the steps of one whole run. */
  constructor(
    private readonly begin: () => Iterator<void>,
    private readonly afterSlice: () => void,
  ) {}

  get isRunning(): boolean {
    return !!this.#steps;
  }

  /** Does a slice at once: of the run under way, or else of a new one. */
  readonly run = (): void => {
    const deadline = performance.now() + SLICE_MS;
    const steps = (this.#steps ??= this.begin());
    let isDone;
    do isDone = steps.next().done;
    while (!isDone && performance.now() < deadline);
    if (isDone) this.stop();
    else this.runSoon();
    this.afterSlice();
  };

  /** The same, in a later task. */
  runSoon(): void {
    this.#steps ??= this.begin();
    if (this.#isDue) return;
    this.#isDue = true;
    void nextTask().then(() => {
      this.#isDue = false;
      if (this.isRunning) this.run();
    });
  }

  stop(): void {
    this.#steps = undefined;
  }
}
