import type { Audience, SharedMessage } from 'turnfold/host';
import type { Account } from './accounts.js';
import { Refusal, type Words } from './problems.js';

export interface Submission {
  readonly account: Account;
  readonly audience: Audience;
  /** As they would be published. */
  readonly messages: readonly SharedMessage[];
  /** Of a forward. */
  readonly comment?: string;
}

/** Runs before a link or a forward exists. Give a reason to reject it; throwing makes the client try again later. */
export type Review = (submission: Submission) => Words | undefined | Promise<Words | undefined>;

/** A stand-in for a real review service. */
export const rejectConfidential: Review = ({ messages, comment = '' }) =>
  [comment, ...messages.map(({ text }) => text)].some((text) => text.includes('CONFIDENTIAL'))
    ? { en: 'It is marked CONFIDENTIAL.', zh: '其中含有 CONFIDENTIAL 标记。' }
    : undefined;

export async function requireApproval(review: Review, submission: Submission): Promise<void> {
  const reason = await review(submission);
  if (reason) throw new Refusal('review_rejected', 'The review rejected this content.', { reason });
}
