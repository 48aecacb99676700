import type { PublicScope } from 'turnfold/actions';
import type { AddChange, ChangeResult, DeleteChange, MarkPage, RemoteMark } from 'turnfold/marks';
import { isAnchor, type TextAnchor } from 'turnfold/text';
import { LIMITS, type Call, type Paged } from './call.js';
import { newId } from './ids.js';
import { Refusal } from './problems.js';
import { ThreadView } from './threads.js';

interface Row {
  readonly id: string;
  readonly turn_id: string;
  readonly item_id: string;
  readonly server_id: string;
  readonly version: number;
  readonly anchor: string | null;
  readonly created_at: number;
}

type Changes<Change> = Call<{ readonly scope: PublicScope; readonly changes: readonly Change[] }>;

/** The last version given out in the account's thread. Writes are serial, so no later change gets a lower one. */
const lastVersion = ({ db, account }: Call<unknown>, { source, thread }: PublicScope): number =>
  db.get<{ last: number | null }>`
    SELECT max(version) AS last FROM marks WHERE account = ${account.id} AND source = ${source} AND thread = ${thread}`!
    .last ?? 0;

function markOf(row: Row, view: ThreadView): RemoteMark {
  const { id, turn_id: turnId, item_id: itemId, server_id: serverId, version, created_at: createdAt } = row;
  const mark = { id, turnId, itemId, serverId, version, createdAt };
  if (row.anchor === null) return { ...mark, state: 'deleted' };
  const anchor = JSON.parse(row.anchor) as TextAnchor;
  return { ...mark, anchor, state: view.message(turnId, itemId)?.matches(anchor) ? 'saved' : 'mismatch' };
}

export function readMarks(call: Call<PublicScope & Paged>): MarkPage {
  const { db, account, input } = call;
  const view = new ThreadView(db, account.id, input);
  view.requireRead();
  const epoch = db.get<{ id: string }>`SELECT id FROM epoch`!.id;
  const last = lastVersion(call, input);
  const [, cursorEpoch, version] = /^(\w+)\.(\d+)$/.exec(input.cursor ?? `${epoch}.0`) ?? [];
  const after = Number(version);
  if (cursorEpoch !== epoch || after > last) throw new Refusal('cursor_expired', 'Read again without a cursor.');
  const rows = db.all<Row>`
    SELECT * FROM marks WHERE account = ${account.id} AND source = ${input.source} AND thread = ${input.thread}
    AND version > ${after} ORDER BY version LIMIT ${LIMITS.marksPerBatch}`;
  const reached = rows.at(-1)?.version ?? after;
  return { marks: rows.map((row) => markOf(row, view)), cursor: `${epoch}.${reached}`, more: reached < last };
}

/** What to store for a change, if anything: an anchor, a tombstone's null, or why it is not stored. */
type Verdict = { anchor: TextAnchor | null; createdAt: number } | 'keep' | 'mismatch' | 'source_deleted' | 'invalid';

function applyChanges<Change extends DeleteChange>(
  call: Changes<Change>,
  judge: (change: Change, known?: Row) => Verdict,
) {
  const { db, account, input } = call;
  const { source, thread } = input.scope;
  return db.transaction(() => {
    let version = lastVersion(call, input.scope);
    const results = input.changes.map((change): ChangeResult => {
      const { operationId, id, turnId, itemId } = change;
      let row = db.get<Row>`
        SELECT * FROM marks WHERE account = ${account.id} AND source = ${source} AND thread = ${thread}
        AND turn_id = ${turnId} AND item_id = ${itemId} AND id = ${id}`;
      const verdict = judge(change, row);
      if (typeof verdict === 'object') {
        const anchor = verdict.anchor && JSON.stringify(verdict.anchor);
        row = db.get<Row>`
          INSERT INTO marks VALUES (${account.id}, ${source}, ${thread}, ${turnId}, ${itemId}, ${id},
            ${newId()}, ${++version}, ${anchor}, ${verdict.createdAt})
          ON CONFLICT DO UPDATE SET version = excluded.version, anchor = excluded.anchor RETURNING *`;
      } else if (verdict !== 'keep') return { operationId, state: verdict };
      return {
        operationId,
        state: row!.anchor === null ? 'deleted' : 'saved',
        serverId: row!.server_id,
        version: row!.version,
      };
    });
    return { results };
  });
}

export function addMarks(call: Changes<AddChange>) {
  const view = new ThreadView(call.db, call.account.id, call.input.scope);
  view.requireRead();
  return applyChanges(call, ({ turnId, itemId, anchor, createdAt }, known) => {
    if (known) return 'keep';
    if (!isAnchor(anchor)) return 'invalid';
    const message = view.message(turnId, itemId);
    return !message ? 'source_deleted' : message.matches(anchor) ? { anchor, createdAt } : 'mismatch';
  });
}

export const deleteMarks = (call: Changes<DeleteChange>) =>
  applyChanges(call, (_change, known) => (known?.anchor === null ? 'keep' : { anchor: null, createdAt: Date.now() }));
