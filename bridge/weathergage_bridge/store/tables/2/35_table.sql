-- The phones and TVs at the table, and those that ask to join it.
CREATE TABLE devices (
    id TEXT PRIMARY KEY,            -- also its user in `claims` and `characters`
    token_hash TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL,             -- 'phone', 'tv', or the 'window' on the GM's own computer
    name TEXT NOT NULL,
    wants TEXT NOT NULL,            -- the role that it asked for, or empty
    address TEXT NOT NULL,          -- where it asked from
    admitted INTEGER NOT NULL,
    knows_side INTEGER NOT NULL DEFAULT 0,  -- whether a TV shows what the players' side knows
    created TEXT NOT NULL
);

-- How the table was last opened, so that phones find it in the same place.
CREATE TABLE table_settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
