-- Pictures are stored once. Documents and pinned definitions hold {"$picture": digest} in their place.
CREATE TABLE pictures (digest TEXT PRIMARY KEY, body TEXT NOT NULL);

-- A row for each revision rather than for each event. `upgrading.py` fills it from the old table, and drops that.
ALTER TABLE events RENAME TO single_events;
CREATE TABLE events (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    id INTEGER NOT NULL,            -- that of its last event
    retracted INTEGER,              -- the revision of the undo that took them back
    body BLOB NOT NULL,             -- a compressed JSON list
    PRIMARY KEY (game, id)
);

-- A reply is drawn again from the stored state, so it need not be kept.
ALTER TABLE requests RENAME TO requests_with_replies;
CREATE TABLE requests (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    user TEXT NOT NULL,             -- empty for the GM, so that a player cannot ask again for the GM's reply
    id TEXT NOT NULL,
    answer TEXT,                    -- JSON: an Answer, which is what the state does not say of the reply
    PRIMARY KEY (game, user, id)
) WITHOUT ROWID;
INSERT INTO requests (game, user, id) SELECT game, user, id FROM requests_with_replies;
DROP TABLE requests_with_replies;

-- The scenario that a game was started with, its pictures apart. A game of format 1 has none.
CREATE TABLE scenarios (game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE, body TEXT NOT NULL);

-- The pictures that a game's states hold.
CREATE TABLE game_pictures (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    digest TEXT NOT NULL,
    PRIMARY KEY (game, digest)
) WITHOUT ROWID;
