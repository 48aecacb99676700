import type { Decision, TurnEvent } from '../model/index.js';

/** A message that could not be read. The transcript is left as it was. */
export class AdapterError extends Error {
  override readonly name = 'AdapterError';

  constructor(
    message: string,
    /** The message as it was given. */
    readonly input: unknown,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export interface AdapterOptions {
  /** Told of each malformed message. Defaults to `console.error`. */
  readonly onError?: (error: AdapterError) => void;
}

/** A `tf-decide` event, or anything with its shape. */
export interface DecisionSource {
  readonly detail: Decision;
  /** The answer to a secret field, which `detail` leaves out. */
  secret?(fieldId: string): string | undefined;
}

export interface Reply<Message> {
  /** Send this to the server. */
  readonly message: Message;
  /** Apply these once it is sent: they record the answer. */
  readonly events: TurnEvent[];
}

/** The shape that every protocol's adapter has. */
export interface Adapter<ReplyMessage> {
  /** Translates one message. It never throws: what is unknown gives no events, and what is malformed goes to `onError`. */
  read(message: unknown): TurnEvent[];
  /** Turns the reader's decision into the protocol's reply. It throws if the request is no longer open. */
  reply(decision: DecisionSource): Reply<ReplyMessage>;
}
