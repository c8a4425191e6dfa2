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
