import { hasText, isFinalAnswer, isInProgress, isPrompt, isSpeech } from './predicates.js';
import type { Turn } from './turn.js';

export type TurnPhase = 'idle' | 'prework' | 'final_answer';

/** `idle` when the turn is not running or nothing has started; `prework` for all work before an answer. */
export function turnPhase({ status, items }: Turn): TurnPhase {
  if (status !== 'running' || items.every(isPrompt)) return 'idle';
  const latest = items.findLast((item) => (isSpeech(item) ? hasText(item) : !isPrompt(item)));
  const answering =
    (latest && isFinalAnswer(latest)) || items.some((item) => isFinalAnswer(item) && isInProgress(item));
  return answering ? 'final_answer' : 'prework';
}
