-- The sets of definitions that games have pinned, as compressed JSON.
CREATE TABLE definitions (digest TEXT PRIMARY KEY, body BLOB NOT NULL);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    campaign TEXT NOT NULL,
    game TEXT NOT NULL,
    title TEXT NOT NULL,            -- JSON: a name
    shown INTEGER NOT NULL,         -- whether players can see it
    revision INTEGER NOT NULL,      -- only ever goes up
    head INTEGER NOT NULL,          -- the revision that made the current state
    barrier INTEGER NOT NULL,       -- orders given before this revision are stale
    floor INTEGER NOT NULL,         -- undo goes back no further than this state
    redo TEXT NOT NULL,             -- JSON: [head, revision of the undo] for each undo that can be taken back
    seating INTEGER NOT NULL,       -- goes up when seats, title or visibility change
    summary TEXT NOT NULL,          -- JSON: the clock and the outcome, so that a list loads no state
    updated TEXT NOT NULL,
    binned TEXT                     -- when it went into the bin
);

-- Every state that a game has been in. None is ever changed or removed, undone or not.
CREATE TABLE states (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    parent INTEGER,
    stage TEXT NOT NULL,            -- 'pending' dice, a 'pooled' order, 'done', or done and 'resolving' a phase
    logged INTEGER NOT NULL,        -- the revision under which its events now stand
    definitions TEXT NOT NULL REFERENCES definitions,
    body BLOB NOT NULL,             -- compressed Match.save()
    PRIMARY KEY (game, revision)
);

-- The state that each undo or redo led to.
CREATE TABLE jumps (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    head INTEGER NOT NULL,
    PRIMARY KEY (game, revision)
) WITHOUT ROWID;

CREATE TABLE events (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    id INTEGER NOT NULL,
    retracted INTEGER,              -- the revision of the undo that took it back
    body TEXT NOT NULL,
    PRIMARY KEY (game, id)
) WITHOUT ROWID;

CREATE TABLE requests (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    user TEXT NOT NULL,             -- empty for the GM, so that a player cannot ask again for the GM's reply
    id TEXT NOT NULL,
    revision INTEGER NOT NULL,
    reply BLOB,                     -- compressed JSON, dropped once it is far too old to be a retry
    PRIMARY KEY (game, user, id)
);
CREATE INDEX kept_replies ON requests (game, revision) WHERE reply IS NOT NULL;

CREATE TABLE claims (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat TEXT NOT NULL,
    user TEXT NOT NULL,
    name TEXT NOT NULL,
    held INTEGER NOT NULL,          -- 0 once given up: the row still says which side that user has seen
    PRIMARY KEY (game, seat, user)
);

CREATE TABLE clients (
    id TEXT PRIMARY KEY,
    token_hash TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,             -- 'page' or 'vtt'
    name TEXT NOT NULL,
    origin TEXT NOT NULL,
    created TEXT NOT NULL
);
