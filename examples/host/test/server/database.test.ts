import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { HostClient } from '../../../../src/host/index.js';
import { checkedFetch } from '../support/checked-fetch.js';
import { anchorOn, ANSWER, readAll } from '../support/scene.js';
import { startServer } from '../support/server.js';

const golden = readFileSync(new URL('schema-1.sql', import.meta.url), 'utf8');
const load = (sql) => (file) => new Sqlite(file).exec(sql).close();

async function start(fill) {
  const server = await startServer(fill);
  onTestFinished(server.close);
  return server;
}

function schemaOf(database) {
  const statements = database.prepare('SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL').pluck().all();
  const version = database.pragma('user_version', { simple: true });
  database.close();
  return [version, ...statements.map((sql) => sql.replace(/\s+/g, ' '))];
}

describe('the database', () => {
  it('is created in schema version 1', async () => {
    const { database } = await start();
    expect(schemaOf(new Sqlite(database))).toEqual(schemaOf(new Sqlite(':memory:').exec(golden)));
  });

  it('of version 1 gives back all that it holds, and knows its operations and links again', async () => {
    const { url } = await start(load(golden));
    const client = new HostClient({ url, headers: () => ({ authorization: 'Bearer golden' }), fetch: checkedFetch });
    const scope = { source: 'codex/shop/laptop', thread: 'deploy' };
    const ada = { environment: 'demo', account: 'ada', ...scope, client };
    const anchor = anchorOn('ready');

    expect(await readAll(ada)).toMatchObject([
      { id: 'kept', state: 'saved', version: 1, anchor },
      { id: 'removed', state: 'deleted', version: 3 },
    ]);
    const [[link], [note], [forward]] = await Promise.all(
      ['links', 'notes', 'forwards'].map(async (list) => (await client[list](ada)).entries),
    );
    const { messages } = await client.openLink(undefined, link.id);
    expect(messages).toMatchObject([{ author: 'Codex', text: ANSWER, provenance: 'verified' }]);
    expect(note).toMatchObject({ note: 'Check this.', anchor, state: 'available' });
    expect(forward).toMatchObject({ comment: 'For Friday.', messages: [{ text: ANSWER, state: 'available' }] });

    expect((await client.share(ada, { operationId: 'new', audience: 'anyone', messages })).id).toBe(link.id);
    const retry = { operationId: 'note-1', note: note.note, anchor, source: { scope, turnId: 't1', itemId: 'a' } };
    expect((await client.sendNote(ada, retry)).id).toBe(note.id);
  });

  it('of a later version is refused', async () => {
    await expect(start(load(`${golden} PRAGMA user_version = 2;`))).rejects.toThrow('has schema version 2');
  });
});
