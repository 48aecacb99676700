import Sqlite from 'better-sqlite3';

/** A stored format: add a step for each change, and never edit one. A file's `user_version` counts the steps it has had. */
const MIGRATIONS = [
  `
  CREATE TABLE accounts (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, team TEXT NOT NULL, may_share_local INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE sessions (
    token_digest TEXT PRIMARY KEY, account TEXT NOT NULL REFERENCES accounts, expires_at INTEGER NOT NULL
  ) STRICT;

  -- A deleted thread keeps its row, with no turns, so that it is not taken for history from a device.
  CREATE TABLE threads (
    source TEXT NOT NULL, thread TEXT NOT NULL,
    source_name TEXT NOT NULL, title TEXT NOT NULL, user_name TEXT NOT NULL, turns TEXT,
    PRIMARY KEY (source, thread)
  ) STRICT;
  CREATE TABLE messages (
    source TEXT NOT NULL, thread TEXT NOT NULL, turn_id TEXT NOT NULL, id TEXT NOT NULL,
    position INTEGER NOT NULL, item TEXT NOT NULL,
    PRIMARY KEY (source, thread, turn_id, id)
  ) STRICT;
  CREATE TABLE grants (
    account TEXT NOT NULL REFERENCES accounts, source TEXT NOT NULL, thread TEXT NOT NULL,
    level TEXT NOT NULL CHECK (level IN ('read', 'share-outside', 'revoked')),
    PRIMARY KEY (account, source, thread)
  ) STRICT;

  -- Part of every marks cursor. Change it after restoring a backup, and devices offer their marks again.
  CREATE TABLE epoch (id TEXT NOT NULL) STRICT;
  INSERT INTO epoch VALUES (hex(randomblob(8)));
  -- A tombstone has no anchor.
  CREATE TABLE marks (
    account TEXT NOT NULL REFERENCES accounts, source TEXT NOT NULL, thread TEXT NOT NULL,
    turn_id TEXT NOT NULL, item_id TEXT NOT NULL, id TEXT NOT NULL,
    server_id TEXT NOT NULL, version INTEGER NOT NULL, anchor TEXT, created_at REAL NOT NULL,
    PRIMARY KEY (account, source, thread, turn_id, item_id, id)
  ) STRICT;
  CREATE UNIQUE INDEX marks_by_version ON marks (account, source, thread, version);

  -- A withdrawn link has no messages.
  CREATE TABLE shares (
    serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, account TEXT NOT NULL REFERENCES accounts,
    selection_digest TEXT NOT NULL, audience TEXT NOT NULL, messages TEXT,
    created_at INTEGER NOT NULL, expires_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX shares_by_selection ON shares (account, selection_digest);

  CREATE TABLE operations (
    account TEXT NOT NULL REFERENCES accounts, id TEXT NOT NULL, request_digest TEXT NOT NULL, result_id TEXT NOT NULL,
    PRIMARY KEY (account, id)
  ) STRICT;
  CREATE TABLE notes (
    serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, account TEXT NOT NULL REFERENCES accounts,
    content TEXT NOT NULL, created_at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX notes_by_account ON notes (account, serial);

  CREATE TABLE targets (
    id TEXT PRIMARY KEY, team TEXT NOT NULL, name TEXT NOT NULL, description TEXT, is_outside INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE members (
    target TEXT NOT NULL REFERENCES targets, account TEXT NOT NULL REFERENCES accounts, PRIMARY KEY (target, account)
  ) STRICT;
  CREATE TABLE forwards (
    serial INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, account TEXT NOT NULL REFERENCES accounts,
    target TEXT NOT NULL REFERENCES targets, content TEXT NOT NULL, created_at INTEGER NOT NULL
  ) STRICT;
  CREATE TABLE deliveries (
    account TEXT NOT NULL REFERENCES accounts, forward INTEGER NOT NULL REFERENCES forwards,
    PRIMARY KEY (account, forward)
  ) STRICT;
  `,
];

type Query = [parts: TemplateStringsArray, ...values: (string | number | null)[]];

/** SQLite through tagged templates, so that a value is always bound and never part of the SQL. */
export class Database {
  readonly #sqlite: Sqlite.Database;
  readonly #statements = new WeakMap<TemplateStringsArray, Sqlite.Statement>();

  constructor(file: string) {
    const sqlite = (this.#sqlite = new Sqlite(file));
    const version = sqlite.pragma('user_version', { simple: true }) as number;
    if (version > MIGRATIONS.length) {
      sqlite.close();
      throw new Error(`${file} has schema version ${version}; this server reads up to ${MIGRATIONS.length}.`);
    }
    sqlite.pragma('journal_mode = WAL');
    // A commit is on disk before its reply is sent.
    sqlite.pragma('synchronous = FULL');
    this.transaction(() => {
      for (const step of MIGRATIONS.slice(version)) sqlite.exec(step);
      sqlite.pragma(`user_version = ${MIGRATIONS.length}`);
    });
  }

  get<Row>(...[parts, ...values]: Query): Row | undefined {
    return this.#prepare(parts).get(...values) as Row | undefined;
  }

  all<Row>(...[parts, ...values]: Query): Row[] {
    return this.#prepare(parts).all(...values) as Row[];
  }

  run(...[parts, ...values]: Query): Sqlite.RunResult {
    return this.#prepare(parts).run(...values);
  }

  transaction<Result>(work: () => Result): Result {
    return this.#sqlite.transaction(work).immediate();
  }

  close(): void {
    this.#sqlite.close();
  }

  #prepare(parts: TemplateStringsArray): Sqlite.Statement {
    if (!this.#statements.has(parts)) this.#statements.set(parts, this.#sqlite.prepare(parts.join('?')));
    return this.#statements.get(parts)!;
  }
}
