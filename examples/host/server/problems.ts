import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Problem, ProblemCode } from 'turnfold/host';
import { statusOf } from './openapi.js';

export interface Words {
  readonly en: string;
  readonly zh: string;
}

/** What the reader is told beyond the elements' standard message. */
const REASONS: Partial<Record<ProblemCode, Words>> = {
  unauthenticated: { en: 'Sign in again.', zh: '请重新登录。' },
  account_mismatch: { en: 'Another account is signed in now.', zh: '当前登录的已是另一个账号。' },
  not_found: { en: 'It does not exist, or you have no access to it.', zh: '内容不存在，或你无权访问。' },
  source_changed: { en: 'The message has changed. Select it again.', zh: '消息内容已更改，请重新选择。' },
  source_deleted: { en: 'The original has been deleted.', zh: '原内容已被删除。' },
  too_large: { en: 'It is too large. Select less.', zh: '内容过大，请减少所选内容。' },
};

/** Throw it to answer with one of the contract's problems. */
export class Refusal extends Error {
  constructor(
    readonly code: ProblemCode,
    message: string,
    readonly details: { readonly reason?: Words; readonly scope?: Problem['scope'] } = {},
  ) {
    super(message);
  }
}

function refusalOf(error: FastifyError | Refusal, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (error.statusCode === 413) return new Refusal('too_large', 'The body is larger than `limits.requestBytes`.');
  if (error.statusCode && error.statusCode < 500) return new Refusal('invalid_request', error.message);
  request.log.error(error);
  return new Refusal('unavailable', 'The server failed. It is safe to try again.');
}

export function sendProblem(error: FastifyError | Refusal, request: FastifyRequest, reply: FastifyReply): void {
  const { code, message, details } = refusalOf(error, request);
  const language = /^zh\b/i.test(request.headers['accept-language'] ?? '') ? 'zh' : 'en';
  const problem: Problem = {
    code,
    message,
    reason: (details.reason ?? REASONS[code])?.[language],
    scope: details.scope,
  };
  // Hanging up on a client that is still uploading would reset the connection before it reads this answer.
  if (code === 'too_large') reply.removeHeader('connection');
  void reply.code(statusOf(code)).send(problem);
}
