-- A party outlives its matches, and is deleted with its latest table. Its id stands for a chat's
-- in the tallies and labels of a party by a link. format_4.py makes a party of each evening.
CREATE TABLE parties (
    id BIGINT PRIMARY KEY,
    table_id BIGINT NOT NULL UNIQUE,
    code TEXT UNIQUE,
    data TEXT NOT NULL
);
ALTER TABLE tables ADD COLUMN party_id BIGINT NOT NULL DEFAULT 0;
CREATE INDEX tables_by_chat ON tables (chat_id, ended_at);
DROP TABLE invitations;

-- When each viewer was shown their latest wait, or when that first failed.
-- format_4.py moves `deliveries` into the waits themselves, and then drops it.
CREATE TABLE receipts (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    wait_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    failed INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);

-- Which table each notice was about, so that a command in reply to it means that table.
CREATE TABLE table_messages (
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    PRIMARY KEY (chat_id, message_id)
);
CREATE INDEX table_messages_by_table ON table_messages (table_id);
CREATE INDEX screens_by_message ON screens (chat_id, message_id);

-- A row with no game says that a person has joined a party in that group.
INSERT INTO played
SELECT DISTINCT user_id, chat_id, '', COALESCE((SELECT beat_at FROM heartbeat), 1)
FROM mentions JOIN tables ON id = table_id WHERE active = 1 AND chat_id < 0;

-- The outbox keeps only notices that are waiting to be sent. Messages to delete, and messages
-- that will expire, get tables of their own.
CREATE TABLE deletions (
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    PRIMARY KEY (chat_id, message_id)
);
CREATE TABLE expiring (
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (chat_id, message_id)
);
UPDATE outbox SET data = REPLACE(REPLACE(REPLACE(data,
    '"type":"Rules","game":null', '"type":"RulesMenu"'),
    '"type":"GameMenu","key":"greeting"', '"type":"Greeting","key":"greeting"'),
    '"type":"GameMenu","key":"welcome"', '"type":"Greeting","key":"welcome"');
INSERT INTO deletions SELECT DISTINCT chat_id, CAST(data AS BIGINT) FROM outbox WHERE kind = 2;
INSERT INTO expiring SELECT chat_id, CAST(merge_key AS BIGINT), MAX(data) FROM outbox
WHERE kind = 4 GROUP BY chat_id, merge_key;
DELETE FROM outbox WHERE kind IN (2, 4);
ALTER TABLE outbox ADD COLUMN result_of BIGINT NOT NULL DEFAULT 0;
UPDATE outbox SET result_of = CAST(merge_key AS BIGINT), merge_key = ''
WHERE kind <> 1 AND merge_key <> '';
ALTER TABLE outbox RENAME COLUMN merge_key TO reply_key;

-- A message remembers the version of its table at which it was sent.
ALTER TABLE screens RENAME COLUMN posting TO version;
UPDATE screens SET version = 0;

ALTER TABLE leases RENAME TO open_pages;
