BEGIN TRANSACTION;
CREATE TABLE bans (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (chat_id, user_id)
);
CREATE TABLE chats (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "chats" VALUES(5000000001,'{"id":5000000001,"language":"en"}');
INSERT INTO "chats" VALUES(-5000000014,'{"id":-5000000014,"language":"en","greeted_at":1798200018.6000001}');
INSERT INTO "chats" VALUES(-5000000030,'{"id":-5000000030,"language":"en","greeted_at":1798200026.2300029,"menu_at":1798200029.7300038}');
INSERT INTO "chats" VALUES(-5000000040,'{"id":-5000000040,"language":"en","greeted_at":1798200032.4300046}');
INSERT INTO "chats" VALUES(-5000000050,'{"id":-5000000050,"language":"en","greeted_at":1798200038.6300063}');
INSERT INTO "chats" VALUES(-5000000064,'{"id":-5000000064,"language":"en","greeted_at":1798200045.6300082}');
INSERT INTO "chats" VALUES(-5000000079,'{"id":-5000000079,"language":"en","greeted_at":1798200052.6300101}');
INSERT INTO "chats" VALUES(5000000091,'{"id":5000000091,"language":"en"}');
CREATE TABLE deletions (
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    PRIMARY KEY (chat_id, message_id)
);
CREATE TABLE duels (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,
    ahead INTEGER NOT NULL,
    PRIMARY KEY (user_id, chat_id, other_id)
);
CREATE TABLE expiring (
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (chat_id, message_id)
);
INSERT INTO "expiring" VALUES(-5000000030,12,'{"notice":{"type":"GameMenu","key":"choose-game"},"language":"en","asker":5000000028,"sent_at":1798200035.5300055}');
INSERT INTO "expiring" VALUES(5000000091,24,'{"notice":{"type":"Vote","table_id":30168790812667566,"at":6,"players":[{"name":"Ann","robot":0,"left":false},{"name":"Bob","robot":0,"left":false},{"name":"Cat","robot":0,"left":false}],"by":0,"target":null},"language":"en","table_id":30168790812667566,"game":"hundred","sent_at":1798200065.0300124}');
INSERT INTO "expiring" VALUES(5000000092,18,'{"notice":{"type":"Vote","table_id":30168790812667566,"at":6,"players":[{"name":"Ann","robot":0,"left":false},{"name":"Bob","robot":0,"left":false},{"name":"Cat","robot":0,"left":false}],"by":0,"target":null},"language":"en","table_id":30168790812667566,"game":"hundred","sent_at":1798200065.0300124}');
INSERT INTO "expiring" VALUES(5000000093,20,'{"notice":{"type":"Vote","table_id":30168790812667566,"at":6,"players":[{"name":"Ann","robot":0,"left":false},{"name":"Bob","robot":0,"left":false},{"name":"Cat","robot":0,"left":false}],"by":0,"target":null},"language":"en","table_id":30168790812667566,"game":"hundred","sent_at":1798200065.0300124}');
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL, full_until DOUBLE PRECISION NOT NULL DEFAULT 0);
INSERT INTO "heartbeat" VALUES(1,1.79820007100001430511e+09,0.0);
CREATE TABLE identity (id INTEGER PRIMARY KEY, bot_id BIGINT NOT NULL, username TEXT NOT NULL);
INSERT INTO "identity" VALUES(1,7000000001,'koloda_bot');
CREATE TABLE inbox (id BIGINT PRIMARY KEY, put_off_at DOUBLE PRECISION NOT NULL, data TEXT NOT NULL);
CREATE TABLE labels (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    label TEXT NOT NULL,
    look TEXT NOT NULL,
    PRIMARY KEY (user_id, chat_id),
    UNIQUE (chat_id, look)
);
INSERT INTO "labels" VALUES(30168789889098662,5000000001,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(30168789889098662,5000000002,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000014,5000000010,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000014,5000000011,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000014,5000000012,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000030,5000000026,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000030,5000000027,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000040,5000000036,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000040,5000000037,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000040,5000000038,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000050,5000000046,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000050,5000000047,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000050,5000000048,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000064,5000000060,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000064,5000000061,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000064,5000000062,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000079,5000000075,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000079,5000000076,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000079,5000000077,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(30168790812667566,5000000091,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(30168790812667566,5000000092,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(30168790812667566,5000000093,'Cat','Cat','cat');
CREATE TABLE matches (
    table_id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    finished INTEGER NOT NULL
);
INSERT INTO "matches" VALUES(30168789889098662,0,'war',1798200008.4,1);
CREATE TABLE mentions (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "mentions" VALUES(30168789889098662,5000000001,0);
INSERT INTO "mentions" VALUES(30168789889098662,5000000002,0);
INSERT INTO "mentions" VALUES(30168790119342824,5000000001,1);
INSERT INTO "mentions" VALUES(30168790119342824,5000000002,1);
INSERT INTO "mentions" VALUES(30168790118360961,5000000010,1);
INSERT INTO "mentions" VALUES(30168790118360961,5000000011,1);
INSERT INTO "mentions" VALUES(30168790118360961,5000000012,1);
INSERT INTO "mentions" VALUES(30168790254621069,5000000026,1);
INSERT INTO "mentions" VALUES(30168790254621069,5000000027,1);
INSERT INTO "mentions" VALUES(30168790355845024,5000000036,1);
INSERT INTO "mentions" VALUES(30168790355845024,5000000037,1);
INSERT INTO "mentions" VALUES(30168790355845024,5000000038,1);
INSERT INTO "mentions" VALUES(30168790462470200,5000000046,1);
INSERT INTO "mentions" VALUES(30168790462470200,5000000047,1);
INSERT INTO "mentions" VALUES(30168790462470200,5000000048,1);
INSERT INTO "mentions" VALUES(30168790576736030,5000000060,1);
INSERT INTO "mentions" VALUES(30168790576736030,5000000061,1);
INSERT INTO "mentions" VALUES(30168790576736030,5000000062,1);
INSERT INTO "mentions" VALUES(30168790691166866,5000000075,1);
INSERT INTO "mentions" VALUES(30168790691166866,5000000076,1);
INSERT INTO "mentions" VALUES(30168790691166866,5000000077,1);
INSERT INTO "mentions" VALUES(30168790812667566,5000000091,1);
INSERT INTO "mentions" VALUES(30168790812667566,5000000092,1);
INSERT INTO "mentions" VALUES(30168790812667566,5000000093,1);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
INSERT INTO "migrations" VALUES(3);
INSERT INTO "migrations" VALUES(4);
CREATE TABLE moves (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "moves" VALUES(30168790118360961,1,'JS>S',1);
INSERT INTO "moves" VALUES(30168790118360961,2,'7S',1);
INSERT INTO "moves" VALUES(30168790118360961,3,'QS',1);
INSERT INTO "moves" VALUES(30168790118360961,4,'JD>S',1);
INSERT INTO "moves" VALUES(30168790462470200,1,'KS',1);
INSERT INTO "moves" VALUES(30168790462470200,2,'7S',1);
INSERT INTO "moves" VALUES(30168790462470200,3,'9S',1);
INSERT INTO "moves" VALUES(30168790462470200,4,'JH',1);
INSERT INTO "moves" VALUES(30168790576736030,1,'1@KS',1);
INSERT INTO "moves" VALUES(30168790576736030,2,'1@KH',1);
INSERT INTO "moves" VALUES(30168790576736030,3,'2@AS>KS',1);
INSERT INTO "moves" VALUES(30168790576736030,4,'2@AH>KH',1);
INSERT INTO "moves" VALUES(30168790691166866,1,'6H',1);
INSERT INTO "moves" VALUES(30168790691166866,2,'draw',1);
INSERT INTO "moves" VALUES(30168790691166866,3,'8H',1);
INSERT INTO "moves" VALUES(30168790691166866,4,'QH>S',1);
INSERT INTO "moves" VALUES(30168790691166866,5,'6S',1);
INSERT INTO "moves" VALUES(30168790812667566,1,'9S',1);
INSERT INTO "moves" VALUES(30168790812667566,2,'7S',1);
INSERT INTO "moves" VALUES(30168790812667566,3,'10S',1);
INSERT INTO "moves" VALUES(30168790812667566,4,'KS',1);
CREATE TABLE "open_pages" (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    worker TEXT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, viewer, worker)
);
CREATE TABLE origin (id TEXT PRIMARY KEY, stamp TEXT NOT NULL);
INSERT INTO "origin" VALUES('3fbff3ded55389e4','');
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id BIGINT NOT NULL,
    kind INTEGER NOT NULL,
    reply_key TEXT NOT NULL,
    data TEXT NOT NULL
, result_of BIGINT NOT NULL DEFAULT 0);
CREATE TABLE parties (
    id BIGINT PRIMARY KEY,
    table_id BIGINT NOT NULL UNIQUE,
    code TEXT UNIQUE,
    data TEXT NOT NULL
);
INSERT INTO "parties" VALUES(30168789889098662,30168790119342824,'hc2omuxejwt7enyntytcoe3f','{"id":30168789889098662,"home":{"type":"link","code":"hc2omuxejwt7enyntytcoe3f"},"table_id":30168790119342824,"members":[{"person":{"id":5000000001,"name":"Ann","language":"en","block":null,"follows_app":true},"has_played":true},{"person":{"id":5000000002,"name":"Bob","language":"en","block":null,"follows_app":true},"has_played":true}]}');
INSERT INTO "parties" VALUES(30168790118360961,30168790118360961,NULL,'{"id":30168790118360961,"home":{"type":"group","chat_id":-5000000014,"title":"Family"},"table_id":30168790118360961,"members":[{"person":{"id":5000000010,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000011,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000012,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790254621069,30168790254621069,NULL,'{"id":30168790254621069,"home":{"type":"group","chat_id":-5000000030,"title":"Family"},"table_id":30168790254621069,"members":[{"person":{"id":5000000026,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000027,"name":"Bob","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790355845024,30168790355845024,NULL,'{"id":30168790355845024,"home":{"type":"group","chat_id":-5000000040,"title":"Family"},"table_id":30168790355845024,"members":[{"person":{"id":5000000036,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000037,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000038,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790462470200,30168790462470200,NULL,'{"id":30168790462470200,"home":{"type":"group","chat_id":-5000000050,"title":"Family"},"table_id":30168790462470200,"members":[{"person":{"id":5000000046,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000047,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000048,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790576736030,30168790576736030,NULL,'{"id":30168790576736030,"home":{"type":"group","chat_id":-5000000064,"title":"Family"},"table_id":30168790576736030,"members":[{"person":{"id":5000000060,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000061,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000062,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790691166866,30168790691166866,NULL,'{"id":30168790691166866,"home":{"type":"group","chat_id":-5000000079,"title":"Family"},"table_id":30168790691166866,"members":[{"person":{"id":5000000075,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000076,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000077,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790812667566,30168790812667566,'wqcued5rnf3z5x5vxe2akfl7','{"id":30168790812667566,"home":{"type":"link","code":"wqcued5rnf3z5x5vxe2akfl7"},"table_id":30168790812667566,"members":[{"person":{"id":5000000091,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000092,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000093,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
CREATE TABLE people (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "people" VALUES(5000000001,'{"id":5000000001,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000002,'{"id":5000000002,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000010,'{"id":5000000010,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000011,'{"id":5000000011,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000012,'{"id":5000000012,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000026,'{"id":5000000026,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000027,'{"id":5000000027,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000028,'{"id":5000000028,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000036,'{"id":5000000036,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000037,'{"id":5000000037,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000038,'{"id":5000000038,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000046,'{"id":5000000046,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000047,'{"id":5000000047,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000048,'{"id":5000000048,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000060,'{"id":5000000060,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000061,'{"id":5000000061,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000062,'{"id":5000000062,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000075,'{"id":5000000075,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000076,'{"id":5000000076,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000077,'{"id":5000000077,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000091,'{"id":5000000091,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000092,'{"id":5000000092,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000093,'{"id":5000000093,"name":"Cat","language":"en","block":null,"follows_app":true}');
CREATE TABLE played (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL, played_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, chat_id, game)
);
INSERT INTO "played" VALUES(5000000001,0,'war',1798200004.2);
INSERT INTO "played" VALUES(5000000002,0,'war',1798200004.2);
INSERT INTO "played" VALUES(5000000010,-5000000014,'',1.79820001860000014308e+09);
INSERT INTO "played" VALUES(5000000011,-5000000014,'',1.79820002190000104904e+09);
INSERT INTO "played" VALUES(5000000012,-5000000014,'',1.79820002210000109673e+09);
INSERT INTO "played" VALUES(5000000010,-5000000014,'maumau',1.79820002250000119206e+09);
INSERT INTO "played" VALUES(5000000011,-5000000014,'maumau',1.79820002250000119206e+09);
INSERT INTO "played" VALUES(5000000012,-5000000014,'maumau',1.79820002250000119206e+09);
INSERT INTO "played" VALUES(5000000026,-5000000030,'',1.79820002623000288009e+09);
INSERT INTO "played" VALUES(5000000027,-5000000030,'',1.79820002953000378613e+09);
INSERT INTO "played" VALUES(5000000026,-5000000030,'kings',1.7982000301300039291e+09);
INSERT INTO "played" VALUES(5000000027,-5000000030,'kings',1.7982000301300039291e+09);
INSERT INTO "played" VALUES(5000000036,-5000000040,'',1.79820003243000459667e+09);
INSERT INTO "played" VALUES(5000000037,-5000000040,'',1.79820003573000550267e+09);
INSERT INTO "played" VALUES(5000000038,-5000000040,'',1.79820003593000555036e+09);
INSERT INTO "played" VALUES(5000000036,-5000000040,'war',1.79820003633000564577e+09);
INSERT INTO "played" VALUES(5000000037,-5000000040,'war',1.79820003633000564577e+09);
INSERT INTO "played" VALUES(5000000038,-5000000040,'war',1.79820003633000564577e+09);
INSERT INTO "played" VALUES(5000000046,-5000000050,'',1.79820003863000631334e+09);
INSERT INTO "played" VALUES(5000000047,-5000000050,'',1.79820004193000721934e+09);
INSERT INTO "played" VALUES(5000000048,-5000000050,'',1.79820004213000726699e+09);
INSERT INTO "played" VALUES(5000000046,-5000000050,'hundred',1.79820004253000736236e+09);
INSERT INTO "played" VALUES(5000000047,-5000000050,'hundred',1.79820004253000736236e+09);
INSERT INTO "played" VALUES(5000000048,-5000000050,'hundred',1.79820004253000736236e+09);
INSERT INTO "played" VALUES(5000000060,-5000000064,'',1.79820004563000822067e+09);
INSERT INTO "played" VALUES(5000000061,-5000000064,'',1.79820004893000912667e+09);
INSERT INTO "played" VALUES(5000000062,-5000000064,'',1.79820004913000917436e+09);
INSERT INTO "played" VALUES(5000000060,-5000000064,'durak',1.79820004953000926965e+09);
INSERT INTO "played" VALUES(5000000061,-5000000064,'durak',1.79820004953000926965e+09);
INSERT INTO "played" VALUES(5000000062,-5000000064,'durak',1.79820004953000926965e+09);
INSERT INTO "played" VALUES(5000000075,-5000000079,'',1.798200052630010128e+09);
INSERT INTO "played" VALUES(5000000076,-5000000079,'',1.798200055930011034e+09);
INSERT INTO "played" VALUES(5000000077,-5000000079,'',1.79820005613001108165e+09);
INSERT INTO "played" VALUES(5000000075,-5000000079,'101',1.79820005653001117711e+09);
INSERT INTO "played" VALUES(5000000076,-5000000079,'101',1.79820005653001117711e+09);
INSERT INTO "played" VALUES(5000000077,-5000000079,'101',1.79820005653001117711e+09);
INSERT INTO "played" VALUES(5000000091,0,'hundred',1.79820006023001217844e+09);
INSERT INTO "played" VALUES(5000000092,0,'hundred',1.79820006023001217844e+09);
INSERT INTO "played" VALUES(5000000093,0,'hundred',1.79820006023001217844e+09);
CREATE TABLE receipts (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    wait_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    failed INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);
INSERT INTO "receipts" VALUES(30168789889098662,0,1,1.79820000503000092511e+09,0);
INSERT INTO "receipts" VALUES(30168790118360961,5000000010,4,1.79820002560000205037e+09,0);
INSERT INTO "receipts" VALUES(30168790118360961,5000000011,5,1.79820002623000288009e+09,0);
INSERT INTO "receipts" VALUES(30168790118360961,5000000012,3,1.79820002540000200273e+09,0);
INSERT INTO "receipts" VALUES(30168790254621069,0,1,1.79820003243000459667e+09,0);
INSERT INTO "receipts" VALUES(30168790355845024,0,1,1.79820003863000631334e+09,0);
INSERT INTO "receipts" VALUES(30168790462470200,5000000048,4,1.79820004543000817303e+09,0);
INSERT INTO "receipts" VALUES(30168790462470200,5000000046,5,1.79820004563000822067e+09,0);
INSERT INTO "receipts" VALUES(30168790462470200,5000000047,3,1.79820004523000812534e+09,0);
INSERT INTO "receipts" VALUES(30168790576736030,5000000061,4,1.798200052630010128e+09,0);
INSERT INTO "receipts" VALUES(30168790576736030,5000000060,5,1.798200052630010128e+09,0);
INSERT INTO "receipts" VALUES(30168790576736030,5000000062,3,1798200052.43001,0);
INSERT INTO "receipts" VALUES(30168790691166866,5000000075,6,1.79820006006001281741e+09,0);
INSERT INTO "receipts" VALUES(30168790691166866,5000000076,5,1.79820005963001203533e+09,0);
INSERT INTO "receipts" VALUES(30168790691166866,5000000077,2,1.79820005903001189232e+09,0);
INSERT INTO "receipts" VALUES(30168790812667566,5000000092,4,1.79820006483001232147e+09,0);
INSERT INTO "receipts" VALUES(30168790812667566,5000000091,3,1.79820006463001227383e+09,0);
INSERT INTO "receipts" VALUES(30168790812667566,5000000093,5,1.79820006503001236916e+09,0);
CREATE TABLE records (
    table_id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "records" VALUES(30168789889098662,30168789889098662,0,1798200008.4,'koloda record 1
game: war
seats: 2
options: deck=36 low_beats_ace=false max_tricks=10000 pickup=shuffled tie_down=0 winners=1
seed: d07f5c0c332f8b1224083fd22b902f8911e81818f8c99d5d5d9831957504d90e
commitment: 88cde4e39c29f33b2d765389ec3fbccb100edc7a8b9d7b89224cb3861a843fee
moves: flip*502
digest: 60d1d6caaf8c09bd1ce10f719b38639756bb2dc8a848dcbf7350d0c143938a24
');
CREATE TABLE restores (id INTEGER PRIMARY KEY);
CREATE TABLE screens (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    version INTEGER NOT NULL,
    is_photo INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);
INSERT INTO "screens" VALUES(30168789889098662,5000000002,5000000002,14,3,1);
INSERT INTO "screens" VALUES(30168789889098662,5000000001,5000000001,19,6,1);
INSERT INTO "screens" VALUES(30168790119342824,5000000001,5000000001,24,1,0);
INSERT INTO "screens" VALUES(30168790119342824,5000000002,5000000002,15,1,0);
INSERT INTO "screens" VALUES(30168790118360961,5000000010,5000000010,8,5,0);
INSERT INTO "screens" VALUES(30168790118360961,5000000012,5000000012,7,5,0);
INSERT INTO "screens" VALUES(30168790118360961,0,-5000000014,12,5,1);
INSERT INTO "screens" VALUES(30168790355845024,0,-5000000040,16,5,1);
INSERT INTO "screens" VALUES(30168790254621069,0,-5000000030,17,4,1);
INSERT INTO "screens" VALUES(30168790118360961,5000000011,5000000011,12,12,0);
INSERT INTO "screens" VALUES(30168790462470200,5000000048,5000000048,11,5,0);
INSERT INTO "screens" VALUES(30168790462470200,5000000047,5000000047,9,5,0);
INSERT INTO "screens" VALUES(30168790462470200,0,-5000000050,8,5,1);
INSERT INTO "screens" VALUES(30168790576736030,5000000062,5000000062,7,5,0);
INSERT INTO "screens" VALUES(30168790576736030,0,-5000000064,10,5,1);
INSERT INTO "screens" VALUES(30168790691166866,5000000075,5000000075,9,5,0);
INSERT INTO "screens" VALUES(30168790691166866,5000000076,5000000076,11,5,0);
INSERT INTO "screens" VALUES(30168790691166866,5000000077,5000000077,11,5,0);
INSERT INTO "screens" VALUES(30168790691166866,0,-5000000079,15,5,1);
INSERT INTO "screens" VALUES(30168790812667566,5000000092,5000000092,13,5,0);
INSERT INTO "screens" VALUES(30168790462470200,5000000046,5000000046,13,10,0);
INSERT INTO "screens" VALUES(30168790812667566,5000000091,5000000091,18,5,0);
INSERT INTO "screens" VALUES(30168790812667566,5000000093,5000000093,15,5,0);
INSERT INTO "screens" VALUES(30168790576736030,5000000060,5000000060,12,10,0);
INSERT INTO "screens" VALUES(30168790576736030,5000000061,5000000061,9,10,0);
CREATE TABLE stats (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    solo INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL, contests INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, game, solo)
);
INSERT INTO "stats" VALUES(5000000001,'war',0,1,1,1,0,0);
INSERT INTO "stats" VALUES(5000000002,'war',0,1,0,0,0,0);
CREATE TABLE table_messages (
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    PRIMARY KEY (chat_id, message_id)
);
INSERT INTO "table_messages" VALUES(5000000091,24,30168790812667566);
INSERT INTO "table_messages" VALUES(5000000092,18,30168790812667566);
INSERT INTO "table_messages" VALUES(5000000093,20,30168790812667566);
CREATE TABLE tables (
    id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT NOT NULL,
    version BIGINT NOT NULL,
    due_at DOUBLE PRECISION,
    ended_at DOUBLE PRECISION,
    behind INTEGER NOT NULL DEFAULT 1, 
    set_aside INTEGER NOT NULL DEFAULT 0,
    data TEXT NOT NULL
, party_id BIGINT NOT NULL DEFAULT 0);
INSERT INTO "tables" VALUES(30168789889098662,0,0,6,NULL,1798200008.4,0,0,'{"id":30168789889098662,"version":6,"settings":{"game":"war","level":"normal","fills_up":true,"language":"en","turn_seconds":60,"pictures":true},"phase":"finished","lobby":{},"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":502,"own_moves":502},{"person":{"id":5000000002,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":502,"own_moves":502,"pressed_at":1798200004.0,"happened":{"asked-for":[2,1798200004.0]}}],"match":{"seed":"0H9cDDMvixIkCD/SK5AviRHoGBj4yZ1dXZgxlXUE2Q4=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"88cde4e39c29f33b2d765389ec3fbccb100edc7a8b9d7b89224cb3861a843fee","state":{"game":"war","laid":1104,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["AS","9C","10D","8C","10H","AH","QH","AC","9H","QS","6D","QC","AD","QD","7H","7D","KC","10C","8D","KH","7C","7S","10S","6H","9D","9S","JD","8S","JH","8H","JC","KS","KD","6C","6S","JS"],[]],"leftover":[],"dealer":0,"lasted":[502,502],"tricks":502,"over":true,"last_trick":{"showings":[[[1,"6C"],[0,"6S"]],[[1,"JS"],[0,"KD"]]],"taker":0,"walkover":false}},"number":502,"events":[{"kind":"take","seat":0,"card":"KD","count":4,"serial":1,"move":502},{"kind":"drop-out","seat":1,"serial":2,"move":502}],"moved_at":1798200008.4,"flip_mode":"finish","auto_steps":1,"dealt_at":1798200004.2,"places":[1,2],"tally":[[0,1]]},"last_id":1,"ended_at":1798200008.4,"happened":{"someone-came":[2,1798200004.0],"dealt":[3,1798200004.2],"table-ended":[6,1798200008.4]}}',30168789889098662);
INSERT INTO "tables" VALUES(30168790119342824,0,0,1,1.79820013860000014298e+09,NULL,0,0,'{"id":30168790119342824,"version":1,"ordinal":2,"settings":{"game":"war","level":"normal","fills_up":true,"language":"en","turn_seconds":60,"pictures":true},"lobby":{"opened_at":1798200018.6000001,"visitors":[5000000001,5000000002]},"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000002,"name":"Bob","language":"en","block":null,"follows_app":true}}],"timers":[{"what":"idle-lobby","at":1798200138.6000001},{"what":"lobby","at":1798286418.6000001}]}',30168789889098662);
INSERT INTO "tables" VALUES(30168790118360961,-5000000014,0,12,1.79821442623000288013e+09,NULL,0,0,'{"id":30168790118360961,"version":12,"settings":{"game":"maumau","options":{"target":1},"level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200018.6000001,"visitors":[5000000010,5000000011,5000000012],"usual_length":{"target":100}},"seats":[{"person":{"id":5000000010,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200026.2300029,"is_new":true,"tips":true},{"person":{"id":5000000011,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200025.400002,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[12,1798200041.2300038]}},{"person":{"id":5000000012,"name":"Cat","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200025.600002,"is_new":true,"tips":true}],"match":{"seed":"zHX2NthQmQlaowAWWmcDb5tUDWuPC+IRJBecPdn3OBc=","options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"commitment":"a1231508a6a963f931f3eb700a013cbfe938bd8eedf3617561fa057b5215947f","state":{"game":"maumau","laid":4,"capped":false,"hands":[["7H","10D","7C"],["9S","10S","9H","KC"],["8D","AD","9C","QC"]],"stock":["AH","KD","JC","QH","9D","7D","AC","AS","10C","KH","8C","10H","KS","8S","QD","8H"],"pile":["JH","JS","7S","QS","JD"],"dealer":2,"turn":1,"totals":[0,0,0],"called":"S","drawn":null,"stuck":{},"round_moves":4,"last_round":null,"totals_by_round":[],"options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"direction":1,"owed":0},"number":4,"events":[{"kind":"call","seat":0,"card":"JS","suit":"S","serial":1,"move":1,"mover":0},{"kind":"lay","seat":1,"card":"7S","serial":2,"move":2,"mover":1},{"kind":"lay","seat":2,"card":"QS","serial":3,"move":3,"mover":2},{"kind":"call","seat":0,"card":"JD","suit":"S","serial":4,"move":4,"mover":0}],"moved_at":1798200026.2300029,"dealt_at":1798200022.5000012},"waits":[{"id":5,"what":"move","seat":1,"since":1798200026.2300029,"stopwatch":{"started_at":1798200026.2300029},"delivery":"done","deadline":1798228826.2300029,"nudged":true}],"last_id":5,"happened":{"someone-came":[3,1798200022.100001],"dealt":[5,1798200022.5000012]}}',30168790118360961);
INSERT INTO "tables" VALUES(30168790254621069,-5000000030,0,4,1.79821443013000392911e+09,NULL,0,0,'{"id":30168790254621069,"version":4,"settings":{"game":"kings","level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200026.2300029,"visitors":[5000000026,5000000027]},"seats":[{"person":{"id":5000000026,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000027,"name":"Bob","language":"en","block":null,"follows_app":true}}],"match":{"seed":"JkqtbLbdIQ+vlKzTz5LBkCN8sR9dEIzyWTAmOTizcKE=","options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"commitment":"d290c3e5de1be9649ac390502ec949d16ca41336587f3433bb2d34141d2ea2f9","state":{"game":"kings","laid":0,"capped":false,"options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"piles":[["JC","QH","AS","7H","5H","JH","QS","2H","5D","9D","2S","8H","2C","4C","7C","AD","9C","9S","4H","10H","3C","6H","KH","8D","AH","8C","JD","AC","10S","7D","5C","5S","KC","JS","3D","KD","9H","3S","QD","KS","6C","6S","7S","10D","10C","2D","QC","4S","8S","6D","3H","4D"],["10H","5C","8S","6S","2D","2S","3S","10S","KH","9H","KD","8D","8H","4C","JH","2C","JD","3C","AD","KS","QH","4H","QD","7C","QS","4D","7H","6H","9C","8C","9S","6C","5S","QC","5D","6D","AS","AC","KC","9D","5H","10C","2H","AH","JS","7D","4S","3D","7S","3H","JC","10D"]],"turn":1,"tricks":0,"last_trick":null},"moved_at":1798200030.130004,"dealt_at":1798200030.130004},"waits":[{"id":1,"what":"flip","seat":null,"since":1798200030.130004,"stopwatch":{"started_at":1798200030.130004},"deadline":1798214430.130004}],"last_id":1,"happened":{"someone-came":[2,1798200029.5300038],"dealt":[4,1798200030.130004]}}',30168790254621069);
INSERT INTO "tables" VALUES(30168790355845024,-5000000040,0,5,1.79821443633000564582e+09,NULL,0,0,'{"id":30168790355845024,"version":5,"settings":{"game":"war","level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200032.4300046,"visitors":[5000000036,5000000037,5000000038]},"seats":[{"person":{"id":5000000036,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000037,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000038,"name":"Cat","language":"en","block":null,"follows_app":true}}],"match":{"seed":"8Ug/lakNnfLxMNYPzwS9k/UK5pUU2oxlnOKxDMza6/k=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"71f480d9cf33bf724ebbe9eeabd30bcf734d31ff3393d31ce2a31bf33622c0b1","state":{"game":"war","laid":0,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["QH","6H","KD","10H","JH","KC","8H","7S","JC","KS","10C","QS"],["AS","AH","JS","AD","10D","8D","AC","6D","QC","7C","JD","9S"],["7D","9C","7H","6S","8S","9D","8C","KH","9H","6C","10S","QD"]],"leftover":[],"dealer":1,"lasted":[0,0,0],"tricks":0,"over":false,"last_trick":null},"moved_at":1798200036.3300056,"dealt_at":1798200036.3300056},"waits":[{"id":1,"what":"flip","seat":null,"since":1798200036.3300056,"stopwatch":{"started_at":1798200036.3300056},"deadline":1798214436.3300056}],"last_id":1,"happened":{"someone-came":[3,1798200035.9300056],"dealt":[5,1798200036.3300056]}}',30168790355845024);
INSERT INTO "tables" VALUES(30168790462470200,-5000000050,0,10,1.79821444563000822072e+09,NULL,0,0,'{"id":30168790462470200,"version":10,"settings":{"game":"hundred","level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200038.6300063,"visitors":[5000000046,5000000047,5000000048]},"seats":[{"person":{"id":5000000046,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200045.2300081,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[10,1798200060.6300092]}},{"person":{"id":5000000047,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200045.4300082,"is_new":true,"tips":true},{"person":{"id":5000000048,"name":"Cat","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200045.6300082,"is_new":true,"tips":true}],"match":{"seed":"sNfsCz6XgY7LlsTbrb4XIpbVI0pCskxrpObtJOxjaoo=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"commitment":"5c3ff837ce64c500adbedc46a974e0d10496e5f25c17f7ed1e5b391a16a362b6","state":{"game":"hundred","laid":4,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"hands":[["8S","10S","QS","AS","7H","QH","7D","8D","8C","10C"],["JS","8H","9H","10H","AH","9D","9C","JC","QC"],["KH","10D","JD","QD","KD","AD","7C","KC","AC"]],"dealer":1,"turn":0,"lives":[1,1,1],"pile":["KS","7S","9S","JH"],"total":22,"round":1,"last_round":null,"out_in_round":{}},"number":4,"events":[{"kind":"add","seat":2,"card":"KS","count":4,"serial":1,"move":1,"mover":2},{"kind":"add","seat":0,"card":"7S","count":11,"serial":2,"move":2,"mover":0},{"kind":"add","seat":1,"card":"9S","count":20,"serial":3,"move":3,"mover":1},{"kind":"add","seat":2,"card":"JH","count":22,"serial":4,"move":4,"mover":2}],"moved_at":1798200045.6300082,"dealt_at":1798200042.5300074},"waits":[{"id":5,"what":"move","seat":0,"since":1798200045.6300082,"stopwatch":{"started_at":1798200045.6300082},"delivery":"done","deadline":1798228845.6300082,"nudged":true}],"last_id":5,"happened":{"someone-came":[3,1798200042.1300073],"dealt":[5,1798200042.5300074]}}',30168790462470200);
INSERT INTO "tables" VALUES(30168790576736030,-5000000064,0,10,1.79820365263001012796e+09,NULL,0,0,'{"id":30168790576736030,"version":10,"settings":{"game":"durak","level":"normal","series":"at-fool","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200045.6300082,"visitors":[5000000060,5000000061,5000000062]},"seats":[{"person":{"id":5000000060,"name":"Ann","language":"en","block":null,"follows_app":true},"pressed_at":1798200049.5300093,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[10,1798200067.630011]}},{"person":{"id":5000000061,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200052.23001,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[10,1798200067.630011]}},{"person":{"id":5000000062,"name":"Cat","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200052.6300101,"is_new":true,"tips":true}],"match":{"seed":"WGYnkjiq+E5YBW2PL6jt0JS6l66LFUQu4tthGpG/45Q=","options":{"deck":36,"transfer":false,"neighbours":false,"teams":false,"first":null},"commitment":"83d12fad8420aa42f60ab3e96d305d4820c3181971631c9a833d2ea79820f858","state":{"game":"durak","laid":4,"capped":false,"options":{"deck":36,"transfer":false,"neighbours":false,"teams":false,"first":null},"hands":[["7S","9S","JS","7H","10H","6D"],["7D","9D","JD","9C"],["6S","JH","QD","10C"]],"stock":["JC","QH","9H","QS","10D","AD","7C","KC","8S","8H","AC","10S","8D","6H","6C","8C","KD","QC"],"trump":"QC","leader":1,"defender":2,"known":[[],[],[]],"table":[["KS","AS"],["KH","AH"]],"taking":false,"passed":[],"discards":[],"bout":1,"out_in_bout":{},"moves":4,"over":false,"last_bout":null,"attacks":[[1,"KS"],[1,"KH"]],"defending_seat":null},"number":4,"events":[{"kind":"lead","seat":1,"card":"KS","serial":1,"move":1,"mover":1},{"kind":"throw","seat":1,"card":"KH","serial":2,"move":2,"mover":1},{"kind":"beat","seat":2,"card":"AS","target":"KS","serial":3,"move":3,"mover":2},{"kind":"beat","seat":2,"card":"AH","target":"KH","serial":4,"move":4,"mover":2}],"moved_at":1798200052.6300101,"dealt_at":1798200049.5300093},"waits":[{"id":4,"what":"offer","seat":1,"since":1798200052.6300101,"stopwatch":{"started_at":1798200052.6300101},"delivery":"done","deadline":1798203652.6300101,"nudged":true},{"id":5,"what":"offer","seat":0,"since":1798200052.6300101,"stopwatch":{"started_at":1798200052.6300101},"delivery":"done","deadline":1798203652.6300101,"nudged":true}],"last_id":5,"happened":{"someone-came":[3,1798200049.1300092],"dealt":[5,1798200049.5300093]}}',30168790576736030);
INSERT INTO "tables" VALUES(30168790691166866,-5000000079,0,11,1.7982000750600128174e+09,NULL,0,0,'{"id":30168790691166866,"version":11,"settings":{"game":"101","options":{"target":1,"knockout":false},"level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200052.6300101,"visitors":[5000000075,5000000076,5000000077],"usual_length":{"target":101,"knockout":false}},"seats":[{"person":{"id":5000000075,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200059.630012,"is_new":true,"tips":true},{"person":{"id":5000000076,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200059.830012,"is_new":true,"tips":true},{"person":{"id":5000000077,"name":"Cat","language":"en","block":null,"follows_app":true},"drawn":["8H","AH"],"moves":2,"own_moves":2,"pressed_at":1798200059.230012,"is_new":true,"tips":true}],"match":{"seed":"R9WPo8VQGDADclVf0jXxGCn7OIwi5Ey2N/ASEMNwepA=","options":{"deck":36,"hand":5,"target":1,"knockout":false},"commitment":"7f8f89483dd4874aba6063f6eb9269b2c1e0386d9e1029713dacdd7eff55eac4","state":{"game":"101","laid":4,"capped":false,"hands":[["JS","QD","6C"],["9S","QS","KS","KH","9D"],["7S","8S","AH","8D","10D","KC"]],"stock":["AC","JH","7H","7D","10H","AS","9C","KD","10C","8C","10S","7C","6D","JD","JC","AD","QC"],"pile":["9H","6H","8H","QH","6S"],"dealer":2,"turn":0,"totals":[0,0,0],"called":null,"drawn":null,"stuck":{},"round_moves":5,"last_round":null,"totals_by_round":[],"options":{"deck":36,"hand":5,"target":1,"knockout":false},"covering":false,"out_in_round":{}},"number":5,"events":[{"kind":"lay","seat":0,"card":"6H","serial":1,"move":1,"mover":0},{"kind":"penalty","seat":1,"count":1,"serial":2,"move":1,"mover":0},{"kind":"draw","seat":2,"count":1,"serial":3,"move":2,"mover":2},{"kind":"lay","seat":2,"card":"8H","serial":4,"move":3,"mover":2},{"kind":"call","seat":0,"card":"QH","suit":"S","serial":5,"move":4,"mover":0},{"kind":"lay","seat":1,"card":"6S","serial":6,"move":5,"mover":1},{"kind":"penalty","seat":2,"count":1,"serial":7,"move":5,"mover":1}],"moved_at":1798200059.830012,"dealt_at":1798200056.5300112},"waits":[{"id":6,"what":"move","seat":0,"since":1798200059.830012,"stopwatch":{"used":14.770000219345093,"started_at":1798200074.830013},"delivery":"done","deadline":1798228859.830012}],"last_id":6,"happened":{"someone-came":[3,1798200056.130011],"dealt":[5,1798200056.5300112]}}',30168790691166866);
INSERT INTO "tables" VALUES(30168790812667566,0,0,10,1.79820008003001236916e+09,NULL,0,0,'{"id":30168790812667566,"version":10,"settings":{"game":"hundred","level":"normal","fills_up":true,"language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200059.830012,"visitors":[5000000091,5000000092,5000000093]},"seats":[{"person":{"id":5000000091,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200064.8300123,"is_new":true,"tips":true},{"person":{"id":5000000092,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200065.0300124,"is_new":true,"tips":true,"happened":{"asked-for":[2,1798200059.830012]}},{"person":{"id":5000000093,"name":"Cat","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200064.6300123,"is_new":true,"tips":true,"happened":{"asked-for":[3,1798200059.830012]}}],"match":{"seed":"YtEeiH6wdm0Yd/jG7/JrUBCvMXfRYeeVh6dm7DDkA3Q=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"commitment":"b42a6878ad5c54cbac70059506e73c9ff9199d0f7c489c8e21a454aaab639986","state":{"game":"hundred","laid":4,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"hands":[["AS","JD","QD","AD","7C","10C","QC","KC","AC"],["7H","8H","9H","10H","JH","QH","KH","9D","8C"],["8S","JS","QS","AH","7D","8D","10D","KD","9C","JC"]],"dealer":0,"turn":2,"lives":[1,1,1],"pile":["9S","7S","10S","KS"],"total":30,"round":1,"last_round":null,"out_in_round":{}},"number":4,"events":[{"kind":"add","seat":1,"card":"9S","count":9,"serial":1,"move":1,"mover":1},{"kind":"add","seat":2,"card":"7S","count":16,"serial":2,"move":2,"mover":2},{"kind":"add","seat":0,"card":"10S","count":26,"serial":3,"move":3,"mover":0},{"kind":"add","seat":1,"card":"KS","count":30,"serial":4,"move":4,"mover":1}],"moved_at":1798200065.0300124,"dealt_at":1798200060.2300122},"vote":{"id":6,"by":0,"target":null,"until":1798214465.0300124},"waits":[{"id":5,"what":"move","seat":2,"since":1798200065.0300124,"stopwatch":{"started_at":1798200065.0300124},"deadline":1798228865.0300124}],"last_id":6,"happened":{"someone-came":[3,1798200059.830012],"dealt":[5,1798200060.2300122]}}',30168790812667566);
CREATE TABLE tallies (
    chat_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL, contests INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0, points INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, period, game, user_id)
);
INSERT INTO "tallies" VALUES(30168789889098662,'evening','war',5000000001,1,1,0,0,0);
INSERT INTO "tallies" VALUES(30168789889098662,'evening','war',5000000002,1,0,0,0,0);
CREATE TABLE updates (id BIGINT PRIMARY KEY, seen_at DOUBLE PRECISION NOT NULL);
INSERT INTO "updates" VALUES(500001,1798200004.0);
INSERT INTO "updates" VALUES(500002,1798200004.0);
INSERT INTO "updates" VALUES(500003,1798200004.0);
INSERT INTO "updates" VALUES(500004,1798200004.0);
INSERT INTO "updates" VALUES(500005,1798200004.2);
INSERT INTO "updates" VALUES(500006,1798200008.4);
INSERT INTO "updates" VALUES(500007,1.79820001860000014308e+09);
INSERT INTO "updates" VALUES(500008,1.79820001860000014308e+09);
INSERT INTO "updates" VALUES(500009,1.79820001860000014308e+09);
INSERT INTO "updates" VALUES(500010,1.79820001860000014308e+09);
INSERT INTO "updates" VALUES(500011,1.79820001860000014308e+09);
INSERT INTO "updates" VALUES(500013,1.79820001860000014308e+09);
INSERT INTO "updates" VALUES(500014,1.79820002190000104904e+09);
INSERT INTO "updates" VALUES(500015,1.79820002210000109673e+09);
INSERT INTO "updates" VALUES(500016,1.79820002230000114441e+09);
INSERT INTO "updates" VALUES(500017,1.79820002250000119206e+09);
INSERT INTO "updates" VALUES(500018,1.7982000250000019074e+09);
INSERT INTO "updates" VALUES(500019,1.79820002520000195508e+09);
INSERT INTO "updates" VALUES(500020,1.79820002540000200273e+09);
INSERT INTO "updates" VALUES(500021,1.79820002560000205037e+09);
INSERT INTO "updates" VALUES(500022,1.79820002580000209806e+09);
INSERT INTO "updates" VALUES(500023,1.79820002623000288009e+09);
INSERT INTO "updates" VALUES(500024,1.79820002623000288009e+09);
INSERT INTO "updates" VALUES(500025,1.79820002623000288009e+09);
INSERT INTO "updates" VALUES(500026,1.79820002623000288009e+09);
INSERT INTO "updates" VALUES(500027,1.79820002623000288009e+09);
INSERT INTO "updates" VALUES(500029,1.79820002623000288009e+09);
INSERT INTO "updates" VALUES(500030,1.79820002953000378613e+09);
INSERT INTO "updates" VALUES(500031,1.79820002973000383377e+09);
INSERT INTO "updates" VALUES(500032,1.79820002993000388142e+09);
INSERT INTO "updates" VALUES(500033,1.7982000301300039291e+09);
INSERT INTO "updates" VALUES(500034,1.79820003243000459667e+09);
INSERT INTO "updates" VALUES(500035,1.79820003243000459667e+09);
INSERT INTO "updates" VALUES(500036,1.79820003243000459667e+09);
INSERT INTO "updates" VALUES(500037,1.79820003243000459667e+09);
INSERT INTO "updates" VALUES(500039,1.79820003243000459667e+09);
INSERT INTO "updates" VALUES(500040,1.79820003573000550267e+09);
INSERT INTO "updates" VALUES(500041,1.79820003593000555036e+09);
INSERT INTO "updates" VALUES(500042,1.79820003613000559813e+09);
INSERT INTO "updates" VALUES(500043,1.79820003633000564577e+09);
INSERT INTO "updates" VALUES(500044,1.79820003863000631334e+09);
INSERT INTO "updates" VALUES(500045,1.79820003863000631334e+09);
INSERT INTO "updates" VALUES(500046,1.79820003863000631334e+09);
INSERT INTO "updates" VALUES(500047,1.79820003863000631334e+09);
INSERT INTO "updates" VALUES(500049,1.79820003863000631334e+09);
INSERT INTO "updates" VALUES(500050,1.79820004193000721934e+09);
INSERT INTO "updates" VALUES(500051,1.79820004213000726699e+09);
INSERT INTO "updates" VALUES(500052,1.79820004233000731467e+09);
INSERT INTO "updates" VALUES(500053,1.79820004253000736236e+09);
INSERT INTO "updates" VALUES(500054,1.79820004503000807757e+09);
INSERT INTO "updates" VALUES(500055,1.79820004523000812534e+09);
INSERT INTO "updates" VALUES(500056,1.79820004543000817303e+09);
INSERT INTO "updates" VALUES(500057,1.79820004563000822067e+09);
INSERT INTO "updates" VALUES(500058,1.79820004563000822067e+09);
INSERT INTO "updates" VALUES(500059,1.79820004563000822067e+09);
INSERT INTO "updates" VALUES(500060,1.79820004563000822067e+09);
INSERT INTO "updates" VALUES(500061,1.79820004563000822067e+09);
INSERT INTO "updates" VALUES(500063,1.79820004563000822067e+09);
INSERT INTO "updates" VALUES(500064,1.79820004893000912667e+09);
INSERT INTO "updates" VALUES(500065,1.79820004913000917436e+09);
INSERT INTO "updates" VALUES(500066,1.798200049330009222e+09);
INSERT INTO "updates" VALUES(500067,1.79820004953000926965e+09);
INSERT INTO "updates" VALUES(500068,1798200052.03001);
INSERT INTO "updates" VALUES(500069,1798200052.23001);
INSERT INTO "updates" VALUES(500070,1798200052.43001);
INSERT INTO "updates" VALUES(500071,1.798200052630010128e+09);
INSERT INTO "updates" VALUES(500072,1.798200052630010128e+09);
INSERT INTO "updates" VALUES(500073,1.798200052630010128e+09);
INSERT INTO "updates" VALUES(500074,1.798200052630010128e+09);
INSERT INTO "updates" VALUES(500075,1.798200052630010128e+09);
INSERT INTO "updates" VALUES(500077,1.798200052630010128e+09);
INSERT INTO "updates" VALUES(500078,1.798200055930011034e+09);
INSERT INTO "updates" VALUES(500079,1.79820005613001108165e+09);
INSERT INTO "updates" VALUES(500080,1.79820005633001112933e+09);
INSERT INTO "updates" VALUES(500081,1.79820005653001117711e+09);
INSERT INTO "updates" VALUES(500082,1.79820005903001189232e+09);
INSERT INTO "updates" VALUES(500083,1.79820005923001194e+09);
INSERT INTO "updates" VALUES(500084,1.79820005943001198769e+09);
INSERT INTO "updates" VALUES(500085,1.79820005963001203533e+09);
INSERT INTO "updates" VALUES(500086,1.79820005983001208298e+09);
INSERT INTO "updates" VALUES(500087,1.79820005983001208298e+09);
INSERT INTO "updates" VALUES(500088,1.79820005983001208298e+09);
INSERT INTO "updates" VALUES(500089,1.79820005983001208298e+09);
INSERT INTO "updates" VALUES(500090,1.79820005983001208298e+09);
INSERT INTO "updates" VALUES(500091,1.79820005983001208298e+09);
INSERT INTO "updates" VALUES(500092,1.79820005983001208298e+09);
INSERT INTO "updates" VALUES(500093,1.79820006003001213075e+09);
INSERT INTO "updates" VALUES(500094,1.79820006023001217844e+09);
INSERT INTO "updates" VALUES(500095,1.79820006443001222606e+09);
INSERT INTO "updates" VALUES(500096,1.79820006463001227383e+09);
INSERT INTO "updates" VALUES(500097,1.79820006483001232147e+09);
INSERT INTO "updates" VALUES(500098,1.79820006503001236916e+09);
INSERT INTO "updates" VALUES(500099,1.79820006503001236916e+09);
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_ended ON tables (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX tables_behind ON tables (id) WHERE behind = 1;
CREATE INDEX mentions_by_user ON mentions (user_id, active);
CREATE INDEX records_by_chat ON records (chat_id, topic, ended_at);
CREATE INDEX outbox_by_chat ON outbox (chat_id, kind, id);
CREATE INDEX tallies_by_user ON tallies (user_id);
CREATE INDEX updates_by_age ON updates (seen_at);
CREATE INDEX played_by_chat ON played (chat_id, played_at);
CREATE INDEX tables_open ON tables (chat_id) WHERE ended_at IS NULL;
CREATE INDEX duels_by_other ON duels (other_id);
CREATE INDEX tables_by_chat ON tables (chat_id, ended_at);
CREATE INDEX table_messages_by_table ON table_messages (table_id);
CREATE INDEX screens_by_message ON screens (chat_id, message_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',33);
COMMIT;
