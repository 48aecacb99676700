import type { Thread } from '../server/demo.js';
import { words } from './words.js';

/** History that the server has never seen. Sharing it takes a right of its own, and gives an unverified copy. */
export const SCRATCH = { source: 'this-device', thread: 'scratch' };

export const scratchThread: Thread = {
  sourceName: 'Local agent',
  title: words.scratch,
  userName: 'Me',
  turns: [
    {
      id: 't1',
      status: 'completed',
      items: [
        { kind: 'message', id: 'u', role: 'user', text: 'Can I share this conversation?' },
        {
          kind: 'message',
          id: 'a',
          role: 'assistant',
          phase: 'final_answer',
          text: 'Ada can, and the page then says that it is an **unverified copy**. Bo does not have that right.',
        },
        { kind: 'message', id: 'v', role: 'user', text: 'CONFIDENTIAL: the review step rejects this message.' },
      ],
    },
  ],
};
