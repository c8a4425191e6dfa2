BEGIN TRANSACTION;
CREATE TABLE bans (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    until DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (chat_id, user_id)
);
CREATE TABLE chats (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "chats" VALUES(-5000000004,'{"id":-5000000004,"language":"en","greeted_at":1798200004.0}');
INSERT INTO "chats" VALUES(5000000086,'{"id":5000000086,"language":"en","options":{"101":{"target":1}}}');
INSERT INTO "chats" VALUES(-5000000094,'{"id":-5000000094,"language":"en","greeted_at":1798200069.280022}');
INSERT INTO "chats" VALUES(5000000101,'{"id":5000000101,"language":"en","options":{"maumau":{"target":1}}}');
INSERT INTO "chats" VALUES(-5000000113,'{"id":-5000000113,"language":"en","options":{"durak":{"teams":true}},"greeted_at":1798200080.680024}');
INSERT INTO "chats" VALUES(-5000000126,'{"id":-5000000126,"language":"en","greeted_at":1798200087.0800257}');
INSERT INTO "chats" VALUES(-5000000138,'{"id":-5000000138,"language":"en","greeted_at":1798200093.6800275}');
INSERT INTO "chats" VALUES(-5000000148,'{"id":-5000000148,"language":"en","greeted_at":1798200100.0800292}');
CREATE TABLE deliveries (
    table_id BIGINT NOT NULL,
    viewer BIGINT NOT NULL,
    wait_since DOUBLE PRECISION NOT NULL,
    at DOUBLE PRECISION NOT NULL,
    failed INTEGER NOT NULL,
    PRIMARY KEY (table_id, viewer)
);
INSERT INTO "deliveries" VALUES(30168789890164306,0,1798200004.0,1.79820000710000085829e+09,0);
INSERT INTO "deliveries" VALUES(30168789890164306,5000000002,1.79820005785002088542e+09,1.79820005785002088542e+09,0);
INSERT INTO "deliveries" VALUES(30168789890164306,5000000001,1.79820005805002093319e+09,1.79820005805002093319e+09,0);
INSERT INTO "deliveries" VALUES(30168790967261208,0,1.79820006825002098082e+09,1.79820006825002098082e+09,0);
INSERT INTO "deliveries" VALUES(30168790967261208,5000000086,1.79820006865002107623e+09,1.79820006865002107623e+09,0);
INSERT INTO "deliveries" VALUES(30168790985029655,0,1.79820006928002190595e+09,1.79820007238002276418e+09,0);
INSERT INTO "deliveries" VALUES(30168790985029655,5000000090,1.79820007318002295492e+09,1.79820007318002295492e+09,0);
INSERT INTO "deliveries" VALUES(30168791081250977,0,1.79820007568002367018e+09,1.79820007568002367018e+09,0);
INSERT INTO "deliveries" VALUES(30168791081250977,5000000101,1.79820008068002390854e+09,1.79820008068002390854e+09,0);
INSERT INTO "deliveries" VALUES(30168791081250977,5000000102,1.7982000804800238609e+09,1.7982000804800238609e+09,0);
INSERT INTO "deliveries" VALUES(30168791163258075,0,1.79820008068002390854e+09,1.7982000837800247669e+09,0);
INSERT INTO "deliveries" VALUES(30168791163258075,5000000108,1.79820008498002505302e+09,1.79820008498002505302e+09,0);
INSERT INTO "deliveries" VALUES(30168791163258075,5000000109,1.7982000870800256729e+09,1.7982000870800256729e+09,0);
INSERT INTO "deliveries" VALUES(30168791271173519,0,1.7982000870800256729e+09,1.79820009018002653121e+09,0);
INSERT INTO "deliveries" VALUES(30168791271173519,5000000122,1.798200090980026722e+09,1.798200090980026722e+09,0);
INSERT INTO "deliveries" VALUES(30168791271173519,5000000123,1.79820009348002743726e+09,1.79820009348002743726e+09,0);
INSERT INTO "deliveries" VALUES(30168791271173519,5000000124,1.7982000936800274849e+09,1.7982000936800274849e+09,0);
INSERT INTO "deliveries" VALUES(30168791378974047,0,1.79820010008002924926e+09,1798200102.98003,0);
INSERT INTO "deliveries" VALUES(30168791489254783,0,1.79820010648003101349e+09,1.79820010938003182416e+09,0);
CREATE TABLE duels (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    other_id BIGINT NOT NULL,
    ahead INTEGER NOT NULL,
    PRIMARY KEY (user_id, chat_id, other_id)
);
INSERT INTO "duels" VALUES(5000000001,-5000000004,5000000002,1);
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL, full_until DOUBLE PRECISION NOT NULL DEFAULT 0);
INSERT INTO "heartbeat" VALUES(1,1.7982001160000219345e+09,0.0);
CREATE TABLE identity (id INTEGER PRIMARY KEY, bot_id BIGINT NOT NULL, username TEXT NOT NULL);
INSERT INTO "identity" VALUES(1,7000000001,'koloda_bot');
CREATE TABLE inbox (id BIGINT PRIMARY KEY, put_off_at DOUBLE PRECISION NOT NULL, data TEXT NOT NULL);
CREATE TABLE invitations (evening BIGINT PRIMARY KEY, code TEXT NOT NULL UNIQUE, table_id BIGINT NOT NULL);
INSERT INTO "invitations" VALUES(30168790967261208,'7dez2xk5tayzk5ie3ehf3yxi',30168790967261208);
INSERT INTO "invitations" VALUES(30168791081250977,'wv3j7ihrja7zlkintxzdbvqp',30168791081250977);
CREATE TABLE labels (
    chat_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    label TEXT NOT NULL,
    look TEXT NOT NULL,
    PRIMARY KEY (user_id, chat_id),
    UNIQUE (chat_id, look)
);
INSERT INTO "labels" VALUES(-5000000004,5000000001,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000004,5000000002,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(30168790967261208,5000000086,'Solo','Solo','solo');
INSERT INTO "labels" VALUES(-5000000094,5000000090,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000094,5000000091,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000094,5000000092,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(30168791081250977,5000000101,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(30168791081250977,5000000102,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000113,5000000108,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000113,5000000109,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000113,5000000110,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000113,5000000111,'Dan','Dan','dan');
INSERT INTO "labels" VALUES(-5000000126,5000000122,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000126,5000000123,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000126,5000000124,'Cat','Cat','cat');
INSERT INTO "labels" VALUES(-5000000138,5000000135,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000138,5000000136,'Bob','Bob','bob');
INSERT INTO "labels" VALUES(-5000000148,5000000145,'Ann','Ann','ann');
INSERT INTO "labels" VALUES(-5000000148,5000000146,'Bob','Bob','bob');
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
INSERT INTO "matches" VALUES(30168789890164306,-5000000004,'durak',1.79820005825002098088e+09,1);
CREATE TABLE mentions (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "mentions" VALUES(30168789890164306,5000000001,0);
INSERT INTO "mentions" VALUES(30168789890164306,5000000002,0);
INSERT INTO "mentions" VALUES(30168790967261208,5000000086,1);
INSERT INTO "mentions" VALUES(30168790985029655,5000000090,1);
INSERT INTO "mentions" VALUES(30168790985029655,5000000091,1);
INSERT INTO "mentions" VALUES(30168790985029655,5000000092,1);
INSERT INTO "mentions" VALUES(30168791081250977,5000000101,1);
INSERT INTO "mentions" VALUES(30168791081250977,5000000102,1);
INSERT INTO "mentions" VALUES(30168791163258075,5000000108,1);
INSERT INTO "mentions" VALUES(30168791163258075,5000000109,1);
INSERT INTO "mentions" VALUES(30168791163258075,5000000110,1);
INSERT INTO "mentions" VALUES(30168791163258075,5000000111,1);
INSERT INTO "mentions" VALUES(30168791271173519,5000000122,1);
INSERT INTO "mentions" VALUES(30168791271173519,5000000123,1);
INSERT INTO "mentions" VALUES(30168791271173519,5000000124,1);
INSERT INTO "mentions" VALUES(30168791378974047,5000000135,1);
INSERT INTO "mentions" VALUES(30168791378974047,5000000136,1);
INSERT INTO "mentions" VALUES(30168791489254783,5000000145,1);
INSERT INTO "mentions" VALUES(30168791489254783,5000000146,1);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
INSERT INTO "migrations" VALUES(2);
INSERT INTO "migrations" VALUES(3);
CREATE TABLE moves (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "moves" VALUES(30168791081250977,1,'KS',1);
INSERT INTO "moves" VALUES(30168791081250977,2,'9S',1);
INSERT INTO "moves" VALUES(30168791163258075,1,'0@KS',1);
INSERT INTO "moves" VALUES(30168791271173519,1,'7S',1);
INSERT INTO "moves" VALUES(30168791271173519,2,'9S',1);
INSERT INTO "moves" VALUES(30168791378974047,1,'flip',1);
INSERT INTO "moves" VALUES(30168791489254783,1,'flip',1);
CREATE TABLE origin (id TEXT PRIMARY KEY, stamp TEXT NOT NULL);
INSERT INTO "origin" VALUES('6281aebd22a9012b','');
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id BIGINT NOT NULL,
    kind INTEGER NOT NULL,
    merge_key TEXT NOT NULL,
    data TEXT NOT NULL
);
CREATE TABLE people (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "people" VALUES(5000000001,'{"id":5000000001,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000002,'{"id":5000000002,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000086,'{"id":5000000086,"name":"Solo","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000090,'{"id":5000000090,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000091,'{"id":5000000091,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000092,'{"id":5000000092,"name":"Cat","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000101,'{"id":5000000101,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000102,'{"id":5000000102,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000108,'{"id":5000000108,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000109,'{"id":5000000109,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000110,'{"id":5000000110,"name":"Cat","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000111,'{"id":5000000111,"name":"Dan","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000122,'{"id":5000000122,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000123,'{"id":5000000123,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000124,'{"id":5000000124,"name":"Cat","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000135,'{"id":5000000135,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000136,'{"id":5000000136,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000145,'{"id":5000000145,"name":"Ann","language":"en","reachable":true,"follows_app":true}');
INSERT INTO "people" VALUES(5000000146,'{"id":5000000146,"name":"Bob","language":"en","reachable":true,"follows_app":true}');
CREATE TABLE played (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL, played_at DOUBLE PRECISION NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, chat_id, game)
);
INSERT INTO "played" VALUES(5000000001,-5000000004,'durak',1.79820000750000095362e+09);
INSERT INTO "played" VALUES(5000000002,-5000000004,'durak',1.79820000750000095362e+09);
INSERT INTO "played" VALUES(5000000086,0,'101',1.79820006865002107623e+09);
INSERT INTO "played" VALUES(5000000090,-5000000094,'101',1.79820007318002295492e+09);
INSERT INTO "played" VALUES(5000000091,-5000000094,'101',1.79820007318002295492e+09);
INSERT INTO "played" VALUES(5000000092,-5000000094,'101',1.79820007318002295492e+09);
INSERT INTO "played" VALUES(5000000101,0,'maumau',1.79820007628002381328e+09);
INSERT INTO "played" VALUES(5000000102,0,'maumau',1.79820007628002381328e+09);
INSERT INTO "played" VALUES(5000000108,-5000000113,'durak',1.79820008498002505302e+09);
INSERT INTO "played" VALUES(5000000109,-5000000113,'durak',1.79820008498002505302e+09);
INSERT INTO "played" VALUES(5000000110,-5000000113,'durak',1.79820008498002505302e+09);
INSERT INTO "played" VALUES(5000000111,-5000000113,'durak',1.79820008498002505302e+09);
INSERT INTO "played" VALUES(5000000122,-5000000126,'hundred',1.798200090980026722e+09);
INSERT INTO "played" VALUES(5000000123,-5000000126,'hundred',1.798200090980026722e+09);
INSERT INTO "played" VALUES(5000000124,-5000000126,'hundred',1.798200090980026722e+09);
INSERT INTO "played" VALUES(5000000135,-5000000138,'war',1.79820009738002848623e+09);
INSERT INTO "played" VALUES(5000000136,-5000000138,'war',1.79820009738002848623e+09);
INSERT INTO "played" VALUES(5000000145,-5000000148,'kings',1.79820010378003025059e+09);
INSERT INTO "played" VALUES(5000000146,-5000000148,'kings',1.79820010378003025059e+09);
CREATE TABLE records (
    table_id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "records" VALUES(30168789890164306,-5000000004,0,1.79820005825002098088e+09,'koloda record 2
game: durak
seats: 2
options: deck=36 neighbours=false transfer=false
seed: e44da7f2370d9e260e27136550a4a3a6d07f5c0c332f8b1224083fd22b902f89
commitment: 523ecaa7bf738a7a36aa61573f03936d09ce4c109b5d7ebf6597dc982c64fd28
moves: 1@KH 0@take 1@pass 1@8D 0@QD>8D 1@8S 0@take 1@pass 1@6H 0@7H>6H 1@6S
  0@8S>6S 1@pass 0@10H 1@10S>10H 0@pass 1@9H 0@KH>9H 1@KC 0@take 1@pass 1@7D
  0@8D>7D 1@pass 0@9H 1@JS>9H 0@9C 1@10C>9C 0@pass 1@QH 0@KH>QH 1@QC 0@KC>QC
  1@QS 0@take 1@pass 1@9D 0@QD>9D 1@9S 0@QS>9S 1@pass 0@QH 1@7S>QH 0@QC
  1@AC>QC 0@pass 1@8H 0@KH>8H 1@pass 0@JH 1@AH>JH 0@pass 1@10D 0@KD>10D 1@KS
  0@AS>KS 1@AD 0@take 1@pass 1@JD 0@KD>JD 1@JC 0@KC>JC 1@pass 0@6D 1@take
  0@10D 1@take 0@pass 0@AD 1@take 0@AS 0@pass 0@7C 1@AS>7C 0@pass 1@6D
  0@KS>6D 1@6C 0@8C>6C
digest: 35d23ff958057ad3746e9775438d2cf719a1aaaa002c79a8cbfd6c9805d88cd7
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
INSERT INTO "screens" VALUES(30168789890164306,5000000002,5000000002,11,0,0);
INSERT INTO "screens" VALUES(30168789890164306,5000000001,5000000001,11,0,0);
INSERT INTO "screens" VALUES(30168789890164306,0,-5000000004,9,1,1);
INSERT INTO "screens" VALUES(30168790967261208,5000000086,5000000086,21,1,0);
INSERT INTO "screens" VALUES(30168790985029655,5000000090,5000000090,10,0,0);
INSERT INTO "screens" VALUES(30168790985029655,5000000091,5000000091,11,0,0);
INSERT INTO "screens" VALUES(30168790985029655,5000000092,5000000092,11,0,0);
INSERT INTO "screens" VALUES(30168790985029655,0,-5000000094,15,1,1);
INSERT INTO "screens" VALUES(30168791081250977,5000000102,5000000102,20,2,0);
INSERT INTO "screens" VALUES(30168791163258075,5000000108,5000000108,7,0,0);
INSERT INTO "screens" VALUES(30168791163258075,5000000110,5000000110,7,0,0);
INSERT INTO "screens" VALUES(30168791163258075,5000000111,5000000111,7,0,0);
INSERT INTO "screens" VALUES(30168791163258075,0,-5000000113,10,1,1);
INSERT INTO "screens" VALUES(30168791271173519,5000000122,5000000122,11,0,0);
INSERT INTO "screens" VALUES(30168791271173519,5000000123,5000000123,9,0,0);
INSERT INTO "screens" VALUES(30168791271173519,0,-5000000126,8,1,1);
INSERT INTO "screens" VALUES(30168791081250977,5000000101,5000000101,23,3,0);
INSERT INTO "screens" VALUES(30168791378974047,0,-5000000138,13,1,1);
INSERT INTO "screens" VALUES(30168791163258075,5000000109,5000000109,10,1,0);
INSERT INTO "screens" VALUES(30168791489254783,0,-5000000148,11,1,1);
INSERT INTO "screens" VALUES(30168791271173519,5000000124,5000000124,13,1,0);
CREATE TABLE stats (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    solo INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL, contests INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, game, solo)
);
INSERT INTO "stats" VALUES(5000000001,'durak',0,1,0,0,1,0);
INSERT INTO "stats" VALUES(5000000002,'durak',0,1,0,0,1,1);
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
INSERT INTO "tables" VALUES(30168789890164306,-5000000004,0,83,NULL,1.79820005825002098088e+09,0,0,'{"id":30168789890164306,"version":83,"place":{"chat_id":-5000000004,"title":"Family"},"terms":{"game":"durak","level":"normal","series":"at-fool","language":"en","turn_seconds":60,"pictures":true},"evening":{"id":30168789890164306,"opener":5000000001},"phase":"finished","lobby":{},"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":32,"own_moves":32,"pressed_at":1798200058.250021,"explain":true,"first_turn_ever":true,"tips":true,"post":{}},{"person":{"id":5000000002,"name":"Bob","language":"en","reachable":true,"follows_app":true},"moves":31,"own_moves":31,"pressed_at":1798200058.050021,"explain":true,"first_turn_ever":true,"tips":true,"post":{}}],"unseated":{},"match":{"seed":"5E2n8jcNniYOJxNlUKSjptB/XAwzL4sSJAg/0iuQL4k=","options":{"deck":36,"transfer":false,"neighbours":false,"teams":false,"first":null},"commitment":"523ecaa7bf738a7a36aa61573f03936d09ce4c109b5d7ebf6597dc982c64fd28","state":{"game":"durak","laid":55,"capped":false,"options":{"deck":36,"transfer":false,"neighbours":false,"teams":false,"first":null},"hands":[[],["10D","AD"]],"stock":[],"trump":"KS","leader":1,"defender":0,"known":[[],["10D","AD"]],"table":[],"taking":false,"passed":[],"discards":["6H","7H","6S","8S","10H","10S","7D","8D","9H","JS","9C","10C","9D","QD","9S","QS","QH","7S","QC","AC","8H","KH","JH","AH","JD","KD","JC","KC","7C","AS","6D","KS","6C","8C"],"bout":20,"out_in_bout":{"0":19},"moves":80,"over":true,"last_bout":{"table":[["6D","KS"],["6C","8C"]],"defender":0,"taken":false,"out":[0],"epaulettes":[]},"attacks":[],"defending_seat":null},"number":80,"events":[{"kind":"beat","seat":1,"card":"AS","target":"7C","serial":76,"move":75,"mover":1},{"kind":"discard","seat":1,"count":2,"serial":77,"move":76},{"kind":"lead","seat":1,"card":"6D","serial":78,"move":77,"mover":1},{"kind":"beat","seat":0,"card":"KS","target":"6D","serial":79,"move":78,"mover":0},{"kind":"throw","seat":1,"card":"6C","serial":80,"move":79,"mover":1},{"kind":"beat","seat":0,"card":"8C","target":"6C","serial":81,"move":80,"mover":0},{"kind":"discard","seat":0,"count":4,"serial":82,"move":80,"mover":0},{"kind":"out","seat":0,"serial":83,"move":80,"mover":0}],"moved_at":1798200058.250021,"dealt_at":1798200007.500001,"places":[1,2],"tally":[[1,1]]},"ended_at":1798200058.250021,"post":{"number":1,"demanded":1,"at":1798200007.500001}}');
INSERT INTO "tables" VALUES(30168790967261208,0,0,6,1.80079206865002107622e+09,NULL,0,0,'{"id":30168790967261208,"version":6,"place":{"chat_id":0},"terms":{"game":"101","options":{"target":1},"level":"normal","language":"en","turn_seconds":60,"pictures":true},"evening":{"id":30168790967261208,"opener":5000000086,"code":"7dez2xk5tayzk5ie3ehf3yxi","fills_up":true},"phase":"playing","lobby":{"opened_at":1798200068.250021,"visitors":[5000000086],"length_is_chosen":true},"seats":[{"person":{"id":5000000086,"name":"Solo","language":"en","reachable":true,"follows_app":true},"pressed_at":1798200068.650021,"explain":true,"first_turn_ever":true,"tips":true,"post":{"number":1,"demanded":1,"at":1798200068.650021}},{"robot":1,"post":{}}],"unseated":{},"match":{"seed":"9U7ngcx19jbYUJkJWqMAFlpnA2+bVA1rjwviESQXnD0=","options":{"deck":36,"hand":5,"target":1,"knockout":false},"commitment":"c68112c71224e69ccd0516cfef991e889c5ae6ed465e25abba620444b1fa803e","state":{"game":"101","laid":0,"capped":false,"hands":[["7H","QH","6D","9C","KC"],["9H","10H","9D","AD","6C"]],"stock":["QS","KS","8S","AS","JC","JD","8D","QC","JH","AH","10C","AC","6S","9S","QD","10D","7C","JS","7S","KH","8C","KD","10S","8H","6H"],"pile":["7D"],"dealer":1,"turn":0,"totals":[0,0],"called":null,"drawn":null,"stuck":{},"round_moves":0,"last_round":null,"totals_by_round":[],"options":{"deck":36,"hand":5,"target":1,"knockout":false},"covering":false,"out_in_round":{}},"moved_at":1798200068.650021,"dealt_at":1798200068.650021,"hint":{"seat":0,"after":0,"think_at":1798200073.8500211,"move":"6D"},"is_practice":true},"waits":[{"what":"move","seat":0,"number":0,"since":1798200068.650021,"allowance":2592000.0,"until":1800792068.650021,"deadline":1800792068.650021}],"post":{}}');
INSERT INTO "tables" VALUES(30168790985029655,-5000000094,0,6,1.79823247568002367018e+09,NULL,0,0,'{"id":30168790985029655,"version":6,"place":{"chat_id":-5000000094,"title":"Family"},"terms":{"game":"101","options":{"target":1,"knockout":false},"level":"normal","language":"en","turn_seconds":14400,"pictures":true},"evening":{"id":30168790985029655,"opener":5000000090},"phase":"playing","lobby":{"opened_at":1798200069.280022,"visitors":[5000000090,5000000091,5000000092],"usual_length":{"target":101,"knockout":false}},"seats":[{"person":{"id":5000000090,"name":"Ann","language":"en","reachable":true,"follows_app":true},"pressed_at":1798200073.180023,"explain":true,"first_turn_ever":true,"tips":true,"asleep_until":1798232475.6800237,"slept_at":1798200075.6800237,"post":{}},{"person":{"id":5000000091,"name":"Bob","language":"en","reachable":true,"follows_app":true},"pressed_at":1798200073.180023,"explain":true,"first_turn_ever":true,"tips":true,"post":{}},{"person":{"id":5000000092,"name":"Cat","language":"en","reachable":true,"follows_app":true},"pressed_at":1798200073.180023,"explain":true,"first_turn_ever":true,"tips":true,"post":{}}],"unseated":{},"match":{"seed":"zm4RjSZKrWy23SEPr5Ss08+SwZAjfLEfXRCM8lkwJjk=","options":{"deck":36,"hand":5,"target":1,"knockout":false},"commitment":"e7643aeeb3920f35dd28d00ddc2d879f909721c7a2ddc5df54d6f7c98cce6788","state":{"game":"101","laid":0,"capped":false,"hands":[["QS","7D","KD","7C","AC"],["7S","KS","JH","JD","10C"],["AS","8D","9D","6C","9C"]],"stock":["QH","QC","10D","6D","7H","8H","QD","KH","8S","9H","6S","9S","JC","KC","AH","AD","10H","JS","10S","6H"],"pile":["8C"],"dealer":2,"turn":0,"totals":[0,0,0],"called":null,"drawn":null,"stuck":{},"round_moves":0,"last_round":null,"totals_by_round":[],"options":{"deck":36,"hand":5,"target":1,"knockout":false},"covering":false,"out_in_round":{}},"moved_at":1798200073.180023,"dealt_at":1798200073.180023},"waits":[{"what":"move","seat":0,"number":0,"since":1798200073.180023,"allowance":28800.0,"until":1798261273.180023,"deadline":1798261273.180023,"spent":-32400.0}],"post":{"number":1,"demanded":1,"at":1798200073.180023}}');
INSERT INTO "tables" VALUES(30168791081250977,0,0,8,1.79820068068002390858e+09,NULL,0,0,'{"id":30168791081250977,"version":8,"place":{"chat_id":0},"terms":{"game":"maumau","options":{"target":1},"level":"normal","language":"en","turn_seconds":0,"pictures":true},"evening":{"id":30168791081250977,"opener":5000000101,"code":"wv3j7ihrja7zlkintxzdbvqp","fills_up":true},"phase":"playing","lobby":{"opened_at":1798200075.6800237,"visitors":[5000000101,5000000102],"length_is_chosen":true},"seats":[{"person":{"id":5000000101,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200080.4800239,"explain":true,"first_turn_ever":true,"tips":true,"post":{"number":3,"demanded":2,"at":1798200076.2800238}},{"person":{"id":5000000102,"name":"Bob","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200080.680024,"explain":true,"first_turn_ever":true,"tips":true,"post":{"number":2,"demanded":2,"at":1798200076.2800238}}],"unseated":{},"match":{"seed":"zwS9k/UK5pUU2oxlnOKxDMza6/mQ0Zg4sNfsCz6XgY4=","options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"commitment":"defa712888963cb45975fb11da1186ebf8921bb3ccf836a856e23e9e49005013","state":{"game":"maumau","laid":2,"capped":false,"hands":[["9H","QD","10C","AC"],["AS","QH","KD","JC"]],"stock":["QS","KH","9C","8H","AD","10S","10D","JD","AH","JS","8C","QC","KC","7C","JH","9D","10H","8S","7D","8D","7H"],"pile":["7S","KS","9S"],"dealer":1,"turn":0,"totals":[0,0],"called":null,"drawn":null,"stuck":{},"round_moves":2,"last_round":null,"totals_by_round":[],"options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"direction":1,"owed":0},"number":2,"events":[{"kind":"lay","seat":0,"card":"KS","serial":1,"move":1,"mover":0},{"kind":"lay","seat":1,"card":"9S","serial":2,"move":2,"mover":1}],"moved_at":1798200080.680024,"dealt_at":1798200076.2800238},"waits":[{"what":"move","seat":0,"number":2,"since":1798200080.680024,"allowance":2592000.0,"until":1800792080.680024,"deadline":1800792080.680024,"nudged":true}],"post":{}}');
INSERT INTO "tables" VALUES(30168791163258075,-5000000113,0,9,1.79820098708002567289e+09,NULL,0,0,'{"id":30168791163258075,"version":9,"place":{"chat_id":-5000000113,"title":"Family"},"terms":{"game":"durak","options":{"teams":true},"level":"normal","series":"at-fool","language":"en","turn_seconds":900,"pictures":true},"evening":{"id":30168791163258075,"opener":5000000108},"phase":"playing","lobby":{"opened_at":1798200080.680024,"visitors":[5000000108,5000000109,5000000110,5000000111]},"seats":[{"person":{"id":5000000108,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200087.0800257,"explain":true,"first_turn_ever":true,"tips":true,"post":{}},{"person":{"id":5000000109,"name":"Bob","language":"en","reachable":true,"follows_app":true},"pressed_at":1798200084.980025,"explain":true,"first_turn_ever":true,"tips":true,"post":{"number":1}},{"person":{"id":5000000110,"name":"Cat","language":"en","reachable":true,"follows_app":true},"pressed_at":1798200084.980025,"explain":true,"first_turn_ever":true,"tips":true,"post":{}},{"person":{"id":5000000111,"name":"Dan","language":"en","reachable":true,"follows_app":true},"pressed_at":1798200084.980025,"explain":true,"first_turn_ever":true,"tips":true,"post":{}}],"unseated":{},"match":{"seed":"rb4XIpbVI0pCskxrpObtJOxjaorAoSceWGYnkjiq+E4=","options":{"deck":36,"transfer":false,"neighbours":false,"teams":true,"first":null},"commitment":"93236ae6d9a9fee80b07ac9dfd7a106307651374c19c6c88cbf9f778733fc8af","state":{"game":"durak","laid":1,"capped":false,"options":{"deck":36,"transfer":false,"neighbours":false,"teams":true,"first":null},"hands":[["7H","6D","7C","10C","QC"],["7S","10S","8H","9D","8C","JC"],["JS","10H","QH","KD","6C","KC"],["6S","8S","AS","9H","JH","AH"]],"stock":["9C","9S","AD","QD","7D","8D","6H","JD","10D","AC","QS","KH"],"trump":"KH","leader":0,"defender":1,"known":[[],[],[],[]],"table":[["KS",null]],"taking":false,"passed":[],"discards":[],"bout":1,"out_in_bout":{},"moves":1,"over":false,"last_bout":null,"attacks":[[0,"KS"]],"defending_seat":null},"number":1,"events":[{"kind":"lead","seat":0,"card":"KS","serial":1,"move":1,"mover":0}],"moved_at":1798200087.0800257,"dealt_at":1798200084.980025},"waits":[{"what":"move","seat":1,"number":1,"since":1798200087.0800257,"allowance":1800.0,"until":1798201887.0800257,"deadline":1798201887.0800257,"nudged":true}],"post":{"number":1,"demanded":1,"at":1798200084.980025}}');
INSERT INTO "tables" VALUES(30168791271173519,-5000000126,0,8,1.79820099368002748489e+09,NULL,0,0,'{"id":30168791271173519,"version":8,"place":{"chat_id":-5000000126,"title":"Family"},"terms":{"game":"hundred","level":"normal","language":"en","turn_seconds":900,"pictures":true},"evening":{"id":30168791271173519,"opener":5000000122},"phase":"playing","lobby":{"opened_at":1798200087.0800257,"visitors":[5000000122,5000000123,5000000124]},"seats":[{"person":{"id":5000000122,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200093.4800274,"explain":true,"first_turn_ever":true,"tips":true,"post":{}},{"person":{"id":5000000123,"name":"Bob","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"pressed_at":1798200093.6800275,"explain":true,"first_turn_ever":true,"tips":true,"post":{}},{"person":{"id":5000000124,"name":"Cat","language":"en","reachable":true,"follows_app":true},"pressed_at":1798200090.9800267,"explain":true,"first_turn_ever":true,"tips":true,"post":{"number":1}}],"unseated":{},"match":{"seed":"L6jt0JS6l66LFUQu4tthGpG/45RpczqSR9WPo8VQGDA=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"commitment":"38d1474495866904e130068b98bc4c56fc31fe618e8b25f1e8abea5ac55c177b","state":{"game":"hundred","laid":2,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false,"knockout":false},"hands":[["8S","QS","KS","7H","JH","8D","JD","KD","AD","KC"],["10S","AS","9H","QH","AH","9D","7C","8C","QC","AC"],["JS","8H","10H","KH","7D","10D","QD","9C","10C","JC"]],"dealer":2,"turn":2,"lives":[1,1,1],"pile":["7S","9S"],"total":16,"round":1,"last_round":null,"out_in_round":{}},"number":2,"events":[{"kind":"add","seat":0,"card":"7S","count":7,"serial":1,"move":1,"mover":0},{"kind":"add","seat":1,"card":"9S","count":16,"serial":2,"move":2,"mover":1}],"moved_at":1798200093.6800275,"dealt_at":1798200090.9800267},"waits":[{"what":"move","seat":2,"number":2,"since":1798200093.6800275,"allowance":1800.0,"until":1798201893.6800275,"deadline":1798201893.6800275,"nudged":true}],"post":{"number":1,"demanded":1,"at":1798200090.9800267}}');
INSERT INTO "tables" VALUES(30168791378974047,-5000000138,0,5,1.7982010000800292492e+09,NULL,0,0,'{"id":30168791378974047,"version":5,"place":{"chat_id":-5000000138,"title":"Family"},"terms":{"game":"war","level":"normal","language":"en","turn_seconds":900,"pictures":true},"evening":{"id":30168791378974047,"opener":5000000135},"phase":"playing","lobby":{"opened_at":1798200093.6800275,"visitors":[5000000135,5000000136]},"seats":[{"person":{"id":5000000135,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"flip_date":1798200100.0800292,"post":{}},{"person":{"id":5000000136,"name":"Bob","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"post":{}}],"unseated":{},"match":{"seed":"0jXxGCn7OIwi5Ey2N/ASEMNwepC0BUIPsWl3nt+1uTQ=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"2b74a280c6061c57533f3ab246fbf841fabbc390a30c0f94391f74dec9b53a5e","state":{"game":"war","laid":2,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["KH","JH","6H","QS","7S","7D","KS","9H","8H","JD","10H","AS","JC","KD","JS","7C","10D"],["AD","9C","8D","QC","AC","6D","AH","KC","9S","10C","QD","6C","9D","7H","QH","8S","6S","10S","8C"]],"leftover":[],"dealer":0,"lasted":[1,1],"tricks":1,"over":false,"last_trick":{"showings":[[[1,"10S"],[0,"8C"]]],"taker":1,"walkover":false}},"number":1,"events":[{"kind":"take","seat":1,"card":"10S","count":2,"serial":1,"move":1}],"moved_at":1798200100.0800292,"dealt_at":1798200097.3800285},"waits":[{"what":"flip","seat":null,"number":1,"since":1798200100.0800292,"allowance":900.0,"until":1798201000.0800292,"deadline":1798201000.0800292}],"post":{"number":1,"demanded":1,"at":1798200097.3800285}}');
INSERT INTO "tables" VALUES(30168791489254783,-5000000148,0,5,1.79820100648003101343e+09,NULL,0,0,'{"id":30168791489254783,"version":5,"place":{"chat_id":-5000000148,"title":"Family"},"terms":{"game":"kings","level":"normal","language":"en","turn_seconds":900,"pictures":true},"evening":{"id":30168791489254783,"opener":5000000145},"phase":"playing","lobby":{"opened_at":1798200100.0800292,"visitors":[5000000145,5000000146]},"seats":[{"person":{"id":5000000145,"name":"Ann","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"flip_date":1798200106.480031,"post":{}},{"person":{"id":5000000146,"name":"Bob","language":"en","reachable":true,"follows_app":true},"moves":1,"own_moves":1,"post":{}}],"unseated":{},"match":{"seed":"VLEurmLRHoh+sHZtGHf4xu/ya1AQrzF30WHnlYenZuw=","options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"commitment":"1d6e06f87452a3bf46e2fcfd237529aa974c30ce6b3ed9e9e556dbbd3415507f","state":{"game":"kings","laid":4,"capped":false,"options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"piles":[["4S","AH","AS","2D","5C","7S","6C","7H","JS","6S","JD","3H","3D","AC","JC","2C","6H","8D","KH","10S","QC","4C","AD","7D","7C","10H","10D","KD","9H","5H","QH","KS","4D","5S","3C","9D","6D","JH","QS","8S","QD","8C","3S","2S","4H","8H","10C","9C","5D","9S","2H","8S","KC","6C","AD"],["KD","4C","5H","6S","JS","9S","7D","AS","10H","KS","QC","5D","QS","KH","8C","QD","7H","7S","5S","QH","9H","3C","10D","JC","9D","2C","8H","2H","3D","3S","3H","4D","KC","8D","AC","9C","6H","10S","4H","10C","4S","JH","6D","5C","2D","2S","7C","JD","AH"]],"turn":0,"tricks":1,"last_trick":{"cards":["8S","KC","6C","AD"],"taker":0,"decisive":1,"laid_by":[1,0,1,1]}},"number":1,"events":[{"kind":"take","seat":0,"card":"KC","count":4,"serial":1,"move":1}],"moved_at":1798200106.480031,"dealt_at":1798200103.7800303},"waits":[{"what":"flip","seat":null,"number":1,"since":1798200106.480031,"allowance":900.0,"until":1798201006.480031,"deadline":1798201006.480031}],"post":{"number":1,"demanded":1,"at":1798200103.7800303}}');
CREATE TABLE tallies (
    chat_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL, contests INTEGER NOT NULL DEFAULT 0, losses INTEGER NOT NULL DEFAULT 0, points INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, period, game, user_id)
);
INSERT INTO "tallies" VALUES(-5000000004,'evening','durak',5000000001,1,0,1,0,1);
INSERT INTO "tallies" VALUES(-5000000004,'all','durak',5000000001,1,0,1,0,1);
INSERT INTO "tallies" VALUES(-5000000004,'2026-12','durak',5000000001,1,0,1,0,1);
INSERT INTO "tallies" VALUES(-5000000004,'evening','durak',5000000002,1,0,1,1,0);
INSERT INTO "tallies" VALUES(-5000000004,'all','durak',5000000002,1,0,1,1,0);
INSERT INTO "tallies" VALUES(-5000000004,'2026-12','durak',5000000002,1,0,1,1,0);
CREATE TABLE updates (id BIGINT PRIMARY KEY, seen_at DOUBLE PRECISION NOT NULL);
INSERT INTO "updates" VALUES(500001,1798200004.0);
INSERT INTO "updates" VALUES(500002,1798200004.0);
INSERT INTO "updates" VALUES(500003,1798200004.0);
INSERT INTO "updates" VALUES(500005,1798200004.0);
INSERT INTO "updates" VALUES(500006,1.79820000730000090598e+09);
INSERT INTO "updates" VALUES(500007,1.79820000750000095362e+09);
INSERT INTO "updates" VALUES(500008,1.79820001040000176429e+09);
INSERT INTO "updates" VALUES(500009,1.79820001060000181193e+09);
INSERT INTO "updates" VALUES(500010,1.79820001351000285146e+09);
INSERT INTO "updates" VALUES(500011,1.79820001371000289915e+09);
INSERT INTO "updates" VALUES(500012,1.79820001391000294692e+09);
INSERT INTO "updates" VALUES(500013,1.79820001411000299457e+09);
INSERT INTO "updates" VALUES(500014,1.79820001608000397679e+09);
INSERT INTO "updates" VALUES(500015,1.79820001628000402443e+09);
INSERT INTO "updates" VALUES(500016,1.7982000164800040722e+09);
INSERT INTO "updates" VALUES(500017,1.79820001668000411989e+09);
INSERT INTO "updates" VALUES(500018,1.79820001987000513072e+09);
INSERT INTO "updates" VALUES(500019,1.7982000200700051784e+09);
INSERT INTO "updates" VALUES(500020,1.79820002256000614163e+09);
INSERT INTO "updates" VALUES(500021,1.79820002276000618932e+09);
INSERT INTO "updates" VALUES(500022,1.79820002296000623709e+09);
INSERT INTO "updates" VALUES(500023,1.79820002316000628474e+09);
INSERT INTO "updates" VALUES(500024,1.79820002596000719065e+09);
INSERT INTO "updates" VALUES(500025,1.79820002616000723834e+09);
INSERT INTO "updates" VALUES(500026,1.79820002857000827787e+09);
INSERT INTO "updates" VALUES(500027,1.79820002877000832556e+09);
INSERT INTO "updates" VALUES(500028,1.79820002897000837324e+09);
INSERT INTO "updates" VALUES(500029,1.79820002917000842102e+09);
INSERT INTO "updates" VALUES(500030,1.79820003185000944134e+09);
INSERT INTO "updates" VALUES(500031,1.79820003205000948903e+09);
INSERT INTO "updates" VALUES(500032,1.79820003225000953671e+09);
INSERT INTO "updates" VALUES(500033,1.79820003245000958448e+09);
INSERT INTO "updates" VALUES(500034,1.79820003265000963213e+09);
INSERT INTO "updates" VALUES(500035,1.79820003285000967977e+09);
INSERT INTO "updates" VALUES(500036,1.79820003601001071925e+09);
INSERT INTO "updates" VALUES(500037,1.79820003621001076694e+09);
INSERT INTO "updates" VALUES(500038,1.79820003641001081471e+09);
INSERT INTO "updates" VALUES(500039,1.7982000366100108624e+09);
INSERT INTO "updates" VALUES(500040,1.79820003840001177786e+09);
INSERT INTO "updates" VALUES(500041,1.79820003860001182555e+09);
INSERT INTO "updates" VALUES(500042,1.79820003880001187323e+09);
INSERT INTO "updates" VALUES(500043,1.79820003900001192088e+09);
INSERT INTO "updates" VALUES(500044,1.79820004066001296041e+09);
INSERT INTO "updates" VALUES(500045,1.79820004086001300818e+09);
INSERT INTO "updates" VALUES(500046,1.79820004277001404763e+09);
INSERT INTO "updates" VALUES(500047,1.79820004297001409532e+09);
INSERT INTO "updates" VALUES(500048,1.79820004533001518245e+09);
INSERT INTO "updates" VALUES(500049,1.79820004553001523022e+09);
INSERT INTO "updates" VALUES(500050,1.79820004573001527787e+09);
INSERT INTO "updates" VALUES(500051,1.79820004593001532555e+09);
INSERT INTO "updates" VALUES(500052,1.79820004613001537324e+09);
INSERT INTO "updates" VALUES(500053,1.79820004633001542088e+09);
INSERT INTO "updates" VALUES(500054,1.798200048340016365e+09);
INSERT INTO "updates" VALUES(500055,1.79820004854001641277e+09);
INSERT INTO "updates" VALUES(500056,1.79820004874001646046e+09);
INSERT INTO "updates" VALUES(500057,1.7982000489400165081e+09);
INSERT INTO "updates" VALUES(500058,1.79820005041001749037e+09);
INSERT INTO "updates" VALUES(500059,1.79820005061001753805e+09);
INSERT INTO "updates" VALUES(500060,1.7982000508100175857e+09);
INSERT INTO "updates" VALUES(500061,1.79820005101001763347e+09);
INSERT INTO "updates" VALUES(500062,1.79820005229001855847e+09);
INSERT INTO "updates" VALUES(500063,1.79820005249001860616e+09);
INSERT INTO "updates" VALUES(500064,1.79820005269001865384e+09);
INSERT INTO "updates" VALUES(500065,1.79820005477001976963e+09);
INSERT INTO "updates" VALUES(500066,1.79820005497001981741e+09);
INSERT INTO "updates" VALUES(500067,1.79820005765002083773e+09);
INSERT INTO "updates" VALUES(500068,1.79820005785002088542e+09);
INSERT INTO "updates" VALUES(500069,1.79820005805002093319e+09);
INSERT INTO "updates" VALUES(500070,1.79820005825002098088e+09);
INSERT INTO "updates" VALUES(500071,1.79820006825002098082e+09);
INSERT INTO "updates" VALUES(500072,1.79820006825002098082e+09);
INSERT INTO "updates" VALUES(500073,1.79820006845002102859e+09);
INSERT INTO "updates" VALUES(500074,1.79820006865002107623e+09);
INSERT INTO "updates" VALUES(500075,1.79820006885002112387e+09);
INSERT INTO "updates" VALUES(500076,1.79820006928002190595e+09);
INSERT INTO "updates" VALUES(500077,1.79820006928002190595e+09);
INSERT INTO "updates" VALUES(500078,1.79820006928002190595e+09);
INSERT INTO "updates" VALUES(500079,1.79820006928002190595e+09);
INSERT INTO "updates" VALUES(500081,1.79820006928002190595e+09);
INSERT INTO "updates" VALUES(500082,1.79820007258002281186e+09);
INSERT INTO "updates" VALUES(500083,1.79820007278002285963e+09);
INSERT INTO "updates" VALUES(500084,1.79820007298002290728e+09);
INSERT INTO "updates" VALUES(500085,1.79820007318002295492e+09);
INSERT INTO "updates" VALUES(500086,1.79820007568002367018e+09);
INSERT INTO "updates" VALUES(500087,1.79820007568002367018e+09);
INSERT INTO "updates" VALUES(500088,1.79820007568002367018e+09);
INSERT INTO "updates" VALUES(500089,1.79820007568002367018e+09);
INSERT INTO "updates" VALUES(500090,1.79820007568002367018e+09);
INSERT INTO "updates" VALUES(500091,1.79820007588002371782e+09);
INSERT INTO "updates" VALUES(500092,1.79820007608002376551e+09);
INSERT INTO "updates" VALUES(500093,1.79820007628002381328e+09);
INSERT INTO "updates" VALUES(500094,1.7982000804800238609e+09);
INSERT INTO "updates" VALUES(500095,1.79820008068002390854e+09);
INSERT INTO "updates" VALUES(500096,1.79820008068002390854e+09);
INSERT INTO "updates" VALUES(500097,1.79820008068002390854e+09);
INSERT INTO "updates" VALUES(500098,1.79820008068002390854e+09);
INSERT INTO "updates" VALUES(500099,1.79820008068002390854e+09);
INSERT INTO "updates" VALUES(500100,1.79820008068002390854e+09);
INSERT INTO "updates" VALUES(500102,1.79820008068002390854e+09);
INSERT INTO "updates" VALUES(500103,1.79820008398002481458e+09);
INSERT INTO "updates" VALUES(500104,1.79820008418002486236e+09);
INSERT INTO "updates" VALUES(500105,1.79820008438002491e+09);
INSERT INTO "updates" VALUES(500106,1.79820008458002495764e+09);
INSERT INTO "updates" VALUES(500107,1.79820008478002500533e+09);
INSERT INTO "updates" VALUES(500108,1.79820008498002505302e+09);
INSERT INTO "updates" VALUES(500109,1.7982000870800256729e+09);
INSERT INTO "updates" VALUES(500110,1.7982000870800256729e+09);
INSERT INTO "updates" VALUES(500111,1.7982000870800256729e+09);
INSERT INTO "updates" VALUES(500112,1.7982000870800256729e+09);
INSERT INTO "updates" VALUES(500113,1.7982000870800256729e+09);
INSERT INTO "updates" VALUES(500115,1.7982000870800256729e+09);
INSERT INTO "updates" VALUES(500116,1.7982000903800265789e+09);
INSERT INTO "updates" VALUES(500117,1.79820009058002662659e+09);
INSERT INTO "updates" VALUES(500118,1.79820009078002667423e+09);
INSERT INTO "updates" VALUES(500119,1.798200090980026722e+09);
INSERT INTO "updates" VALUES(500120,1.79820009348002743726e+09);
INSERT INTO "updates" VALUES(500121,1.7982000936800274849e+09);
INSERT INTO "updates" VALUES(500122,1.7982000936800274849e+09);
INSERT INTO "updates" VALUES(500123,1.7982000936800274849e+09);
INSERT INTO "updates" VALUES(500124,1.7982000936800274849e+09);
INSERT INTO "updates" VALUES(500126,1.7982000936800274849e+09);
INSERT INTO "updates" VALUES(500127,1.7982000969800283909e+09);
INSERT INTO "updates" VALUES(500128,1.79820009718002843859e+09);
INSERT INTO "updates" VALUES(500129,1.79820009738002848623e+09);
INSERT INTO "updates" VALUES(500130,1.79820010008002924926e+09);
INSERT INTO "updates" VALUES(500131,1.79820010008002924926e+09);
INSERT INTO "updates" VALUES(500132,1.79820010008002924926e+09);
INSERT INTO "updates" VALUES(500133,1.79820010008002924926e+09);
INSERT INTO "updates" VALUES(500135,1.79820010008002924926e+09);
INSERT INTO "updates" VALUES(500136,1.79820010338003015513e+09);
INSERT INTO "updates" VALUES(500137,1.7982001035800302029e+09);
INSERT INTO "updates" VALUES(500138,1.79820010378003025059e+09);
INSERT INTO "updates" VALUES(500139,1.79820010648003101349e+09);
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
CREATE INDEX invitations_by_table ON invitations (table_id);
CREATE INDEX duels_by_other ON duels (other_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',38);
COMMIT;
