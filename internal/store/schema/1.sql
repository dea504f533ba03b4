-- Moments are milliseconds since 1970. Planets and ships go by their ids.

CREATE TABLE players (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    key          TEXT UNIQUE,                 -- the SSH key; the local player has none, and no callsign
    callsign     TEXT UNIQUE COLLATE NOCASE,
    banned       INTEGER NOT NULL DEFAULT FALSE,
    watchable    INTEGER NOT NULL DEFAULT TRUE,
    settings     TEXT NOT NULL DEFAULT '',    -- TOML; the local player's are in settings.toml
    profile      TEXT,                        -- JSON; none until the first change
    replay_bytes INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO players (id) VALUES (1); -- the local player

CREATE TABLE runs (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    revision     INTEGER NOT NULL DEFAULT 0,  -- a save must name it, and raises it
    holder       INTEGER NOT NULL DEFAULT 0,  -- the process that plays it, if that still lives
    started      INTEGER NOT NULL,
    saved        INTEGER NOT NULL DEFAULT 0,
    outcome      TEXT NOT NULL DEFAULT 'suspended' CHECK (outcome IN ('suspended', 'won', 'lost', 'abandoned')),
    planet       TEXT NOT NULL,
    ship         TEXT NOT NULL,
    mode         TEXT NOT NULL,               -- normal, challenge or daily
    day          TEXT NOT NULL,               -- the daily run's date, such as 2026-03-31, or ''
    practice     INTEGER NOT NULL,            -- it uses what its player had not opened: no pay, no rank
    assisted     INTEGER NOT NULL DEFAULT FALSE,
    stage        INTEGER NOT NULL DEFAULT 0,
    kills        INTEGER NOT NULL DEFAULT 0,
    seconds      REAL NOT NULL DEFAULT 0,     -- of world time
    rank         INTEGER NOT NULL DEFAULT 0,  -- the greater is the better, for one planet, mode and assisted
    credits      INTEGER NOT NULL DEFAULT 0,  -- paid when it ended
    summary      TEXT NOT NULL DEFAULT '',    -- JSON, as sim --json prints it
    replay_bytes INTEGER NOT NULL DEFAULT 0,
    replay_cut   INTEGER NOT NULL DEFAULT FALSE -- its replay is gone or stops early, and takes no more pieces
) STRICT;

CREATE INDEX runs_by_player ON runs (player, saved);
CREATE INDEX runs_suspended ON runs (player, saved) WHERE outcome = 'suspended';
CREATE INDEX runs_by_planet ON runs (planet, mode, rank DESC) WHERE outcome != 'suspended' AND NOT practice;
CREATE INDEX runs_by_day ON runs (day, rank DESC) WHERE outcome != 'suspended' AND NOT practice AND day != '';

-- A run has a snapshot for as long as it is suspended.
CREATE TABLE snapshots (
    run      INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
    controls TEXT NOT NULL,                   -- JSON
    state    BLOB NOT NULL
) STRICT;

-- A run's replay is its pieces, joined in order of id.
CREATE TABLE pieces (
    id    INTEGER PRIMARY KEY,
    run   INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    bytes BLOB NOT NULL
) STRICT;

CREATE INDEX pieces_by_run ON pieces (run);

CREATE TABLE totals (replay_bytes INTEGER NOT NULL) STRICT;

INSERT INTO totals VALUES (0);

CREATE TRIGGER replay_resized AFTER UPDATE OF replay_bytes ON runs BEGIN
    UPDATE players SET replay_bytes = replay_bytes + new.replay_bytes - old.replay_bytes WHERE id = new.player;
    UPDATE totals SET replay_bytes = replay_bytes + new.replay_bytes - old.replay_bytes;
END;

CREATE TRIGGER run_removed AFTER DELETE ON runs BEGIN
    UPDATE players SET replay_bytes = replay_bytes - old.replay_bytes WHERE id = old.player;
    UPDATE totals SET replay_bytes = replay_bytes - old.replay_bytes;
END;
