-- The replies to the latest writes other than moves in a game, so that sending one again changes nothing.
CREATE TABLE receipts (
    place INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,       -- a digest of who asked, for what, and under which request id
    status INTEGER NOT NULL,
    body BLOB NOT NULL              -- compressed JSON
);
