BEGIN TRANSACTION;
CREATE TABLE bans (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (chat_id, user_id)
);
CREATE TABLE chats (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "chats" VALUES(5000000001,'{"id":5000000001,"language":"en"}');
INSERT INTO "chats" VALUES(-5000000013,'{"id":-5000000013,"language":"en","greeted_at":1798200018.6000001}');
INSERT INTO "chats" VALUES(-5000000029,'{"id":-5000000029,"language":"en","greeted_at":1798200026.2300029,"menu_at":1798200029.7300038}');
INSERT INTO "chats" VALUES(-5000000039,'{"id":-5000000039,"language":"en","greeted_at":1798200032.4300046}');
INSERT INTO "chats" VALUES(-5000000049,'{"id":-5000000049,"language":"en","greeted_at":1798200038.6300063}');
INSERT INTO "chats" VALUES(-5000000063,'{"id":-5000000063,"language":"en","greeted_at":1798200045.6300082}');
INSERT INTO "chats" VALUES(-5000000078,'{"id":-5000000078,"language":"en","greeted_at":1798200052.6300101}');
INSERT INTO "chats" VALUES(-5000000094,'{"id":-5000000094,"language":"en","greeted_at":1798200059.830012}');
INSERT INTO "chats" VALUES(-5000000111,'{"id":-5000000111,"language":"en","greeted_at":1798200067.6600149}');
INSERT INTO "chats" VALUES(-5000000126,'{"id":-5000000126,"language":"en","greeted_at":1798200074.6600168}');
INSERT INTO "chats" VALUES(5000000136,'{"id":5000000136,"language":"en"}');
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
INSERT INTO "expiring" VALUES(-5000000029,12,'{"notice":{"type":"GameMenu","key":"choose-game"},"language":"en","asker":5000000027,"sent_at":1798200035.5300055}');
INSERT INTO "expiring" VALUES(5000000136,24,'{"notice":{"type":"Vote","table_id":30168791182533787,"at":6,"players":[{"name":"Ann","robot":0,"left":false},{"name":"Bob","robot":0,"left":false},{"name":"Cat","robot":0,"left":false}],"by":0,"target":null},"language":"en","table_id":30168791182533787,"game":"hundred","sent_at":1798200086.860019}');
INSERT INTO "expiring" VALUES(5000000137,18,'{"notice":{"type":"Vote","table_id":30168791182533787,"at":6,"players":[{"name":"Ann","robot":0,"left":false},{"name":"Bob","robot":0,"left":false},{"name":"Cat","robot":0,"left":false}],"by":0,"target":null},"language":"en","table_id":30168791182533787,"game":"hundred","sent_at":1798200086.860019}');
INSERT INTO "expiring" VALUES(5000000138,20,'{"notice":{"type":"Vote","table_id":30168791182533787,"at":6,"players":[{"name":"Ann","robot":0,"left":false},{"name":"Bob","robot":0,"left":false},{"name":"Cat","robot":0,"left":false}],"by":0,"target":null},"language":"en","table_id":30168791182533787,"game":"hundred","sent_at":1798200086.860019}');
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL, full_until DOUBLE PRECISION NOT NULL DEFAULT 0);
INSERT INTO "heartbeat" VALUES(1,1.79820009600001955033e+09,0.0);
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
INSERT INTO "labels" VALUES(-5000000013,5000000009,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000013,5000000010,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000013,5000000011,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000029,5000000025,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000029,5000000026,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000039,5000000035,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000039,5000000036,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000039,5000000037,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000049,5000000045,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000049,5000000046,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000049,5000000047,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000063,5000000059,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000063,5000000060,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000063,5000000061,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000078,5000000074,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000078,5000000075,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000078,5000000076,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000094,5000000090,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000094,5000000091,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000094,5000000092,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000111,5000000107,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000111,5000000108,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000111,5000000109,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000126,5000000122,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000126,5000000123,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000126,5000000124,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(30168791182533787,5000000136,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(30168791182533787,5000000137,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(30168791182533787,5000000138,'Cat','Cat','cat');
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
INSERT INTO "mentions" VALUES(30168790118360961,5000000009,1);
INSERT INTO "mentions" VALUES(30168790118360961,5000000010,1);
INSERT INTO "mentions" VALUES(30168790118360961,5000000011,1);
INSERT INTO "mentions" VALUES(30168790254621069,5000000025,1);
INSERT INTO "mentions" VALUES(30168790254621069,5000000026,1);
INSERT INTO "mentions" VALUES(30168790355845024,5000000035,1);
INSERT INTO "mentions" VALUES(30168790355845024,5000000036,1);
INSERT INTO "mentions" VALUES(30168790355845024,5000000037,1);
INSERT INTO "mentions" VALUES(30168790462470200,5000000045,1);
INSERT INTO "mentions" VALUES(30168790462470200,5000000046,1);
INSERT INTO "mentions" VALUES(30168790462470200,5000000047,1);
INSERT INTO "mentions" VALUES(30168790576736030,5000000059,1);
INSERT INTO "mentions" VALUES(30168790576736030,5000000060,1);
INSERT INTO "mentions" VALUES(30168790576736030,5000000061,1);
INSERT INTO "mentions" VALUES(30168790691166866,5000000074,1);
INSERT INTO "mentions" VALUES(30168790691166866,5000000075,1);
INSERT INTO "mentions" VALUES(30168790691166866,5000000076,1);
INSERT INTO "mentions" VALUES(30168790801400335,5000000090,1);
INSERT INTO "mentions" VALUES(30168790801400335,5000000091,1);
INSERT INTO "mentions" VALUES(30168790801400335,5000000092,1);
INSERT INTO "mentions" VALUES(30168790946754935,5000000107,1);
INSERT INTO "mentions" VALUES(30168790946754935,5000000108,1);
INSERT INTO "mentions" VALUES(30168790946754935,5000000109,1);
INSERT INTO "mentions" VALUES(30168791057756594,5000000122,1);
INSERT INTO "mentions" VALUES(30168791057756594,5000000123,1);
INSERT INTO "mentions" VALUES(30168791057756594,5000000124,1);
INSERT INTO "mentions" VALUES(30168791182533787,5000000136,1);
INSERT INTO "mentions" VALUES(30168791182533787,5000000137,1);
INSERT INTO "mentions" VALUES(30168791182533787,5000000138,1);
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
INSERT INTO "moves" VALUES(30168790801400335,1,'pass',1);
INSERT INTO "moves" VALUES(30168790801400335,2,'pass',1);
INSERT INTO "moves" VALUES(30168790801400335,3,'JS>0',1);
INSERT INTO "moves" VALUES(30168790801400335,4,'AS>1',1);
INSERT INTO "moves" VALUES(30168790946754935,1,'0@2S',1);
INSERT INTO "moves" VALUES(30168790946754935,2,'0@5S',1);
INSERT INTO "moves" VALUES(30168790946754935,3,'0@7S',1);
INSERT INTO "moves" VALUES(30168791057756594,1,'10S',1);
INSERT INTO "moves" VALUES(30168791057756594,2,'10H',1);
INSERT INTO "moves" VALUES(30168791057756594,3,'3H',1);
INSERT INTO "moves" VALUES(30168791057756594,4,'4H',1);
INSERT INTO "moves" VALUES(30168791182533787,1,'7S',1);
INSERT INTO "moves" VALUES(30168791182533787,2,'10S',1);
INSERT INTO "moves" VALUES(30168791182533787,3,'8S',1);
INSERT INTO "moves" VALUES(30168791182533787,4,'9S',1);
CREATE TABLE "open_pages" (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    worker TEXT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, viewer, worker)
);
CREATE TABLE origin (id TEXT PRIMARY KEY, stamp TEXT NOT NULL);
INSERT INTO "origin" VALUES('2af6915d6d9b1797','');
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
INSERT INTO "parties" VALUES(30168790118360961,30168790118360961,NULL,'{"id":30168790118360961,"home":{"type":"group","chat_id":-5000000013,"title":"Family","instance":"-8603236317750098549"},"table_id":30168790118360961,"members":[{"person":{"id":5000000009,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000010,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000011,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790254621069,30168790254621069,NULL,'{"id":30168790254621069,"home":{"type":"group","chat_id":-5000000029,"title":"Family","instance":"-5830983905284195317"},"table_id":30168790254621069,"members":[{"person":{"id":5000000025,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000026,"name":"Bob","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790355845024,30168790355845024,NULL,'{"id":30168790355845024,"home":{"type":"group","chat_id":-5000000039,"title":"Family","instance":"2963259678692849025"},"table_id":30168790355845024,"members":[{"person":{"id":5000000035,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000036,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000037,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790462470200,30168790462470200,NULL,'{"id":30168790462470200,"home":{"type":"group","chat_id":-5000000049,"title":"Family","instance":"7035118010412502866"},"table_id":30168790462470200,"members":[{"person":{"id":5000000045,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000046,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000047,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790576736030,30168790576736030,NULL,'{"id":30168790576736030,"home":{"type":"group","chat_id":-5000000063,"title":"Family","instance":"-2432452392097447268"},"table_id":30168790576736030,"members":[{"person":{"id":5000000059,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000060,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000061,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790691166866,30168790691166866,NULL,'{"id":30168790691166866,"home":{"type":"group","chat_id":-5000000078,"title":"Family","instance":"7769761366705767761"},"table_id":30168790691166866,"members":[{"person":{"id":5000000074,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000075,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000076,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790801400335,30168790801400335,NULL,'{"id":30168790801400335,"home":{"type":"group","chat_id":-5000000094,"title":"Family","instance":"6180472022020328737"},"table_id":30168790801400335,"members":[{"person":{"id":5000000090,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000091,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000092,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168790946754935,30168790946754935,NULL,'{"id":30168790946754935,"home":{"type":"group","chat_id":-5000000111,"title":"Family","instance":"-5012246713451004970"},"table_id":30168790946754935,"members":[{"person":{"id":5000000107,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000108,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000109,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168791057756594,30168791057756594,NULL,'{"id":30168791057756594,"home":{"type":"group","chat_id":-5000000126,"title":"Family","instance":"-6278535614628919763"},"table_id":30168791057756594,"members":[{"person":{"id":5000000122,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000123,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000124,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
INSERT INTO "parties" VALUES(30168791182533787,30168791182533787,'zuc64vza5w6luowm4zzevnsj','{"id":30168791182533787,"home":{"type":"link","code":"zuc64vza5w6luowm4zzevnsj"},"table_id":30168791182533787,"members":[{"person":{"id":5000000136,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000137,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000138,"name":"Cat","language":"en","block":null,"follows_app":true}}]}');
CREATE TABLE people (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "people" VALUES(5000000001,'{"id":5000000001,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000002,'{"id":5000000002,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000009,'{"id":5000000009,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000010,'{"id":5000000010,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000011,'{"id":5000000011,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000025,'{"id":5000000025,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000026,'{"id":5000000026,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000027,'{"id":5000000027,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000035,'{"id":5000000035,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000036,'{"id":5000000036,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000037,'{"id":5000000037,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000045,'{"id":5000000045,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000046,'{"id":5000000046,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000047,'{"id":5000000047,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000059,'{"id":5000000059,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000060,'{"id":5000000060,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000061,'{"id":5000000061,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000074,'{"id":5000000074,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000075,'{"id":5000000075,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000076,'{"id":5000000076,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000090,'{"id":5000000090,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000091,'{"id":5000000091,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000092,'{"id":5000000092,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000107,'{"id":5000000107,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000108,'{"id":5000000108,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000109,'{"id":5000000109,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000122,'{"id":5000000122,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000123,'{"id":5000000123,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000124,'{"id":5000000124,"name":"Cat","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000136,'{"id":5000000136,"name":"Ann","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000137,'{"id":5000000137,"name":"Bob","language":"en","block":null,"follows_app":true}');
INSERT INTO "people" VALUES(5000000138,'{"id":5000000138,"name":"Cat","language":"en","block":null,"follows_app":true}');
CREATE TABLE played (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL, played_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, chat_id, game)
);
INSERT INTO "played" VALUES(5000000001,0,'war',1798200004.2);
INSERT INTO "played" VALUES(5000000002,0,'war',1798200004.2);
INSERT INTO "played" VALUES(5000000009,-5000000013,'',1.79820001860000014308e+09);
INSERT INTO "played" VALUES(5000000010,-5000000013,'',1.79820002190000104904e+09);
INSERT INTO "played" VALUES(5000000011,-5000000013,'',1.79820002210000109673e+09);
INSERT INTO "played" VALUES(5000000009,-5000000013,'maumau',1.79820002250000119206e+09);
INSERT INTO "played" VALUES(5000000010,-5000000013,'maumau',1.79820002250000119206e+09);
INSERT INTO "played" VALUES(5000000011,-5000000013,'maumau',1.79820002250000119206e+09);
INSERT INTO "played" VALUES(5000000025,-5000000029,'',1.79820002623000288009e+09);
INSERT INTO "played" VALUES(5000000026,-5000000029,'',1.79820002953000378613e+09);
INSERT INTO "played" VALUES(5000000025,-5000000029,'kings',1.7982000301300039291e+09);
INSERT INTO "played" VALUES(5000000026,-5000000029,'kings',1.7982000301300039291e+09);
INSERT INTO "played" VALUES(5000000035,-5000000039,'',1.79820003243000459667e+09);
INSERT INTO "played" VALUES(5000000036,-5000000039,'',1.79820003573000550267e+09);
INSERT INTO "played" VALUES(5000000037,-5000000039,'',1.79820003593000555036e+09);
INSERT INTO "played" VALUES(5000000035,-5000000039,'war',1.79820003633000564577e+09);
INSERT INTO "played" VALUES(5000000036,-5000000039,'war',1.79820003633000564577e+09);
INSERT INTO "played" VALUES(5000000037,-5000000039,'war',1.79820003633000564577e+09);
INSERT INTO "played" VALUES(5000000045,-5000000049,'',1.79820003863000631334e+09);
INSERT INTO "played" VALUES(5000000046,-5000000049,'',1.79820004193000721934e+09);
INSERT INTO "played" VALUES(5000000047,-5000000049,'',1.79820004213000726699e+09);
INSERT INTO "played" VALUES(5000000045,-5000000049,'hundred',1.79820004253000736236e+09);
INSERT INTO "played" VALUES(5000000046,-5000000049,'hundred',1.79820004253000736236e+09);
INSERT INTO "played" VALUES(5000000047,-5000000049,'hundred',1.79820004253000736236e+09);
INSERT INTO "played" VALUES(5000000059,-5000000063,'',1.79820004563000822067e+09);
INSERT INTO "played" VALUES(5000000060,-5000000063,'',1.79820004893000912667e+09);
INSERT INTO "played" VALUES(5000000061,-5000000063,'',1.79820004913000917436e+09);
INSERT INTO "played" VALUES(5000000059,-5000000063,'durak',1.79820004953000926965e+09);
INSERT INTO "played" VALUES(5000000060,-5000000063,'durak',1.79820004953000926965e+09);
INSERT INTO "played" VALUES(5000000061,-5000000063,'durak',1.79820004953000926965e+09);
INSERT INTO "played" VALUES(5000000074,-5000000078,'',1.798200052630010128e+09);
INSERT INTO "played" VALUES(5000000075,-5000000078,'',1.798200055930011034e+09);
INSERT INTO "played" VALUES(5000000076,-5000000078,'',1.79820005613001108165e+09);
INSERT INTO "played" VALUES(5000000074,-5000000078,'101',1.79820005653001117711e+09);
INSERT INTO "played" VALUES(5000000075,-5000000078,'101',1.79820005653001117711e+09);
INSERT INTO "played" VALUES(5000000076,-5000000078,'101',1.79820005653001117711e+09);
INSERT INTO "played" VALUES(5000000090,-5000000094,'',1.79820005983001208298e+09);
INSERT INTO "played" VALUES(5000000091,-5000000094,'',1.79820006313001298902e+09);
INSERT INTO "played" VALUES(5000000092,-5000000094,'',1.79820006333001303679e+09);
INSERT INTO "played" VALUES(5000000090,-5000000094,'thousand',1.79820006373001313208e+09);
INSERT INTO "played" VALUES(5000000091,-5000000094,'thousand',1.79820006373001313208e+09);
INSERT INTO "played" VALUES(5000000092,-5000000094,'thousand',1.79820006373001313208e+09);
INSERT INTO "played" VALUES(5000000107,-5000000111,'',1.79820006766001486784e+09);
INSERT INTO "played" VALUES(5000000108,-5000000111,'',1.7982000709600157738e+09);
INSERT INTO "played" VALUES(5000000109,-5000000111,'',1.79820007116001582148e+09);
INSERT INTO "played" VALUES(5000000107,-5000000111,'hearts',1.79820007156001591681e+09);
INSERT INTO "played" VALUES(5000000108,-5000000111,'hearts',1.79820007156001591681e+09);
INSERT INTO "played" VALUES(5000000109,-5000000111,'hearts',1.79820007156001591681e+09);
INSERT INTO "played" VALUES(5000000122,-5000000126,'',1.79820007466001677513e+09);
INSERT INTO "played" VALUES(5000000123,-5000000126,'',1.79820007796001768117e+09);
INSERT INTO "played" VALUES(5000000124,-5000000126,'',1.79820007816001772881e+09);
INSERT INTO "played" VALUES(5000000122,-5000000126,'eights',1.79820007856001782414e+09);
INSERT INTO "played" VALUES(5000000123,-5000000126,'eights',1.79820007856001782414e+09);
INSERT INTO "played" VALUES(5000000124,-5000000126,'eights',1.79820007856001782414e+09);
INSERT INTO "played" VALUES(5000000136,0,'hundred',1.79820008206001877779e+09);
INSERT INTO "played" VALUES(5000000137,0,'hundred',1.79820008206001877779e+09);
INSERT INTO "played" VALUES(5000000138,0,'hundred',1.79820008206001877779e+09);
CREATE TABLE receipts (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    wait_id BIGINT NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    failed INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);
INSERT INTO "receipts" VALUES(30168789889098662,0,1,1.79820000503000092511e+09,0);
INSERT INTO "receipts" VALUES(30168790118360961,5000000009,4,1.79820002560000205037e+09,0);
INSERT INTO "receipts" VALUES(30168790118360961,5000000010,5,1.79820002623000288009e+09,0);
INSERT INTO "receipts" VALUES(30168790118360961,5000000011,3,1.79820002540000200273e+09,0);
INSERT INTO "receipts" VALUES(30168790254621069,0,1,1.79820003243000459667e+09,0);
INSERT INTO "receipts" VALUES(30168790355845024,0,1,1.79820003863000631334e+09,0);
INSERT INTO "receipts" VALUES(30168790462470200,5000000047,4,1.79820004543000817303e+09,0);
INSERT INTO "receipts" VALUES(30168790462470200,5000000045,5,1.79820004563000822067e+09,0);
INSERT INTO "receipts" VALUES(30168790462470200,5000000046,3,1.79820004523000812534e+09,0);
INSERT INTO "receipts" VALUES(30168790576736030,5000000060,4,1.798200052630010128e+09,0);
INSERT INTO "receipts" VALUES(30168790576736030,5000000059,5,1.798200052630010128e+09,0);
INSERT INTO "receipts" VALUES(30168790576736030,5000000061,3,1798200052.43001,0);
INSERT INTO "receipts" VALUES(30168790691166866,5000000074,6,1.79820006006001281741e+09,0);
INSERT INTO "receipts" VALUES(30168790691166866,5000000075,5,1.79820005963001203533e+09,0);
INSERT INTO "receipts" VALUES(30168790691166866,5000000076,2,1.79820005903001189232e+09,0);
INSERT INTO "receipts" VALUES(30168790801400335,5000000090,1,1.79820006373001313208e+09,0);
INSERT INTO "receipts" VALUES(30168790801400335,5000000091,2,1.79820006623001384733e+09,0);
INSERT INTO "receipts" VALUES(30168790801400335,5000000092,5,1.79820006849001479153e+09,0);
INSERT INTO "receipts" VALUES(30168790946754935,5000000107,1,1.79820007156001591681e+09,0);
INSERT INTO "receipts" VALUES(30168790946754935,5000000108,2,1.79820007156001591681e+09,0);
INSERT INTO "receipts" VALUES(30168790946754935,5000000109,3,1.79820007156001591681e+09,0);
INSERT INTO "receipts" VALUES(30168791057756594,5000000122,4,1.79820008146001863481e+09,0);
INSERT INTO "receipts" VALUES(30168791057756594,5000000123,5,1.7982000816600186825e+09,0);
INSERT INTO "receipts" VALUES(30168791057756594,5000000124,3,1.79820008126001858713e+09,0);
INSERT INTO "receipts" VALUES(30168791182533787,5000000137,4,1.79820008666001892086e+09,0);
INSERT INTO "receipts" VALUES(30168791182533787,5000000136,3,1.79820008646001887322e+09,0);
INSERT INTO "receipts" VALUES(30168791182533787,5000000138,5,1.79820008686001896851e+09,0);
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
INSERT INTO "screens" VALUES(30168790118360961,5000000009,5000000009,10,5,0);
INSERT INTO "screens" VALUES(30168790118360961,5000000011,5000000011,9,5,0);
INSERT INTO "screens" VALUES(30168790118360961,0,-5000000013,9,5,1);
INSERT INTO "screens" VALUES(30168790355845024,0,-5000000039,16,5,1);
INSERT INTO "screens" VALUES(30168790254621069,0,-5000000029,17,4,1);
INSERT INTO "screens" VALUES(30168790118360961,5000000010,5000000010,11,12,0);
INSERT INTO "screens" VALUES(30168790462470200,5000000047,5000000047,11,5,0);
INSERT INTO "screens" VALUES(30168790462470200,5000000046,5000000046,9,5,0);
INSERT INTO "screens" VALUES(30168790462470200,0,-5000000049,8,5,1);
INSERT INTO "screens" VALUES(30168790576736030,5000000061,5000000061,10,5,0);
INSERT INTO "screens" VALUES(30168790576736030,0,-5000000063,10,5,1);
INSERT INTO "screens" VALUES(30168790691166866,5000000075,5000000075,11,5,0);
INSERT INTO "screens" VALUES(30168790691166866,5000000076,5000000076,11,5,0);
INSERT INTO "screens" VALUES(30168790691166866,0,-5000000078,12,5,1);
INSERT INTO "screens" VALUES(30168790462470200,5000000045,5000000045,13,10,0);
INSERT INTO "screens" VALUES(30168790801400335,5000000090,5000000090,8,5,0);
INSERT INTO "screens" VALUES(30168790801400335,5000000091,5000000091,8,5,0);
INSERT INTO "screens" VALUES(30168790801400335,0,-5000000094,13,5,1);
INSERT INTO "screens" VALUES(30168790576736030,5000000059,5000000059,10,10,0);
INSERT INTO "screens" VALUES(30168790576736030,5000000060,5000000060,15,10,0);
INSERT INTO "screens" VALUES(30168790946754935,5000000107,5000000107,7,5,0);
INSERT INTO "screens" VALUES(30168790946754935,0,-5000000111,15,5,1);
INSERT INTO "screens" VALUES(30168790691166866,5000000074,5000000074,11,12,0);
INSERT INTO "screens" VALUES(30168791057756594,5000000122,5000000122,9,5,0);
INSERT INTO "screens" VALUES(30168791057756594,5000000124,5000000124,7,5,0);
INSERT INTO "screens" VALUES(30168791057756594,0,-5000000126,9,5,1);
INSERT INTO "screens" VALUES(30168791182533787,5000000138,5000000138,15,5,0);
INSERT INTO "screens" VALUES(30168791182533787,5000000137,5000000137,13,5,0);
INSERT INTO "screens" VALUES(30168791182533787,5000000136,5000000136,18,5,0);
INSERT INTO "screens" VALUES(30168790801400335,5000000092,5000000092,12,13,0);
INSERT INTO "screens" VALUES(30168790946754935,5000000108,5000000108,12,10,0);
INSERT INTO "screens" VALUES(30168790946754935,5000000109,5000000109,12,10,0);
INSERT INTO "screens" VALUES(30168791057756594,5000000123,5000000123,8,10,0);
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
INSERT INTO "table_messages" VALUES(5000000136,24,30168791182533787);
INSERT INTO "table_messages" VALUES(5000000137,18,30168791182533787);
INSERT INTO "table_messages" VALUES(5000000138,20,30168791182533787);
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
INSERT INTO "tables" VALUES(30168789889098662,0,0,6,NULL,1798200008.4,0,0,'{"id":30168789889098662,"version":6,"settings":{"game":"war","level":"normal","fills_up":true,"language":"en","turn_seconds":60,"pictures":true},"phase":"finished","lobby":{},"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":502,"own_moves":502},{"person":{"id":5000000002,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":502,"own_moves":502,"pressed_at":1798200004.0,"happened":{"requested":[2,1798200004.0],"asked-for":[2,1798200004.0]}}],"match":{"seed":"0H9cDDMvixIkCD/SK5AviRHoGBj4yZ1dXZgxlXUE2Q4=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"88cde4e39c29f33b2d765389ec3fbccb100edc7a8b9d7b89224cb3861a843fee","state":{"game":"war","laid":1104,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["AS","9C","10D","8C","10H","AH","QH","AC","9H","QS","6D","QC","AD","QD","7H","7D","KC","10C","8D","KH","7C","7S","10S","6H","9D","9S","JD","8S","JH","8H","JC","KS","KD","6C","6S","JS"],[]],"leftover":[],"dealer":0,"lasted":[502,502],"tricks":502,"over":true,"last_trick":{"showings":[[[1,"6C"],[0,"6S"]],[[1,"JS"],[0,"KD"]]],"taker":0,"walkover":false}},"number":502,"events":[{"kind":"take","seat":0,"card":"KD","count":4,"movements":[[1,"centre",1,["6C"]],[0,"centre",1,["6S"]],[1,"centre",1,["JS"]],[0,"centre",1,["KD"]],["centre",0,4,[]]],"serial":1,"move":502},{"kind":"drop-out","seat":1,"serial":2,"move":502}],"moved_at":1798200008.4,"flip_mode":"finish","auto_steps":1,"dealt_at":1798200004.2,"places":[1,2],"tally":[[0,1]]},"last_id":1,"ended_at":1798200008.4,"happened":{"someone-came":[2,1798200004.0],"dealt":[3,1798200004.2],"table-ended":[6,1798200008.4]}}',30168789889098662);
INSERT INTO "tables" VALUES(30168790119342824,0,0,1,1.79820013860000014298e+09,NULL,0,0,'{"id":30168790119342824,"version":1,"ordinal":2,"settings":{"game":"war","level":"normal","fills_up":true,"language":"en","turn_seconds":60,"pictures":true},"lobby":{"opened_at":1798200018.6000001,"visitors":[5000000001,5000000002]},"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000002,"name":"Bob","language":"en","block":null,"follows_app":true}}],"timers":[{"what":"idle-lobby","at":1798200138.6000001},{"what":"lobby","at":1798286418.6000001}]}',30168789889098662);
INSERT INTO "tables" VALUES(30168790118360961,-5000000013,0,12,1.79821442623000288013e+09,NULL,0,0,'{"id":30168790118360961,"version":12,"settings":{"game":"maumau","options":{"target":1},"level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200018.6000001,"visitors":[5000000009,5000000010,5000000011],"usual_length":{"target":100}},"seats":[{"person":{"id":5000000009,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200026.2300029,"is_new":true,"tips":true},{"person":{"id":5000000010,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200025.400002,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[12,1798200041.2300038]}},{"person":{"id":5000000011,"name":"Cat","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200025.600002,"is_new":true,"tips":true}],"match":{"seed":"zHX2NthQmQlaowAWWmcDb5tUDWuPC+IRJBecPdn3OBc=","options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"commitment":"a1231508a6a963f931f3eb700a013cbfe938bd8eedf3617561fa057b5215947f","state":{"game":"maumau","laid":4,"capped":false,"hands":[["7H","10D","7C"],["9S","10S","9H","KC"],["8D","AD","9C","QC"]],"stock":["AH","KD","JC","QH","9D","7D","AC","AS","10C","KH","8C","10H","KS","8S","QD","8H"],"pile":["JH","JS","7S","QS","JD"],"dealer":2,"turn":1,"totals":[0,0,0],"called":"S","drawn":null,"stuck":{},"round_moves":4,"last_round":null,"totals_by_round":[],"options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"direction":1,"owed":0},"number":4,"events":[{"kind":"call","seat":0,"card":"JS","suit":"S","movements":[[0,"centre",1,["JS"]]],"serial":1,"move":1,"mover":0},{"kind":"lay","seat":1,"card":"7S","movements":[[1,"centre",1,["7S"]]],"serial":2,"move":2,"mover":1},{"kind":"lay","seat":2,"card":"QS","movements":[[2,"centre",1,["QS"]]],"serial":3,"move":3,"mover":2},{"kind":"call","seat":0,"card":"JD","suit":"S","movements":[[0,"centre",1,["JD"]]],"serial":4,"move":4,"mover":0}],"moved_at":1798200026.2300029,"dealt_at":1798200022.5000012},"waits":[{"id":5,"what":"move","seat":1,"since":1798200026.2300029,"stopwatch":{"started_at":1798200026.2300029},"delivery":"done","deadline":1798228826.2300029,"nudged":true}],"last_id":5,"happened":{"someone-came":[3,1798200022.100001],"dealt":[5,1798200022.5000012]}}',30168790118360961);
INSERT INTO "tables" VALUES(30168790254621069,-5000000029,0,4,1.79821443013000392911e+09,NULL,0,0,'{"id":30168790254621069,"version":4,"settings":{"game":"kings","level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200026.2300029,"visitors":[5000000025,5000000026]},"seats":[{"person":{"id":5000000025,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000026,"name":"Bob","language":"en","block":null,"follows_app":true}}],"match":{"seed":"JkqtbLbdIQ+vlKzTz5LBkCN8sR9dEIzyWTAmOTizcKE=","options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"commitment":"d290c3e5de1be9649ac390502ec949d16ca41336587f3433bb2d34141d2ea2f9","state":{"game":"kings","laid":0,"capped":false,"options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"piles":[["JC","QH","AS","7H","5H","JH","QS","2H","5D","9D","2S","8H","2C","4C","7C","AD","9C","9S","4H","10H","3C","6H","KH","8D","AH","8C","JD","AC","10S","7D","5C","5S","KC","JS","3D","KD","9H","3S","QD","KS","6C","6S","7S","10D","10C","2D","QC","4S","8S","6D","3H","4D"],["10H","5C","8S","6S","2D","2S","3S","10S","KH","9H","KD","8D","8H","4C","JH","2C","JD","3C","AD","KS","QH","4H","QD","7C","QS","4D","7H","6H","9C","8C","9S","6C","5S","QC","5D","6D","AS","AC","KC","9D","5H","10C","2H","AH","JS","7D","4S","3D","7S","3H","JC","10D"]],"turn":1,"tricks":0,"last_trick":null},"moved_at":1798200030.130004,"dealt_at":1798200030.130004},"waits":[{"id":1,"what":"flip","seat":null,"since":1798200030.130004,"stopwatch":{"started_at":1798200030.130004},"deadline":1798214430.130004}],"last_id":1,"happened":{"someone-came":[2,1798200029.5300038],"dealt":[4,1798200030.130004]}}',30168790254621069);
INSERT INTO "tables" VALUES(30168790355845024,-5000000039,0,5,1.79821443633000564582e+09,NULL,0,0,'{"id":30168790355845024,"version":5,"settings":{"game":"war","level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200032.4300046,"visitors":[5000000035,5000000036,5000000037]},"seats":[{"person":{"id":5000000035,"name":"Ann","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000036,"name":"Bob","language":"en","block":null,"follows_app":true}},{"person":{"id":5000000037,"name":"Cat","language":"en","block":null,"follows_app":true}}],"match":{"seed":"8Ug/lakNnfLxMNYPzwS9k/UK5pUU2oxlnOKxDMza6/k=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"71f480d9cf33bf724ebbe9eeabd30bcf734d31ff3393d31ce2a31bf33622c0b1","state":{"game":"war","laid":0,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["QH","6H","KD","10H","JH","KC","8H","7S","JC","KS","10C","QS"],["AS","AH","JS","AD","10D","8D","AC","6D","QC","7C","JD","9S"],["7D","9C","7H","6S","8S","9D","8C","KH","9H","6C","10S","QD"]],"leftover":[],"dealer":1,"lasted":[0,0,0],"tricks":0,"over":false,"last_trick":null},"moved_at":1798200036.3300056,"dealt_at":1798200036.3300056},"waits":[{"id":1,"what":"flip","seat":null,"since":1798200036.3300056,"stopwatch":{"started_at":1798200036.3300056},"deadline":1798214436.3300056}],"last_id":1,"happened":{"someone-came":[3,1798200035.9300056],"dealt":[5,1798200036.3300056]}}',30168790355845024);
INSERT INTO "tables" VALUES(30168790462470200,-5000000049,0,10,1.79821444563000822072e+09,NULL,0,0,'{"id":30168790462470200,"version":10,"settings":{"game":"hundred","level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200038.6300063,"visitors":[5000000045,5000000046,5000000047]},"seats":[{"person":{"id":5000000045,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200045.2300081,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[10,1798200060.6300092]}},{"person":{"id":5000000046,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200045.4300082,"is_new":true,"tips":true},{"person":{"id":5000000047,"name":"Cat","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200045.6300082,"is_new":true,"tips":true}],"match":{"seed":"sNfsCz6XgY7LlsTbrb4XIpbVI0pCskxrpObtJOxjaoo=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"commitment":"5c3ff837ce64c500adbedc46a974e0d10496e5f25c17f7ed1e5b391a16a362b6","state":{"game":"hundred","laid":4,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"hands":[["8S","10S","QS","AS","7H","QH","7D","8D","8C","10C"],["JS","8H","9H","10H","AH","9D","9C","JC","QC"],["KH","10D","JD","QD","KD","AD","7C","KC","AC"]],"dealer":1,"turn":0,"lives":[1,1,1],"pile":["KS","7S","9S","JH"],"total":22,"round":1,"last_round":null,"out_in_round":{}},"number":4,"events":[{"kind":"add","seat":2,"card":"KS","count":4,"movements":[[2,"centre",1,["KS"]]],"serial":1,"move":1,"mover":2},{"kind":"add","seat":0,"card":"7S","count":11,"movements":[[0,"centre",1,["7S"]]],"serial":2,"move":2,"mover":0},{"kind":"add","seat":1,"card":"9S","count":20,"movements":[[1,"centre",1,["9S"]]],"serial":3,"move":3,"mover":1},{"kind":"add","seat":2,"card":"JH","count":22,"movements":[[2,"centre",1,["JH"]]],"serial":4,"move":4,"mover":2}],"moved_at":1798200045.6300082,"dealt_at":1798200042.5300074},"waits":[{"id":5,"what":"move","seat":0,"since":1798200045.6300082,"stopwatch":{"started_at":1798200045.6300082},"delivery":"done","deadline":1798228845.6300082,"nudged":true}],"last_id":5,"happened":{"someone-came":[3,1798200042.1300073],"dealt":[5,1798200042.5300074]}}',30168790462470200);
INSERT INTO "tables" VALUES(30168790576736030,-5000000063,0,10,1.79820365263001012796e+09,NULL,0,0,'{"id":30168790576736030,"version":10,"settings":{"game":"durak","level":"normal","series":"at-fool","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200045.6300082,"visitors":[5000000059,5000000060,5000000061]},"seats":[{"person":{"id":5000000059,"name":"Ann","language":"en","block":null,"follows_app":true},"pressed_at":1798200049.5300093,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[10,1798200067.630011]}},{"person":{"id":5000000060,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200052.23001,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[10,1798200067.630011]}},{"person":{"id":5000000061,"name":"Cat","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200052.6300101,"is_new":true,"tips":true}],"match":{"seed":"WGYnkjiq+E5YBW2PL6jt0JS6l66LFUQu4tthGpG/45Q=","options":{"deck":36,"transfer":false,"neighbours":false,"teams":false,"first":null},"commitment":"83d12fad8420aa42f60ab3e96d305d4820c3181971631c9a833d2ea79820f858","state":{"game":"durak","laid":4,"capped":false,"options":{"deck":36,"transfer":false,"neighbours":false,"teams":false,"first":null},"hands":[["7S","9S","JS","7H","10H","6D"],["7D","9D","JD","9C"],["6S","JH","QD","10C"]],"stock":["JC","QH","9H","QS","10D","AD","7C","KC","8S","8H","AC","10S","8D","6H","6C","8C","KD","QC"],"trump":"QC","leader":1,"defender":2,"known":[[],[],[]],"table":[["KS","AS"],["KH","AH"]],"taking":false,"passed":[],"discards":[],"bout":1,"out_in_bout":{},"moves":4,"over":false,"last_bout":null,"attacks":[[1,"KS"],[1,"KH"]],"defending_seat":null},"number":4,"events":[{"kind":"lead","seat":1,"card":"KS","movements":[[1,"centre",1,["KS"]]],"serial":1,"move":1,"mover":1},{"kind":"throw","seat":1,"card":"KH","movements":[[1,"centre",1,["KH"]]],"serial":2,"move":2,"mover":1},{"kind":"beat","seat":2,"card":"AS","target":"KS","movements":[[2,"centre",1,["AS"]]],"serial":3,"move":3,"mover":2},{"kind":"beat","seat":2,"card":"AH","target":"KH","movements":[[2,"centre",1,["AH"]]],"serial":4,"move":4,"mover":2}],"moved_at":1798200052.6300101,"dealt_at":1798200049.5300093},"waits":[{"id":4,"what":"offer","seat":1,"since":1798200052.6300101,"stopwatch":{"started_at":1798200052.6300101},"delivery":"done","deadline":1798203652.6300101,"nudged":true},{"id":5,"what":"offer","seat":0,"since":1798200052.6300101,"stopwatch":{"started_at":1798200052.6300101},"delivery":"done","deadline":1798203652.6300101,"nudged":true}],"last_id":5,"happened":{"someone-came":[3,1798200049.1300092],"dealt":[5,1798200049.5300093]}}',30168790576736030);
INSERT INTO "tables" VALUES(30168790691166866,-5000000078,0,12,1.79821446006001281741e+09,NULL,0,0,'{"id":30168790691166866,"version":12,"settings":{"game":"101","options":{"target":1,"knockout":false},"level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200052.6300101,"visitors":[5000000074,5000000075,5000000076],"usual_length":{"target":101,"knockout":false}},"seats":[{"person":{"id":5000000074,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200059.630012,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[12,1798200075.0600138]}},{"person":{"id":5000000075,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200059.830012,"is_new":true,"tips":true},{"person":{"id":5000000076,"name":"Cat","language":"en","block":null,"follows_app":true},"drawn":["8H","AH"],"moves":2,"own_moves":2,"pressed_at":1798200059.230012,"is_new":true,"tips":true}],"match":{"seed":"R9WPo8VQGDADclVf0jXxGCn7OIwi5Ey2N/ASEMNwepA=","options":{"deck":36,"hand":5,"target":1,"knockout":false},"commitment":"7f8f89483dd4874aba6063f6eb9269b2c1e0386d9e1029713dacdd7eff55eac4","state":{"game":"101","laid":4,"capped":false,"hands":[["JS","QD","6C"],["9S","QS","KS","KH","9D"],["7S","8S","AH","8D","10D","KC"]],"stock":["AC","JH","7H","7D","10H","AS","9C","KD","10C","8C","10S","7C","6D","JD","JC","AD","QC"],"pile":["9H","6H","8H","QH","6S"],"dealer":2,"turn":0,"totals":[0,0,0],"called":null,"drawn":null,"stuck":{},"round_moves":5,"last_round":null,"totals_by_round":[],"options":{"deck":36,"hand":5,"target":1,"knockout":false},"covering":false,"out_in_round":{}},"number":5,"events":[{"kind":"lay","seat":0,"card":"6H","movements":[[0,"centre",1,["6H"]]],"serial":1,"move":1,"mover":0},{"kind":"penalty","seat":1,"count":1,"movements":[["stock",1,1,[]]],"serial":2,"move":1,"mover":0},{"kind":"draw","seat":2,"count":1,"movements":[["stock",2,1,[]]],"serial":3,"move":2,"mover":2},{"kind":"lay","seat":2,"card":"8H","movements":[[2,"centre",1,["8H"]]],"serial":4,"move":3,"mover":2},{"kind":"call","seat":0,"card":"QH","suit":"S","movements":[[0,"centre",1,["QH"]]],"serial":5,"move":4,"mover":0},{"kind":"lay","seat":1,"card":"6S","movements":[[1,"centre",1,["6S"]]],"serial":6,"move":5,"mover":1},{"kind":"penalty","seat":2,"count":1,"movements":[["stock",2,1,[]]],"serial":7,"move":5,"mover":1}],"moved_at":1798200059.830012,"dealt_at":1798200056.5300112},"waits":[{"id":6,"what":"move","seat":0,"since":1798200059.830012,"stopwatch":{"used":14.920002937316895,"started_at":1798200074.9800158},"delivery":"done","deadline":1798228859.830012,"nudged":true}],"last_id":6,"happened":{"someone-came":[3,1798200056.130011],"dealt":[5,1798200056.5300112]}}',30168790691166866);
INSERT INTO "tables" VALUES(30168790801400335,-5000000094,0,13,1.79821446849001479145e+09,NULL,0,0,'{"id":30168790801400335,"version":13,"settings":{"game":"thousand","options":{"rounds":2},"level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200059.830012,"visitors":[5000000090,5000000091,5000000092],"usual_length":{"rounds":0}},"seats":[{"person":{"id":5000000090,"name":"Ann","language":"en","block":null,"follows_app":true},"drawn":["JS"],"moves":1,"own_moves":1,"pressed_at":1798200066.2300138,"is_new":true,"tips":true},{"person":{"id":5000000091,"name":"Bob","language":"en","block":null,"follows_app":true},"drawn":["AS"],"moves":1,"own_moves":1,"pressed_at":1798200066.430014,"is_new":true,"tips":true},{"person":{"id":5000000092,"name":"Cat","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200067.6600149,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[13,1798200083.4900157]}}],"match":{"seed":"sWl3nt+1uTQkBRV/VLEurmLRHoh+sHZtGHf4xu/ya1A=","options":{"rounds":2,"dump":true,"aces":false,"concede":"sixty","three_barrels":false},"commitment":"f89495a6dd27d0094b6945c46618c2f5f4b25e727335f4bd1eed8106f826dfff","state":{"game":"thousand","laid":0,"capped":false,"hands":[["9S","10S","JS","JH","KH","QD","JC","QC"],["QS","KS","AS","9H","10H","AH","10D","9C"],["QH","9D","JD","KD","AD","10C","KC","AC"]],"dealer":1,"turn":2,"totals":[0,0,0],"trick":{"cards":[],"seats":[],"taker":null},"tricks":[],"last_round":null,"totals_by_round":[],"options":{"rounds":2,"dump":true,"aces":false,"concede":"sixty","three_barrels":false},"marks":[{"bolts":0,"on_barrel":false,"barrel_deals":0,"falls":0},{"bolts":0,"on_barrel":false,"barrel_deals":0,"falls":0},{"bolts":0,"on_barrel":false,"barrel_deals":0,"falls":0}],"widow":["JS","JD","10C"],"declarer":2,"phase":"contract","bid":100,"passed":[0,1],"gifts":{"0":"JS","1":"AS"},"marriages":[],"trumps":null},"number":4,"events":[{"kind":"pass","seat":0,"serial":1,"move":1,"mover":0},{"kind":"pass","seat":1,"serial":2,"move":2,"mover":1},{"kind":"widow","seat":2,"count":100,"movements":[["stock",2,3,["JS","JD","10C"]]],"serial":3,"move":2,"mover":1},{"kind":"give","seat":2,"other_seat":0,"movements":[[2,0,1,[]]],"serial":4,"move":3,"mover":2},{"kind":"give","seat":2,"other_seat":1,"movements":[[2,1,1,[]]],"serial":5,"move":4,"mover":2}],"moved_at":1798200067.6600149,"dealt_at":1798200063.7300131},"waits":[{"id":5,"what":"move","seat":2,"since":1798200067.6600149,"stopwatch":{"used":14.170001029968262,"started_at":1798200082.6600158},"delivery":"done","deadline":1798228867.6600149,"nudged":true}],"last_id":5,"happened":{"someone-came":[3,1798200063.330013],"dealt":[5,1798200063.7300131]}}',30168790801400335);
INSERT INTO "tables" VALUES(30168790946754935,-5000000111,0,10,1.79821447156001591686e+09,NULL,0,0,'{"id":30168790946754935,"version":10,"settings":{"game":"hearts","options":{"target":1},"level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200067.6600149,"visitors":[5000000107,5000000108,5000000109],"usual_length":{"target":100}},"seats":[{"person":{"id":5000000107,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":3,"own_moves":3,"pressed_at":1798200074.6600168,"is_new":true,"tips":true},{"person":{"id":5000000108,"name":"Bob","language":"en","block":null,"follows_app":true},"pressed_at":1798200071.560016,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[10,1798200086.7100196]}},{"person":{"id":5000000109,"name":"Cat","language":"en","block":null,"follows_app":true},"pressed_at":1798200071.560016,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[10,1798200086.7100196]}}],"match":{"seed":"0WHnlYenZuww5AN0WKmQXK2HvUx34pg/J3Rcy5oxBS4=","options":{"target":1,"jack_bonus":false,"queen_breaks":false},"commitment":"98b36a18066f31a68c258018f5660aae269f084153a950b1ccc0f8dfbe327011","state":{"game":"hearts","laid":0,"capped":false,"hands":[["2S","5S","7S","JS","QS","AS","5H","7H","9H","4D","5D","7D","QD","2C","6C","7C","QC"],["3S","4S","8S","3H","6H","10H","JH","QH","AH","6D","8D","9D","KD","3C","JC","KC","AC"],["6S","9S","10S","KS","2H","4H","8H","KH","3D","10D","JD","AD","4C","5C","8C","9C","10C"]],"dealer":1,"turn":1,"totals":[0,0,0],"trick":{"cards":[],"seats":[],"taker":null},"tricks":[],"last_round":null,"totals_by_round":[],"options":{"target":1,"jack_bonus":false,"queen_breaks":false},"direction":"left","aside":[["2S","5S","7S"],[],[]]},"number":3,"events":[{"kind":"ready","seat":0,"serial":1,"move":3,"mover":0}],"moved_at":1798200074.6600168,"dealt_at":1798200071.560016},"waits":[{"id":2,"what":"move","seat":1,"since":1798200071.560016,"stopwatch":{"started_at":1798200071.560016},"delivery":"done","deadline":1798228871.560016,"nudged":true},{"id":3,"what":"move","seat":2,"since":1798200071.560016,"stopwatch":{"started_at":1798200071.560016},"delivery":"done","deadline":1798228871.560016,"nudged":true}],"last_id":5,"happened":{"someone-came":[3,1798200071.1600158],"dealt":[5,1798200071.560016]}}',30168790946754935);
INSERT INTO "tables" VALUES(30168791057756594,-5000000126,0,10,1.7982144816600186825e+09,NULL,1,0,'{"id":30168791057756594,"version":10,"settings":{"game":"eights","options":{"target":1},"level":"normal","language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200074.6600168,"visitors":[5000000122,5000000123,5000000124],"usual_length":{"target":100}},"seats":[{"person":{"id":5000000122,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200081.6600187,"is_new":true,"tips":true},{"person":{"id":5000000123,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200081.2600186,"is_new":true,"tips":true,"happened":{"turn-unnoticed":[10,1798200096.6600196]}},{"person":{"id":5000000124,"name":"Cat","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200081.4600186,"is_new":true,"tips":true}],"match":{"seed":"IOqix/sbfT4/c/QUr24Nk1Ug3UwhR3OGBvK/fscCCeA=","options":{"target":1,"draw_one":false,"two_draws_two":false,"queen_skips":false,"ace_reverses":false},"commitment":"7caebf442da6f22ca28fe11bbfe22485c346f161311a2fef1c8010562c56ef4b","state":{"game":"eights","laid":4,"capped":false,"hands":[["AD","6C","10C"],["JH","4D","7D","AC"],["QS","9D","4C","JC"]],"stock":["6D","7H","9H","9S","3C","AH","5D","QC","7S","QD","KC","KH","4S","5C","2D","JD","2C","7C","8S","6H","2H","2S","5S","6S","3S","JS","8H","3D","9C","KD","KS","5H","QH","8C","8D","AS"],"pile":["10D","10S","10H","3H","4H"],"dealer":2,"turn":1,"totals":[0,0,0],"called":null,"drawn":null,"stuck":{},"round_moves":4,"last_round":null,"totals_by_round":[],"options":{"target":1,"draw_one":false,"two_draws_two":false,"queen_skips":false,"ace_reverses":false},"direction":1,"owed":0},"number":4,"events":[{"kind":"lay","seat":0,"card":"10S","movements":[[0,"centre",1,["10S"]]],"serial":1,"move":1,"mover":0},{"kind":"lay","seat":1,"card":"10H","movements":[[1,"centre",1,["10H"]]],"serial":2,"move":2,"mover":1},{"kind":"lay","seat":2,"card":"3H","movements":[[2,"centre",1,["3H"]]],"serial":3,"move":3,"mover":2},{"kind":"lay","seat":0,"card":"4H","movements":[[0,"centre",1,["4H"]]],"serial":4,"move":4,"mover":0}],"moved_at":1798200081.6600187,"dealt_at":1798200078.5600178},"waits":[{"id":5,"what":"move","seat":1,"since":1798200081.6600187,"stopwatch":{"started_at":1798200081.6600187},"delivery":"done","deadline":1798228881.6600187,"nudged":true}],"last_id":5,"happened":{"someone-came":[3,1798200078.1600177],"dealt":[5,1798200078.5600178]}}',30168791057756594);
INSERT INTO "tables" VALUES(30168791182533787,0,0,10,1.79820010186001896855e+09,NULL,0,0,'{"id":30168791182533787,"version":10,"settings":{"game":"hundred","level":"normal","fills_up":true,"language":"en","turn_seconds":14400,"pictures":true},"phase":"playing","lobby":{"opened_at":1798200081.6600187,"visitors":[5000000136,5000000137,5000000138]},"seats":[{"person":{"id":5000000136,"name":"Ann","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200086.660019,"is_new":true,"tips":true},{"person":{"id":5000000137,"name":"Bob","language":"en","block":null,"follows_app":true},"moves":2,"own_moves":2,"pressed_at":1798200086.860019,"is_new":true,"tips":true,"happened":{"requested":[2,1798200081.6600187],"asked-for":[2,1798200081.6600187]}},{"person":{"id":5000000138,"name":"Cat","language":"en","block":null,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200086.4600189,"is_new":true,"tips":true,"happened":{"requested":[3,1798200081.6600187],"asked-for":[3,1798200081.6600187]}}],"match":{"seed":"OL3s+s5KvRIQjzkevAcOg+gYCmvU9Doq//zTwS74kFc=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"commitment":"f535529e1b2a738c883f9968ee380c2f65c30e21573d5fe2e6f168f5939d7112","state":{"game":"hundred","laid":4,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"hands":[["JH","QH","KH","JD","AD","8C","10C","KC","AC"],["QS","AS","7H","8H","AH","7D","8D","9D","QC"],["JS","KS","9H","10H","10D","QD","KD","7C","9C","JC"]],"dealer":0,"turn":2,"lives":[1,1,1],"pile":["7S","10S","8S","9S"],"total":34,"round":1,"last_round":null,"out_in_round":{}},"number":4,"events":[{"kind":"add","seat":1,"card":"7S","count":7,"movements":[[1,"centre",1,["7S"]]],"serial":1,"move":1,"mover":1},{"kind":"add","seat":2,"card":"10S","count":17,"movements":[[2,"centre",1,["10S"]]],"serial":2,"move":2,"mover":2},{"kind":"add","seat":0,"card":"8S","count":25,"movements":[[0,"centre",1,["8S"]]],"serial":3,"move":3,"mover":0},{"kind":"add","seat":1,"card":"9S","count":34,"movements":[[1,"centre",1,["9S"]]],"serial":4,"move":4,"mover":1}],"moved_at":1798200086.860019,"dealt_at":1798200082.0600188},"vote":{"id":6,"by":0,"target":null,"until":1798214486.860019},"waits":[{"id":5,"what":"move","seat":2,"since":1798200086.860019,"stopwatch":{"started_at":1798200086.860019},"deadline":1798228886.860019}],"last_id":6,"happened":{"someone-came":[3,1798200081.6600187],"dealt":[5,1798200082.0600188]}}',30168791182533787);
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
INSERT INTO "updates" VALUES(500092,1.79820005983001208298e+09);
INSERT INTO "updates" VALUES(500093,1.79820006313001298902e+09);
INSERT INTO "updates" VALUES(500094,1.79820006333001303679e+09);
INSERT INTO "updates" VALUES(500095,1.79820006353001308444e+09);
INSERT INTO "updates" VALUES(500096,1.79820006373001313208e+09);
INSERT INTO "updates" VALUES(500097,1.79820006623001384733e+09);
INSERT INTO "updates" VALUES(500098,1.79820006643001389498e+09);
INSERT INTO "updates" VALUES(500099,1.79820006663001394266e+09);
INSERT INTO "updates" VALUES(500100,1.79820006683001399044e+09);
INSERT INTO "updates" VALUES(500101,1.79820006703001403812e+09);
INSERT INTO "updates" VALUES(500102,1.79820006766001486784e+09);
INSERT INTO "updates" VALUES(500103,1.79820006766001486784e+09);
INSERT INTO "updates" VALUES(500104,1.79820006766001486784e+09);
INSERT INTO "updates" VALUES(500105,1.79820006766001486784e+09);
INSERT INTO "updates" VALUES(500106,1.79820006766001486784e+09);
INSERT INTO "updates" VALUES(500108,1.79820006766001486784e+09);
INSERT INTO "updates" VALUES(500109,1.7982000709600157738e+09);
INSERT INTO "updates" VALUES(500110,1.79820007116001582148e+09);
INSERT INTO "updates" VALUES(500111,1.79820007136001586917e+09);
INSERT INTO "updates" VALUES(500112,1.79820007156001591681e+09);
INSERT INTO "updates" VALUES(500113,1.79820007406001663207e+09);
INSERT INTO "updates" VALUES(500114,1.79820007426001667971e+09);
INSERT INTO "updates" VALUES(500115,1.79820007446001672748e+09);
INSERT INTO "updates" VALUES(500116,1.79820007466001677513e+09);
INSERT INTO "updates" VALUES(500117,1.79820007466001677513e+09);
INSERT INTO "updates" VALUES(500118,1.79820007466001677513e+09);
INSERT INTO "updates" VALUES(500119,1.79820007466001677513e+09);
INSERT INTO "updates" VALUES(500120,1.79820007466001677513e+09);
INSERT INTO "updates" VALUES(500122,1.79820007466001677513e+09);
INSERT INTO "updates" VALUES(500123,1.79820007796001768117e+09);
INSERT INTO "updates" VALUES(500124,1.79820007816001772881e+09);
INSERT INTO "updates" VALUES(500125,1.79820007836001777646e+09);
INSERT INTO "updates" VALUES(500126,1.79820007856001782414e+09);
INSERT INTO "updates" VALUES(500127,1.79820008106001853935e+09);
INSERT INTO "updates" VALUES(500128,1.79820008126001858713e+09);
INSERT INTO "updates" VALUES(500129,1.79820008146001863481e+09);
INSERT INTO "updates" VALUES(500130,1.7982000816600186825e+09);
INSERT INTO "updates" VALUES(500131,1.7982000816600186825e+09);
INSERT INTO "updates" VALUES(500132,1.7982000816600186825e+09);
INSERT INTO "updates" VALUES(500133,1.7982000816600186825e+09);
INSERT INTO "updates" VALUES(500134,1.7982000816600186825e+09);
INSERT INTO "updates" VALUES(500135,1.7982000816600186825e+09);
INSERT INTO "updates" VALUES(500136,1.7982000816600186825e+09);
INSERT INTO "updates" VALUES(500137,1.79820008186001873014e+09);
INSERT INTO "updates" VALUES(500138,1.79820008206001877779e+09);
INSERT INTO "updates" VALUES(500139,1.79820008626001882554e+09);
INSERT INTO "updates" VALUES(500140,1.79820008646001887322e+09);
INSERT INTO "updates" VALUES(500141,1.79820008666001892086e+09);
INSERT INTO "updates" VALUES(500142,1.79820008686001896851e+09);
INSERT INTO "updates" VALUES(500143,1.79820008686001896851e+09);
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
INSERT INTO "sqlite_sequence" VALUES('outbox',45);
COMMIT;
