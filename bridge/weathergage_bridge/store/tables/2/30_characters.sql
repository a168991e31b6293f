-- Who plays which of a campaign's characters, so that their seat follows them from game to game.
CREATE TABLE characters (
    campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    person TEXT NOT NULL,
    user TEXT NOT NULL,
    name TEXT NOT NULL,             -- the player's
    PRIMARY KEY (campaign, person, user)
);

-- Whether a ship or an army was the party's when it went into the bin.
ALTER TABLE documents ADD COLUMN was_in_party INTEGER NOT NULL DEFAULT 0;
