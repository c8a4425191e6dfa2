BEGIN TRANSACTION;
CREATE TABLE bans (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (chat_id, user_id)
);
INSERT INTO "bans" VALUES(-5000000067,5000000065,1.79828648990001606941e+09);
CREATE TABLE chats (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "chats" VALUES(-5000000004,'{"id":-5000000004,"language":"en","greeted_at":1798200005.000001}');
INSERT INTO "chats" VALUES(-5000000017,'{"id":-5000000017,"language":"en","greeted_at":1798200038.0000045}');
INSERT INTO "chats" VALUES(-5000000023,'{"id":-5000000023,"language":"en","greeted_at":1798200054.2000062}');
INSERT INTO "chats" VALUES(-5000000030,'{"id":-5000000030,"language":"en","greeted_at":1798200060.400008}');
INSERT INTO "chats" VALUES(-5000000038,'{"id":-5000000038,"language":"en","options":{"101":{"target":1}},"greeted_at":1798200064.100009}');
INSERT INTO "chats" VALUES(-5000000052,'{"id":-5000000052,"language":"en","greeted_at":1798200071.1000109}');
INSERT INTO "chats" VALUES(-5000000067,'{"id":-5000000067,"language":"en","greeted_at":1798200083.7000144}');
INSERT INTO "chats" VALUES(-5000000075,'{"id":-5000000075,"language":"en","greeted_at":1798200100.100016}');
INSERT INTO "chats" VALUES(-5000000087,'{"id":-5000000087,"language":"en","options":{"maumau":{"target":200}},"greeted_at":1798200108.400019}');
INSERT INTO "chats" VALUES(-5000000098,'{"id":-5000000098,"language":"en","options":{"maumau":{"target":1,"free_draw":true}},"greeted_at":1798200115.0000207}');
INSERT INTO "chats" VALUES(-5000000110,'{"id":-5000000110,"language":"en","greeted_at":1798200121.4000225}');
INSERT INTO "chats" VALUES(5000000117,'{"id":5000000117,"language":"en"}');
INSERT INTO "chats" VALUES(-5000000122,'{"id":-5000000122,"language":"en","greeted_at":1798200129.2000244}');
INSERT INTO "chats" VALUES(-5000000131,'{"id":-5000000131,"language":"en","greeted_at":1798200135.6000261}');
CREATE TABLE deliveries (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    wait_since DOUBLE PRECISION NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    failed INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);
INSERT INTO "deliveries" VALUES(30168789957273170,0,1.79820000850000190732e+09,1.79820001120000267031e+09,0);
INSERT INTO "deliveries" VALUES(30168790329727000,0,1.79820003800000452996e+09,1.79820003800000452996e+09,0);
INSERT INTO "deliveries" VALUES(30168790505816943,0,1.79820004150000548361e+09,1.7982000442000062465e+09,0);
INSERT INTO "deliveries" VALUES(30168790777119120,0,1.79820005770000720026e+09,1.79820006040000796316e+09,0);
INSERT INTO "deliveries" VALUES(30168790868475283,0,1.79820006410000896458e+09,1.79820006660000967979e+09,0);
INSERT INTO "deliveries" VALUES(30168790935987861,0,1.79820006410000896458e+09,1.7982000672000098228e+09,0);
INSERT INTO "deliveries" VALUES(30168790935987861,5000000034,1.79820007090001082426e+09,1.79820007090001082426e+09,0);
INSERT INTO "deliveries" VALUES(30168790935987861,5000000036,1.7982000705000107288e+09,1.7982000705000107288e+09,0);
INSERT INTO "deliveries" VALUES(30168791066682186,0,1.79820007110001087191e+09,1.79820007420001173022e+09,0);
INSERT INTO "deliveries" VALUES(30168791066682186,5000000048,1.79820007480001187324e+09,1.79820007480001187324e+09,0);
INSERT INTO "deliveries" VALUES(30168791066682186,5000000049,1.79820007750001263613e+09,1.79820007750001263613e+09,0);
INSERT INTO "deliveries" VALUES(30168791066682186,5000000050,1.79820007770001268391e+09,1.79820007770001268391e+09,0);
INSERT INTO "deliveries" VALUES(30168791266269102,0,1.79820008370001435281e+09,1.79820008680001521116e+09,0);
INSERT INTO "deliveries" VALUES(30168791266269102,5000000064,1.79820008740001535414e+09,1.79820008740001535414e+09,0);
INSERT INTO "deliveries" VALUES(30168791555717260,0,1.79820010010001611706e+09,1.79820010320001697542e+09,0);
INSERT INTO "deliveries" VALUES(30168791555717260,5000000073,1.79820010800001883503e+09,1.79820010800001883503e+09,0);
INSERT INTO "deliveries" VALUES(30168791555717260,5000000072,1.79820010780001878739e+09,1.79820010780001878739e+09,0);
INSERT INTO "deliveries" VALUES(30168791555717260,5000000082,1.7982001084000189304e+09,1.7982001084000189304e+09,0);
INSERT INTO "deliveries" VALUES(30168791687175816,0,1.7982001084000189304e+09,1.79820011150001978872e+09,0);
INSERT INTO "deliveries" VALUES(30168791687175816,5000000084,1798200112.10002,1798200112.10002,0);
INSERT INTO "deliveries" VALUES(30168791687175816,5000000085,1.79820011480002069472e+09,1.79820011480002069472e+09,0);
INSERT INTO "deliveries" VALUES(30168791799807308,0,1.7982001150000207424e+09,1.79820011810002160072e+09,0);
INSERT INTO "deliveries" VALUES(30168791799807308,5000000096,1.79820011890002179151e+09,1.79820011890002179151e+09,0);
INSERT INTO "deliveries" VALUES(30168791893728588,0,1.79820012140002250672e+09,1.79820012450002336508e+09,0);
INSERT INTO "deliveries" VALUES(30168791893728588,5000000108,1.79820012850002431867e+09,1.79820012850002431867e+09,0);
INSERT INTO "deliveries" VALUES(30168791893728588,5000000106,1.79820012780002427103e+09,1.79820012780002427103e+09,0);
INSERT INTO "deliveries" VALUES(30168791893728588,5000000107,1.79820012850002431867e+09,1.79820012850002431867e+09,0);
INSERT INTO "deliveries" VALUES(30168792038239482,0,1.79820012900002431871e+09,1.79820012900002431871e+09,0);
INSERT INTO "deliveries" VALUES(30168792038239482,5000000117,1.7982001292000243664e+09,1.7982001292000243664e+09,0);
INSERT INTO "deliveries" VALUES(30168792039156462,0,1.79820013270002532004e+09,1.79820013540002608294e+09,0);
INSERT INTO "deliveries" VALUES(30168792140329362,0,1.79820013560002613063e+09,1.79820013870002698899e+09,0);
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL, full_until DOUBLE PRECISION NOT NULL DEFAULT 0);
INSERT INTO "heartbeat" VALUES(1,1.79820013700002861024e+09,0.0);
CREATE TABLE identity (id INTEGER PRIMARY KEY, bot_id BIGINT NOT NULL, username TEXT NOT NULL);
INSERT INTO "identity" VALUES(1,7000000001,'koloda_bot');
CREATE TABLE leases (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    worker TEXT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, viewer, worker)
);
CREATE TABLE mentions (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "mentions" VALUES(30168789957273170,5000000001,0);
INSERT INTO "mentions" VALUES(30168789957273170,5000000002,0);
INSERT INTO "mentions" VALUES(30168790329727000,5000000001,1);
INSERT INTO "mentions" VALUES(30168790329727000,5000000002,1);
INSERT INTO "mentions" VALUES(30168790505816943,5000000014,0);
INSERT INTO "mentions" VALUES(30168790505816943,5000000015,0);
INSERT INTO "mentions" VALUES(30168790777119120,5000000020,1);
INSERT INTO "mentions" VALUES(30168790777119120,5000000021,1);
INSERT INTO "mentions" VALUES(30168790868475283,5000000026,1);
INSERT INTO "mentions" VALUES(30168790868475283,5000000027,1);
INSERT INTO "mentions" VALUES(30168790868475283,5000000028,1);
INSERT INTO "mentions" VALUES(30168790935987861,5000000034,1);
INSERT INTO "mentions" VALUES(30168790935987861,5000000035,1);
INSERT INTO "mentions" VALUES(30168790935987861,5000000036,1);
INSERT INTO "mentions" VALUES(30168791066682186,5000000048,1);
INSERT INTO "mentions" VALUES(30168791066682186,5000000049,1);
INSERT INTO "mentions" VALUES(30168791066682186,5000000050,1);
INSERT INTO "mentions" VALUES(30168791066682186,5000000061,0);
INSERT INTO "mentions" VALUES(30168791266269102,5000000063,1);
INSERT INTO "mentions" VALUES(30168791266269102,5000000064,1);
INSERT INTO "mentions" VALUES(30168791266269102,5000000065,0);
INSERT INTO "mentions" VALUES(30168791555717260,5000000072,1);
INSERT INTO "mentions" VALUES(30168791555717260,5000000073,1);
INSERT INTO "mentions" VALUES(30168791555717260,5000000082,1);
INSERT INTO "mentions" VALUES(30168791687175816,5000000084,1);
INSERT INTO "mentions" VALUES(30168791687175816,5000000085,1);
INSERT INTO "mentions" VALUES(30168791799807308,5000000095,1);
INSERT INTO "mentions" VALUES(30168791799807308,5000000096,1);
INSERT INTO "mentions" VALUES(30168791893728588,5000000106,1);
INSERT INTO "mentions" VALUES(30168791893728588,5000000107,1);
INSERT INTO "mentions" VALUES(30168791893728588,5000000108,1);
INSERT INTO "mentions" VALUES(30168792038239482,5000000117,1);
INSERT INTO "mentions" VALUES(30168792039156462,5000000119,1);
INSERT INTO "mentions" VALUES(30168792039156462,5000000120,1);
INSERT INTO "mentions" VALUES(30168792140329362,5000000127,1);
INSERT INTO "mentions" VALUES(30168792140329362,5000000128,1);
INSERT INTO "mentions" VALUES(30168792140329362,5000000129,1);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
CREATE TABLE moves (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "moves" VALUES(30168790329727000,1,'flip',1);
INSERT INTO "moves" VALUES(30168790935987861,1,'6S',1);
INSERT INTO "moves" VALUES(30168790935987861,2,'QH>S',1);
INSERT INTO "moves" VALUES(30168791066682186,1,'JS',1);
INSERT INTO "moves" VALUES(30168791066682186,2,'7S',1);
INSERT INTO "moves" VALUES(30168791555717260,1,'10S',1);
INSERT INTO "moves" VALUES(30168791555717260,2,'AC',1);
INSERT INTO "moves" VALUES(30168791555717260,3,'QS',1);
INSERT INTO "moves" VALUES(30168791555717260,4,'JS',1);
INSERT INTO "moves" VALUES(30168791687175816,1,'10H',1);
INSERT INTO "moves" VALUES(30168791799807308,1,'draw',1);
INSERT INTO "moves" VALUES(30168791893728588,1,'2@6S',1);
INSERT INTO "moves" VALUES(30168791893728588,2,'0@10S>6S',1);
INSERT INTO "moves" VALUES(30168792039156462,1,'flip',1);
INSERT INTO "moves" VALUES(30168792039156462,2,'flip',1);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id BIGINT NOT NULL,
    kind INTEGER NOT NULL,
    merge_key TEXT NOT NULL,
    data TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(66,-5000000122,2,'','11');
INSERT INTO "outbox" VALUES(72,-5000000131,2,'','9');
CREATE TABLE people (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "people" VALUES(5000000001,'{"id":5000000001,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000002,'{"id":5000000002,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000014,'{"id":5000000014,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000015,'{"id":5000000015,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000020,'{"id":5000000020,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000021,'{"id":5000000021,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000026,'{"id":5000000026,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000027,'{"id":5000000027,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000028,'{"id":5000000028,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000034,'{"id":5000000034,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000035,'{"id":5000000035,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000036,'{"id":5000000036,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000048,'{"id":5000000048,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000049,'{"id":5000000049,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000050,'{"id":5000000050,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000061,'{"id":5000000061,"name":"Zoe","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000063,'{"id":5000000063,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000064,'{"id":5000000064,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000065,'{"id":5000000065,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000072,'{"id":5000000072,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000073,'{"id":5000000073,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000082,'{"id":5000000082,"name":"Zoe","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000084,'{"id":5000000084,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000085,'{"id":5000000085,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000095,'{"id":5000000095,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000096,'{"id":5000000096,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000106,'{"id":5000000106,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000107,'{"id":5000000107,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000108,'{"id":5000000108,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000117,'{"id":5000000117,"name":"Solo","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000119,'{"id":5000000119,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000120,'{"id":5000000120,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000127,'{"id":5000000127,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000128,'{"id":5000000128,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000129,'{"id":5000000129,"name":"Cat","language":"en","reachable":true}');
CREATE TABLE played (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL, played_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, chat_id, game)
);
INSERT INTO "played" VALUES(5000000001,-5000000004,'war',1.79820003080000352865e+09);
INSERT INTO "played" VALUES(5000000002,-5000000004,'war',1.79820003080000352865e+09);
INSERT INTO "played" VALUES(5000000014,-5000000017,'kings',1.79820004450000452992e+09);
INSERT INTO "played" VALUES(5000000015,-5000000017,'kings',1.79820004450000452992e+09);
INSERT INTO "played" VALUES(5000000020,-5000000023,'kings',1.79820006070000624649e+09);
INSERT INTO "played" VALUES(5000000021,-5000000023,'kings',1.79820006070000624649e+09);
INSERT INTO "played" VALUES(5000000034,-5000000038,'101',1.79820007100000905995e+09);
INSERT INTO "played" VALUES(5000000035,-5000000038,'101',1.79820007100000905995e+09);
INSERT INTO "played" VALUES(5000000036,-5000000038,'101',1.79820007100000905995e+09);
INSERT INTO "played" VALUES(5000000048,-5000000052,'hundred',1.7982000778000109196e+09);
INSERT INTO "played" VALUES(5000000049,-5000000052,'hundred',1.7982000778000109196e+09);
INSERT INTO "played" VALUES(5000000050,-5000000052,'hundred',1.7982000778000109196e+09);
INSERT INTO "played" VALUES(5000000063,-5000000067,'hundred',1.79820009040001440054e+09);
INSERT INTO "played" VALUES(5000000064,-5000000067,'hundred',1.79820009040001440054e+09);
INSERT INTO "played" VALUES(5000000065,-5000000067,'hundred',1.79820009040001440054e+09);
INSERT INTO "played" VALUES(5000000072,-5000000075,'hundred',1.7982001068000161648e+09);
INSERT INTO "played" VALUES(5000000073,-5000000075,'hundred',1.7982001068000161648e+09);
INSERT INTO "played" VALUES(5000000082,-5000000075,'hundred',1.79820011140001797676e+09);
INSERT INTO "played" VALUES(5000000084,-5000000087,'maumau',1.79820011510001897809e+09);
INSERT INTO "played" VALUES(5000000085,-5000000087,'maumau',1.79820011510001897809e+09);
INSERT INTO "played" VALUES(5000000095,-5000000098,'maumau',1.79820012190002083774e+09);
INSERT INTO "played" VALUES(5000000096,-5000000098,'maumau',1.79820012190002083774e+09);
INSERT INTO "played" VALUES(5000000106,-5000000110,'durak',1.79820012810002255445e+09);
INSERT INTO "played" VALUES(5000000107,-5000000110,'durak',1.79820012810002255445e+09);
INSERT INTO "played" VALUES(5000000108,-5000000110,'durak',1.79820012810002255445e+09);
INSERT INTO "played" VALUES(5000000117,5000000117,'durak',1.79820013220002341267e+09);
INSERT INTO "played" VALUES(5000000119,-5000000122,'war',1.79820013570002436636e+09);
INSERT INTO "played" VALUES(5000000120,-5000000122,'war',1.79820013570002436636e+09);
INSERT INTO "played" VALUES(5000000127,-5000000131,'hundred',1.79820014230002617836e+09);
INSERT INTO "played" VALUES(5000000128,-5000000131,'hundred',1.79820014230002617836e+09);
INSERT INTO "played" VALUES(5000000129,-5000000131,'hundred',1.79820014230002617836e+09);
CREATE TABLE records (
    table_id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "records" VALUES(30168789957273170,-5000000004,0,1.79820001440000176422e+09,'koloda record 1
game: war
seats: 2
options: deck=36 low_beats_ace=false max_tricks=10000 pickup=shuffled tie_down=0 winners=1
seed: e44da7f2370d9e260e27136550a4a3a6d07f5c0c332f8b1224083fd22b902f89
commitment: b9807785a0aa1d67dfa9a9efac5726679e1f5341d21bee34d955b7e43517fa29
moves: flip*165
digest: 4c37f8cf12470396a48c265ea2b937ac47b3303e159c0286635cb83ece9797fb
');
CREATE TABLE screens (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    posting INTEGER NOT NULL,
    is_photo INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);
INSERT INTO "screens" VALUES(30168789957273170,0,-5000000004,13,1,1);
INSERT INTO "screens" VALUES(30168790329727000,0,-5000000004,22,1,1);
INSERT INTO "screens" VALUES(30168790505816943,0,-5000000017,16,2,0);
INSERT INTO "screens" VALUES(30168790777119120,0,-5000000023,11,1,1);
INSERT INTO "screens" VALUES(30168790868475283,0,-5000000030,10,0,0);
INSERT INTO "screens" VALUES(30168790935987861,5000000034,5000000034,8,0,0);
INSERT INTO "screens" VALUES(30168790935987861,5000000035,5000000035,11,0,0);
INSERT INTO "screens" VALUES(30168790935987861,5000000036,5000000036,11,0,0);
INSERT INTO "screens" VALUES(30168790935987861,0,-5000000038,15,1,1);
INSERT INTO "screens" VALUES(30168791066682186,5000000048,5000000048,10,0,0);
INSERT INTO "screens" VALUES(30168791066682186,5000000049,5000000049,8,0,0);
INSERT INTO "screens" VALUES(30168791066682186,0,-5000000052,10,1,1);
INSERT INTO "screens" VALUES(30168791266269102,5000000063,5000000063,10,0,0);
INSERT INTO "screens" VALUES(30168791266269102,5000000065,5000000065,10,0,0);
INSERT INTO "screens" VALUES(30168791266269102,0,-5000000067,10,1,1);
INSERT INTO "screens" VALUES(30168791066682186,5000000050,5000000050,13,1,0);
INSERT INTO "screens" VALUES(30168791266269102,5000000064,5000000064,14,1,0);
INSERT INTO "screens" VALUES(30168791555717260,5000000073,5000000073,9,0,0);
INSERT INTO "screens" VALUES(30168791555717260,5000000072,5000000072,12,0,0);
INSERT INTO "screens" VALUES(30168791555717260,0,-5000000075,13,1,1);
INSERT INTO "screens" VALUES(30168791687175816,5000000084,5000000084,9,0,0);
INSERT INTO "screens" VALUES(30168791687175816,0,-5000000087,10,1,1);
INSERT INTO "screens" VALUES(30168791799807308,5000000095,5000000095,11,0,0);
INSERT INTO "screens" VALUES(30168791799807308,0,-5000000098,12,1,1);
INSERT INTO "screens" VALUES(30168791555717260,5000000082,5000000082,9,1,0);
INSERT INTO "screens" VALUES(30168791893728588,5000000108,5000000108,9,0,0);
INSERT INTO "screens" VALUES(30168791893728588,5000000106,5000000106,9,0,0);
INSERT INTO "screens" VALUES(30168791893728588,5000000107,5000000107,9,0,0);
INSERT INTO "screens" VALUES(30168791893728588,0,-5000000110,9,1,1);
INSERT INTO "screens" VALUES(30168792038239482,5000000117,5000000117,17,0,0);
INSERT INTO "screens" VALUES(30168791687175816,5000000085,5000000085,16,1,0);
INSERT INTO "screens" VALUES(30168792039156462,0,-5000000122,13,1,1);
INSERT INTO "screens" VALUES(30168791799807308,5000000096,5000000096,9,1,0);
INSERT INTO "screens" VALUES(30168792140329362,5000000128,5000000128,12,0,0);
INSERT INTO "screens" VALUES(30168792140329362,5000000127,5000000127,10,0,0);
INSERT INTO "screens" VALUES(30168792140329362,5000000129,5000000129,10,0,0);
INSERT INTO "screens" VALUES(30168792140329362,0,-5000000131,10,1,1);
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
);
INSERT INTO "tables" VALUES(30168789957273170,-5000000004,0,6,NULL,1.79820001440000176422e+09,0,0,'{"id":30168789957273170,"version":6,"chat_id":-5000000004,"title":"finished","game_name":"war","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"finished","pace":"finish","auto_steps":1,"places":[1,2],"ended_at":1798200014.4000018,"rematched":true,"rematch_id":30168790329727000,"opener":5000000001,"opened_at":1798200005.000001,"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","reachable":true},"moves":165,"own_moves":165},{"person":{"id":5000000002,"name":"Bob","language":"en","reachable":true},"moves":165,"own_moves":165}],"match":{"seed":"5E2n8jcNniYOJxNlUKSjptB/XAwzL4sSJAg/0iuQL4k=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"b9807785a0aa1d67dfa9a9efac5726679e1f5341d21bee34d955b7e43517fa29","state":{"game":"war","laid":364,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["10H","6S","7S","9S","7D","AH","AD","JS","6D","10C","9H","7C","QH","8D","6C","JC","AS","QD","KH","8C","KD","AC","KS","6H","JH","KC","JD","10D","9C","9D","QC","10S","QS","7H","8S","8H"],[]],"leftover":[],"dealer":0,"lasted":[165,165],"tricks":165,"over":true,"last_trick":{"showings":[[[1,"8S"],[0,"8H"]]],"taker":0,"walkover":true}},"number":165,"recent":[{"kind":"take","seat":0,"card":"8H","count":2,"number":165},{"kind":"drop-out","seat":1,"number":165}],"moved_at":1798200011.4000027},"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200008.500002}');
INSERT INTO "tables" VALUES(30168790329727000,-5000000004,0,3,1.79820363800000452992e+09,NULL,0,0,'{"id":30168790329727000,"version":3,"chat_id":-5000000004,"title":"finished","game_name":"war","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000001,"opened_at":1798200027.6000044,"visitors":[5000000001,5000000002],"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","reachable":true},"moves":1,"own_moves":1,"flip_date":1798200041.0000036},{"person":{"id":5000000002,"name":"Bob","language":"en","reachable":true},"moves":1,"own_moves":1}],"match":{"seed":"+MmdXV2YMZV1BNkOlF3i6PVO54HMdfY22FCZCVqjABY=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"bb65c883ea5f8bb96ace2849ff69f5cd6855ab1e630d9f01d62ff4e3e6c63ecd","state":{"game":"war","laid":2,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["10H","KD","8H","JD","KH","8S","10D","10C","9H","6S","7H","7S","6C","AH","QS","AD","AC","QD","JC"],["10S","9D","AS","8C","9C","KC","JS","8D","JH","KS","QC","9S","6D","7C","7D","QH","6H"]],"leftover":[],"dealer":0,"lasted":[1,1],"tricks":1,"over":false,"last_trick":{"showings":[[[1,"JC"],[0,"QD"]]],"taker":0,"walkover":false}},"number":1,"recent":[{"kind":"take","seat":0,"card":"QD","count":2,"number":1}],"moved_at":1798200038.0000045},"waits":[{"what":"flip","seat":null,"number":1,"since":1798200038.0000045,"allowance":3600.0,"until":1798203638.0000045,"deadline":1798203638.0000045}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200027.8000045}');
INSERT INTO "tables" VALUES(30168790505816943,-5000000017,0,4,NULL,1.79820004720000529291e+09,0,0,'{"id":30168790505816943,"version":4,"chat_id":-5000000017,"title":"closed","game_name":"kings","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"closed","closed_because":"closed-stopped","ended_at":1798200047.2000053,"opener":5000000014,"opened_at":1798200038.0000045,"seats":[{"person":{"id":5000000014,"name":"Ann","language":"en","reachable":true}},{"person":{"id":5000000015,"name":"Bob","language":"en","reachable":true}}],"match":{"seed":"m1QNa48L4hEkF5w92fc4F85uEY0mSq1stt0hD6+UrNM=","options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"commitment":"d031d83228444ddf4ce6f5a61d459ca29749a031ebadcc02201e12c78312492d","state":{"game":"kings","laid":0,"capped":false,"options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"piles":[["KD","QD","AC","QC","KC","6S","5S","KH","2C","3S","5D","AS","9C","10H","10S","AH","7S","KS","2D","3H","JC","9D","JD","8D","JH","6C","9S","7C","4S","6D","8H","3C","4D","AD","7D","6H","10C","4C","8S","5H","10D","8C","5C","QS","JS","3D","QH","2S","2H","4H","9H","7H"],["7S","5D","JC","2C","AS","6S","7C","6D","10H","2H","3H","JH","4S","4H","8D","6C","5H","2S","AH","8H","JD","QC","7H","QS","KH","9H","8S","QH","JS","AD","4C","QD","9C","5C","5S","4D","KC","KD","7D","9S","10D","3D","KS","10S","AC","3S","8C","2D","9D","3C","6H","10C"]],"turn":1,"tricks":0,"last_trick":null},"moved_at":1798200041.5000055},"date_offset":2.9999990463256836,"posting":2,"posted_at":1798200044.2000062}');
INSERT INTO "tables" VALUES(30168790777119120,-5000000023,0,3,1.79820365770000720022e+09,NULL,0,0,'{"id":30168790777119120,"version":3,"chat_id":-5000000023,"title":"by hand","game_name":"kings","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000020,"opened_at":1798200054.2000062,"visitors":[5000000020,5000000021],"seats":[{"person":{"id":5000000020,"name":"Ann","language":"en","reachable":true}},{"person":{"id":5000000021,"name":"Bob","language":"en","reachable":true}}],"match":{"seed":"I3yxH10QjPJZMCY5OLNwobV2n6DxSD+VqQ2d8vEw1g8=","options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"commitment":"3035d8f73fb139f88beb60c4a98f97e00746d3ca8cdd0ad4f60d87f648a576ba","state":{"game":"kings","laid":0,"capped":false,"options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"piles":[["4D","4H","5D","9S","QD","8C","9H","JD","6H","7C","6C","KS","8H","3D","7D","JH","AS","2S","6D","8S","JC","10H","QC","KD","4S","KC","JS","4C","9C","10D","QS","AD","AC","KH","7H","6S","3H","5S","2D","3C","9D","7S","10S","2C","10C","2H","AH","5C","3S","5H","QH","8D"],["6S","8S","5S","9D","3H","QS","3C","5D","9H","AD","2D","6H","6D","2C","4H","KH","AS","JD","10C","4C","5C","QD","7C","2H","4D","3S","8C","10D","8H","9C","JC","QH","4S","7H","10H","5H","10S","6C","JH","8D","JS","3D","7S","KS","7D","QC","2S","AH","KD","9S","AC","KC"]],"turn":1,"tricks":0,"last_trick":null},"moved_at":1798200057.7000072},"waits":[{"what":"flip","seat":null,"number":0,"since":1798200057.7000072,"allowance":3600.0,"until":1798203657.7000072,"deadline":1798203657.7000072}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200057.7000072}');
INSERT INTO "tables" VALUES(30168790868475283,-5000000030,0,4,1.79820366410000896453e+09,NULL,0,0,'{"id":30168790868475283,"version":4,"chat_id":-5000000030,"title":"lobby","game_name":"101","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"page":"options","opener":5000000026,"opened_at":1798200060.400008,"visitors":[5000000026,5000000027,5000000028],"seats":[{"person":{"id":5000000026,"name":"Ann","language":"en","reachable":true}},{"person":{"id":5000000027,"name":"Bob","language":"en","reachable":true}},{"person":{"id":5000000028,"name":"Cat","language":"en","reachable":true}}],"waits":[{"what":"start","seat":null,"number":0,"since":1798200064.100009,"allowance":3600.0,"until":1798203664.100009,"deadline":1798203664.100009}],"date_offset":2.9999990463256836}');
INSERT INTO "tables" VALUES(30168790935987861,-5000000038,0,9,1.79820367110001087191e+09,NULL,0,0,'{"id":30168790935987861,"version":9,"chat_id":-5000000038,"title":"break","game_name":"101","options":{"target":1},"level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","on_break":true,"interrupted":[{"what":"move","seat":0,"number":2,"since":1798200070.9000108,"allowance":3600.0,"until":1798203670.9000108,"deadline":1798203670.9000108,"spent":0.20000004768371582}],"opener":5000000034,"opened_at":1798200064.100009,"visitors":[5000000034,5000000035,5000000036],"seats":[{"person":{"id":5000000034,"name":"Ann","language":"en","reachable":true},"moves":1,"own_moves":1,"pressed_at":1798200070.5000107,"explain":true},{"person":{"id":5000000035,"name":"Bob","language":"en","reachable":true},"drawn":["9H"],"pressed_at":1798200068.00001,"explain":true,"first_turn_ever":true},{"person":{"id":5000000036,"name":"Cat","language":"en","reachable":true},"moves":1,"own_moves":1,"pressed_at":1798200070.9000108,"explain":true}],"match":{"seed":"FNqMZZzisQzM2uv5kNGYOLDX7As+l4GOy5bE262+FyI=","options":{"deck":36,"hand":5,"target":1,"knockout":false},"commitment":"43f48cc24483bf6b15982241b27150eb481c0355cb83ec91c91ff99d67b2efb2","state":{"game":"101","laid":2,"capped":false,"hands":[["7S","10H","QD","KD"],["KS","AS","9H","9D","8C","10C"],["8H","AH","JC","AC"]],"stock":["QC","JH","QS","7D","10S","KH","AD","KC","7H","JS","JD","6H","6C","7C","9C","10D","6D","9S","8D"],"pile":["8S","6S","QH"],"dealer":2,"turn":0,"totals":[0,0,0],"called":"S","drawn":null,"stuck":{},"round_moves":2,"last_round":null,"totals_by_round":[],"options":{"deck":36,"hand":5,"target":1,"knockout":false},"covering":false,"out_in_round":{}},"number":2,"recent":[{"kind":"lay","seat":0,"card":"6S","number":1,"mover":0},{"kind":"penalty","seat":1,"count":1,"number":1,"mover":0},{"kind":"call","seat":2,"card":"QH","suit":"S","number":2,"mover":2}],"moved_at":1798200070.9000108},"waits":[{"what":"break","seat":null,"number":2,"since":1798200071.1000109,"allowance":3600,"until":1798203671.1000109,"deadline":1798203671.1000109}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200068.00001}');
INSERT INTO "tables" VALUES(30168791066682186,-5000000052,0,9,1.79820367770001268391e+09,NULL,0,0,'{"id":30168791066682186,"version":9,"chat_id":-5000000052,"title":"vote","game_name":"hundred","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000048,"opened_at":1798200071.1000109,"visitors":[5000000048,5000000049,5000000050],"seats":[{"person":{"id":5000000048,"name":"Ann","language":"en","reachable":true},"moves":1,"own_moves":1,"pressed_at":1798200077.5000126,"explain":true},{"person":{"id":5000000049,"name":"Bob","language":"en","reachable":true},"moves":1,"own_moves":1,"pressed_at":1798200077.7000127,"explain":true},{"person":{"id":5000000050,"name":"Cat","language":"en","reachable":true},"pressed_at":1798200074.8000119,"explain":true,"first_turn_ever":true,"posting":1}],"booked":[{"id":5000000061,"name":"Zoe","language":"en","reachable":true}],"motion":{"by":5000000048,"target":5000000050,"at":1798200077},"match":{"seed":"QrJMa6Tm7STsY2qKwKEnHlhmJ5I4qvhOWAVtjy+o7dA=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"commitment":"fc972bb6166f9543008b261eba7f5b98a93e0d283cfb890572fb502f2f136a3d","state":{"game":"hundred","laid":2,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"hands":[["9H","JH","KH","AH","7D","9D","AD","JC","QC","KC"],["9S","QS","AS","7H","8H","QH","QD","KD","7C","10C"],["8S","10S","KS","10H","8D","10D","JD","8C","9C","AC"]],"dealer":2,"turn":2,"lives":[1,1,1],"pile":["JS","7S"],"total":9,"round":1,"last_round":null,"out_in_round":{}},"number":2,"recent":[{"kind":"add","seat":0,"card":"JS","count":2,"number":1,"mover":0},{"kind":"add","seat":1,"card":"7S","count":9,"number":2,"mover":1}],"moved_at":1798200077.7000127},"waits":[{"what":"move","seat":2,"number":2,"since":1798200077.7000127,"allowance":7200.0,"until":1798207277.7000127,"deadline":1798207277.7000127,"nudged":true}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200074.8000119}');
INSERT INTO "tables" VALUES(30168791266269102,-5000000067,0,7,1.79820368740001535409e+09,NULL,0,0,'{"id":30168791266269102,"version":7,"chat_id":-5000000067,"title":"kicked","game_name":"hundred","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000063,"opened_at":1798200083.7000144,"visitors":[5000000063,5000000064,5000000065],"seats":[{"person":{"id":5000000063,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200087.4000154,"explain":true,"first_turn_ever":true},{"person":{"id":5000000064,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200087.4000154,"explain":true,"first_turn_ever":true,"posting":1},{"person":{"id":5000000065,"name":"Cat","language":"en","reachable":true},"presence":"left","pressed_at":1798200087.4000154,"explain":true,"first_turn_ever":true}],"kicked":[5000000065],"appealing":[{"id":5000000065,"name":"Cat","language":"en","reachable":true}],"match":{"seed":"ixVELuLbYRqRv+OUaXM6kkfVj6PFUBgwA3JVX9I18Rg=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"commitment":"f9474cc16338866c8a7a8af1d07ffd5bdc1e1d4cbad0f03ec4fe0a41928ec17d","state":{"game":"hundred","laid":0,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"hands":[["QS","8H","KH","8D","10D","KD","JC","QC","KC","AC"],["8S","10S","JS","KS","AS","7H","10H","QH","JD","QD","AD"],["7S","9S","9H","JH","AH","7D","9D","7C","8C","9C","10C"]],"dealer":0,"turn":1,"lives":[1,1,1],"pile":[],"total":0,"round":1,"last_round":null,"out_in_round":{}},"moved_at":1798200087.4000154},"waits":[{"what":"move","seat":1,"number":0,"since":1798200087.4000154,"allowance":7200.0,"until":1798207287.4000154,"deadline":1798207287.4000154,"nudged":true}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200087.4000154}');
INSERT INTO "tables" VALUES(30168791555717260,-5000000075,0,10,1.79820370840001893045e+09,NULL,0,0,'{"id":30168791555717260,"version":10,"chat_id":-5000000075,"title":"taken over","game_name":"hundred","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000072,"opened_at":1798200100.100016,"visitors":[5000000072,5000000073],"seats":[{"person":{"id":5000000072,"name":"Ann","language":"en","reachable":true},"moves":1,"own_moves":1,"pressed_at":1798200108.0000188,"explain":true},{"person":{"id":5000000073,"name":"Bob","language":"en","reachable":true},"moves":2,"own_moves":2,"pressed_at":1798200108.200019,"explain":true},{"person":{"id":5000000082,"name":"Zoe","language":"en","reachable":true},"was_robot":1,"seated_at":4,"moves":1,"pressed_at":1798200108.400019,"explain":true,"first_turn_ever":true,"posting":1}],"match":{"seed":"IuRMtjfwEhDDcHqQtAVCD7Fpd57ftbk0JAUVf1SxLq4=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"commitment":"4a3831fb786e80144bd4f94f6ba09c86667622d2d549b8c3b8e5939ab7901ea7","state":{"game":"hundred","laid":4,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"hands":[["KS","7H","10H","JH","AH","8D","9D","8C","JC"],["AS","7D","10D","AD","7C","9C","10C","QC","KC"],["7S","8S","9S","8H","9H","QH","KH","JD","QD","KD"]],"dealer":0,"turn":2,"lives":[1,1,1],"pile":["10S","AC","QS","JS"],"total":26,"round":1,"last_round":null,"out_in_round":{}},"number":4,"recent":[{"kind":"add","seat":1,"card":"10S","count":10,"number":1,"mover":1},{"kind":"add","seat":2,"card":"AC","count":21,"number":2,"mover":2},{"kind":"add","seat":0,"card":"QS","count":24,"number":3,"mover":0},{"kind":"add","seat":1,"card":"JS","count":26,"number":4,"mover":1}],"moved_at":1798200108.200019},"waits":[{"what":"move","seat":2,"number":4,"since":1798200108.400019,"allowance":7200.0,"until":1798207308.400019,"deadline":1798207308.400019,"nudged":true}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200103.800017}');
INSERT INTO "tables" VALUES(30168791687175816,-5000000087,0,7,1.79820371480002069468e+09,NULL,0,0,'{"id":30168791687175816,"version":7,"chat_id":-5000000087,"title":"picking","game_name":"maumau","options":{"target":200},"level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000084,"opened_at":1798200108.400019,"visitors":[5000000084,5000000085],"seats":[{"person":{"id":5000000084,"name":"Ann","language":"en","reachable":true},"moves":1,"own_moves":1,"pressed_at":1798200114.8000207,"explain":true},{"person":{"id":5000000085,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200115.0000207,"explain":true,"first_turn_ever":true,"posting":1}],"match":{"seed":"frB2bRh3+Mbv8mtQEK8xd9Fh55WHp2bsMOQDdFipkFw=","options":{"deck":32,"hand":5,"target":200,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"commitment":"689437e4eb940c8c38dfdf2ce78b8069a7350b7b0b168dc40435fa9ee030391f","state":{"game":"maumau","laid":1,"capped":false,"hands":[["9S","KS","9C","KC"],["10S","AH","8D","JD","AD"]],"stock":["KD","7S","KH","8S","8C","QD","QC","8H","JC","10C","7D","AC","9H","7H","AS","10D","QS","JS","QH","9D","7C"],"pile":["JH","10H"],"dealer":1,"turn":1,"totals":[0,0],"called":null,"drawn":null,"stuck":{},"round_moves":1,"last_round":null,"totals_by_round":[],"options":{"deck":32,"hand":5,"target":200,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"direction":1,"owed":0},"number":1,"recent":[{"kind":"lay","seat":0,"card":"10H","number":1,"mover":0}],"moved_at":1798200114.8000207},"waits":[{"what":"move","seat":1,"number":1,"since":1798200114.8000207,"allowance":7200.0,"until":1798207314.8000207,"deadline":1798207314.8000207,"picking":"JD","nudged":true}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200112.10002}');
INSERT INTO "tables" VALUES(30168791799807308,-5000000098,0,7,1.79820371890002179146e+09,NULL,0,0,'{"id":30168791799807308,"version":7,"chat_id":-5000000098,"title":"secret","game_name":"maumau","options":{"target":1,"free_draw":true},"level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000095,"opened_at":1798200115.0000207,"visitors":[5000000095,5000000096],"seats":[{"person":{"id":5000000095,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200118.9000218,"explain":true,"first_turn_ever":true},{"person":{"id":5000000096,"name":"Bob","language":"en","reachable":true},"drawn":["9D"],"moves":1,"own_moves":1,"pressed_at":1798200121.4000225,"explain":true,"first_turn_ever":true,"posting":1}],"match":{"seed":"d+KYPyd0XMuaMQUulEzxsiDqosf7G30+P3P0FK9uDZM=","options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":true,"exact_resets":false},"commitment":"04a82d5f18c9841724dc88618705117ab696fee2976de7964f004560636b0667","state":{"game":"maumau","laid":0,"capped":false,"hands":[["KS","8H","KH","7C","AC"],["8S","10S","JS","QS","9D","KC"]],"stock":["AD","9H","7S","9C","7D","JC","10H","QD","9S","8D","JH","7H","8C","KD","AS","QC","10D","10C","AH","QH"],"pile":["JD"],"dealer":0,"turn":1,"totals":[0,0],"called":"D","drawn":"9D","stuck":{},"round_moves":1,"last_round":null,"totals_by_round":[],"options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":true,"exact_resets":false},"direction":1,"owed":0},"number":1,"recent":[{"kind":"draw","seat":1,"count":1,"number":1,"mover":1}],"shown":{"seat":1,"state":{"game":"maumau","laid":0,"capped":false,"hands":[["KS","8H","KH","7C","AC"],["8S","10S","JS","QS","KC"]],"stock":["9D","AD","9H","7S","9C","7D","JC","10H","QD","9S","8D","JH","7H","8C","KD","AS","QC","10D","10C","AH","QH"],"pile":["JD"],"dealer":0,"turn":1,"totals":[0,0],"called":"D","drawn":null,"stuck":{},"round_moves":0,"last_round":null,"totals_by_round":[],"options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":true,"exact_resets":false},"direction":1,"owed":0},"recent":[],"moved_at":1798200118.9000218,"deadline":1798207321.9000208},"unseen_moves":1,"moved_at":1798200121.4000225},"waits":[{"what":"move","seat":1,"number":1,"since":1798200118.9000218,"allowance":7200.0,"until":1798207318.9000218,"deadline":1798207318.9000218,"nudged":true}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200118.9000218}');
INSERT INTO "tables" VALUES(30168791893728588,-5000000110,0,6,1.79820102850002431866e+09,NULL,0,0,'{"id":30168791893728588,"version":6,"chat_id":-5000000110,"title":"offer","game_name":"durak","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000106,"opened_at":1798200121.4000225,"visitors":[5000000106,5000000107,5000000108],"seats":[{"person":{"id":5000000106,"name":"Ann","language":"en","reachable":true},"moves":1,"own_moves":1,"pressed_at":1798200128.5000243,"explain":true},{"person":{"id":5000000107,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200125.1000235,"explain":true,"first_turn_ever":true},{"person":{"id":5000000108,"name":"Cat","language":"en","reachable":true},"moves":1,"own_moves":1,"pressed_at":1798200127.8000243,"explain":true}],"match":{"seed":"IUdzhgbyv37HAgngzQXuVyDtvLo6zOZyCEq2Sfy85Js=","options":{"deck":36,"transfer":false,"neighbours":false},"commitment":"07b033c70c34a3e1fe20e44e526eb05fbcb0f5007b094e4a302c9b055731656d","state":{"game":"durak","laid":2,"capped":false,"options":{"deck":36,"transfer":false,"neighbours":false},"hands":[["KS","7H","AH","8D","9C"],["JD","QD","6C","7C","QC","AC"],["6H","QH","9D","10D","KC"]],"stock":["9S","7S","10C","7D","AS","JH","KD","8S","9H","QS","8H","JC","JS","AD","6D","KH","8C","10H"],"trump":"10H","leader":2,"defender":0,"known":[[],[],[]],"table":[["6S","10S"]],"taking":false,"passed":[],"discards":[],"bout":1,"out_in_bout":{},"moves":2,"over":false},"number":2,"recent":[{"kind":"lead","seat":2,"card":"6S","number":1,"mover":2},{"kind":"beat","seat":0,"card":"10S","target":"6S","number":2,"mover":0}],"moved_at":1798200128.5000243},"waits":[{"what":"offer","seat":2,"number":2,"since":1798200128.5000243,"allowance":900.0,"until":1798201028.5000243,"deadline":1798201028.5000243},{"what":"offer","seat":1,"number":2,"since":1798200128.5000243,"allowance":900.0,"until":1798201028.5000243,"deadline":1798201028.5000243}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200125.1000235}');
INSERT INTO "tables" VALUES(30168792038239482,5000000117,0,2,1.80079212920002436643e+09,NULL,0,0,'{"id":30168792038239482,"version":2,"chat_id":5000000117,"title":"","game_name":"durak","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000117,"opened_at":1798200129.0000243,"visitors":[5000000117],"seats":[{"person":{"id":5000000117,"name":"Solo","language":"en","reachable":true},"pressed_at":1798200129.2000244,"explain":true,"first_turn_ever":true},{"robot":1}],"match":{"seed":"zkq9EhCPOR68Bw6D6BgKa9T0Oir//NPBLviQV1V16CY=","options":{"deck":36,"transfer":false,"neighbours":false},"commitment":"c3caad38db00a87b8150ac20007e1a8236601903845d168753e9c4df661535c0","state":{"game":"durak","laid":0,"capped":false,"options":{"deck":36,"transfer":false,"neighbours":false},"hands":[["8S","KS","8H","9H","KH","10D"],["QS","7H","6D","QD","9C","AC"]],"stock":["9S","7C","7D","JH","KC","QH","10S","7S","9D","AS","KD","10H","10C","6C","6H","JS","8D","AH","JC","JD","8C","AD","QC","6S"],"trump":"6S","leader":0,"defender":1,"known":[[],[]],"table":[],"taking":false,"passed":[],"discards":[],"bout":1,"out_in_bout":{},"moves":0,"over":false},"moved_at":1798200129.2000244},"waits":[{"what":"move","seat":0,"number":0,"since":1798200129.2000244,"allowance":2592000.0,"until":1800792129.2000244,"deadline":1800792129.2000244}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200129.2000244}');
INSERT INTO "tables" VALUES(30168792039156462,-5000000122,0,6,1.79820014200002717972e+09,NULL,1,0,'{"id":30168792039156462,"version":6,"chat_id":-5000000122,"title":"auto","game_name":"war","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","pace":"auto","auto_steps":2,"opener":5000000119,"opened_at":1798200129.2000244,"visitors":[5000000119,5000000120],"seats":[{"person":{"id":5000000119,"name":"Ann","language":"en","reachable":true},"moves":2,"own_moves":2},{"person":{"id":5000000120,"name":"Bob","language":"en","reachable":true},"moves":2,"own_moves":2}],"match":{"seed":"gq8sfWls9GuXfAkK9OFG9tAxEKuG794Tnuq6w3oN3o4=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"6960d8941ed26318a44e310ad79869e71cfc108121c0e962c8d1e771b431c38b","state":{"game":"war","laid":4,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["KD","9C","QC","8S","QH","8C","6S","8D","AH","AD","QD","10C","6D","AC","7S","QS","9S","10H","8H","9D"],["7D","JD","KH","10D","7H","JC","JH","7C","KS","6C","10S","KC","9H","6H","AS","JS"]],"leftover":[],"dealer":0,"lasted":[2,2],"tricks":2,"over":false,"last_trick":{"showings":[[[1,"8H"],[0,"9D"]]],"taker":0,"walkover":false}},"number":2,"recent":[{"kind":"take","seat":0,"card":"9D","count":2,"number":2}],"moved_at":1798200138.8000271},"waits":[{"what":"auto-step","seat":null,"number":2,"since":1798200138.8000271,"allowance":3.2,"until":1798200142.0000272,"deadline":1798200142.0000272}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200132.7000253}');
INSERT INTO "tables" VALUES(30168792140329362,-5000000131,0,4,1.79828653930002713198e+09,NULL,1,0,'{"id":30168792140329362,"version":4,"chat_id":-5000000131,"title":"paused","game_name":"hundred","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"paused","opener":5000000127,"opened_at":1798200135.6000261,"visitors":[5000000127,5000000128,5000000129],"seats":[{"person":{"id":5000000127,"name":"Ann","language":"en","reachable":true},"presence":"away","misses":2,"pressed_at":1798200139.3000271,"explain":true,"first_turn_ever":true},{"person":{"id":5000000128,"name":"Bob","language":"en","reachable":true},"presence":"away","misses":2,"pressed_at":1798200139.3000271,"explain":true,"first_turn_ever":true},{"person":{"id":5000000129,"name":"Cat","language":"en","reachable":true},"presence":"away","misses":2,"pressed_at":1798200139.3000271,"explain":true,"first_turn_ever":true}],"match":{"seed":"XhMCyldQH+DKmn/RzMFRUEJCEleP4P6xe0qlWc2fKJg=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"commitment":"8dcde52450a0244534cc8f40fe0ec09e75eaf078aa1d0af1c0c9cf1cdfc2caa7","state":{"game":"hundred","laid":0,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"hands":[["8S","9S","JS","KS","AS","KH","9D","KD","9C","10C"],["7S","10S","QS","9H","QH","7D","10D","AD","7C","JC","AC"],["7H","8H","10H","JH","AH","8D","JD","QD","8C","QC","KC"]],"dealer":0,"turn":1,"lives":[1,1,1],"pile":[],"total":0,"round":1,"last_round":null,"out_in_round":{}},"moved_at":1798200139.3000271},"waits":[{"what":"return","seat":null,"number":0,"since":1798200139.3000271,"allowance":86400,"until":1798286539.3000271,"deadline":1798286539.3000271}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200139.3000271}');
CREATE TABLE tallies (
    chat_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL, contests INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0, outright INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, period, game, user_id)
);
INSERT INTO "tallies" VALUES(-5000000004,'all','war',5000000001,1,1,0,0,1);
INSERT INTO "tallies" VALUES(-5000000004,'2026-12','war',5000000001,1,1,0,0,1);
INSERT INTO "tallies" VALUES(-5000000004,'2026-12-25','war',5000000001,1,1,0,0,1);
INSERT INTO "tallies" VALUES(-5000000004,'all','war',5000000002,1,0,0,0,0);
INSERT INTO "tallies" VALUES(-5000000004,'2026-12','war',5000000002,1,0,0,0,0);
INSERT INTO "tallies" VALUES(-5000000004,'2026-12-25','war',5000000002,1,0,0,0,0);
CREATE TABLE updates (id BIGINT PRIMARY KEY, seen_at DOUBLE PRECISION NOT NULL);
INSERT INTO "updates" VALUES(500001,1798200008.0);
INSERT INTO "updates" VALUES(500002,1798200008.0);
INSERT INTO "updates" VALUES(500003,1798200008.0);
INSERT INTO "updates" VALUES(500005,1798200008.0);
INSERT INTO "updates" VALUES(500006,1.79820001130000090604e+09);
INSERT INTO "updates" VALUES(500007,1.79820001150000095368e+09);
INSERT INTO "updates" VALUES(500008,1.79820001440000176422e+09);
INSERT INTO "updates" VALUES(500009,1.79820003060000348088e+09);
INSERT INTO "updates" VALUES(500010,1.79820003080000352865e+09);
INSERT INTO "updates" VALUES(500011,1.79820004100000357624e+09);
INSERT INTO "updates" VALUES(500012,1.79820004100000357624e+09);
INSERT INTO "updates" VALUES(500013,1.79820004100000357624e+09);
INSERT INTO "updates" VALUES(500014,1.79820004100000357624e+09);
INSERT INTO "updates" VALUES(500016,1.79820004100000357624e+09);
INSERT INTO "updates" VALUES(500017,1.79820004430000448224e+09);
INSERT INTO "updates" VALUES(500018,1.79820004450000452992e+09);
INSERT INTO "updates" VALUES(500019,1.79820004720000529291e+09);
INSERT INTO "updates" VALUES(500020,1.79820005720000529285e+09);
INSERT INTO "updates" VALUES(500021,1.79820005720000529285e+09);
INSERT INTO "updates" VALUES(500022,1.79820005720000529285e+09);
INSERT INTO "updates" VALUES(500024,1.79820005720000529285e+09);
INSERT INTO "updates" VALUES(500025,1.79820006050000619885e+09);
INSERT INTO "updates" VALUES(500026,1.79820006070000624649e+09);
INSERT INTO "updates" VALUES(500027,1.79820006340000700952e+09);
INSERT INTO "updates" VALUES(500028,1.79820006340000700952e+09);
INSERT INTO "updates" VALUES(500029,1.79820006340000700952e+09);
INSERT INTO "updates" VALUES(500030,1.79820006340000700952e+09);
INSERT INTO "updates" VALUES(500032,1.79820006340000700952e+09);
INSERT INTO "updates" VALUES(500033,1.79820006670000791552e+09);
INSERT INTO "updates" VALUES(500034,1.79820006690000796321e+09);
INSERT INTO "updates" VALUES(500035,1.79820006710000801085e+09);
INSERT INTO "updates" VALUES(500036,1.79820006710000801085e+09);
INSERT INTO "updates" VALUES(500037,1.79820006710000801085e+09);
INSERT INTO "updates" VALUES(500038,1.79820006710000801085e+09);
INSERT INTO "updates" VALUES(500039,1.79820006710000801085e+09);
INSERT INTO "updates" VALUES(500041,1.79820006710000801085e+09);
INSERT INTO "updates" VALUES(500042,1.79820007040000891685e+09);
INSERT INTO "updates" VALUES(500043,1.79820007060000896454e+09);
INSERT INTO "updates" VALUES(500044,1.79820007080000901218e+09);
INSERT INTO "updates" VALUES(500045,1.79820007100000905995e+09);
INSERT INTO "updates" VALUES(500046,1.79820007350000977521e+09);
INSERT INTO "updates" VALUES(500047,1.79820007370000982285e+09);
INSERT INTO "updates" VALUES(500048,1.79820007390000987049e+09);
INSERT INTO "updates" VALUES(500049,1798200074.10001);
INSERT INTO "updates" VALUES(500050,1798200074.10001);
INSERT INTO "updates" VALUES(500051,1798200074.10001);
INSERT INTO "updates" VALUES(500052,1798200074.10001);
INSERT INTO "updates" VALUES(500053,1798200074.10001);
INSERT INTO "updates" VALUES(500055,1798200074.10001);
INSERT INTO "updates" VALUES(500056,1.79820007740001082418e+09);
INSERT INTO "updates" VALUES(500057,1.79820007760001087182e+09);
INSERT INTO "updates" VALUES(500058,1.7982000778000109196e+09);
INSERT INTO "updates" VALUES(500059,1.7982000805000116825e+09);
INSERT INTO "updates" VALUES(500060,1.79820008070001173018e+09);
INSERT INTO "updates" VALUES(500061,1.79820008070001173018e+09);
INSERT INTO "updates" VALUES(500062,1.79820008650001335144e+09);
INSERT INTO "updates" VALUES(500063,1.79820008670001339908e+09);
INSERT INTO "updates" VALUES(500064,1.79820008670001339908e+09);
INSERT INTO "updates" VALUES(500065,1.79820008670001339908e+09);
INSERT INTO "updates" VALUES(500066,1.79820008670001339908e+09);
INSERT INTO "updates" VALUES(500067,1.79820008670001339908e+09);
INSERT INTO "updates" VALUES(500069,1.79820008670001339908e+09);
INSERT INTO "updates" VALUES(500070,1.79820009000001430508e+09);
INSERT INTO "updates" VALUES(500071,1.79820009020001435277e+09);
INSERT INTO "updates" VALUES(500072,1.79820009040001440054e+09);
INSERT INTO "updates" VALUES(500073,1.79820009290001511575e+09);
INSERT INTO "updates" VALUES(500074,1.79820010310001516347e+09);
INSERT INTO "updates" VALUES(500075,1.79820010310001516347e+09);
INSERT INTO "updates" VALUES(500076,1.79820010310001516347e+09);
INSERT INTO "updates" VALUES(500077,1.79820010310001516347e+09);
INSERT INTO "updates" VALUES(500079,1.79820010310001516347e+09);
INSERT INTO "updates" VALUES(500080,1.79820010640001606934e+09);
INSERT INTO "updates" VALUES(500081,1.79820010660001611711e+09);
INSERT INTO "updates" VALUES(500082,1.7982001068000161648e+09);
INSERT INTO "updates" VALUES(500083,1.79820010950001692769e+09);
INSERT INTO "updates" VALUES(500084,1.79820011100001788144e+09);
INSERT INTO "updates" VALUES(500085,1.79820011120001792912e+09);
INSERT INTO "updates" VALUES(500086,1.79820011120001792912e+09);
INSERT INTO "updates" VALUES(500087,1.79820011140001797676e+09);
INSERT INTO "updates" VALUES(500088,1.79820011140001797676e+09);
INSERT INTO "updates" VALUES(500089,1.79820011140001797676e+09);
INSERT INTO "updates" VALUES(500090,1.79820011140001797676e+09);
INSERT INTO "updates" VALUES(500092,1.79820011140001797676e+09);
INSERT INTO "updates" VALUES(500093,1.79820011470001888276e+09);
INSERT INTO "updates" VALUES(500094,1.79820011490001893045e+09);
INSERT INTO "updates" VALUES(500095,1.79820011510001897809e+09);
INSERT INTO "updates" VALUES(500096,1.79820011780001974112e+09);
INSERT INTO "updates" VALUES(500097,1.79820011800001978877e+09);
INSERT INTO "updates" VALUES(500098,1.79820011800001978877e+09);
INSERT INTO "updates" VALUES(500099,1.79820011800001978877e+09);
INSERT INTO "updates" VALUES(500100,1.79820011800001978877e+09);
INSERT INTO "updates" VALUES(500102,1.79820011800001978877e+09);
INSERT INTO "updates" VALUES(500103,1.79820012130002069477e+09);
INSERT INTO "updates" VALUES(500104,1.79820012150002074245e+09);
INSERT INTO "updates" VALUES(500105,1.7982001217000207901e+09);
INSERT INTO "updates" VALUES(500106,1.79820012190002083774e+09);
INSERT INTO "updates" VALUES(500107,1.79820012440002155299e+09);
INSERT INTO "updates" VALUES(500108,1.79820012440002155299e+09);
INSERT INTO "updates" VALUES(500109,1.79820012440002155299e+09);
INSERT INTO "updates" VALUES(500110,1.79820012440002155299e+09);
INSERT INTO "updates" VALUES(500111,1.79820012440002155299e+09);
INSERT INTO "updates" VALUES(500113,1.79820012440002155299e+09);
INSERT INTO "updates" VALUES(500114,1.79820012770002245899e+09);
INSERT INTO "updates" VALUES(500115,1.79820012790002250668e+09);
INSERT INTO "updates" VALUES(500116,1.79820012810002255445e+09);
INSERT INTO "updates" VALUES(500117,1.79820013080002331735e+09);
INSERT INTO "updates" VALUES(500118,1.79820013150002336503e+09);
INSERT INTO "updates" VALUES(500119,1.79820013200002336503e+09);
INSERT INTO "updates" VALUES(500120,1.79820013200002336503e+09);
INSERT INTO "updates" VALUES(500121,1.79820013220002341267e+09);
INSERT INTO "updates" VALUES(500122,1.79820013220002341267e+09);
INSERT INTO "updates" VALUES(500123,1.79820013220002341267e+09);
INSERT INTO "updates" VALUES(500124,1.79820013220002341267e+09);
INSERT INTO "updates" VALUES(500126,1.79820013220002341267e+09);
INSERT INTO "updates" VALUES(500127,1.79820013550002431867e+09);
INSERT INTO "updates" VALUES(500128,1.79820013570002436636e+09);
INSERT INTO "updates" VALUES(500129,1.79820013860002517703e+09);
INSERT INTO "updates" VALUES(500130,1.79820013860002517703e+09);
INSERT INTO "updates" VALUES(500131,1.79820013860002517703e+09);
INSERT INTO "updates" VALUES(500132,1.79820013860002517703e+09);
INSERT INTO "updates" VALUES(500133,1.79820013860002517703e+09);
INSERT INTO "updates" VALUES(500135,1.79820013860002517703e+09);
INSERT INTO "updates" VALUES(500136,1.79820014190002608299e+09);
INSERT INTO "updates" VALUES(500137,1.79820014210002613068e+09);
INSERT INTO "updates" VALUES(500138,1.79820014230002617836e+09);
CREATE UNIQUE INDEX tables_open ON tables (chat_id, topic) WHERE ended_at IS NULL;
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_ended ON tables (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX tables_behind ON tables (id) WHERE behind = 1;
CREATE INDEX mentions_by_user ON mentions (user_id, active);
CREATE INDEX records_by_chat ON records (chat_id, topic, ended_at);
CREATE INDEX outbox_by_chat ON outbox (chat_id, kind, id);
CREATE INDEX tallies_by_user ON tallies (user_id);
CREATE INDEX tallies_of_days ON tallies (period) WHERE length(period) = 10;
CREATE INDEX updates_by_age ON updates (seen_at);
CREATE INDEX played_by_chat ON played (chat_id, played_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',72);
COMMIT;
