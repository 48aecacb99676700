import { lengthenedMessage } from '../model/growth.js';
import type { MessageView } from '../thread/message-view.js';
import type { Thread } from '../thread/thread.js';

/** While a reveal plays the steps that it has planned, more text for its message can wait: nothing would show it. */
export class WaitingText {
  /** Turns whose own update was put off. The update that takes them did not bring them. */
  late: unknown;
  #view: MessageView | undefined;
  #waits = false;

  /** `take` asks for the update that was put off. */
  constructor(private readonly take: () => void) {}

  /** Gives whether the update for these turns can wait. If so, `take` is called when it is needed. */
  holds(thread: Thread, turns: unknown): boolean {
    const before = thread.checked?.turns;
    const message = before && lengthenedMessage(before, turns);
    if (!message) return false;
    const shows = (view: MessageView) => view.message?.id === message.id && view.turnId === before.at(-1)!.id;
    if (!this.#view || !thread.views.has(this.#view) || !shows(this.#view)) this.#view = [...thread.views].find(shows);
    if (!this.#view?.afterPlan(this.release)) return false;
    this.#waits = true;
    // Until Lit would have run the update, another change still comes in the same one.
    queueMicrotask(() => {
      if (this.#waits) this.late = turns;
    });
    return true;
  }

  readonly release = (): void => {
    if (!this.#waits) return;
    this.#waits = false;
    this.take();
  };
}
