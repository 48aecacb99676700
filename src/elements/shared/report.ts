import { TfEvent } from '../../actions/host-event.js';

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

declare global {
  interface GlobalEventHandlersEventMap {
    'tf-error': TfEvent<ErrorDetail>;
  }
}
