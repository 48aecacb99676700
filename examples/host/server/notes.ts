import type { Note, NoteRequest, Page } from 'turnfold/host';
import { isAnchor, type TextAnchor } from 'turnfold/text';
import { once, PAGE_SIZE, pageOf, serialBefore, type Call, type Paged } from './call.js';
import { Refusal } from './problems.js';
import { ThreadView, threadViews } from './threads.js';

type Content = Pick<Note, 'note' | 'provenance' | 'source'> & { readonly anchor: TextAnchor };

function quoted(view: ThreadView, { anchor, source }: NoteRequest): Pick<Content, 'provenance' | 'source'> {
  const { turnId, itemId } = source;
  const ids = { scope: view.scope, turnId, itemId };
  if (view.isLocal) {
    const { role, title, sourceName, author, time } = source;
    return { provenance: 'reader-copy', source: { ...ids, role, title, sourceName, author, time } };
  }
  const { item, snapshot } = view.requireMessage(turnId, itemId, ({ matches }) => matches(anchor));
  const { threadTitle: title, sourceName, author, time } = snapshot;
  return { provenance: 'verified', source: { ...ids, role: item.role, title, sourceName, author, time } };
}

export function createNote(call: Call<NoteRequest>) {
  const { db, account, input } = call;
  const { note, anchor } = input;
  if (!isAnchor(anchor)) throw new Refusal('invalid_request', "The anchor's text is not as long as its span.");
  const view = new ThreadView(db, account.id, input.source.scope);
  if (!view.isLocal) view.requireRead();
  return once(call, (id) => {
    const content: Content = { note, anchor, ...quoted(view, input) };
    db.run`INSERT INTO notes VALUES (NULL, ${id}, ${account.id}, ${JSON.stringify(content)}, ${Date.now()})`;
  });
}

export function listNotes({ db, account, input }: Call<Paged>): Page<Note> {
  const viewOf = threadViews(db, account.id);
  const rows = db.all<{ serial: number; id: string; content: string; created_at: number }>`
    SELECT * FROM notes WHERE account = ${account.id} AND serial < ${serialBefore(input)}
    ORDER BY serial DESC LIMIT ${PAGE_SIZE + 1}`;
  return pageOf(rows, ({ id, content, created_at: createdAt }): Note => {
    const { anchor, source, ...rest } = JSON.parse(content) as Content;
    const { scope, turnId, itemId } = source;
    const view = viewOf(scope);
    // Only the device can tell what has become of its own history.
    const state = view.isLocal ? 'available' : view.stateOf(turnId, itemId, ({ matches }) => matches(anchor));
    const quote = state === 'no-access' ? { source: { scope, turnId, itemId } } : { anchor, source };
    return { id, createdAt, ...rest, state, ...quote };
  });
}
