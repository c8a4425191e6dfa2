BEGIN TRANSACTION;
CREATE TABLE bans (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (chat_id, user_id)
);
CREATE TABLE chats (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "chats" VALUES(-5000000005,'{"id":-5000000005,"language":"en","greeted_at":1798200005.000001}');
INSERT INTO "chats" VALUES(-5000000030,'{"id":-5000000030,"language":"en","greeted_at":1798200025.5200036}');
INSERT INTO "chats" VALUES(-5000000035,'{"id":-5000000035,"language":"en","options":{"maumau":{"target":1}},"greeted_at":1798200028.8200045}');
INSERT INTO "chats" VALUES(-5000000046,'{"id":-5000000046,"language":"en","options":{"hundred":{"exact_wins":true}},"greeted_at":1798200035.6200063}');
INSERT INTO "chats" VALUES(-5000000058,'{"id":-5000000058,"language":"en","options":{"101":{"target":1}},"greeted_at":1798200043.720009}');
INSERT INTO "chats" VALUES(-5000000071,'{"id":-5000000071,"language":"en","greeted_at":1798200050.720011}');
INSERT INTO "chats" VALUES(-5000000084,'{"id":-5000000084,"language":"en","options":{"kings":{"max_tricks":30}},"greeted_at":1798200058.4200132}');
INSERT INTO "chats" VALUES(-5000000094,'{"id":-5000000094,"language":"en","options":{"war":{"max_tricks":30}},"greeted_at":1798200064.820015}');
CREATE TABLE deliveries (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    wait_since DOUBLE PRECISION NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    failed INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);
INSERT INTO "deliveries" VALUES(30168789957273170,0,1.79820000500000095364e+09,1.79820000810000181195e+09,0);
INSERT INTO "deliveries" VALUES(30168789957273170,5000000002,1.79820001406000375748e+09,1.79820001449000358576e+09,0);
INSERT INTO "deliveries" VALUES(30168789957273170,5000000001,1.79820001489000368122e+09,1.79820001489000368122e+09,0);
INSERT INTO "deliveries" VALUES(30168789957273170,5000000003,1.79820001469000363344e+09,1.79820001469000363344e+09,0);
INSERT INTO "deliveries" VALUES(30168790296172568,0,1.79820002882000446321e+09,1.79820003172000527375e+09,0);
INSERT INTO "deliveries" VALUES(30168790344506717,0,1.79820002882000446321e+09,1.79820003192000532152e+09,0);
INSERT INTO "deliveries" VALUES(30168790344506717,5000000033,1.79820003542000627521e+09,1.79820003542000627521e+09,0);
INSERT INTO "deliveries" VALUES(30168790344506717,5000000032,1.79820003562000632285e+09,1.79820003562000632285e+09,0);
INSERT INTO "deliveries" VALUES(30168790454242667,0,1.79820003562000632285e+09,1.79820003872000718121e+09,0);
INSERT INTO "deliveries" VALUES(30168790454242667,5000000043,1.79820004352000904082e+09,1.79820004352000904082e+09,0);
INSERT INTO "deliveries" VALUES(30168790454242667,5000000044,1.79820004372000908851e+09,1.79820004372000908851e+09,0);
INSERT INTO "deliveries" VALUES(30168790591123743,0,1.79820004372000908851e+09,1798200046.82001,0);
INSERT INTO "deliveries" VALUES(30168790591123743,5000000056,1.79820005072001099584e+09,1.79820005072001099584e+09,0);
INSERT INTO "deliveries" VALUES(30168790591123743,5000000055,1.7982000505200109482e+09,1.7982000505200109482e+09,0);
INSERT INTO "deliveries" VALUES(30168790701106837,0,1.79820005072001099584e+09,1.79820005382001185416e+09,0);
INSERT INTO "deliveries" VALUES(30168790701106837,5000000068,1.79820005802001309401e+09,1.79820005802001309401e+09,0);
INSERT INTO "deliveries" VALUES(30168790701106837,5000000069,1.79820006007001399988e+09,1.79820006007001399988e+09,0);
INSERT INTO "deliveries" VALUES(30168790848578378,0,1.79820006482001495365e+09,1.79820006772001576419e+09,0);
INSERT INTO "deliveries" VALUES(30168790947501998,0,1.79820006852001595498e+09,1.79820007102001667024e+09,0);
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL, full_until DOUBLE PRECISION NOT NULL DEFAULT 0);
INSERT INTO "heartbeat" VALUES(1,1.79820007200001525876e+09,0.0);
CREATE TABLE identity (id INTEGER PRIMARY KEY, bot_id BIGINT NOT NULL, username TEXT NOT NULL);
INSERT INTO "identity" VALUES(1,7000000001,'koloda_bot');
CREATE TABLE leases (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    worker TEXT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (table_id, viewer, worker)
);
INSERT INTO "leases" VALUES(30168790701106837,5000000068,'f77b8892',1.79820008300006771084e+09);
CREATE TABLE mentions (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "mentions" VALUES(30168789957273170,5000000001,0);
INSERT INTO "mentions" VALUES(30168789957273170,5000000002,0);
INSERT INTO "mentions" VALUES(30168789957273170,5000000003,0);
INSERT INTO "mentions" VALUES(30168790296172568,5000000027,1);
INSERT INTO "mentions" VALUES(30168790296172568,5000000028,1);
INSERT INTO "mentions" VALUES(30168790344506717,5000000032,1);
INSERT INTO "mentions" VALUES(30168790344506717,5000000033,1);
INSERT INTO "mentions" VALUES(30168790454242667,5000000043,1);
INSERT INTO "mentions" VALUES(30168790454242667,5000000044,1);
INSERT INTO "mentions" VALUES(30168790591123743,5000000055,1);
INSERT INTO "mentions" VALUES(30168790591123743,5000000056,1);
INSERT INTO "mentions" VALUES(30168790701106837,5000000068,1);
INSERT INTO "mentions" VALUES(30168790701106837,5000000069,1);
INSERT INTO "mentions" VALUES(30168790848578378,5000000081,1);
INSERT INTO "mentions" VALUES(30168790848578378,5000000082,1);
INSERT INTO "mentions" VALUES(30168790947501998,5000000091,1);
INSERT INTO "mentions" VALUES(30168790947501998,5000000092,1);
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
INSERT INTO "moves" VALUES(30168790344506717,1,'8C',1);
INSERT INTO "moves" VALUES(30168790344506717,2,'8H',1);
INSERT INTO "moves" VALUES(30168790344506717,3,'9H',1);
INSERT INTO "moves" VALUES(30168790454242667,1,'7S',1);
INSERT INTO "moves" VALUES(30168790454242667,2,'8S',1);
INSERT INTO "moves" VALUES(30168790454242667,3,'AH',1);
INSERT INTO "moves" VALUES(30168790454242667,4,'QS',1);
INSERT INTO "moves" VALUES(30168790591123743,1,'7S',1);
INSERT INTO "moves" VALUES(30168790591123743,2,'QH>S',1);
INSERT INTO "moves" VALUES(30168790591123743,3,'10S',1);
INSERT INTO "moves" VALUES(30168790701106837,1,'2@JC',1);
INSERT INTO "moves" VALUES(30168790701106837,2,'0@10H>JC',1);
INSERT INTO "moves" VALUES(30168790701106837,3,'1@10C',1);
INSERT INTO "moves" VALUES(30168790701106837,4,'0@take',1);
INSERT INTO "moves" VALUES(30168790701106837,5,'2@pass',1);
INSERT INTO "moves" VALUES(30168790701106837,6,'1@pass',1);
INSERT INTO "moves" VALUES(30168790848578378,1,'flip',1);
INSERT INTO "moves" VALUES(30168790947501998,1,'flip',1);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id BIGINT NOT NULL,
    kind INTEGER NOT NULL,
    merge_key TEXT NOT NULL,
    data TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(37,-5000000094,2,'','11');
CREATE TABLE people (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "people" VALUES(5000000001,'{"id":5000000001,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000002,'{"id":5000000002,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000003,'{"id":5000000003,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000027,'{"id":5000000027,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000028,'{"id":5000000028,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000032,'{"id":5000000032,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000033,'{"id":5000000033,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000043,'{"id":5000000043,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000044,'{"id":5000000044,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000055,'{"id":5000000055,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000056,'{"id":5000000056,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000068,'{"id":5000000068,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000069,'{"id":5000000069,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000081,'{"id":5000000081,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000082,'{"id":5000000082,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000091,'{"id":5000000091,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000092,'{"id":5000000092,"name":"Bob","language":"en","reachable":true}');
CREATE TABLE played (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL, played_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, chat_id, game)
);
INSERT INTO "played" VALUES(5000000001,-5000000005,'hundred',1.79820001170000100133e+09);
INSERT INTO "played" VALUES(5000000002,-5000000005,'hundred',1.79820001170000100133e+09);
INSERT INTO "played" VALUES(5000000003,-5000000005,'hundred',1.79820001170000100133e+09);
INSERT INTO "played" VALUES(5000000032,-5000000035,'maumau',1.7982000355200045109e+09);
INSERT INTO "played" VALUES(5000000033,-5000000035,'maumau',1.7982000355200045109e+09);
INSERT INTO "played" VALUES(5000000043,-5000000046,'hundred',1.79820004252000641828e+09);
INSERT INTO "played" VALUES(5000000044,-5000000046,'hundred',1.79820004252000641828e+09);
INSERT INTO "played" VALUES(5000000055,-5000000058,'101',1.79820005042000913625e+09);
INSERT INTO "played" VALUES(5000000056,-5000000058,'101',1.79820005042000913625e+09);
INSERT INTO "played" VALUES(5000000068,-5000000071,'durak',1.79820005762001109122e+09);
INSERT INTO "played" VALUES(5000000069,-5000000071,'durak',1.79820005762001109122e+09);
INSERT INTO "played" VALUES(5000000081,-5000000084,'kings',1.79820006512001323703e+09);
INSERT INTO "played" VALUES(5000000082,-5000000084,'kings',1.79820006512001323703e+09);
INSERT INTO "played" VALUES(5000000091,-5000000094,'war',1.79820007152001500125e+09);
INSERT INTO "played" VALUES(5000000092,-5000000094,'war',1.79820007152001500125e+09);
CREATE TABLE records (
    table_id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "records" VALUES(30168789957273170,-5000000005,0,1.79820001809000277514e+09,'koloda record 1
game: hundred
seats: 3
options: exact_wins=false lives=1 low_cards_zero=false
seed: e44da7f2370d9e260e27136550a4a3a6d07f5c0c332f8b1224083fd22b902f89
commitment: fbf3f4c423325c1d08fececfdf2486e64442e5984b36fbc1b7f084ae4010b5b2
moves: JS 7S 8S 10H 10S 9S KH 9H QS 7D QH KS 8D AH AS
digest: 48187ce51a518ed3cb0c6658249a45b78e9f37d321c53ca960fbd330197ebb06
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
INSERT INTO "screens" VALUES(30168789957273170,5000000002,5000000002,8,0,0);
INSERT INTO "screens" VALUES(30168789957273170,5000000001,5000000001,11,0,0);
INSERT INTO "screens" VALUES(30168789957273170,5000000003,5000000003,11,0,0);
INSERT INTO "screens" VALUES(30168789957273170,0,-5000000005,9,1,1);
INSERT INTO "screens" VALUES(30168790296172568,0,-5000000030,8,0,0);
INSERT INTO "screens" VALUES(30168790344506717,5000000033,5000000033,9,0,0);
INSERT INTO "screens" VALUES(30168790344506717,0,-5000000035,11,1,1);
INSERT INTO "screens" VALUES(30168790454242667,5000000043,5000000043,9,0,0);
INSERT INTO "screens" VALUES(30168790454242667,0,-5000000046,12,1,1);
INSERT INTO "screens" VALUES(30168790591123743,5000000055,5000000055,11,0,0);
INSERT INTO "screens" VALUES(30168790591123743,0,-5000000058,14,1,1);
INSERT INTO "screens" VALUES(30168790344506717,5000000032,5000000032,15,1,0);
INSERT INTO "screens" VALUES(30168790701106837,5000000068,5000000068,10,0,0);
INSERT INTO "screens" VALUES(30168790701106837,5000000069,5000000069,10,0,0);
INSERT INTO "screens" VALUES(30168790701106837,0,-5000000071,11,1,1);
INSERT INTO "screens" VALUES(30168790454242667,5000000044,5000000044,13,1,0);
INSERT INTO "screens" VALUES(30168790848578378,0,-5000000084,11,1,1);
INSERT INTO "screens" VALUES(30168790591123743,5000000056,5000000056,10,1,0);
INSERT INTO "screens" VALUES(30168790947501998,0,-5000000094,13,1,1);
CREATE TABLE stats (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    solo INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL, contests INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, game, solo)
);
INSERT INTO "stats" VALUES(5000000001,'hundred',0,1,0,0,1,1);
INSERT INTO "stats" VALUES(5000000002,'hundred',0,1,0,0,1,0);
INSERT INTO "stats" VALUES(5000000003,'hundred',0,1,0,0,1,0);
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
INSERT INTO "tables" VALUES(30168789957273170,-5000000005,0,19,NULL,1.79820001809000277514e+09,0,0,'{"id":30168789957273170,"version":19,"chat_id":-5000000005,"title":"Family","game_name":"hundred","level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"finished","places":[3,1,1],"ended_at":1798200018.0900028,"opener":5000000001,"opened_at":1798200005.000001,"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","reachable":true},"moves":5,"own_moves":5,"pressed_at":1798200015.0900037,"explain":true},{"person":{"id":5000000002,"name":"Bob","language":"en","reachable":true},"moves":5,"own_moves":5,"pressed_at":1798200014.6900036,"explain":true},{"person":{"id":5000000003,"name":"Cat","language":"en","reachable":true},"moves":5,"own_moves":5,"pressed_at":1798200014.8900037,"explain":true}],"match":{"seed":"5E2n8jcNniYOJxNlUKSjptB/XAwzL4sSJAg/0iuQL4k=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"commitment":"fbf3f4c423325c1d08fececfdf2486e64442e5984b36fbc1b7f084ae4010b5b2","state":{"game":"hundred","laid":15,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"hands":[["7H","8H","JH","8C","KC"],["QD","KD","7C","9C","10C","AC"],["9D","10D","JD","AD","JC","QC"]],"dealer":0,"turn":null,"lives":[0,1,1],"pile":["JS","7S","8S","10H","10S","9S","KH","9H","QS","7D","QH","KS","8D","AH","AS"],"total":106,"round":1,"last_round":{"number":1,"ending":{"kind":"bust","seat":0,"card":"AS","count":106},"hands":[["7H","8H","JH","8C","KC"],["QD","KD","7C","9C","10C","AC"],["9D","10D","JD","AD","JC","QC"]],"points":[29,44,37],"scores":[0,1,1]},"out_in_round":{}},"number":15,"recent":[{"kind":"add","seat":0,"card":"KS","count":76,"number":12,"mover":0},{"kind":"add","seat":1,"card":"8D","count":84,"number":13,"mover":1},{"kind":"add","seat":2,"card":"AH","count":95,"number":14,"mover":2},{"kind":"add","seat":0,"card":"AS","count":106,"number":15,"mover":0}],"round_ended_at":15,"moved_at":1798200015.0900037},"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200008.700002}');
INSERT INTO "tables" VALUES(30168790296172568,-5000000030,0,2,1.7982009288200044632e+09,NULL,0,0,'{"id":30168790296172568,"version":2,"chat_id":-5000000030,"title":"Family","game_name":"durak","level":"normal","language":"en","turn_seconds":60,"pictures":true,"opener":5000000027,"opened_at":1798200025.5200036,"visitors":[5000000027,5000000028],"seats":[{"person":{"id":5000000027,"name":"Ann","language":"en","reachable":true}},{"person":{"id":5000000028,"name":"Bob","language":"en","reachable":true}}],"waits":[{"what":"start","seat":null,"number":0,"since":1798200028.8200045,"allowance":900.0,"until":1798200928.8200045,"deadline":1798200928.8200045}],"date_offset":2.9999990463256836}');
INSERT INTO "tables" VALUES(30168790344506717,-5000000035,0,9,1.79820009562000632285e+09,NULL,0,0,'{"id":30168790344506717,"version":9,"chat_id":-5000000035,"title":"Family","game_name":"maumau","options":{"target":1},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"playing","opener":5000000032,"opened_at":1798200028.8200045,"visitors":[5000000032,5000000033],"seats":[{"person":{"id":5000000032,"name":"Ann","language":"en","reachable":true},"moves":1,"own_moves":1,"pressed_at":1798200035.4200063,"explain":true,"posting":1},{"person":{"id":5000000033,"name":"Bob","language":"en","reachable":true},"moves":2,"own_moves":2,"pressed_at":1798200035.6200063,"explain":true}],"match":{"seed":"XZgxlXUE2Q6UXeLo9U7ngcx19jbYUJkJWqMAFlpnA28=","options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"commitment":"560ab5337da0758032618c206d9e9e82cc478e4390147c8f0d8891753ade4e94","state":{"game":"maumau","laid":3,"capped":false,"hands":[["JD","QD","KD","7C"],["AH","7D","8D"]],"stock":["9S","9C","10S","7H","8S","QC","AD","9D","JC","AS","AC","KH","QH","QS","JS","7S","KS","JH","10C","10H","10D"],"pile":["KC","8C","8H","9H"],"dealer":0,"turn":0,"totals":[0,0],"called":null,"drawn":null,"stuck":{},"round_moves":3,"last_round":null,"totals_by_round":[],"options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"direction":1,"owed":0},"number":3,"recent":[{"kind":"lay","seat":1,"card":"8C","number":1,"mover":1},{"kind":"lay","seat":0,"card":"8H","number":2,"mover":0},{"kind":"lay","seat":1,"card":"9H","number":3,"mover":1}],"moved_at":1798200035.6200063},"waits":[{"what":"move","seat":0,"number":3,"since":1798200035.6200063,"allowance":60.0,"until":1798200095.6200063,"deadline":1798200095.6200063,"nudged":true,"reminders":1}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200032.5200055}');
INSERT INTO "tables" VALUES(30168790454242667,-5000000046,0,10,1.79820007372000908855e+09,NULL,0,0,'{"id":30168790454242667,"version":10,"chat_id":-5000000046,"title":"Family","game_name":"hundred","options":{"exact_wins":true},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"playing","opener":5000000043,"opened_at":1798200035.6200063,"visitors":[5000000043,5000000044],"seats":[{"person":{"id":5000000043,"name":"Ann","language":"en","reachable":true},"moves":2,"own_moves":2,"pressed_at":1798200043.720009,"explain":true},{"person":{"id":5000000044,"name":"Bob","language":"en","reachable":true},"moves":1,"own_moves":1,"pressed_at":1798200042.2200081,"explain":true,"posting":1},{"robot":1,"moves":1}],"match":{"seed":"jwviESQXnD3Z9zgXzm4RjSZKrWy23SEPr5Ss08+SwZA=","options":{"lives":1,"low_cards_zero":false,"exact_wins":true,"knockout":false},"commitment":"6efbc898c3295b47d308d6695b64b41d91a5433e704949a53752bbb6c924c5d2","state":{"game":"hundred","laid":4,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":true,"knockout":false},"hands":[["KS","AS","7H","JH","QD","KD","AD","9C","10C"],["JS","8H","9H","QH","KH","8D","JD","JC","KC","AC"],["9S","10S","10H","7D","9D","10D","7C","8C","QC"]],"dealer":2,"turn":1,"lives":[1,1,1],"pile":["7S","8S","AH","QS"],"total":29,"round":1,"last_round":null,"out_in_round":{}},"number":4,"recent":[{"kind":"add","seat":0,"card":"7S","count":7,"number":1,"mover":0},{"kind":"add","seat":1,"card":"8S","count":15,"number":2,"mover":1},{"kind":"add","seat":2,"card":"AH","count":26,"number":3,"mover":2},{"kind":"add","seat":0,"card":"QS","count":29,"number":4,"mover":0}],"moved_at":1798200043.720009},"waits":[{"what":"move","seat":1,"number":4,"since":1798200043.720009,"allowance":60.0,"until":1798200103.720009,"deadline":1798200103.720009,"nudged":true}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200039.5200074}');
INSERT INTO "tables" VALUES(30168790591123743,-5000000058,0,9,1.79820008072001099588e+09,NULL,0,0,'{"id":30168790591123743,"version":9,"chat_id":-5000000058,"title":"Family","game_name":"101","options":{"target":1},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"playing","opener":5000000055,"opened_at":1798200043.720009,"visitors":[5000000055,5000000056],"seats":[{"person":{"id":5000000055,"name":"Ann","language":"en","reachable":true},"moves":1,"own_moves":1,"pressed_at":1798200050.720011,"explain":true},{"person":{"id":5000000056,"name":"Bob","language":"en","reachable":true},"moves":2,"own_moves":2,"pressed_at":1798200050.520011,"explain":true,"posting":1}],"match":{"seed":"XRCM8lkwJjk4s3ChtXafoPFIP5WpDZ3y8TDWD88EvZM=","options":{"deck":36,"hand":5,"target":1,"knockout":false},"commitment":"c0363958c96960da383b463cc87b59a716e0281fe1d381f37cba54b8fdb07a37","state":{"game":"101","laid":3,"capped":false,"hands":[["AS","8H","KD","7C","10C","QC"],["6H","KH","6D"]],"stock":["7H","JH","JD","QS","8D","KS","AD","AC","6C","6S","AH","QD","JS","9D","KC","10D","9S","9C","10H","7D","8C","9H","JC"],"pile":["8S","7S","QH","10S"],"dealer":0,"turn":1,"totals":[0,0],"called":null,"drawn":null,"stuck":{},"round_moves":3,"last_round":null,"totals_by_round":[],"options":{"deck":36,"hand":5,"target":1,"knockout":false},"covering":false,"out_in_round":{}},"number":3,"recent":[{"kind":"lay","seat":1,"card":"7S","number":1,"mover":1},{"kind":"penalty","seat":0,"count":2,"number":1,"mover":1},{"kind":"call","seat":1,"card":"QH","suit":"S","number":2,"mover":1},{"kind":"lay","seat":0,"card":"10S","number":3,"mover":0}],"moved_at":1798200050.720011},"waits":[{"what":"move","seat":1,"number":3,"since":1798200050.720011,"allowance":60.0,"until":1798200110.720011,"deadline":1798200110.720011,"nudged":true}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200047.42001}');
INSERT INTO "tables" VALUES(30168790701106837,-5000000071,0,12,1.79820007507001399993e+09,NULL,1,0,'{"id":30168790701106837,"version":12,"chat_id":-5000000071,"title":"Family","game_name":"durak","level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"playing","opener":5000000068,"opened_at":1798200050.720011,"visitors":[5000000068,5000000069],"seats":[{"person":{"id":5000000068,"name":"Ann","language":"en","reachable":true},"drawn":["10C","JC","10H"],"moves":2,"own_moves":2,"pressed_at":1798200058.2200131,"explain":true},{"person":{"id":5000000069,"name":"Bob","language":"en","reachable":true},"drawn":["7D"],"moves":1,"own_moves":1,"pressed_at":1798200058.020013,"explain":true},{"robot":1,"drawn":["QS"],"moves":1}],"match":{"seed":"FNqMZZzisQzM2uv5kNGYOLDX7As+l4GOy5bE262+FyI=","options":{"deck":36,"transfer":false,"neighbours":false},"commitment":"7fb1a176c520304ea6d8f3de83eec91095e167648754074d5a7044e1848b353c","state":{"game":"durak","laid":3,"capped":false,"options":{"deck":36,"transfer":false,"neighbours":false},"hands":[["6S","7S","8S","10H","QD","KD","10C","JC"],["KS","AS","9H","7D","9D","8C"],["QS","8H","QH","AH","QC","AC"]],"stock":["10S","KH","AD","KC","7H","JS","JD","6H","6C","7C","9C","10D","6D","9S","8D","JH"],"trump":"JH","leader":1,"defender":2,"known":[["JC","10H","10C"],[],[]],"table":[],"taking":false,"passed":[],"discards":[],"bout":2,"out_in_bout":{},"moves":6,"over":false},"number":6,"recent":[{"kind":"beat","seat":0,"card":"10H","target":"JC","number":2,"mover":0},{"kind":"throw","seat":1,"card":"10C","number":3,"mover":1},{"kind":"take","seat":0,"number":4,"mover":0},{"kind":"pick-up","seat":0,"count":3,"number":5}],"unseen_moves":1,"moved_at":1798200060.070014},"waits":[{"what":"move","seat":1,"number":6,"since":1798200060.070014,"allowance":60.0,"until":1798200120.070014,"deadline":1798200120.070014}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200054.620012}');
INSERT INTO "tables" VALUES(30168790848578378,-5000000084,0,5,1.7982001248200149536e+09,NULL,0,0,'{"id":30168790848578378,"version":5,"chat_id":-5000000084,"title":"Family","game_name":"kings","options":{"max_tricks":30},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"playing","opener":5000000081,"opened_at":1798200058.4200132,"visitors":[5000000081,5000000082],"seats":[{"person":{"id":5000000081,"name":"Ann","language":"en","reachable":true},"moves":1,"own_moves":1,"flip_date":1798200067.820014},{"person":{"id":5000000082,"name":"Bob","language":"en","reachable":true},"moves":1,"own_moves":1}],"match":{"seed":"QrJMa6Tm7STsY2qKwKEnHlhmJ5I4qvhOWAVtjy+o7dA=","options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":30},"commitment":"296a582a37f8d67ab8f760b39e821473b0ae13c9c96b658deea1785e64c0756b","state":{"game":"kings","laid":4,"capped":false,"options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":30},"piles":[["10C","AS","7D","9H","JS","2C","8H","5S","10H","7H","9S","6S","QH","6C","6D","3S","JC","10D","AC","5C","8C","KD","4H","JH","4C","KS","10S","2S","QS","QC","JD","9D","7C","8D","AD","KC","3D","5H","4S","KH","5D","2D","4D","7S","QD","3H","3C","6H","2H","8S","9C","AH","2C","KS","10H"],["5S","AC","5H","2S","QD","10C","2D","9S","3C","9H","8H","8C","6C","7H","KD","10D","5D","QC","6D","7D","KC","3S","QH","2H","3D","5C","9C","4S","JD","4D","8S","8D","JH","4C","AD","JC","AH","10S","KH","AS","4H","6S","9D","JS","7C","3H","QS","7S","6H"]],"turn":0,"tricks":1,"last_trick":{"cards":["AH","2C","KS","10H"],"taker":0,"decisive":0}},"number":1,"recent":[{"kind":"take","seat":0,"card":"AH","count":4,"number":1}],"moved_at":1798200064.820015},"waits":[{"what":"flip","seat":null,"number":1,"since":1798200064.820015,"allowance":60.0,"until":1798200124.820015,"deadline":1798200124.820015}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200062.1200142}');
INSERT INTO "tables" VALUES(30168790947501998,-5000000094,0,5,1.79820013122001671796e+09,NULL,1,0,'{"id":30168790947501998,"version":5,"chat_id":-5000000094,"title":"Family","game_name":"war","options":{"max_tricks":30},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"playing","opener":5000000091,"opened_at":1798200064.820015,"visitors":[5000000091,5000000092],"seats":[{"person":{"id":5000000091,"name":"Ann","language":"en","reachable":true},"moves":1,"own_moves":1,"flip_date":1798200074.2200158},{"person":{"id":5000000092,"name":"Bob","language":"en","reachable":true},"moves":1,"own_moves":1}],"match":{"seed":"ixVELuLbYRqRv+OUaXM6kkfVj6PFUBgwA3JVX9I18Rg=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":30},"commitment":"cd3c772ff8d28fc078e9161505f18147af7cee8f52af88f96430361006ae7a6d","state":{"game":"war","laid":2,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":30},"piles":[["7D","8C","JD","KC","6H","KH","KD","6S","8H","AH","9D","KS","10S","AC","QC","7H","JH"],["9C","7S","AD","JC","QD","7C","6D","10D","JS","9S","6C","9H","8S","AS","QH","10H","10C","QS","8D"]],"leftover":[],"dealer":1,"lasted":[1,1],"tricks":1,"over":false,"last_trick":{"showings":[[[0,"8D"],[1,"QS"]]],"taker":1,"walkover":false}},"number":1,"recent":[{"kind":"take","seat":1,"card":"QS","count":2,"number":1}],"moved_at":1798200071.2200167},"waits":[{"what":"flip","seat":null,"number":1,"since":1798200071.2200167,"allowance":60.0,"until":1798200131.2200167,"deadline":1798200131.2200167}],"date_offset":2.9999990463256836,"posting":1,"posted_at":1798200068.520016}');
CREATE TABLE tallies (
    chat_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL, contests INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0, outright INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, period, game, user_id)
);
INSERT INTO "tallies" VALUES(-5000000005,'all','hundred',5000000001,1,0,1,1,0);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12','hundred',5000000001,1,0,1,1,0);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12-25','hundred',5000000001,1,0,1,1,0);
INSERT INTO "tallies" VALUES(-5000000005,'all','hundred',5000000002,1,0,1,0,0);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12','hundred',5000000002,1,0,1,0,0);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12-25','hundred',5000000002,1,0,1,0,0);
INSERT INTO "tallies" VALUES(-5000000005,'all','hundred',5000000003,1,0,1,0,0);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12','hundred',5000000003,1,0,1,0,0);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12-25','hundred',5000000003,1,0,1,0,0);
CREATE TABLE updates (id BIGINT PRIMARY KEY, seen_at DOUBLE PRECISION NOT NULL);
INSERT INTO "updates" VALUES(500001,1798200008.0);
INSERT INTO "updates" VALUES(500002,1798200008.0);
INSERT INTO "updates" VALUES(500003,1798200008.0);
INSERT INTO "updates" VALUES(500004,1798200008.0);
INSERT INTO "updates" VALUES(500006,1798200008.0);
INSERT INTO "updates" VALUES(500007,1.79820001130000090604e+09);
INSERT INTO "updates" VALUES(500008,1.79820001150000095368e+09);
INSERT INTO "updates" VALUES(500009,1.79820001170000100133e+09);
INSERT INTO "updates" VALUES(500010,1.79820001440000176422e+09);
INSERT INTO "updates" VALUES(500011,1.798200014600001812e+09);
INSERT INTO "updates" VALUES(500012,1.79820001480000185968e+09);
INSERT INTO "updates" VALUES(500013,1.79820001500000190737e+09);
INSERT INTO "updates" VALUES(500014,1.79820001520000195501e+09);
INSERT INTO "updates" VALUES(500015,1.79820001540000200266e+09);
INSERT INTO "updates" VALUES(500016,1.79820001563000273709e+09);
INSERT INTO "updates" VALUES(500017,1.79820001583000278473e+09);
INSERT INTO "updates" VALUES(500018,1.79820001603000283237e+09);
INSERT INTO "updates" VALUES(500019,1.79820001666000270842e+09);
INSERT INTO "updates" VALUES(500020,1.79820001686000275611e+09);
INSERT INTO "updates" VALUES(500021,1.7982000170600028038e+09);
INSERT INTO "updates" VALUES(500022,1.79820001769000267985e+09);
INSERT INTO "updates" VALUES(500023,1.79820001789000272749e+09);
INSERT INTO "updates" VALUES(500024,1.79820001809000277514e+09);
INSERT INTO "updates" VALUES(500025,1.79820002852000260348e+09);
INSERT INTO "updates" VALUES(500026,1.79820002852000260348e+09);
INSERT INTO "updates" VALUES(500027,1.79820002852000260348e+09);
INSERT INTO "updates" VALUES(500029,1.79820002852000260348e+09);
INSERT INTO "updates" VALUES(500030,1.79820003182000350949e+09);
INSERT INTO "updates" VALUES(500031,1.79820003182000350949e+09);
INSERT INTO "updates" VALUES(500032,1.79820003182000350949e+09);
INSERT INTO "updates" VALUES(500033,1.79820003182000350949e+09);
INSERT INTO "updates" VALUES(500035,1.79820003182000350949e+09);
INSERT INTO "updates" VALUES(500036,1.79820003512000441549e+09);
INSERT INTO "updates" VALUES(500037,1.79820003532000446313e+09);
INSERT INTO "updates" VALUES(500038,1.7982000355200045109e+09);
INSERT INTO "updates" VALUES(500039,1.7982000382200052738e+09);
INSERT INTO "updates" VALUES(500040,1.79820003842000532149e+09);
INSERT INTO "updates" VALUES(500041,1.79820003862000536917e+09);
INSERT INTO "updates" VALUES(500042,1.79820003862000536917e+09);
INSERT INTO "updates" VALUES(500043,1.79820003862000536917e+09);
INSERT INTO "updates" VALUES(500044,1.79820003862000536917e+09);
INSERT INTO "updates" VALUES(500046,1.79820003862000536917e+09);
INSERT INTO "updates" VALUES(500047,1.79820004192000627513e+09);
INSERT INTO "updates" VALUES(500048,1.79820004212000632282e+09);
INSERT INTO "updates" VALUES(500049,1.79820004232000637059e+09);
INSERT INTO "updates" VALUES(500050,1.79820004252000641828e+09);
INSERT INTO "updates" VALUES(500051,1.79820004502000713349e+09);
INSERT INTO "updates" VALUES(500052,1.79820004522000718117e+09);
INSERT INTO "updates" VALUES(500053,1.79820004672000813479e+09);
INSERT INTO "updates" VALUES(500054,1.79820004672000813479e+09);
INSERT INTO "updates" VALUES(500055,1.79820004672000813479e+09);
INSERT INTO "updates" VALUES(500056,1.79820004672000813479e+09);
INSERT INTO "updates" VALUES(500058,1.79820004672000813479e+09);
INSERT INTO "updates" VALUES(500059,1.79820005002000904079e+09);
INSERT INTO "updates" VALUES(500060,1.79820005022000908856e+09);
INSERT INTO "updates" VALUES(500061,1.79820005042000913625e+09);
INSERT INTO "updates" VALUES(500062,1798200053.12001);
INSERT INTO "updates" VALUES(500063,1798200053.32001);
INSERT INTO "updates" VALUES(500064,1798200053.52001);
INSERT INTO "updates" VALUES(500065,1798200053.72001);
INSERT INTO "updates" VALUES(500066,1798200053.72001);
INSERT INTO "updates" VALUES(500067,1798200053.72001);
INSERT INTO "updates" VALUES(500068,1798200053.72001);
INSERT INTO "updates" VALUES(500070,1798200053.72001);
INSERT INTO "updates" VALUES(500071,1.79820005702001094825e+09);
INSERT INTO "updates" VALUES(500072,1.79820005722001099589e+09);
INSERT INTO "updates" VALUES(500073,1.79820005742001104353e+09);
INSERT INTO "updates" VALUES(500074,1.79820005762001109122e+09);
INSERT INTO "updates" VALUES(500075,1.79820006082001209259e+09);
INSERT INTO "updates" VALUES(500076,1.79820006102001214024e+09);
INSERT INTO "updates" VALUES(500077,1.79820006122001218792e+09);
INSERT INTO "updates" VALUES(500078,1.79820006142001223561e+09);
INSERT INTO "updates" VALUES(500079,1.79820006142001223561e+09);
INSERT INTO "updates" VALUES(500080,1.79820006142001223561e+09);
INSERT INTO "updates" VALUES(500082,1.79820006142001223561e+09);
INSERT INTO "updates" VALUES(500083,1.79820006472001314157e+09);
INSERT INTO "updates" VALUES(500084,1.79820006492001318934e+09);
INSERT INTO "updates" VALUES(500085,1.79820006512001323703e+09);
INSERT INTO "updates" VALUES(500086,1.79820006782001399993e+09);
INSERT INTO "updates" VALUES(500087,1.79820006782001399993e+09);
INSERT INTO "updates" VALUES(500088,1.79820006782001399993e+09);
INSERT INTO "updates" VALUES(500089,1.79820006782001399993e+09);
INSERT INTO "updates" VALUES(500091,1.79820006782001399993e+09);
INSERT INTO "updates" VALUES(500092,1.79820007112001490593e+09);
INSERT INTO "updates" VALUES(500093,1.79820007132001495357e+09);
INSERT INTO "updates" VALUES(500094,1.79820007152001500125e+09);
INSERT INTO "updates" VALUES(500095,1.79820007422001576424e+09);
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
INSERT INTO "sqlite_sequence" VALUES('outbox',37);
COMMIT;
