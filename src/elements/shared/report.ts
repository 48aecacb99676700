import { TfEvent } from '../../actions/host-event.js';
import type { Problem } from '../../model/check.js';

export interface ErrorDetail {
  readonly message: string;
  readonly turnId?: string;
  readonly itemId?: string;
}

/** Tells the host that its data or one of its views is faulty. Unless the event is cancelled, it is also logged. */
export function reportToHost(element: Element, detail: ErrorDetail, cause?: unknown): void {
  if (!element.dispatchEvent(new TfEvent('tf-error', detail, { cancelable: true }))) return;
  console.error(`turnfold: ${detail.message}`, ...(cause === undefined ? [] : [cause]));
}

/** Tells the host of each fault in its data once, however often the same data comes. */
export function problemReporter(element: Element, turnId: () => unknown): (problem: Problem) => void {
  let reported: Set<string> | undefined;
  return (problem) => {
    const id = turnId();
    const detail = { ...problem, turnId: typeof id === 'string' ? id : undefined };
    const key = JSON.stringify(detail);
    if (!reported?.has(key)) reportToHost(element, detail);
    (reported ??= new Set()).add(key);
  };
}

declare global {
  interface GlobalEventHandlersEventMap {
    'tf-error': TfEvent<ErrorDetail>;
  }
}
