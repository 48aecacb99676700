export interface Agent {
  /** Plays one turn. It pauses at an approval. */
  ask(): Promise<void>;
  /** Delivers the answer to the approval. */
  send(message: object): Promise<void>;
}

export function connectAgent(onMessage: (message: unknown) => void): Agent;
