-- Times are Unix seconds. Each `data` column is JSON, described by a struct in bot/tables/.

CREATE TABLE people (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
CREATE TABLE chats (id BIGINT PRIMARY KEY, data TEXT NOT NULL);

CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT NOT NULL,
    version BIGINT NOT NULL,
    due_at DOUBLE PRECISION,
    ended_at DOUBLE PRECISION,
    behind INTEGER NOT NULL DEFAULT 1, -- some screen may not show this version yet
    set_aside INTEGER NOT NULL DEFAULT 0,
    data TEXT NOT NULL
);
CREATE UNIQUE INDEX tables_open ON tables (chat_id, topic) WHERE ended_at IS NULL;
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_ended ON tables (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX tables_behind ON tables (id) WHERE behind = 1;

-- Everyone whom a table's data names. `active` marks those with a place at an open table.
CREATE TABLE mentions (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
CREATE INDEX mentions_by_user ON mentions (user_id, active);

-- The log of a running match: each row is `times` of one move, the first having `number`.
CREATE TABLE moves (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- When a match finishes, its log becomes a record.
CREATE TABLE records (
    table_id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX records_by_chat ON records (chat_id, topic, ended_at);

-- The message that shows a table to one viewer: a user's id, or 0 for the table's own chat.
CREATE TABLE screens (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    posting INTEGER NOT NULL,
    is_photo INTEGER NOT NULL,
    delivered_at DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, viewer)
);

CREATE TABLE outbox (
    id SERIAL_KEY,
    chat_id BIGINT NOT NULL,
    kind INTEGER NOT NULL,
    merge_key TEXT NOT NULL,
    data TEXT NOT NULL
);
CREATE INDEX outbox_by_chat ON outbox (chat_id, kind, id);

CREATE TABLE played (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (user_id, chat_id, game)
);

CREATE TABLE stats (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    solo INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, solo)
);

-- A period is 'all', a month such as '2026-12', or a day such as '2026-12-25'.
CREATE TABLE tallies (
    chat_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (chat_id, period, game, user_id)
);
CREATE INDEX tallies_by_user ON tallies (user_id);
CREATE INDEX tallies_of_days ON tallies (period) WHERE length(period) = 10;

CREATE TABLE updates (id BIGINT PRIMARY KEY, seen_at DOUBLE PRECISION NOT NULL);
CREATE INDEX updates_by_age ON updates (seen_at);

CREATE TABLE heartbeat (id INTEGER PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL);
CREATE TABLE outages (ended_at DOUBLE PRECISION PRIMARY KEY, began_at DOUBLE PRECISION NOT NULL);
