-- Which database this is. `stamp` tells PostgreSQL's row from a dump of it. format_3.py adds the row.
CREATE TABLE origin (id TEXT PRIMARY KEY, stamp TEXT NOT NULL);

-- It has a row while the matches of a restored backup have yet to be closed.
CREATE TABLE restores (id INTEGER PRIMARY KEY);

-- Updates that have been acknowledged, and wait for a look-up before they can be handled.
CREATE TABLE inbox (id BIGINT PRIMARY KEY, put_off_at DOUBLE PRECISION NOT NULL, data TEXT NOT NULL);

-- Nothing but the lobby's rules now says how many tables a chat may have.
DROP INDEX tables_open;
CREATE INDEX tables_open ON tables (chat_id) WHERE ended_at IS NULL;

-- What each person is called in a chat: their name, numbered if another's there looks like it.
CREATE TABLE labels (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    label TEXT NOT NULL,
    look TEXT NOT NULL,
    PRIMARY KEY (user_id, chat_id),
    UNIQUE (chat_id, look)
);
