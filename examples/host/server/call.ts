import type { Page } from 'turnfold/host';
import type { Account } from './accounts.js';
import type { Database } from './database.js';
import { digestOf, newId } from './ids.js';
import { Refusal } from './problems.js';
import type { Review } from './review.js';

export const LIMITS = { marksPerBatch: 500, requestBytes: 8 * 1024 * 1024 };
export const PAGE_SIZE = 50;

export interface Services {
  readonly db: Database;
  readonly review: Review;
  readonly linkLifetimeMs: number;
}

/** One request, already checked against the OpenAPI file. `input` is its body, or else its query and path. */
export interface Call<Input, Who = Account> extends Services {
  readonly account: Who;
  readonly input: Input;
  /** Where this server is, for links. */
  readonly origin: string;
}

export interface Paged {
  readonly cursor?: string;
}

/** The number in a list's cursor. */
export function positionOf({ cursor }: Paged, start: number): number {
  if (cursor === undefined) return start;
  if (/^\d{1,15}$/.test(cursor)) return Number(cursor);
  throw new Refusal('invalid_request', 'The cursor is not one that this server gave.');
}

/** Lists run from the newest serial down. */
export const serialBefore = (input: Paged): number => positionOf(input, Number.MAX_SAFE_INTEGER);

/** `rows` were read with a limit of one more than a page. */
export function pageOf<Row extends { serial: number }, Entry>(rows: Row[], entryOf: (row: Row) => Entry): Page<Entry> {
  const entries = rows.slice(0, PAGE_SIZE).map(entryOf);
  return rows.length > PAGE_SIZE ? { entries, nextCursor: String(rows[PAGE_SIZE - 1]!.serial) } : { entries };
}

type Operation = Call<{ readonly operationId: string }>;

/** What an earlier request with this `operationId` made. */
export function earlierResult({ db, account, input }: Operation): { id: string } | undefined {
  const earlier = db.get<{ request_digest: string; result_id: string }>`
    SELECT * FROM operations WHERE account = ${account.id} AND id = ${input.operationId}`;
  if (!earlier || earlier.request_digest === digestOf(input)) return earlier && { id: earlier.result_id };
  throw new Refusal('operation_conflict', 'This operationId was already used for something else.');
}

/** Runs `create` with a new id, unless the operation has run before. */
export function once(call: Operation, create: (id: string) => void): { id: string } {
  const { db, account, input } = call;
  return db.transaction(() => {
    const earlier = earlierResult(call);
    if (earlier) return earlier;
    const id = newId();
    create(id);
    db.run`INSERT INTO operations VALUES (${account.id}, ${input.operationId}, ${digestOf(input)}, ${id})`;
    return { id };
  });
}
