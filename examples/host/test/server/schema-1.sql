-- A database as schema version 1 wrote it. Never edit it: every later version must open it.
PRAGMA user_version = 1;
CREATE TABLE accounts (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, team TEXT NOT NULL, may_share_local INTEGER NOT NULL
  ) STRICT;
CREATE TABLE sessions (
    token_digest TEXT PRIMARY KEY, account TEXT NOT NULL REFERENCES accounts, expires_at INTEGER NOT NULL
  ) STRICT;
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
CREATE TABLE epoch (id TEXT NOT NULL) STRICT;
CREATE TABLE marks (
    account TEXT NOT NULL REFERENCES accounts, source TEXT NOT NULL, thread TEXT NOT NULL,
    turn_id TEXT NOT NULL, item_id TEXT NOT NULL, id TEXT NOT NULL,
    server_id TEXT NOT NULL, version INTEGER NOT NULL, anchor TEXT, created_at REAL NOT NULL,
    PRIMARY KEY (account, source, thread, turn_id, item_id, id)
  ) STRICT;
CREATE UNIQUE INDEX marks_by_version ON marks (account, source, thread, version);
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
INSERT INTO accounts VALUES ('ada', 'Ada', 'shop', 1);
INSERT INTO sessions VALUES ('75da4cda480106f266c85755cf69dc41ed4dd9f80119b770cf5f9fde3aba4909', 'ada', 32503680000000);
INSERT INTO threads VALUES ('codex/shop/laptop', 'deploy', 'Codex', 'Deploy', 'Ada', '[{"id":"t1","status":"completed","items":[{"kind":"message","id":"u","role":"user","text":"Is it **ready**?","startedAt":1798795800000},{"kind":"message","id":"a","role":"assistant","phase":"final_answer","text":"The API is **ready**. The database is ready too. Deploy tomorrow.","startedAt":1798795860000}]}]');
INSERT INTO messages VALUES ('codex/shop/laptop', 'deploy', 't1', 'u', 0, '{"kind":"message","id":"u","role":"user","text":"Is it **ready**?","startedAt":1798795800000}');
INSERT INTO messages VALUES ('codex/shop/laptop', 'deploy', 't1', 'a', 1, '{"kind":"message","id":"a","role":"assistant","phase":"final_answer","text":"The API is **ready**. The database is ready too. Deploy tomorrow.","startedAt":1798795860000}');
INSERT INTO grants VALUES ('ada', 'codex/shop/laptop', 'deploy', 'share-outside');
INSERT INTO epoch VALUES ('C13C03C6702A3EB3');
INSERT INTO marks VALUES ('ada', 'codex/shop/laptop', 'deploy', 't1', 'a', 'kept', 'DJ_BSi7OsHiBH7vq29ZCGmCG', 1, '{"version":1,"projection":"arkme-text-v1","start":11,"end":16,"text":"ready","prefix":"The API is ","suffix":". The database is ready too. Dep","sourceDigest":"f6d66614611828345930f641049823add21380f99bc95dae074e9194cb98336f"}', 1798795800000);
INSERT INTO marks VALUES ('ada', 'codex/shop/laptop', 'deploy', 't1', 'a', 'removed', 'aaHHTFN56eNFuxz6LdVIRaN6', 3, NULL, 1798795800000);
INSERT INTO shares VALUES (1, '74VMfbnyvZ0BOqRiF10fF793', 'ada', 'eb0f8a2d9c8279ffa12723645ac3e4e3a62c95470809fb026978dd506a0c057d', 'anyone', '[{"turnId":"t1","id":"a","role":"assistant","author":"Codex","sourceName":"Codex","threadTitle":"Deploy","time":1798795860000,"text":"The API is **ready**. The database is ready too. Deploy tomorrow.","format":"markdown","digest":"b910666e51c2ef69564f0edfc4dac96056023087a3725fe154ef5e70c4ee938c","provenance":"verified","scope":{"source":"codex/shop/laptop","thread":"deploy"}}]', 1798775039056, 32503680000000);
INSERT INTO operations VALUES ('ada', 'forward-1', 'd8d85f57047cde60a6129e0dd1e410d80250e440b64dc7fdcb6a12b7da49297b', 'EanLcAgMQfbjOotqBxRGXqm5');
INSERT INTO operations VALUES ('ada', 'note-1', '962fa3f851630468a05c62a137b3bd912a21979db5af849763edf8a3863a7ea5', 'gmiXt1vnUr3EcGCTDBvlB_-6');
INSERT INTO notes VALUES (1, 'gmiXt1vnUr3EcGCTDBvlB_-6', 'ada', '{"note":"Check this.","anchor":{"version":1,"projection":"arkme-text-v1","start":11,"end":16,"text":"ready","prefix":"The API is ","suffix":". The database is ready too. Dep","sourceDigest":"f6d66614611828345930f641049823add21380f99bc95dae074e9194cb98336f"},"provenance":"verified","source":{"scope":{"source":"codex/shop/laptop","thread":"deploy"},"turnId":"t1","itemId":"a","role":"assistant","title":"Deploy","sourceName":"Codex","author":"Codex","time":1798795860000}}', 1798775039109);
INSERT INTO targets VALUES ('ada', 'shop', 'Ada', NULL, 0);
INSERT INTO members VALUES ('ada', 'ada');
INSERT INTO forwards VALUES (1, 'EanLcAgMQfbjOotqBxRGXqm5', 'ada', 'ada', '{"from":"Ada","to":"Ada","comment":"For Friday.","messages":[{"turnId":"t1","id":"a","role":"assistant","author":"Codex","sourceName":"Codex","threadTitle":"Deploy","time":1798795860000,"text":"The API is **ready**. The database is ready too. Deploy tomorrow.","format":"markdown","digest":"b910666e51c2ef69564f0edfc4dac96056023087a3725fe154ef5e70c4ee938c","provenance":"verified","scope":{"source":"codex/shop/laptop","thread":"deploy"}}]}', 1798775039078);
INSERT INTO deliveries VALUES ('ada', 1);
