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

-- A table with no group has chat 0, and one screen for each person. format_3.py moves its data.
DELETE FROM screens WHERE viewer = 0 AND chat_id > 0
AND table_id IN (SELECT table_id FROM screens WHERE viewer > 0);
UPDATE screens SET viewer = chat_id WHERE viewer = 0 AND chat_id > 0;
UPDATE tables SET chat_id = 0, topic = 0 WHERE chat_id > 0;

-- Which table of an evening its link leads to. The evening's id stands for a chat's in the books.
CREATE TABLE invitations (evening BIGINT PRIMARY KEY, code TEXT NOT NULL UNIQUE, table_id BIGINT NOT NULL);
CREATE INDEX invitations_by_table ON invitations (table_id);

-- A point for each person finished ahead of. Each earlier outright win stands as one.
ALTER TABLE tallies RENAME COLUMN outright TO points;
-- The period 'evening' takes the place of days.
DELETE FROM tallies WHERE length(period) = 10;
DROP INDEX tallies_of_days;

-- How often one person has finished ahead of another in a chat, or in chat 0, by links.
CREATE TABLE duels (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,
    ahead INTEGER NOT NULL,
    PRIMARY KEY (user_id, chat_id, other_id)
);
CREATE INDEX duels_by_other ON duels (other_id);

-- Each match that has ended, for as long as its table is kept. format_3.py adds the earlier ones.
CREATE TABLE matches (
    table_id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    finished INTEGER NOT NULL
);
-- From here on, `stats.solo` above 1 is the computers' level.
