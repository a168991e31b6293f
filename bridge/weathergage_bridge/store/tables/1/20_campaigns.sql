CREATE TABLE campaigns (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,             -- JSON: a name
    binned TEXT
);

-- A campaign's own definitions, laid over the bundled ones.
CREATE TABLE documents (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    body TEXT NOT NULL,
    binned TEXT,
    PRIMARY KEY (campaign, kind, id)
);
