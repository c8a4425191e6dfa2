-- `heartbeat.beat_at` and `tables.due_at` are play time from here on, starting where they stand.
-- format_2.py gives each open table its waits, and then drops what they replace.

-- When each viewer was shown the wait that began at `wait_since`, or when that first failed.
CREATE TABLE deliveries (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    wait_since DOUBLE PRECISION NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    failed INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);

-- Who is looking at the live table, through which worker, until that play time.
CREATE TABLE leases (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    worker TEXT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, viewer, worker)
);

-- Kicked from a whole chat's tables, until that play time.
CREATE TABLE bans (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (chat_id, user_id)
);

CREATE TABLE identity (id INTEGER PRIMARY KEY, bot_id BIGINT NOT NULL, username TEXT NOT NULL);

-- No new lobby is opened before this play time.
ALTER TABLE heartbeat ADD COLUMN full_until DOUBLE PRECISION NOT NULL DEFAULT 0;

-- `contests` are those of the `matches` whose point was not to lose; `wins` counts only the others.
-- `outright` is first places won alone. Format 1 did not tell them from shared ones, which stand.
ALTER TABLE stats ADD COLUMN contests INTEGER NOT NULL DEFAULT 0;
ALTER TABLE stats ADD COLUMN losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN contests INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN losses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN outright INTEGER NOT NULL DEFAULT 0;
UPDATE tallies SET outright = wins;

-- The date of the latest deal, or 0 once they have left that group.
ALTER TABLE played ADD COLUMN played_at DOUBLE PRECISION NOT NULL DEFAULT 0;
UPDATE played SET played_at = COALESCE((
    SELECT MAX(ended_at) FROM mentions JOIN records USING (table_id)
    WHERE mentions.user_id = played.user_id AND records.chat_id = played.chat_id
), 0);
CREATE INDEX played_by_chat ON played (chat_id, played_at);
