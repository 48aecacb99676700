import { TfEvent } from '../../actions/host-event.js';
import { ItemChecker } from '../../model/check.js';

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

/** A checker that tells the host of each fault once, however often the same data comes. */
export function reportingChecker(element: Element, turnId: () => unknown): ItemChecker {
  const reported = new Set<string>();
  return new ItemChecker((problem) => {
    const id = turnId();
    const detail = { ...problem, turnId: typeof id === 'string' ? id : undefined };
    const key = JSON.stringify(detail);
    if (!reported.has(key)) reportToHost(element, detail);
    reported.add(key);
  });
}

declare global {
  interface GlobalEventHandlersEventMap {
    'tf-error': TfEvent<ErrorDetail>;
  }
}
