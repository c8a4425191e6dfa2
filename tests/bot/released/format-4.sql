BEGIN TRANSACTION;
CREATE TABLE bans (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (chat_id, user_id)
);
INSERT INTO "bans" VALUES(-5000000062,5000000060,1798290165.93001);
CREATE TABLE chats (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "chats" VALUES(5000000001,'{"id":5000000001,"language":"en"}');
INSERT INTO "chats" VALUES(5000000002,'{"id":5000000002,"language":"en"}');
INSERT INTO "chats" VALUES(5000000012,'{"id":5000000012,"language":"en","options":{"101":{"target":1}}}');
INSERT INTO "chats" VALUES(-5000000046,'{"id":-5000000046,"language":"en","greeted_at":1798203746.5300047,"menu_at":1798203754.6300075}');
INSERT INTO "chats" VALUES(-5000000062,'{"id":-5000000062,"language":"en","greeted_at":1798203758.9300082}');
INSERT INTO "chats" VALUES(5000000075,'{"id":5000000075,"language":"en"}');
INSERT INTO "chats" VALUES(-5000000086,'{"id":-5000000086,"language":"en","greeted_at":1798203786.3300118}');
INSERT INTO "chats" VALUES(-5000000096,'{"id":-5000000096,"language":"en","greeted_at":1798203792.9300137}');
CREATE TABLE duels (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,
    ahead INTEGER NOT NULL,
    PRIMARY KEY (user_id, chat_id, other_id)
);
INSERT INTO "duels" VALUES(5000000013,0,5000000012,1);
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL, full_until DOUBLE PRECISION NOT NULL DEFAULT 0);
INSERT INTO "heartbeat" VALUES(1,1.79820380200002121924e+09,0.0);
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
INSERT INTO "labels" VALUES(30168789889098662,5000000003,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(30168852262749039,5000000012,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(30168852262749039,5000000013,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(30168852262749039,5000000042,'Zoe','Zoe','zoe');
INSERT INTO "labels" VALUES(-5000000046,5000000043,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000046,5000000044,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000046,5000000054,'Zoe','Zoe','zoe');
INSERT INTO "labels" VALUES(-5000000062,5000000057,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000062,5000000058,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000062,5000000059,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000062,5000000060,'Dan','Dan','dan');
INSERT INTO "labels" VALUES(30168853118151306,5000000075,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(30168853118151306,5000000076,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(30168853118151306,5000000077,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000086,5000000083,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000086,5000000084,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000096,5000000093,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000096,5000000094,'Bob','Bob','bob');
CREATE TABLE leases (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    worker TEXT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, viewer, worker)
);
CREATE TABLE matches (
    table_id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    finished INTEGER NOT NULL
);
INSERT INTO "matches" VALUES(30168789889098662,0,'war',1798200008.4,1);
INSERT INTO "matches" VALUES(30168852262749039,0,'101',1.79820373893000102043e+09,1);
CREATE TABLE mentions (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "mentions" VALUES(30168789889098662,5000000001,0);
INSERT INTO "mentions" VALUES(30168789889098662,5000000002,0);
INSERT INTO "mentions" VALUES(30168789889098662,5000000003,0);
INSERT INTO "mentions" VALUES(30168852262150888,5000000001,1);
INSERT INTO "mentions" VALUES(30168852262150888,5000000002,1);
INSERT INTO "mentions" VALUES(30168852262150888,5000000003,0);
INSERT INTO "mentions" VALUES(30168852262749039,5000000012,0);
INSERT INTO "mentions" VALUES(30168852262749039,5000000013,0);
INSERT INTO "mentions" VALUES(30168852262749039,5000000042,0);
INSERT INTO "mentions" VALUES(30168852701823376,5000000043,1);
INSERT INTO "mentions" VALUES(30168852701823376,5000000044,1);
INSERT INTO "mentions" VALUES(30168852701823376,5000000054,1);
INSERT INTO "mentions" VALUES(30168852910620051,5000000057,1);
INSERT INTO "mentions" VALUES(30168852910620051,5000000058,1);
INSERT INTO "mentions" VALUES(30168852910620051,5000000059,1);
INSERT INTO "mentions" VALUES(30168852910620051,5000000060,0);
INSERT INTO "mentions" VALUES(30168853118151306,5000000075,1);
INSERT INTO "mentions" VALUES(30168853118151306,5000000076,1);
INSERT INTO "mentions" VALUES(30168853118151306,5000000077,1);
INSERT INTO "mentions" VALUES(30168853375869844,5000000083,1);
INSERT INTO "mentions" VALUES(30168853375869844,5000000084,1);
INSERT INTO "mentions" VALUES(30168853488106128,5000000093,1);
INSERT INTO "mentions" VALUES(30168853488106128,5000000094,1);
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
INSERT INTO "moves" VALUES(30168852701823376,1,'10S',1);
INSERT INTO "moves" VALUES(30168852701823376,2,'10C',1);
INSERT INTO "moves" VALUES(30168852701823376,3,'8C',1);
INSERT INTO "moves" VALUES(30168852910620051,1,'7S',1);
INSERT INTO "moves" VALUES(30168852910620051,2,'10S',1);
INSERT INTO "moves" VALUES(30168852910620051,3,'10H',1);
INSERT INTO "moves" VALUES(30168852910620051,4,'9S',1);
INSERT INTO "moves" VALUES(30168853118151306,1,'2@7H',1);
INSERT INTO "moves" VALUES(30168853118151306,2,'0@take',1);
INSERT INTO "moves" VALUES(30168853375869844,1,'flip',1);
INSERT INTO "moves" VALUES(30168853488106128,1,'flip',1);
INSERT INTO "moves" VALUES(30168853488106128,2,'flip',1);
CREATE TABLE origin (id TEXT PRIMARY KEY, stamp TEXT NOT NULL);
INSERT INTO "origin" VALUES('01c531cd5aca8c7f','');
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id BIGINT NOT NULL,
    kind INTEGER NOT NULL,
    merge_key TEXT NOT NULL,
    data TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(23,-5000000046,4,'20','{"notice":{"type":"GameMenu","key":"choose-game"},"language":"en","asker":5000000054,"sent_at":1798203758.9300082}');
INSERT INTO "outbox" VALUES(40,-5000000062,4,'26','{"notice":{"type":"Vote","table_id":30168852910620051,"at":6,"players":[{"name":"Ann","robot":0,"left":false},{"name":"Bob","robot":0,"left":false},{"name":"Cat","robot":0,"left":false},{"name":"Dan","robot":0,"left":true}],"by":0,"target":null},"language":"en","asker":5000000057,"table_id":30168852910620051,"sent_at":1798203774.4300125}');
INSERT INTO "outbox" VALUES(50,-5000000096,2,'','11');
CREATE TABLE parties (
    id BIGINT PRIMARY KEY,
    table_id BIGINT NOT NULL UNIQUE,
    code TEXT UNIQUE,
    data TEXT NOT NULL
);
INSERT INTO "parties" VALUES(30168789889098662,30168852262150888,'hc2omuxejwt7enyntytcoe3f','{"id":30168789889098662,"home":{"type":"link","code":"hc2omuxejwt7enyntytcoe3f"},"table_id":30168852262150888,"members":[{"person":{"id":5000000001,"name":"Ann","language":"en","reachable":true,"follows_app":true},"has_played":true},{"person":{"id":5000000002,"name":"Bob","language":"en","reachable":true,"follows_app":true},"has_played":true},{"person":{"id":5000000003,"name":"Cat","language":"en","reachable":true,"follows_app":true},"is_ready":false,"has_played":true,"was_asked":true}]}');
INSERT INTO "parties" VALUES(30168852262749039,30168852262749039,'6vhopaomox3dnwcqtee2gaaw','{"id":30168852262749039,"home":{"type":"link","code":"6vhopaomox3dnwcqtee2gaaw"},"table_id":30168852262749039,"members":[{"person":{"id":5000000012,"name":"Ann","language":"en","reachable":true,"follows_app":true},"has_played":true},{"person":{"id":5000000013,"name":"Bob","language":"en","reachable":true,"follows_app":true},"has_played":true},{"person":{"id":5000000042,"name":"Zoe","language":"en","reachable":true,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168852701823376,30168852701823376,NULL,'{"id":30168852701823376,"home":{"type":"group","chat_id":-5000000046,"title":"Family"},"table_id":30168852701823376,"members":[{"person":{"id":5000000043,"name":"Ann","language":"en","reachable":true,"follows_app":true}},{"person":{"id":5000000044,"name":"Bob","language":"en","reachable":true,"follows_app":true}},{"person":{"id":5000000054,"name":"Zoe","language":"en","reachable":true,"follows_app":true}}],"to_remove":[5000000044]}');
INSERT INTO "parties" VALUES(30168852910620051,30168852910620051,NULL,'{"id":30168852910620051,"home":{"type":"group","chat_id":-5000000062,"title":"Family"},"table_id":30168852910620051,"members":[{"person":{"id":5000000057,"name":"Ann","language":"en","reachable":true,"follows_app":true}},{"person":{"id":5000000058,"name":"Bob","language":"en","reachable":true,"follows_app":true}},{"person":{"id":5000000059,"name":"Cat","language":"en","reachable":true,"follows_app":true}}],"removed":[5000000060]}');
INSERT INTO "parties" VALUES(30168853118151306,30168853118151306,'vw7boiuw2uruuqvsjrv6n3je','{"id":30168853118151306,"home":{"type":"link","code":"vw7boiuw2uruuqvsjrv6n3je"},"table_id":30168853118151306,"members":[{"person":{"id":5000000075,"name":"Ann","language":"en","reachable":true,"follows_app":true}},{"person":{"id":5000000076,"name":"Bob","language":"en","reachable":true,"follows_app":true}},{"person":{"id":5000000077,"name":"Cat","language":"en","reachable":true,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168853375869844,30168853375869844,NULL,'{"id":30168853375869844,"home":{"type":"group","chat_id":-5000000086,"title":"Family"},"table_id":30168853375869844,"members":[{"person":{"id":5000000083,"name":"Ann","language":"en","reachable":true,"follows_app":true}},{"person":{"id":5000000084,"name":"Bob","language":"en","reachable":true,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168853488106128,30168853488106128,NULL,'{"id":30168853488106128,"home":{"type":"group","chat_id":-5000000096,"title":"Family"},"table_id":30168853488106128,"members":[{"person":{"id":5000000093,"name":"Ann","language":"en","reachable":true,"follows_app":true}},{"person":{"id":5000000094,"name":"Bob","language":"en","reachable":true,"follows_app":true}}]}');
CREATE TABLE people (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "people" VALUES(5000000001,'{"id":5000000001,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000002,'{"id":5000000002,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000003,'{"id":5000000003,"name":"Cat","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000012,'{"id":5000000012,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000013,'{"id":5000000013,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000042,'{"id":5000000042,"name":"Zoe","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000043,'{"id":5000000043,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000044,'{"id":5000000044,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000054,'{"id":5000000054,"name":"Zoe","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000057,'{"id":5000000057,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000058,'{"id":5000000058,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000059,'{"id":5000000059,"name":"Cat","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000060,'{"id":5000000060,"name":"Dan","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000075,'{"id":5000000075,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000076,'{"id":5000000076,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000077,'{"id":5000000077,"name":"Cat","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000083,'{"id":5000000083,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000084,'{"id":5000000084,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000093,'{"id":5000000093,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000094,'{"id":5000000094,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
CREATE TABLE played (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL, played_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, chat_id, game)
);
INSERT INTO "played" VALUES(5000000001,0,'war',1798200004.2);
INSERT INTO "played" VALUES(5000000002,0,'war',1798200004.2);
INSERT INTO "played" VALUES(5000000003,0,'war',1798200004.2);
INSERT INTO "played" VALUES(5000000012,0,'101',1.79820372320000028605e+09);
INSERT INTO "played" VALUES(5000000013,0,'101',1.79820372320000028605e+09);
INSERT INTO "played" VALUES(5000000043,-5000000046,'',1.79820374893000102045e+09);
INSERT INTO "played" VALUES(5000000044,-5000000046,'',1.79820375223000192646e+09);
INSERT INTO "played" VALUES(5000000043,-5000000046,'maumau',1.79820375283000206947e+09);
INSERT INTO "played" VALUES(5000000044,-5000000046,'maumau',1.79820375283000206947e+09);
INSERT INTO "played" VALUES(5000000054,-5000000046,'',1.79820375703000378611e+09);
INSERT INTO "played" VALUES(5000000057,-5000000062,'',1.79820376133000445371e+09);
INSERT INTO "played" VALUES(5000000058,-5000000062,'',1.79820376463000535967e+09);
INSERT INTO "played" VALUES(5000000059,-5000000062,'',1.79820376483000540735e+09);
INSERT INTO "played" VALUES(5000000060,-5000000062,'',1.79820376503000545504e+09);
INSERT INTO "played" VALUES(5000000057,-5000000062,'hundred',1.79820376543000555033e+09);
INSERT INTO "played" VALUES(5000000058,-5000000062,'hundred',1.79820376543000555033e+09);
INSERT INTO "played" VALUES(5000000059,-5000000062,'hundred',1.79820376543000555033e+09);
INSERT INTO "played" VALUES(5000000060,-5000000062,'hundred',1.79820376543000555033e+09);
INSERT INTO "played" VALUES(5000000075,0,'durak',1.79820377413000798225e+09);
INSERT INTO "played" VALUES(5000000076,0,'durak',1.79820377413000798225e+09);
INSERT INTO "played" VALUES(5000000077,0,'durak',1.79820377413000798225e+09);
INSERT INTO "played" VALUES(5000000083,-5000000086,'',1.79820378873000812523e+09);
INSERT INTO "played" VALUES(5000000084,-5000000086,'',1.79820379203000903127e+09);
INSERT INTO "played" VALUES(5000000083,-5000000086,'kings',1.79820379243000912669e+09);
INSERT INTO "played" VALUES(5000000084,-5000000086,'kings',1.79820379243000912669e+09);
INSERT INTO "played" VALUES(5000000093,-5000000096,'',1798203795.33001);
INSERT INTO "played" VALUES(5000000094,-5000000096,'',1.79820379863001084327e+09);
INSERT INTO "played" VALUES(5000000093,-5000000096,'war',1.79820379903001093869e+09);
INSERT INTO "played" VALUES(5000000094,-5000000096,'war',1.79820379903001093869e+09);
CREATE TABLE receipts (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    wait_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    failed INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);
INSERT INTO "receipts" VALUES(30168789889098662,0,1,1.79820000503000092511e+09,0);
INSERT INTO "receipts" VALUES(30168852262749039,5000000013,27,1.79820373633000469204e+09,0);
INSERT INTO "receipts" VALUES(30168852262749039,5000000012,26,1.7982037355000047683e+09,0);
INSERT INTO "receipts" VALUES(30168852701823376,5000000044,3,1.79820375443000745772e+09,0);
INSERT INTO "receipts" VALUES(30168852701823376,5000000043,2,1.79820375423000741003e+09,0);
INSERT INTO "receipts" VALUES(30168852910620051,5000000059,5,1798203765.93001,0);
INSERT INTO "receipts" VALUES(30168852910620051,5000000057,3,1798203765.53001,0);
INSERT INTO "receipts" VALUES(30168852910620051,5000000058,4,1798203765.73001,0);
INSERT INTO "receipts" VALUES(30168852910620051,5000000060,2,1798203765.33001,0);
INSERT INTO "receipts" VALUES(30168853118151306,5000000077,5,1.79820378633001184466e+09,0);
INSERT INTO "receipts" VALUES(30168853118151306,5000000075,2,1.7982037759300117493e+09,0);
INSERT INTO "receipts" VALUES(30168853118151306,5000000076,6,1.79820378633001184466e+09,0);
INSERT INTO "receipts" VALUES(30168853375869844,0,1,1.79820379253001356124e+09,0);
INSERT INTO "receipts" VALUES(30168853488106128,0,1,1.79820379913001537324e+09,0);
CREATE TABLE records (
    table_id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "records" VALUES(30168789889098662,30168789889098662,0,1798200008.4,'koloda record 1
game: war
seats: 3
options: deck=36 low_beats_ace=false max_tricks=10000 pickup=shuffled tie_down=0 winners=1
seed: d07f5c0c332f8b1224083fd22b902f8911e81818f8c99d5d5d9831957504d90e
commitment: f466e9c2bb717509a295e697a00169cc80565c5ae5918d2843e78755ab926a0c
moves: flip*117
digest: e0e1adf179a2e597972f28d6a844211840646b0b28ae028be61e4c839df743b2
');
INSERT INTO "records" VALUES(30168852262749039,30168852262749039,0,1.79820373893000102043e+09,'koloda record 2
game: 101
seats: 2
options: deck=36 hand=5 knockout=false target=1
seed: 9b540d6b8f0be21124179c3dd9f73817ce6e118d264aad6cb6dd210faf94acd3
commitment: 3b1506bc17d8b5b515981406e518591accffa6700bcc1d141d947d16908d47bd
moves: QD>S QS>S draw 9S 9C JC QH>S draw*3 8S 8D 7D draw 9D 9H draw JH 6H KH
  7H draw*2 7S KS KC KD AD
digest: bec5d6c1ce31174a7e3ef0526624e2ef0e35972f2c579f4c7c42ef1571a68f2e
');
CREATE TABLE restores (id INTEGER PRIMARY KEY);
CREATE TABLE screens (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    posting INTEGER NOT NULL,
    is_photo INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);
INSERT INTO "screens" VALUES(30168789889098662,5000000002,5000000002,17,2,1);
INSERT INTO "screens" VALUES(30168789889098662,5000000003,5000000003,19,2,1);
INSERT INTO "screens" VALUES(30168789889098662,5000000001,5000000001,21,4,1);
INSERT INTO "screens" VALUES(30168852262150888,5000000001,5000000001,25,0,0);
INSERT INTO "screens" VALUES(30168852262150888,5000000002,5000000002,22,0,0);
INSERT INTO "screens" VALUES(30168852262749039,5000000013,5000000013,18,2,0);
INSERT INTO "screens" VALUES(30168852262749039,5000000012,5000000012,20,2,0);
INSERT INTO "screens" VALUES(30168852701823376,5000000043,5000000043,10,1,0);
INSERT INTO "screens" VALUES(30168852701823376,0,-5000000046,10,1,1);
INSERT INTO "screens" VALUES(30168852910620051,5000000059,5000000059,10,0,0);
INSERT INTO "screens" VALUES(30168852910620051,5000000057,5000000057,8,3,0);
INSERT INTO "screens" VALUES(30168852910620051,5000000058,5000000058,8,0,0);
INSERT INTO "screens" VALUES(30168852910620051,5000000060,5000000060,8,0,0);
INSERT INTO "screens" VALUES(30168852910620051,0,-5000000062,12,1,1);
INSERT INTO "screens" VALUES(30168852701823376,5000000044,5000000044,10,1,0);
INSERT INTO "screens" VALUES(30168853118151306,5000000075,5000000075,11,3,0);
INSERT INTO "screens" VALUES(30168853118151306,5000000076,5000000076,21,3,0);
INSERT INTO "screens" VALUES(30168853118151306,5000000077,5000000077,25,3,0);
INSERT INTO "screens" VALUES(30168853375869844,0,-5000000086,11,1,1);
INSERT INTO "screens" VALUES(30168853488106128,0,-5000000096,13,1,1);
CREATE TABLE stats (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    solo INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL, contests INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, game, solo)
);
INSERT INTO "stats" VALUES(5000000001,'war',0,1,0,0,0,0);
INSERT INTO "stats" VALUES(5000000002,'war',0,1,0,0,0,0);
INSERT INTO "stats" VALUES(5000000003,'war',0,1,1,1,0,0);
INSERT INTO "stats" VALUES(5000000012,'101',0,1,0,0,0,0);
INSERT INTO "stats" VALUES(5000000013,'101',0,1,1,1,0,0);
CREATE TABLE table_messages (
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    table_id BIGINT NOT NULL,
    PRIMARY KEY (chat_id, message_id)
);
INSERT INTO "table_messages" VALUES(5000000002,20,30168852262150888);
INSERT INTO "table_messages" VALUES(5000000003,22,30168852262150888);
INSERT INTO "table_messages" VALUES(5000000042,9,30168852262749039);
INSERT INTO "table_messages" VALUES(-5000000046,22,30168852701823376);
INSERT INTO "table_messages" VALUES(5000000060,12,30168852910620051);
INSERT INTO "table_messages" VALUES(-5000000062,21,30168852910620051);
INSERT INTO "table_messages" VALUES(-5000000062,26,30168852910620051);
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
INSERT INTO "tables" VALUES(30168789889098662,0,0,7,NULL,1798200008.4,0,0,'{"id":30168789889098662,"version":7,"settings":{"game":"war","level":"normal","fills_up":true,"language":"en","turn_seconds":60,"pictures":true},"phase":"finished","lobby":{},"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":117,"own_moves":117,"post":{"number":4,"demanded":4,"at":1798200008.4}},{"person":{"id":5000000002,"name":"Bob","language":"en","reachable":true,"follows_app":true},"moves":117,"own_moves":117,"pressed_at":1798200004.0,"post":{"number":2,"demanded":2,"at":1798200004.2}},{"person":{"id":5000000003,"name":"Cat","language":"en","reachable":true,"follows_app":true},"moves":117,"own_moves":117,"pressed_at":1798200004.0,"post":{"number":2,"demanded":2,"at":1798200004.2}}],"match":{"seed":"0H9cDDMvixIkCD/SK5AviRHoGBj4yZ1dXZgxlXUE2Q4=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"f466e9c2bb717509a295e697a00169cc80565c5ae5918d2843e78755ab926a0c","state":{"game":"war","laid":278,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[[],[],["8D","9S","AS","6H","8S","QH","AC","7H","6C","QD","JS","AH","JC","JH","KC","JD","9H","AD","KD","QS","10C","KS","6S","10D","8C","QC","7C","6D","9D","7S","9C","KH","7D","8H","10H","10S"]],"leftover":[],"dealer":1,"lasted":[117,20,117],"tricks":117,"over":true,"last_trick":{"showings":[[[2,"10S"],[0,"10H"]]],"taker":2,"walkover":true}},"number":117,"events":[{"kind":"take","seat":2,"card":"10S","count":2,"serial":1,"move":117},{"kind":"drop-out","seat":0,"serial":2,"move":117}],"moved_at":1798200008.4,"pace":"finish","auto_steps":1,"dealt_at":1798200004.2,"places":[2,3,1],"tally":[[2,1]]},"last_id":1,"ended_at":1798200008.4,"post":{}}',30168789889098662);
INSERT INTO "tables" VALUES(30168852262150888,0,0,2,1.79820384020000386239e+09,NULL,0,0,'{"id":30168852262150888,"version":2,"ordinal":2,"settings":{"game":"war","level":"normal","fills_up":true,"language":"en","turn_seconds":60,"pictures":true},"lobby":{"opened_at":1798203720.2000039,"visitors":[5000000001,5000000002,5000000003]},"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","reachable":true,"follows_app":true},"post":{}},{"person":{"id":5000000002,"name":"Bob","language":"en","reachable":true,"follows_app":true},"post":{}}],"timers":[{"what":"idle-lobby","at":1798203840.2000039},{"what":"lobby","at":1798290120.2000039}],"date_offset":2.399996280670166,"post":{}}',30168789889098662);
INSERT INTO "tables" VALUES(30168852262749039,0,0,32,NULL,1.79820373893000102043e+09,0,0,'{"id":30168852262749039,"version":32,"settings":{"game":"101","options":{"target":1},"level":"normal","fills_up":true,"language":"en","turn_seconds":60,"pictures":true},"phase":"finished","lobby":{},"seats":[{"person":{"id":5000000012,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":9,"own_moves":9,"pressed_at":1798203735.7000048,"is_new":true,"tips":true,"post":{"number":2,"demanded":2,"at":1798203720.800004}},{"person":{"id":5000000013,"name":"Bob","language":"en","reachable":true,"follows_app":true},"moves":17,"own_moves":17,"pressed_at":1798203736.5300047,"is_new":true,"tips":true,"post":{"number":2,"demanded":2,"at":1798203720.800004}}],"match":{"seed":"m1QNa48L4hEkF5w92fc4F85uEY0mSq1stt0hD6+UrNM=","options":{"deck":36,"hand":5,"target":1,"knockout":false},"commitment":"3b1506bc17d8b5b515981406e518591accffa6700bcc1d141d947d16908d47bd","state":{"game":"101","laid":20,"capped":false,"hands":[["6S","10S","AS","8H","10D","JD","6C","7C","8C","10C"],[]],"stock":["AC","AH","QC","10H","6D"],"pile":["JS","QD","QS","9S","9C","JC","QH","8S","8D","7D","9D","9H","JH","6H","KH","7H","7S","KS","KC","KD","AD"],"dealer":0,"turn":null,"totals":[78,0],"called":null,"drawn":null,"stuck":{"1":["7H",null]},"round_moves":28,"last_round":{"number":1,"ending":{"kind":"out","seat":1,"card":"AD"},"hands":[["6S","10S","AS","8H","10D","JD","6C","7C","8C","10C"],[]],"points":[78,0],"scores":[78,0],"effects":[],"reset":[],"knocked_out":[]},"totals_by_round":[[78,0]],"options":{"deck":36,"hand":5,"target":1,"knockout":false},"covering":false,"out_in_round":{}},"number":28,"events":[{"kind":"lay","seat":1,"card":"7S","serial":27,"move":24,"mover":1},{"kind":"penalty","seat":0,"count":2,"serial":28,"move":24,"mover":1},{"kind":"lay","seat":1,"card":"KS","serial":29,"move":25,"mover":1},{"kind":"penalty","seat":0,"count":4,"serial":30,"move":25,"mover":1},{"kind":"lay","seat":1,"card":"KC","serial":31,"move":26,"mover":1},{"kind":"lay","seat":0,"card":"KD","serial":32,"move":27,"mover":0},{"kind":"lay","seat":1,"card":"AD","serial":33,"move":28,"mover":1},{"kind":"skip","seat":0,"serial":34,"move":28,"mover":1}],"moved_at":1798203736.5300047,"dealt_at":1798203720.800004,"places":[2,1],"tally":[[1,1]]},"last_id":27,"date_offset":2.399996280670166,"ended_at":1798203738.930001,"post":{}}',30168852262749039);
INSERT INTO "tables" VALUES(30168852701823376,-5000000046,0,11,1.79821815443000745772e+09,NULL,0,0,'{"id":30168852701823376,"version":11,"settings":{"game":"maumau","options":{"target":1},"level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798203746.5300047,"visitors":[5000000043,5000000044],"usual_length":{"target":100}},"seats":[{"person":{"id":5000000043,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798203754.4300075,"is_new":true,"tips":true,"post":{"number":1,"demanded":1,"at":1798203749.8300056}},{"person":{"id":5000000044,"name":"Bob","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798203752.9300065,"is_new":true,"tips":true,"post":{"number":1}},{"robot":1,"moves":1,"post":{}}],"match":{"seed":"I3yxH10QjPJZMCY5OLNwobV2n6DxSD+VqQ2d8vEw1g8=","options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"commitment":"947b01b00257a47222dc4cf792479a512178bdc4b8f1c615286eee703102b15d","state":{"game":"maumau","laid":3,"capped":false,"hands":[["8S","QH","7D","QD"],["QS","8H","9D","JD"],["9S","9C","JC","AC"]],"stock":["7C","JS","KH","AD","KS","7H","8D","9H","10H","10D","JH","KC","AH","AS","KD","QC"],"pile":["7S","10S","10C","8C"],"dealer":0,"turn":1,"totals":[0,0,0],"called":null,"drawn":null,"stuck":{},"round_moves":3,"last_round":null,"totals_by_round":[],"options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"direction":1,"owed":0},"number":3,"events":[{"kind":"lay","seat":1,"card":"10S","serial":1,"move":1,"mover":1},{"kind":"lay","seat":2,"card":"10C","serial":2,"move":2,"mover":2},{"kind":"lay","seat":0,"card":"8C","serial":3,"move":3,"mover":0}],"moved_at":1798203754.4300075,"dealt_at":1798203750.4300058},"waits":[{"id":3,"what":"move","seat":1,"since":1798203754.4300075,"stopwatch":{"started_at":1798203754.4300075},"delivery":"done","deadline":1798232554.4300075,"nudged":true}],"last_id":3,"date_offset":2.399996280670166,"post":{"number":1,"demanded":1,"at":1798203750.4300058}}',30168852701823376);
INSERT INTO "tables" VALUES(30168852910620051,-5000000062,0,13,1.79821816613001012798e+09,NULL,0,0,'{"id":30168852910620051,"version":13,"settings":{"game":"hundred","level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798203758.9300082,"visitors":[5000000057,5000000058,5000000059,5000000060]},"seats":[{"person":{"id":5000000057,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798203765.73001,"is_new":true,"tips":true,"post":{"number":3,"demanded":3,"at":1798203762.6300092}},{"person":{"id":5000000058,"name":"Bob","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798203765.93001,"is_new":true,"tips":true,"post":{}},{"person":{"id":5000000059,"name":"Cat","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798203765.33001,"is_new":true,"tips":true,"sleep":{"until":1798236166.1300101,"renews_at":1798275766.1300101},"post":{}},{"person":{"id":5000000060,"name":"Dan","language":"en","reachable":true,"follows_app":true},"presence":"left","exit":"removed","moves":1,"own_moves":1,"pressed_at":1798203765.53001,"is_new":true,"tips":true,"post":{}}],"match":{"seed":"9QrmlRTajGWc4rEMzNrr+ZDRmDiw1+wLPpeBjsuWxNs=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"commitment":"3f0edfd9059773317f8605bced05bc1acb2f869dc7d9093878a806412b169f62","state":{"game":"hundred","laid":4,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"hands":[["QH","AH","10D","KD","QC","KC","AC"],["JS","AS","7H","8H","JH","AD","7C"],["8S","KS","9H","7D","9D","10C","JC"],["QS","KH","8D","JD","QD","8C","9C"]],"dealer":1,"turn":2,"lives":[1,1,1,1],"pile":["7S","10S","10H","9S"],"total":36,"round":1,"last_round":null,"out_in_round":{}},"number":4,"events":[{"kind":"add","seat":2,"card":"7S","count":7,"serial":1,"move":1,"mover":2},{"kind":"add","seat":3,"card":"10S","count":17,"serial":2,"move":2,"mover":3},{"kind":"add","seat":0,"card":"10H","count":27,"serial":3,"move":3,"mover":0},{"kind":"add","seat":1,"card":"9S","count":36,"serial":4,"move":4,"mover":1}],"moved_at":1798203765.93001,"dealt_at":1798203763.0300093},"vote":{"id":6,"by":0,"target":null,"until":1798218166.1300101},"waits":[{"id":5,"what":"move","seat":2,"since":1798203765.93001,"stopwatch":{"used":0.20000004768371582}}],"last_id":6,"date_offset":2.399996280670166,"post":{"number":1,"demanded":1,"at":1798203763.0300093}}',30168852910620051);
INSERT INTO "tables" VALUES(30168853118151306,0,0,8,1.79820738633001184466e+09,NULL,0,0,'{"id":30168853118151306,"version":8,"settings":{"game":"durak","level":"normal","series":"at-fool","fills_up":true,"language":"en","turn_seconds":0,"pictures":true},"phase":"playing","lobby":{"opened_at":1798203771.3300116,"visitors":[5000000075,5000000076,5000000077]},"seats":[{"person":{"id":5000000075,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798203781.1300118,"is_new":true,"tips":true,"post":{"number":3,"demanded":3,"at":1798203771.7300117}},{"person":{"id":5000000076,"name":"Bob","language":"en","reachable":true,"follows_app":true},"pressed_at":1798203771.7300117,"is_new":true,"tips":true,"post":{"number":3,"demanded":3,"at":1798203786.3300118}},{"person":{"id":5000000077,"name":"Cat","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798203775.9300117,"is_new":true,"tips":true,"post":{"number":3,"demanded":3,"at":1798203786.3300118}}],"match":{"seed":"wKEnHlhmJ5I4qvhOWAVtjy+o7dCUupeuixVELuLbYRo=","options":{"deck":36,"transfer":false,"neighbours":false,"teams":false,"first":null},"commitment":"179bff945059b2065d3f3c4b0c9a4f06963f6c0650c5b218572eae5d121949da","state":{"game":"durak","laid":1,"capped":false,"options":{"deck":36,"transfer":false,"neighbours":false,"teams":false,"first":null},"hands":[["KS","QH","KH","JD","7C","KC"],["10S","QS","AS","8H","AD","8C"],["JH","6D","10D","9C","10C"]],"stock":["9H","6C","7D","9S","JS","9D","10H","8S","KD","8D","AC","QC","6H","JC","6S","7S","AH","QD"],"trump":"QD","leader":2,"defender":0,"known":[[],[],[]],"table":[["7H",null]],"taking":true,"passed":[],"discards":[],"bout":1,"out_in_bout":{},"moves":2,"over":false,"last_bout":null,"attacks":[[2,"7H"]],"defending_seat":null},"number":2,"events":[{"kind":"lead","seat":2,"card":"7H","serial":1,"move":1,"mover":2},{"kind":"take","seat":0,"serial":2,"move":2,"mover":0}],"moved_at":1798203781.1300118,"dealt_at":1798203771.7300117},"waits":[{"id":5,"what":"offer","seat":2,"since":1798203786.3300118,"stopwatch":{"started_at":1798203786.3300118},"deadline":1798207386.3300118,"nudged":true,"is_hurried":true},{"id":6,"what":"offer","seat":1,"since":1798203786.3300118,"stopwatch":{"started_at":1798203786.3300118},"deadline":1798207386.3300118,"nudged":true,"is_hurried":true}],"last_id":6,"date_offset":2.399996280670166,"post":{}}',30168853118151306);
INSERT INTO "tables" VALUES(30168853375869844,-5000000086,0,6,1.79820739293001365666e+09,NULL,0,0,'{"id":30168853375869844,"version":6,"settings":{"game":"kings","level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798203786.3300118,"visitors":[5000000083,5000000084]},"seats":[{"person":{"id":5000000083,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798203792.9300137,"flip_date":1798203795.13001,"post":{"number":1,"demanded":1,"at":1798203789.6300128}},{"person":{"id":5000000084,"name":"Bob","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"post":{}}],"match":{"seed":"aXM6kkfVj6PFUBgwA3JVX9I18Rgp+ziMIuRMtjfwEhA=","options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"commitment":"8d4a9b62d59215af5227dfa43553aec537acaf46c8c01a904b7154eaee38c505","state":{"game":"kings","laid":9,"capped":false,"options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"piles":[["4D","9H","9C","QH","9D","2S","9S","KD","QC","KH","4C","6C","6S","10S","2H","JH","KS","5C","8D","3H","5H","AS","KC","6D","8C","10D","7H","JD","10C","5S","4H","10H","2D","8H","5D","QD","8S","QS","7S","6H","AH","3S","2C","AD","4S","JS"],["KD","8C","4C","2H","6C","7C","JC","JH","4H","4S","QH","7S","5H","4D","QD","3C","9D","9C","2D","JS","10C","10S","KH","7D","KC","AS","6S","8D","5S","JD","9H","QC","6H","QS","8S","AD","7H","3D","6D","9S","5C","10D","8H","3S","3H","5D","AH","KS","2C","JC","10H","7D","2S","7C","AC","3C","AC","3D"]],"turn":1,"tricks":1,"last_trick":{"cards":["JC","10H","7D","2S","7C","AC","3C","AC","3D"],"taker":1,"decisive":5,"laid_by":[0,1,0,1,0,1,0,0,0]}},"number":1,"events":[{"kind":"take","seat":1,"card":"AC","count":9,"serial":1,"move":1}],"moved_at":1798203792.7300136,"on_break":true,"dealt_at":1798203790.0300128},"waits":[{"id":2,"what":"flip","seat":null,"since":1798203792.7300136,"stopwatch":{"used":0.20000004768371582}}],"timers":[{"what":"break","at":1798207392.9300137}],"last_id":2,"date_offset":2.399996280670166,"post":{"number":1,"demanded":1,"at":1798203790.0300128}}',30168853375869844);
INSERT INTO "tables" VALUES(30168853488106128,-5000000096,0,7,1.79820380573001646997e+09,NULL,1,0,'{"id":30168853488106128,"version":7,"settings":{"game":"war","level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798203792.9300137,"visitors":[5000000093,5000000094]},"seats":[{"person":{"id":5000000093,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":2,"own_moves":2,"post":{"number":1,"demanded":1,"at":1798203796.2300146}},{"person":{"id":5000000094,"name":"Bob","language":"en","reachable":true,"follows_app":true},"moves":2,"own_moves":2,"post":{}}],"match":{"seed":"tAVCD7Fpd57ftbk0JAUVf1SxLq5i0R6IfrB2bRh3+MY=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"aaaff77d4fb2ffff8a68246eb8d8741c92e0e80cca4e47adbb9141ae5ebc82b1","state":{"game":"war","laid":4,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["10H","QS","KC","AD","10S","6H","7H","10C","JC","6C","9S","AC","KS","7C","QC","9C","9D","AH"],["8C","QH","9H","JS","6D","7D","6S","8D","JH","KD","JD","8S","10D","AS","8H","QD","7S","KH"]],"leftover":[],"dealer":1,"lasted":[2,2],"tricks":2,"over":false,"last_trick":{"showings":[[[0,"7S"],[1,"KH"]]],"taker":1,"walkover":false}},"number":2,"events":[{"kind":"take","seat":0,"card":"AH","count":2,"serial":1,"move":1},{"kind":"take","seat":1,"card":"KH","count":2,"serial":2,"move":2}],"moved_at":1798203802.5300164,"pace":"auto","auto_steps":2,"dealt_at":1798203796.6300147},"timers":[{"what":"auto-step","at":1798203805.7300165}],"last_id":1,"date_offset":2.399996280670166,"post":{"number":1,"demanded":1,"at":1798203796.6300147}}',30168853488106128);
CREATE TABLE tallies (
    chat_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL, contests INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0, points INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, period, game, user_id)
);
INSERT INTO "tallies" VALUES(30168789889098662,'evening','war',5000000001,1,0,0,0,0);
INSERT INTO "tallies" VALUES(30168789889098662,'evening','war',5000000002,1,0,0,0,0);
INSERT INTO "tallies" VALUES(30168789889098662,'evening','war',5000000003,1,1,0,0,0);
INSERT INTO "tallies" VALUES(30168852262749039,'evening','101',5000000012,1,0,0,0,0);
INSERT INTO "tallies" VALUES(30168852262749039,'evening','101',5000000013,1,1,0,0,1);
CREATE TABLE updates (id BIGINT PRIMARY KEY, seen_at DOUBLE PRECISION NOT NULL);
INSERT INTO "updates" VALUES(500001,1798200004.0);
INSERT INTO "updates" VALUES(500002,1798200004.0);
INSERT INTO "updates" VALUES(500003,1798200004.0);
INSERT INTO "updates" VALUES(500004,1798200004.0);
INSERT INTO "updates" VALUES(500005,1798200004.0);
INSERT INTO "updates" VALUES(500006,1798200004.0);
INSERT INTO "updates" VALUES(500007,1798200004.2);
INSERT INTO "updates" VALUES(500008,1798200008.4);
INSERT INTO "updates" VALUES(500009,1.79820372260000014303e+09);
INSERT INTO "updates" VALUES(500010,1.79820372280000019072e+09);
INSERT INTO "updates" VALUES(500011,1.79820372280000019072e+09);
INSERT INTO "updates" VALUES(500012,1.79820372280000019072e+09);
INSERT INTO "updates" VALUES(500013,1.79820372280000019072e+09);
INSERT INTO "updates" VALUES(500014,1.79820372280000019072e+09);
INSERT INTO "updates" VALUES(500015,1.7982037230000002384e+09);
INSERT INTO "updates" VALUES(500016,1.79820372320000028605e+09);
INSERT INTO "updates" VALUES(500017,1.79820372740000033375e+09);
INSERT INTO "updates" VALUES(500018,1.79820372760000038144e+09);
INSERT INTO "updates" VALUES(500019,1.79820372780000042912e+09);
INSERT INTO "updates" VALUES(500020,1.7982037280000004769e+09);
INSERT INTO "updates" VALUES(500021,1.79820372820000052454e+09);
INSERT INTO "updates" VALUES(500022,1.79820372840000057218e+09);
INSERT INTO "updates" VALUES(500023,1.79820372863000130648e+09);
INSERT INTO "updates" VALUES(500024,1.79820372883000135426e+09);
INSERT INTO "updates" VALUES(500025,1.7982037290300014019e+09);
INSERT INTO "updates" VALUES(500026,1.79820372966000127787e+09);
INSERT INTO "updates" VALUES(500027,1.79820372986000132564e+09);
INSERT INTO "updates" VALUES(500028,1.79820373069000124938e+09);
INSERT INTO "updates" VALUES(500029,1.79820373089000129702e+09);
INSERT INTO "updates" VALUES(500030,1.79820373172000122071e+09);
INSERT INTO "updates" VALUES(500031,1.79820373275000119214e+09);
INSERT INTO "updates" VALUES(500032,1.79820373295000123978e+09);
INSERT INTO "updates" VALUES(500033,1.79820373315000128743e+09);
INSERT INTO "updates" VALUES(500034,1.79820373465000224108e+09);
INSERT INTO "updates" VALUES(500035,1.79820373485000228885e+09);
INSERT INTO "updates" VALUES(500036,1.79820373505000233654e+09);
INSERT INTO "updates" VALUES(500037,1.79820373525000238418e+09);
INSERT INTO "updates" VALUES(500038,1.79820373584000110624e+09);
INSERT INTO "updates" VALUES(500039,1.79820373687000107766e+09);
INSERT INTO "updates" VALUES(500040,1.798203737900001049e+09);
INSERT INTO "updates" VALUES(500041,1.79820373810000109669e+09);
INSERT INTO "updates" VALUES(500042,1.79820373893000102043e+09);
INSERT INTO "updates" VALUES(500043,1.79820374893000102045e+09);
INSERT INTO "updates" VALUES(500044,1.79820374893000102045e+09);
INSERT INTO "updates" VALUES(500045,1.79820374893000102045e+09);
INSERT INTO "updates" VALUES(500046,1.79820374893000102045e+09);
INSERT INTO "updates" VALUES(500047,1.79820374893000102045e+09);
INSERT INTO "updates" VALUES(500049,1.79820374893000102045e+09);
INSERT INTO "updates" VALUES(500050,1.79820375223000192646e+09);
INSERT INTO "updates" VALUES(500051,1.7982037524300019741e+09);
INSERT INTO "updates" VALUES(500052,1.79820375263000202178e+09);
INSERT INTO "updates" VALUES(500053,1.79820375283000206947e+09);
INSERT INTO "updates" VALUES(500054,1.79820375533000278468e+09);
INSERT INTO "updates" VALUES(500055,1.79820375683000373842e+09);
INSERT INTO "updates" VALUES(500056,1.79820375683000373842e+09);
INSERT INTO "updates" VALUES(500057,1.79820375703000378611e+09);
INSERT INTO "updates" VALUES(500058,1.79820375703000378611e+09);
INSERT INTO "updates" VALUES(500059,1.79820376133000445371e+09);
INSERT INTO "updates" VALUES(500060,1.79820376133000445371e+09);
INSERT INTO "updates" VALUES(500061,1.79820376133000445371e+09);
INSERT INTO "updates" VALUES(500062,1.79820376133000445371e+09);
INSERT INTO "updates" VALUES(500063,1.79820376133000445371e+09);
INSERT INTO "updates" VALUES(500065,1.79820376133000445371e+09);
INSERT INTO "updates" VALUES(500066,1.79820376463000535967e+09);
INSERT INTO "updates" VALUES(500067,1.79820376483000540735e+09);
INSERT INTO "updates" VALUES(500068,1.79820376503000545504e+09);
INSERT INTO "updates" VALUES(500069,1.79820376523000550268e+09);
INSERT INTO "updates" VALUES(500070,1.79820376543000555033e+09);
INSERT INTO "updates" VALUES(500071,1.79820376773000621794e+09);
INSERT INTO "updates" VALUES(500072,1.79820376793000626558e+09);
INSERT INTO "updates" VALUES(500073,1.79820376813000631335e+09);
INSERT INTO "updates" VALUES(500074,1.798203768330006361e+09);
INSERT INTO "updates" VALUES(500075,1.798203768330006361e+09);
INSERT INTO "updates" VALUES(500076,1.79820376853000640868e+09);
INSERT INTO "updates" VALUES(500077,1.79820376853000640868e+09);
INSERT INTO "updates" VALUES(500078,1.79820377373000788692e+09);
INSERT INTO "updates" VALUES(500079,1.79820377373000788692e+09);
INSERT INTO "updates" VALUES(500080,1.79820377373000788692e+09);
INSERT INTO "updates" VALUES(500081,1.79820377373000788692e+09);
INSERT INTO "updates" VALUES(500082,1.79820377373000788692e+09);
INSERT INTO "updates" VALUES(500083,1.79820377373000788692e+09);
INSERT INTO "updates" VALUES(500084,1.79820377393000793457e+09);
INSERT INTO "updates" VALUES(500085,1.79820377413000798225e+09);
INSERT INTO "updates" VALUES(500086,1.79820377833000803e+09);
INSERT INTO "updates" VALUES(500087,1.79820378353000807762e+09);
INSERT INTO "updates" VALUES(500088,1.79820378873000812523e+09);
INSERT INTO "updates" VALUES(500089,1.79820378873000812523e+09);
INSERT INTO "updates" VALUES(500090,1.79820378873000812523e+09);
INSERT INTO "updates" VALUES(500091,1.79820378873000812523e+09);
INSERT INTO "updates" VALUES(500093,1.79820378873000812523e+09);
INSERT INTO "updates" VALUES(500094,1.79820379203000903127e+09);
INSERT INTO "updates" VALUES(500095,1.79820379223000907905e+09);
INSERT INTO "updates" VALUES(500096,1.79820379243000912669e+09);
INSERT INTO "updates" VALUES(500097,1798203795.13001);
INSERT INTO "updates" VALUES(500098,1798203795.33001);
INSERT INTO "updates" VALUES(500099,1798203795.33001);
INSERT INTO "updates" VALUES(500100,1798203795.33001);
INSERT INTO "updates" VALUES(500101,1798203795.33001);
INSERT INTO "updates" VALUES(500103,1798203795.33001);
INSERT INTO "updates" VALUES(500104,1.79820379863001084327e+09);
INSERT INTO "updates" VALUES(500105,1.79820379883001089092e+09);
INSERT INTO "updates" VALUES(500106,1.79820379903001093869e+09);
INSERT INTO "updates" VALUES(500107,1.79820380173001170159e+09);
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
INSERT INTO "sqlite_sequence" VALUES('outbox',50);
COMMIT;
