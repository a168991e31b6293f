-- All that has happened in a campaign, in order. The purse is the sum of its money.
CREATE TABLE logbook (
    place INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign TEXT NOT NULL,
    id TEXT NOT NULL,
    moment TEXT NOT NULL,
    secret INTEGER,                 -- the GM's own choice, over what the entry says
    money REAL NOT NULL DEFAULT 0,
    body TEXT,                      -- JSON: an Entry; NULL where the row only marks the start of a game
    links TEXT NOT NULL,            -- JSON: by role, the games that it bears on
    UNIQUE (campaign, id)
);

-- However a game is started, what comes after it must know that it was there.
CREATE TRIGGER log_the_start_of_a_game AFTER INSERT ON games BEGIN
    INSERT INTO logbook (campaign, id, moment, links) VALUES (
        NEW.campaign, NEW.id, strftime('%Y-%m-%dT%H:%M:%f+00:00', 'now'), json_object('game', json_object('id', NEW.id))
    );
END;
