-- A database of format 1, as the first release left it. Never edit this file.
BEGIN TRANSACTION;
CREATE TABLE chats (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "chats" VALUES(-5000000005,'{"id":-5000000005,"language":"en","options":{"maumau":{"target":50}},"greeted_at":1798200004.0}');
INSERT INTO "chats" VALUES(-5000000083,'{"id":-5000000083,"language":"en","options":{"kings":{"max_tricks":30}},"greeted_at":1798200109.2300034}');
INSERT INTO "chats" VALUES(-5000000095,'{"id":-5000000095,"language":"en","options":{"war":{"max_tricks":30}},"greeted_at":1798200191.6300068}');
INSERT INTO "chats" VALUES(-5000000107,'{"id":-5000000107,"language":"en","options":{"hundred":{"exact_wins":true}},"greeted_at":1798200274.0300102}');
INSERT INTO "chats" VALUES(-5000000133,'{"id":-5000000133,"language":"en","options":{"maumau":{"seven_draws_two":true,"eight_skips":true,"jack_on_jack":false,"jack_points":20,"jack_doubles":true,"free_draw":true,"target":50}},"greeted_at":1798200355.5800128}');
INSERT INTO "chats" VALUES(-5000000161,'{"id":-5000000161,"language":"en","greeted_at":1798200375.2600183}');
INSERT INTO "chats" VALUES(-5000000170,'{"id":-5000000170,"language":"en","options":{"war":{"tie_down":1}},"greeted_at":1798200381.8600202}');
INSERT INTO "chats" VALUES(-5000000183,'{"id":-5000000183,"language":"en","options":{"hundred":{"lives":2}},"greeted_at":1798200388.660022}');
INSERT INTO "chats" VALUES(-5000000196,'{"id":-5000000196,"language":"en","greeted_at":1798200398.7600248}');
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL);
INSERT INTO "heartbeat" VALUES(1,1.79820040100007724759e+09);
CREATE TABLE mentions (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "mentions" VALUES(30168789890164306,5000000001,0);
INSERT INTO "mentions" VALUES(30168789890164306,5000000002,0);
INSERT INTO "mentions" VALUES(30168789890164306,5000000003,0);
INSERT INTO "mentions" VALUES(30168791655127064,5000000080,0);
INSERT INTO "mentions" VALUES(30168791655127064,5000000081,0);
INSERT INTO "mentions" VALUES(30168793022399343,5000000091,0);
INSERT INTO "mentions" VALUES(30168793022399343,5000000092,0);
INSERT INTO "mentions" VALUES(30168793022399343,5000000093,0);
INSERT INTO "mentions" VALUES(30168794417774992,5000000103,0);
INSERT INTO "mentions" VALUES(30168794417774992,5000000104,0);
INSERT INTO "mentions" VALUES(30168794417774992,5000000105,0);
INSERT INTO "mentions" VALUES(30168795767422355,5000000130,1);
INSERT INTO "mentions" VALUES(30168795767422355,5000000131,1);
INSERT INTO "mentions" VALUES(30168796115113762,5000000158,1);
INSERT INTO "mentions" VALUES(30168796115113762,5000000159,1);
INSERT INTO "mentions" VALUES(30168796214390224,5000000166,1);
INSERT INTO "mentions" VALUES(30168796214390224,5000000167,1);
INSERT INTO "mentions" VALUES(30168796214390224,5000000168,1);
INSERT INTO "mentions" VALUES(30168796324294936,5000000180,1);
INSERT INTO "mentions" VALUES(30168796324294936,5000000181,1);
INSERT INTO "mentions" VALUES(30168796500143790,5000000193,1);
INSERT INTO "mentions" VALUES(30168796500143790,5000000194,1);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
CREATE TABLE moves (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "moves" VALUES(30168795767422355,1,'draw',1);
INSERT INTO "moves" VALUES(30168795767422355,2,'draw',1);
INSERT INTO "moves" VALUES(30168795767422355,3,'10H',1);
INSERT INTO "moves" VALUES(30168795767422355,4,'10D',1);
INSERT INTO "moves" VALUES(30168795767422355,5,'10S',1);
INSERT INTO "moves" VALUES(30168795767422355,6,'AS',1);
INSERT INTO "moves" VALUES(30168795767422355,7,'8S',1);
INSERT INTO "moves" VALUES(30168795767422355,8,'8D',1);
INSERT INTO "moves" VALUES(30168795767422355,9,'JD>S',1);
INSERT INTO "moves" VALUES(30168795767422355,10,'draw',1);
INSERT INTO "moves" VALUES(30168795767422355,11,'QS',1);
INSERT INTO "moves" VALUES(30168795767422355,12,'9S',1);
INSERT INTO "moves" VALUES(30168795767422355,13,'JC>S',1);
INSERT INTO "moves" VALUES(30168795767422355,14,'draw',1);
INSERT INTO "moves" VALUES(30168795767422355,15,'KS',1);
INSERT INTO "moves" VALUES(30168795767422355,16,'draw',1);
INSERT INTO "moves" VALUES(30168795767422355,17,'7S',1);
INSERT INTO "moves" VALUES(30168795767422355,18,'7H',1);
INSERT INTO "moves" VALUES(30168795767422355,19,'draw',1);
INSERT INTO "moves" VALUES(30168795767422355,20,'AH',1);
INSERT INTO "moves" VALUES(30168796115113762,1,'flip',1);
INSERT INTO "moves" VALUES(30168796115113762,2,'flip',1);
INSERT INTO "moves" VALUES(30168796214390224,1,'flip',1);
INSERT INTO "moves" VALUES(30168796214390224,2,'flip',1);
INSERT INTO "moves" VALUES(30168796214390224,3,'flip',1);
INSERT INTO "moves" VALUES(30168796324294936,1,'JS',1);
INSERT INTO "moves" VALUES(30168796324294936,2,'QH',1);
INSERT INTO "moves" VALUES(30168796324294936,3,'10D',1);
INSERT INTO "moves" VALUES(30168796324294936,4,'KS',1);
CREATE TABLE outages (ended_at DOUBLE PRECISION PRIMARY KEY, began_at DOUBLE PRECISION NOT NULL);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id BIGINT NOT NULL,
    kind INTEGER NOT NULL,
    merge_key TEXT NOT NULL,
    data TEXT NOT NULL
);
INSERT INTO "outbox" VALUES(49,-5000000183,2,'','4');
INSERT INTO "outbox" VALUES(53,-5000000196,1,'Top 0 ','{"notice":{"type":"Top","game":"","all_time":false,"leaders":[]},"language":"en"}');
INSERT INTO "outbox" VALUES(54,-5000000196,1,'GroupSettings 0 ','{"notice":{"type":"GroupSettings","turn_seconds":60,"pictures":true},"language":"en"}');
INSERT INTO "outbox" VALUES(55,-5000000196,1,'Stats 0 5000000193','{"notice":{"type":"Stats","name":"Ann","lines":[]},"language":"en"}');
INSERT INTO "outbox" VALUES(56,-5000000196,1,'Rules 0 ','{"notice":{"type":"Rules","game":"maumau","options":{"deck":32,"hand":5,"target":100,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false}},"language":"en"}');
CREATE TABLE people (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "people" VALUES(5000000001,'{"id":5000000001,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000002,'{"id":5000000002,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000003,'{"id":5000000003,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000080,'{"id":5000000080,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000081,'{"id":5000000081,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000091,'{"id":5000000091,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000092,'{"id":5000000092,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000093,'{"id":5000000093,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000103,'{"id":5000000103,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000104,'{"id":5000000104,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000105,'{"id":5000000105,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000130,'{"id":5000000130,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000131,'{"id":5000000131,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000158,'{"id":5000000158,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000159,'{"id":5000000159,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000166,'{"id":5000000166,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000167,'{"id":5000000167,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000168,'{"id":5000000168,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000180,'{"id":5000000180,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000181,'{"id":5000000181,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000193,'{"id":5000000193,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000194,'{"id":5000000194,"name":"Bob","language":"en","reachable":true}');
CREATE TABLE played (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (user_id, chat_id, game)
);
INSERT INTO "played" VALUES(5000000001,-5000000005,'maumau');
INSERT INTO "played" VALUES(5000000002,-5000000005,'maumau');
INSERT INTO "played" VALUES(5000000003,-5000000005,'maumau');
INSERT INTO "played" VALUES(5000000080,-5000000083,'kings');
INSERT INTO "played" VALUES(5000000081,-5000000083,'kings');
INSERT INTO "played" VALUES(5000000091,-5000000095,'war');
INSERT INTO "played" VALUES(5000000092,-5000000095,'war');
INSERT INTO "played" VALUES(5000000093,-5000000095,'war');
INSERT INTO "played" VALUES(5000000103,-5000000107,'hundred');
INSERT INTO "played" VALUES(5000000104,-5000000107,'hundred');
INSERT INTO "played" VALUES(5000000105,-5000000107,'hundred');
INSERT INTO "played" VALUES(5000000130,-5000000133,'maumau');
INSERT INTO "played" VALUES(5000000131,-5000000133,'maumau');
INSERT INTO "played" VALUES(5000000158,-5000000161,'kings');
INSERT INTO "played" VALUES(5000000159,-5000000161,'kings');
INSERT INTO "played" VALUES(5000000166,-5000000170,'war');
INSERT INTO "played" VALUES(5000000167,-5000000170,'war');
INSERT INTO "played" VALUES(5000000168,-5000000170,'war');
INSERT INTO "played" VALUES(5000000180,-5000000183,'hundred');
INSERT INTO "played" VALUES(5000000181,-5000000183,'hundred');
CREATE TABLE records (
    table_id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "records" VALUES(30168789890164306,-5000000005,0,1.79820003846000242226e+09,'koloda record 1
game: maumau
seats: 3
options: deck=32 eight_skips=false exact_resets=false free_draw=false hand=5 jack_doubles=false jack_on_jack=true jack_points=2 nine_reverses=false seven_draws_two=false target=50
seed: e44da7f2370d9e260e27136550a4a3a6d07f5c0c332f8b1224083fd22b902f89
commitment: 63dc89bcbdc4eab5779cfc7166b1b53de6c1ad817c6af273d214c3e946b1c85f
moves: JS>S JD>S 9S draw 9H 7H 7D 9D draw QD QH QS draw*2 KS KH AH 8H draw*2
  8C KC 7C 7H 7D 7S JC>S draw 8S draw 8C draw JD>S draw*2 QS draw JS>S draw
  AS draw AH QH draw 8H draw 8D AD QD 9D draw 10D 10C 10S
digest: 8f98df3de71b06bb46a8002dcd31c2b06a9753009bf14023a2a1d6cc5ac4d2fa
');
INSERT INTO "records" VALUES(30168791655127064,-5000000083,0,1.79820011563000512117e+09,'koloda record 1
game: kings
seats: 2
options: all_courts=false counter=false giveaway=false max_tricks=30 shared_pack=false
seed: f8c99d5d5d9831957504d90e945de2e8f54ee781cc75f636d85099095aa30016
commitment: 87e795d2ca7b33ba6a38f29973a1ed706f8d8084c46c52343a980e82b715dbd6
moves: flip*30
digest: 54955e9215e85b2dcb00593f3d6be5eddd0485c5fe90db756794f2a48f93969d
');
INSERT INTO "records" VALUES(30168793022399343,-5000000095,0,1.7982001980300085544e+09,'koloda record 1
game: war
seats: 3
options: deck=36 low_beats_ace=false max_tricks=30 pickup=shuffled tie_down=0 winners=1
seed: 9b540d6b8f0be21124179c3dd9f73817ce6e118d264aad6cb6dd210faf94acd3
commitment: 95eb1d558743547da7382f67b0c85631e090e18627c718939a5b0ec711322ed0
moves: flip*30
digest: 141f27dd7e02c611a0cddf8819c190ddbc3d899412facd4e399e182c9eac9375
');
INSERT INTO "records" VALUES(30168794417774992,-5000000107,0,1.79820028503001260759e+09,'koloda record 1
game: hundred
seats: 3
options: exact_wins=true lives=1 low_cards_zero=false
seed: 237cb11f5d108cf25930263938b370a1b5769fa0f1483f95a90d9df2f130d60f
commitment: 4936ca68a9084b09c6b9387810c0863a47a0d598d5b967f58eaf431ebd8e0e0a
moves: 7S 9S 8S 10S AH JS QS 8D KS 7H 10D AS 8H AD
digest: 92a12f4b26cc159a24051a50cbec8c69ac9e28f661c7da3df78ea361d6504b1e
');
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
INSERT INTO "screens" VALUES(30168789890164306,5000000002,5000000002,3,0,0,1.79820003786000227928e+09);
INSERT INTO "screens" VALUES(30168789890164306,5000000001,5000000001,3,0,0,1.79820003826000237461e+09);
INSERT INTO "screens" VALUES(30168789890164306,5000000003,5000000003,3,0,0,1.79820003806000232697e+09);
INSERT INTO "screens" VALUES(30168789890164306,0,-5000000005,7,2,1,0.0);
INSERT INTO "screens" VALUES(30168791655127064,0,-5000000083,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168793022399343,0,-5000000095,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168794417774992,5000000104,5000000104,3,0,0,1.79820028463001251222e+09);
INSERT INTO "screens" VALUES(30168794417774992,5000000103,5000000103,3,0,0,1.79820028443001246444e+09);
INSERT INTO "screens" VALUES(30168794417774992,5000000105,5000000105,3,0,0,1.7982002848300125599e+09);
INSERT INTO "screens" VALUES(30168794417774992,0,-5000000107,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168795767422355,5000000130,5000000130,3,0,0,1.79820037506001830104e+09);
INSERT INTO "screens" VALUES(30168795767422355,0,-5000000133,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168796115113762,0,-5000000161,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168796214390224,0,-5000000170,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168795767422355,5000000131,5000000131,4,1,0,1.79820037526001834868e+09);
INSERT INTO "screens" VALUES(30168796324294936,5000000180,5000000180,3,0,0,1.79820039856002473824e+09);
INSERT INTO "screens" VALUES(30168796324294936,5000000181,5000000181,3,0,0,1.79820039876002478601e+09);
INSERT INTO "screens" VALUES(30168796324294936,0,-5000000183,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168796500143790,0,-5000000196,4,0,0,0.0);
CREATE TABLE stats (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    solo INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, solo)
);
INSERT INTO "stats" VALUES(5000000001,'maumau',0,1,1,1);
INSERT INTO "stats" VALUES(5000000002,'maumau',0,1,0,0);
INSERT INTO "stats" VALUES(5000000003,'maumau',0,1,0,0);
INSERT INTO "stats" VALUES(5000000080,'kings',0,1,1,1);
INSERT INTO "stats" VALUES(5000000081,'kings',0,1,0,0);
INSERT INTO "stats" VALUES(5000000091,'war',0,1,0,0);
INSERT INTO "stats" VALUES(5000000092,'war',0,1,0,0);
INSERT INTO "stats" VALUES(5000000093,'war',0,1,1,1);
INSERT INTO "stats" VALUES(5000000103,'hundred',0,1,1,1);
INSERT INTO "stats" VALUES(5000000104,'hundred',0,1,1,1);
INSERT INTO "stats" VALUES(5000000105,'hundred',0,1,0,0);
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
INSERT INTO "tables" VALUES(30168789890164306,-5000000005,0,64,NULL,1.79820003846000242226e+09,0,0,'{"id":30168789890164306,"version":64,"chat_id":-5000000005,"title":"Family","game_name":"maumau","options":{"target":50},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"finished","places":[1,3,2],"ended_at":1798200038.4600024,"opener":5000000001,"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200038.4600024},{"person":{"id":5000000002,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200038.0600023},{"person":{"id":5000000003,"name":"Cat","language":"en","reachable":true},"pressed_at":1798200038.2600024}],"since":1798200038.2600024,"allowance":60.0,"posting":2,"posted_at":1798200020.5500028,"match":{"seed":"5E2n8jcNniYOJxNlUKSjptB/XAwzL4sSJAg/0iuQL4k=","options":{"deck":32,"hand":5,"target":50,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"commitment":"63dc89bcbdc4eab5779cfc7166b1b53de6c1ad817c6af273d214c3e946b1c85f","state":{"game":"maumau","laid":37,"capped":false,"options":{"deck":32,"hand":5,"target":50,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"hands":[[],["10H","AC"],["9S","9C"]],"stock":["JH","KS","QC","KD","9H"],"pile":["KH","KC","7C","7H","7D","7S","JC","8S","8C","JD","QS","JS","AS","AH","QH","8H","8D","AD","QD","9D","10D","10C","10S"],"dealer":1,"turn":null,"totals":[0,50,35],"called":null,"direction":1,"owed":0,"drawn":null,"stuck":{"0":["QH",null],"2":["8H",null],"1":["9D",null]},"round_moves":33,"last_round":{"number":2,"ending":{"kind":"out","seat":0,"card":"10S"},"hands":[[],["10H","AC"],["9S","9C"]],"points":[0,21,18],"scores":[0,50,35]},"totals_by_round":[[0,29,17],[0,50,35]]},"number":54,"recent":[{"kind":"draw","seat":1,"count":1},{"kind":"lay","seat":1,"card":"10D"},{"kind":"lay","seat":2,"card":"10C"},{"kind":"lay","seat":0,"card":"10S"}]}}');
INSERT INTO "tables" VALUES(30168791655127064,-5000000083,0,7,NULL,1.79820011563000512117e+09,0,0,'{"id":30168791655127064,"version":7,"chat_id":-5000000083,"title":"Family","game_name":"kings","options":{"max_tricks":30},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"finished","pace":"finish","auto_steps":1,"places":[1,2],"ended_at":1798200115.6300051,"opener":5000000080,"seats":[{"person":{"id":5000000080,"name":"Ann","language":"en","reachable":true}},{"person":{"id":5000000081,"name":"Bob","language":"en","reachable":true}}],"since":1798200115.6300051,"posting":1,"posted_at":1798200112.9300044,"match":{"seed":"+MmdXV2YMZV1BNkOlF3i6PVO54HMdfY22FCZCVqjABY=","options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":30},"commitment":"87e795d2ca7b33ba6a38f29973a1ed706f8d8084c46c52343a980e82b715dbd6","state":{"game":"kings","laid":258,"capped":true,"options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":30},"piles":[["7H","AD","QS","10C","5H","3S","3D","7D","10H","QC","2C","7D","5S","3H","2S","6H","QC","6D","7C","AC","6D","AH","JH","9C","AS","JC","9S","10S","9D","JD","AH","3S","10S","7H","2D","8H","4C","4S","9H","QD","5S","10D","6C","9S","4D","8D","8S","4H","QS","3C","3H","6C","KH","9H","8C"],["JS","2C","JC","AC","4D","JD","KC","7S","5C","8S","2H","QH","QD","JH","KH","7S","4S","6S","2H","10C","3D","5C","9C","5H","2D","10D","5D","7C","JS","QH","10H","KC","6S","2S","KS","AS","6H","AD","8H","3C","9D","5D","8C","KD","8D","4C","KD","KS","4H"]],"turn":null,"tricks":30,"last_trick":{"cards":["KD","KS","4H"],"taker":1,"decisive":0}},"number":30,"recent":[{"kind":"take","seat":1,"card":"KD","count":3}]}}');
INSERT INTO "tables" VALUES(30168793022399343,-5000000095,0,8,NULL,1.7982001980300085544e+09,0,0,'{"id":30168793022399343,"version":8,"chat_id":-5000000095,"title":"Family","game_name":"war","options":{"max_tricks":30},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"finished","pace":"finish","auto_steps":1,"places":[2,3,1],"ended_at":1798200198.0300086,"opener":5000000091,"seats":[{"person":{"id":5000000091,"name":"Ann","language":"en","reachable":true}},{"person":{"id":5000000092,"name":"Bob","language":"en","reachable":true}},{"person":{"id":5000000093,"name":"Cat","language":"en","reachable":true}}],"since":1798200198.0300086,"posting":1,"posted_at":1798200195.5300078,"match":{"seed":"m1QNa48L4hEkF5w92fc4F85uEY0mSq1stt0hD6+UrNM=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":30},"commitment":"95eb1d558743547da7382f67b0c85631e090e18627c718939a5b0ec711322ed0","state":{"game":"war","laid":93,"capped":true,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":30},"piles":[["8S","AH","QS","KD","7H","9S","AC","9C","JC","7D","KH","6S"],[],["10D","10S","AS","7C","KS","QD","6D","10C","8D","10H","KC","AD","QH","7S","8H","JD","9D","QC","6H","9H","8C","JH","6C","JS"]],"leftover":[],"dealer":1,"lasted":[30,23,30],"tricks":30,"over":true,"last_trick":{"showings":[[[2,"6S"],[0,"KH"]]],"taker":0,"walkover":false}},"number":30,"recent":[{"kind":"take","seat":0,"card":"KH","count":2}]}}');
INSERT INTO "tables" VALUES(30168794417774992,-5000000107,0,19,NULL,1.79820028503001260759e+09,0,0,'{"id":30168794417774992,"version":19,"chat_id":-5000000107,"title":"Family","game_name":"hundred","options":{"exact_wins":true},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"finished","places":[1,1,3],"ended_at":1798200285.0300126,"opener":5000000103,"seats":[{"person":{"id":5000000103,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200284.6300125,"explain":true},{"person":{"id":5000000104,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200284.8300126,"explain":true},{"person":{"id":5000000105,"name":"Cat","language":"en","reachable":true},"pressed_at":1798200285.0300126,"explain":true}],"since":1798200284.8300126,"allowance":60.0,"posting":1,"posted_at":1798200277.9300113,"match":{"seed":"I3yxH10QjPJZMCY5OLNwobV2n6DxSD+VqQ2d8vEw1g8=","options":{"lives":1,"low_cards_zero":false,"exact_wins":true},"commitment":"4936ca68a9084b09c6b9387810c0863a47a0d598d5b967f58eaf431ebd8e0e0a","state":{"game":"hundred","laid":14,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":true},"hands":[["9H","JH","QH","7D","QD","8C"],["10H","KH","9D","JD","KD","KC"],["7C","9C","10C","JC","QC","AC"]],"dealer":0,"turn":null,"lives":[1,1,0],"pile":["7S","9S","8S","10S","AH","JS","QS","8D","KS","7H","10D","AS","8H","AD"],"total":109,"round":1,"last_round":{"number":1,"ending":{"kind":"bust","seat":2,"card":"AD","count":109},"hands":[["9H","JH","QH","7D","QD","8C"],["10H","KH","9D","JD","KD","KC"],["7C","9C","10C","JC","QC","AC"]],"points":[32,33,42],"scores":[1,1,0]}},"number":14,"recent":[{"kind":"add","seat":2,"card":"10D","count":79},{"kind":"add","seat":0,"card":"AS","count":90},{"kind":"add","seat":1,"card":"8H","count":98},{"kind":"add","seat":2,"card":"AD","count":109}]}}');
INSERT INTO "tables" VALUES(30168795767422355,-5000000133,0,28,1.79820043526001834867e+09,NULL,0,0,'{"id":30168795767422355,"version":28,"chat_id":-5000000133,"title":"Family","game_name":"maumau","options":{"seven_draws_two":true,"eight_skips":true,"jack_on_jack":false,"jack_points":20,"jack_doubles":true,"free_draw":true,"target":50},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"playing","opener":5000000130,"seats":[{"person":{"id":5000000130,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200375.2600183,"explain":true},{"person":{"id":5000000131,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200373.7600174,"explain":true,"posting":1},{"robot":1}],"since":1798200375.2600183,"allowance":60.0,"due_at":1798200435.2600183,"deadline":1798200435.2600183,"nudged":true,"posting":1,"posted_at":1798200359.680014,"match":{"seed":"9QrmlRTajGWc4rEMzNrr+ZDRmDiw1+wLPpeBjsuWxNs=","options":{"deck":32,"hand":5,"target":50,"seven_draws_two":true,"eight_skips":true,"nine_reverses":false,"jack_on_jack":false,"jack_points":20,"jack_doubles":true,"free_draw":true,"exact_resets":false},"commitment":"e283d365f077aae5ec4285384afa6eccf4a8ce9d91c58c9f406b923b481fb42c","state":{"game":"maumau","laid":14,"capped":false,"options":{"deck":32,"hand":5,"target":50,"seven_draws_two":true,"eight_skips":true,"nine_reverses":false,"jack_on_jack":false,"jack_points":20,"jack_doubles":true,"free_draw":true,"exact_resets":false},"hands":[["QC"],["9D","7C","10C"],["JS","7D","QD","KD","9C","KC"]],"stock":["KH","AC","AD","9H","8C","QH","8H"],"pile":["JH","10H","10D","10S","AS","8S","8D","JD","QS","9S","JC","KS","7S","7H","AH"],"dealer":0,"turn":1,"totals":[0,0,0],"called":null,"direction":1,"owed":0,"drawn":null,"stuck":{},"round_moves":20,"last_round":null,"totals_by_round":[]},"number":20,"recent":[{"kind":"lay","seat":0,"card":"7S"},{"kind":"lay","seat":1,"card":"7H"},{"kind":"draw","seat":2,"count":4},{"kind":"lay","seat":0,"card":"AH"}]}}');
INSERT INTO "tables" VALUES(30168796115113762,-5000000161,0,5,1.79820044186002016067e+09,NULL,0,0,'{"id":30168796115113762,"version":5,"chat_id":-5000000161,"title":"Family","game_name":"kings","level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"playing","opener":5000000158,"seats":[{"person":{"id":5000000158,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200381.66002},{"person":{"id":5000000159,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200381.8600202}],"since":1798200381.8600202,"allowance":60,"due_at":1798200441.8600202,"posting":1,"posted_at":1798200378.7600193,"match":{"seed":"ltUjSkKyTGuk5u0k7GNqisChJx5YZieSOKr4TlgFbY8=","options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"commitment":"ac720b5e225f3409ff802e02db83703749fe8763435c41afb4dd1fd14812043e","state":{"game":"kings","laid":19,"capped":false,"options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"piles":[["10S","7H","AS","8S","6D","5C","3D","8H","8C","5S","9S","7D","8D","4S","2H","9H","10D","10H","2C","4D","QD","JS","3C","JC","KD","6H","3H","4H","AC","7S","KS","AD","10C","3S","JD","AH","QH","QS","5H","9C","KH","2D","5S","9D","9H","6C","10H","QC","4C","5D","10S","2S","4S","KC","3S","6D"],["KH","7C","JS","4H","JD","8C","5C","AH","10D","AS","3C","KC","10C","8D","7S","AD","3H","QC","2H","KD","2C","5D","7H","4D","JH","8S","2S","9D","5H","KS","3D","7D","QD","6S","8H","QS","2D","QH","9C","9S","JC","6C","6H","7C","AC","6S","4C","JH"]],"turn":1,"tricks":2,"last_trick":{"cards":["7C","AC","6S","4C","JH"],"taker":1,"decisive":1}},"number":2,"recent":[{"kind":"take","seat":1,"card":"AC","count":5}]}}');
INSERT INTO "tables" VALUES(30168796214390224,-5000000170,0,9,1.79820044866002202036e+09,NULL,0,0,'{"id":30168796214390224,"version":9,"chat_id":-5000000170,"title":"Family","game_name":"war","options":{"tie_down":1},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"playing","opener":5000000166,"seats":[{"person":{"id":5000000166,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200388.260022},{"person":{"id":5000000167,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200388.460022},{"person":{"id":5000000168,"name":"Cat","language":"en","reachable":true},"pressed_at":1798200388.660022},{"robot":1}],"since":1798200388.660022,"allowance":60,"due_at":1798200448.660022,"posting":1,"posted_at":1798200385.9600213,"match":{"seed":"lLqXrosVRC7i22Eakb/jlGlzOpJH1Y+jxVAYMANyVV8=","options":{"deck":36,"winners":1,"tie_down":1,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"d24a6cf7cc881e9cc9a56d31220f9d66cfe47c4c778bfaee9b2d69983ea0d841","state":{"game":"war","laid":12,"capped":false,"options":{"deck":36,"winners":1,"tie_down":1,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["7H","9S","JD","6S","10C","9C","KH","QD","7C","QS"],["6D","8S","JH","8H","QH","AH","6H","KD","AC","KC"],["7D","KS","10S","7S","JS","10D"],["AS","JC","8C","8D","6C","10H","AD","QC","9D","9H"]],"leftover":[],"dealer":0,"lasted":[3,3,3,3],"tricks":3,"over":false,"last_trick":{"showings":[[[1,"QD"],[2,"7C"],[3,"QS"],[0,"KH"]]],"taker":0,"walkover":false}},"number":3,"recent":[{"kind":"take","seat":0,"card":"KH","count":4}]}}');
INSERT INTO "tables" VALUES(30168796324294936,-5000000183,0,9,1.79820041376002478592e+09,NULL,0,0,'{"id":30168796324294936,"version":9,"chat_id":-5000000183,"title":"Family","game_name":"hundred","options":{"lives":2},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"playing","opener":5000000180,"seats":[{"person":{"id":5000000180,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200398.7600248,"explain":true},{"person":{"id":5000000181,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200397.2600238,"explain":true},{"robot":1}],"since":1798200398.7600248,"allowance":60,"due_at":1798200413.7600248,"deadline":1798200458.7600248,"posting":1,"posted_at":1798200392.560023,"match":{"seed":"Kfs4jCLkTLY38BIQw3B6kLQFQg+xaXee37W5NCQFFX8=","options":{"lives":2,"low_cards_zero":false,"exact_wins":false},"commitment":"634baf0d8b0a3a9465e8686af79f9fba2299c8b437f52c2b4d5524c5370a59bd","state":{"game":"hundred","laid":4,"capped":false,"options":{"lives":2,"low_cards_zero":false,"exact_wins":false},"hands":[["AS","7H","JH","AH","7D","8D","AD","QC","AC"],["KH","9D","JD","QD","KD","7C","8C","9C","10C","JC"],["7S","8S","9S","10S","QS","8H","9H","10H","KC"]],"dealer":2,"turn":1,"lives":[2,2,2],"pile":["JS","QH","10D","KS"],"total":19,"round":1,"last_round":null},"number":4,"recent":[{"kind":"add","seat":0,"card":"JS","count":2},{"kind":"add","seat":1,"card":"QH","count":5},{"kind":"add","seat":2,"card":"10D","count":15},{"kind":"add","seat":0,"card":"KS","count":19}]}}');
INSERT INTO "tables" VALUES(30168796500143790,-5000000196,0,2,1.798201302060025692e+09,NULL,1,0,'{"id":30168796500143790,"version":2,"chat_id":-5000000196,"title":"Family","game_name":"maumau","level":"normal","language":"en","turn_seconds":60,"pictures":true,"opener":5000000193,"seats":[{"person":{"id":5000000193,"name":"Ann","language":"en","reachable":true}},{"person":{"id":5000000194,"name":"Bob","language":"en","reachable":true}}],"since":1798200402.0600257,"allowance":900,"due_at":1798201302.0600257}');
CREATE TABLE tallies (
    chat_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (chat_id, period, game, user_id)
);
INSERT INTO "tallies" VALUES(-5000000005,'all','maumau',5000000001,1,1);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12','maumau',5000000001,1,1);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12-25','maumau',5000000001,1,1);
INSERT INTO "tallies" VALUES(-5000000005,'all','maumau',5000000002,1,0);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12','maumau',5000000002,1,0);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12-25','maumau',5000000002,1,0);
INSERT INTO "tallies" VALUES(-5000000005,'all','maumau',5000000003,1,0);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12','maumau',5000000003,1,0);
INSERT INTO "tallies" VALUES(-5000000005,'2026-12-25','maumau',5000000003,1,0);
INSERT INTO "tallies" VALUES(-5000000083,'all','kings',5000000080,1,1);
INSERT INTO "tallies" VALUES(-5000000083,'2026-12','kings',5000000080,1,1);
INSERT INTO "tallies" VALUES(-5000000083,'2026-12-25','kings',5000000080,1,1);
INSERT INTO "tallies" VALUES(-5000000083,'all','kings',5000000081,1,0);
INSERT INTO "tallies" VALUES(-5000000083,'2026-12','kings',5000000081,1,0);
INSERT INTO "tallies" VALUES(-5000000083,'2026-12-25','kings',5000000081,1,0);
INSERT INTO "tallies" VALUES(-5000000095,'all','war',5000000091,1,0);
INSERT INTO "tallies" VALUES(-5000000095,'2026-12','war',5000000091,1,0);
INSERT INTO "tallies" VALUES(-5000000095,'2026-12-25','war',5000000091,1,0);
INSERT INTO "tallies" VALUES(-5000000095,'all','war',5000000092,1,0);
INSERT INTO "tallies" VALUES(-5000000095,'2026-12','war',5000000092,1,0);
INSERT INTO "tallies" VALUES(-5000000095,'2026-12-25','war',5000000092,1,0);
INSERT INTO "tallies" VALUES(-5000000095,'all','war',5000000093,1,1);
INSERT INTO "tallies" VALUES(-5000000095,'2026-12','war',5000000093,1,1);
INSERT INTO "tallies" VALUES(-5000000095,'2026-12-25','war',5000000093,1,1);
INSERT INTO "tallies" VALUES(-5000000107,'all','hundred',5000000103,1,1);
INSERT INTO "tallies" VALUES(-5000000107,'2026-12','hundred',5000000103,1,1);
INSERT INTO "tallies" VALUES(-5000000107,'2026-12-25','hundred',5000000103,1,1);
INSERT INTO "tallies" VALUES(-5000000107,'all','hundred',5000000104,1,1);
INSERT INTO "tallies" VALUES(-5000000107,'2026-12','hundred',5000000104,1,1);
INSERT INTO "tallies" VALUES(-5000000107,'2026-12-25','hundred',5000000104,1,1);
INSERT INTO "tallies" VALUES(-5000000107,'all','hundred',5000000105,1,0);
INSERT INTO "tallies" VALUES(-5000000107,'2026-12','hundred',5000000105,1,0);
INSERT INTO "tallies" VALUES(-5000000107,'2026-12-25','hundred',5000000105,1,0);
CREATE TABLE updates (id BIGINT PRIMARY KEY, seen_at DOUBLE PRECISION NOT NULL);
INSERT INTO "updates" VALUES(500001,1798200004.0);
INSERT INTO "updates" VALUES(500002,1798200004.0);
INSERT INTO "updates" VALUES(500003,1798200004.0);
INSERT INTO "updates" VALUES(500004,1798200004.0);
INSERT INTO "updates" VALUES(500006,1798200004.0);
INSERT INTO "updates" VALUES(500007,1.79820000730000090598e+09);
INSERT INTO "updates" VALUES(500008,1.79820000750000095362e+09);
INSERT INTO "updates" VALUES(500009,1.79820000770000100139e+09);
INSERT INTO "updates" VALUES(500010,1.79820000790000104904e+09);
INSERT INTO "updates" VALUES(500011,1.79820001040000176429e+09);
INSERT INTO "updates" VALUES(500012,1.79820001060000181193e+09);
INSERT INTO "updates" VALUES(500013,1.79820001280000185965e+09);
INSERT INTO "updates" VALUES(500014,1.7982000130000019073e+09);
INSERT INTO "updates" VALUES(500015,1.79820001520000195501e+09);
INSERT INTO "updates" VALUES(500016,1.79820001540000200266e+09);
INSERT INTO "updates" VALUES(500017,1.79820001560000205034e+09);
INSERT INTO "updates" VALUES(500018,1.79820001580000209812e+09);
INSERT INTO "updates" VALUES(500019,1.7982000160000021458e+09);
INSERT INTO "updates" VALUES(500020,1.79820001620000219345e+09);
INSERT INTO "updates" VALUES(500021,1.79820001643000292775e+09);
INSERT INTO "updates" VALUES(500022,1.79820001663000297552e+09);
INSERT INTO "updates" VALUES(500023,1.79820001683000302316e+09);
INSERT INTO "updates" VALUES(500024,1.79820001746000289921e+09);
INSERT INTO "updates" VALUES(500025,1.79820001766000294686e+09);
INSERT INTO "updates" VALUES(500026,1.79820001786000299454e+09);
INSERT INTO "updates" VALUES(500027,1.79820001849000287059e+09);
INSERT INTO "updates" VALUES(500028,1.79820001869000291828e+09);
INSERT INTO "updates" VALUES(500029,1.79820001889000296592e+09);
INSERT INTO "updates" VALUES(500030,1.79820001952000284198e+09);
INSERT INTO "updates" VALUES(500031,1.79820001972000288962e+09);
INSERT INTO "updates" VALUES(500032,1.79820001992000293731e+09);
INSERT INTO "updates" VALUES(500033,1.79820002055000281336e+09);
INSERT INTO "updates" VALUES(500034,1.79820002075000286104e+09);
INSERT INTO "updates" VALUES(500035,1.79820002158000278474e+09);
INSERT INTO "updates" VALUES(500036,1.79820002178000283238e+09);
INSERT INTO "updates" VALUES(500037,1.79820002198000288007e+09);
INSERT INTO "updates" VALUES(500038,1.79820002261000275612e+09);
INSERT INTO "updates" VALUES(500039,1.79820002281000280381e+09);
INSERT INTO "updates" VALUES(500040,1.7982000236400027275e+09);
INSERT INTO "updates" VALUES(500041,1.79820002584000277522e+09);
INSERT INTO "updates" VALUES(500042,1.79820002604000282286e+09);
INSERT INTO "updates" VALUES(500043,1.79820002624000287051e+09);
INSERT INTO "updates" VALUES(500044,1.79820002644000291819e+09);
INSERT INTO "updates" VALUES(500045,1.79820002664000296596e+09);
INSERT INTO "updates" VALUES(500046,1.79820002684000301365e+09);
INSERT INTO "updates" VALUES(500047,1.79820002776000261303e+09);
INSERT INTO "updates" VALUES(500048,1.79820002996000266074e+09);
INSERT INTO "updates" VALUES(500049,1.79820003016000270839e+09);
INSERT INTO "updates" VALUES(500050,1.79820003036000275616e+09);
INSERT INTO "updates" VALUES(500051,1.7982000305600028038e+09);
INSERT INTO "updates" VALUES(500052,1.79820003085000252726e+09);
INSERT INTO "updates" VALUES(500053,1.79820003188000249868e+09);
INSERT INTO "updates" VALUES(500054,1.79820003408000254636e+09);
INSERT INTO "updates" VALUES(500055,1.79820003428000259404e+09);
INSERT INTO "updates" VALUES(500056,1.79820003448000264169e+09);
INSERT INTO "updates" VALUES(500057,1.79820003468000268933e+09);
INSERT INTO "updates" VALUES(500058,1.79820003488000273702e+09);
INSERT INTO "updates" VALUES(500059,1.7982000350800027847e+09);
INSERT INTO "updates" VALUES(500060,1.79820003528000283248e+09);
INSERT INTO "updates" VALUES(500061,1.79820003548000288012e+09);
INSERT INTO "updates" VALUES(500062,1.79820003600000238421e+09);
INSERT INTO "updates" VALUES(500063,1.79820003620000243185e+09);
INSERT INTO "updates" VALUES(500064,1.79820003640000247949e+09);
INSERT INTO "updates" VALUES(500065,1.79820003703000235555e+09);
INSERT INTO "updates" VALUES(500066,1.79820003723000240323e+09);
INSERT INTO "updates" VALUES(500067,1.79820003806000232697e+09);
INSERT INTO "updates" VALUES(500068,1.79820003826000237461e+09);
INSERT INTO "updates" VALUES(500069,1.79820003846000242226e+09);
INSERT INTO "updates" VALUES(500070,1.79820010923000335695e+09);
INSERT INTO "updates" VALUES(500071,1.79820010923000335695e+09);
INSERT INTO "updates" VALUES(500072,1.79820010923000335695e+09);
INSERT INTO "updates" VALUES(500073,1.79820010923000335695e+09);
INSERT INTO "updates" VALUES(500075,1.79820010923000335695e+09);
INSERT INTO "updates" VALUES(500076,1.79820011253000426295e+09);
INSERT INTO "updates" VALUES(500077,1.79820011273000431063e+09);
INSERT INTO "updates" VALUES(500078,1.79820011293000435828e+09);
INSERT INTO "updates" VALUES(500079,1.79820011563000512117e+09);
INSERT INTO "updates" VALUES(500080,1.79820019163000679018e+09);
INSERT INTO "updates" VALUES(500081,1.79820019163000679018e+09);
INSERT INTO "updates" VALUES(500082,1.79820019163000679018e+09);
INSERT INTO "updates" VALUES(500083,1.79820019163000679018e+09);
INSERT INTO "updates" VALUES(500084,1.79820019163000679018e+09);
INSERT INTO "updates" VALUES(500086,1.79820019163000679018e+09);
INSERT INTO "updates" VALUES(500087,1.79820019493000769622e+09);
INSERT INTO "updates" VALUES(500088,1.79820019513000774386e+09);
INSERT INTO "updates" VALUES(500089,1.79820019533000779151e+09);
INSERT INTO "updates" VALUES(500090,1.79820019553000783919e+09);
INSERT INTO "updates" VALUES(500091,1.7982001980300085544e+09);
INSERT INTO "updates" VALUES(500092,1.79820027403001022336e+09);
INSERT INTO "updates" VALUES(500093,1.79820027403001022336e+09);
INSERT INTO "updates" VALUES(500094,1.79820027403001022336e+09);
INSERT INTO "updates" VALUES(500095,1.79820027403001022336e+09);
INSERT INTO "updates" VALUES(500096,1.79820027403001022336e+09);
INSERT INTO "updates" VALUES(500098,1.79820027403001022336e+09);
INSERT INTO "updates" VALUES(500099,1.79820027733001112932e+09);
INSERT INTO "updates" VALUES(500100,1.79820027753001117701e+09);
INSERT INTO "updates" VALUES(500101,1.79820027773001122478e+09);
INSERT INTO "updates" VALUES(500102,1.79820027793001127247e+09);
INSERT INTO "updates" VALUES(500103,1.79820028043001198768e+09);
INSERT INTO "updates" VALUES(500104,1.79820028063001203537e+09);
INSERT INTO "updates" VALUES(500105,1.79820028083001208301e+09);
INSERT INTO "updates" VALUES(500106,1.79820028103001213078e+09);
INSERT INTO "updates" VALUES(500107,1.79820028123001217842e+09);
INSERT INTO "updates" VALUES(500108,1.79820028143001222611e+09);
INSERT INTO "updates" VALUES(500109,1.79820028363001227379e+09);
INSERT INTO "updates" VALUES(500110,1.79820028383001232147e+09);
INSERT INTO "updates" VALUES(500111,1.79820028403001236916e+09);
INSERT INTO "updates" VALUES(500112,1.7982002842300124168e+09);
INSERT INTO "updates" VALUES(500113,1.79820028443001246444e+09);
INSERT INTO "updates" VALUES(500114,1.79820028463001251222e+09);
INSERT INTO "updates" VALUES(500115,1.7982002848300125599e+09);
INSERT INTO "updates" VALUES(500116,1.79820028503001260759e+09);
INSERT INTO "updates" VALUES(500117,1.79820035558001279827e+09);
INSERT INTO "updates" VALUES(500118,1.79820035558001279827e+09);
INSERT INTO "updates" VALUES(500119,1.79820035558001279827e+09);
INSERT INTO "updates" VALUES(500120,1.79820035558001279827e+09);
INSERT INTO "updates" VALUES(500122,1.79820035558001279827e+09);
INSERT INTO "updates" VALUES(500123,1.79820035888001370427e+09);
INSERT INTO "updates" VALUES(500124,1.79820035908001375195e+09);
INSERT INTO "updates" VALUES(500125,1.79820035928001379973e+09);
INSERT INTO "updates" VALUES(500126,1.79820035948001384737e+09);
INSERT INTO "updates" VALUES(500127,1.79820035968001389501e+09);
INSERT INTO "updates" VALUES(500128,1.79820036198001456263e+09);
INSERT INTO "updates" VALUES(500129,1.79820036348001551624e+09);
INSERT INTO "updates" VALUES(500130,1.79820036368001556401e+09);
INSERT INTO "updates" VALUES(500131,1.79820036518001651762e+09);
INSERT INTO "updates" VALUES(500132,1.79820036538001656531e+09);
INSERT INTO "updates" VALUES(500133,1.798200365580016613e+09);
INSERT INTO "updates" VALUES(500134,1.79820036708001756674e+09);
INSERT INTO "updates" VALUES(500135,1.79820036728001761438e+09);
INSERT INTO "updates" VALUES(500136,1.79820036878001856799e+09);
INSERT INTO "updates" VALUES(500137,1.79820036966001629832e+09);
INSERT INTO "updates" VALUES(500138,1.79820037186001634599e+09);
INSERT INTO "updates" VALUES(500139,1.79820037336001729965e+09);
INSERT INTO "updates" VALUES(500140,1.79820037356001734729e+09);
INSERT INTO "updates" VALUES(500141,1.79820037376001739507e+09);
INSERT INTO "updates" VALUES(500142,1.79820037526001834868e+09);
INSERT INTO "updates" VALUES(500143,1.79820037526001834868e+09);
INSERT INTO "updates" VALUES(500144,1.79820037526001834868e+09);
INSERT INTO "updates" VALUES(500145,1.79820037526001834868e+09);
INSERT INTO "updates" VALUES(500147,1.79820037526001834868e+09);
INSERT INTO "updates" VALUES(500148,1.79820037856001925472e+09);
INSERT INTO "updates" VALUES(500149,1.79820037876001930236e+09);
INSERT INTO "updates" VALUES(500150,1798200381.66002);
INSERT INTO "updates" VALUES(500151,1.79820038186002016068e+09);
INSERT INTO "updates" VALUES(500152,1.79820038186002016068e+09);
INSERT INTO "updates" VALUES(500153,1.79820038186002016068e+09);
INSERT INTO "updates" VALUES(500154,1.79820038186002016068e+09);
INSERT INTO "updates" VALUES(500155,1.79820038186002016068e+09);
INSERT INTO "updates" VALUES(500157,1.79820038186002016068e+09);
INSERT INTO "updates" VALUES(500158,1.79820038516002106672e+09);
INSERT INTO "updates" VALUES(500159,1.79820038536002111437e+09);
INSERT INTO "updates" VALUES(500160,1.79820038556002116201e+09);
INSERT INTO "updates" VALUES(500161,1.7982003857600212097e+09);
INSERT INTO "updates" VALUES(500162,1.79820038596002125738e+09);
INSERT INTO "updates" VALUES(500163,1.79820038826002192491e+09);
INSERT INTO "updates" VALUES(500164,1.79820038846002197268e+09);
INSERT INTO "updates" VALUES(500165,1.79820038866002202037e+09);
INSERT INTO "updates" VALUES(500166,1.79820038866002202037e+09);
INSERT INTO "updates" VALUES(500167,1.79820038866002202037e+09);
INSERT INTO "updates" VALUES(500168,1.79820038866002202037e+09);
INSERT INTO "updates" VALUES(500170,1.79820038866002202037e+09);
INSERT INTO "updates" VALUES(500171,1.79820039196002292637e+09);
INSERT INTO "updates" VALUES(500172,1.79820039216002297401e+09);
INSERT INTO "updates" VALUES(500173,1.7982003923600230217e+09);
INSERT INTO "updates" VALUES(500174,1.79820039256002306938e+09);
INSERT INTO "updates" VALUES(500175,1.79820039506002378459e+09);
INSERT INTO "updates" VALUES(500176,1.79820039726002383227e+09);
INSERT INTO "updates" VALUES(500177,1.79820039876002478601e+09);
INSERT INTO "updates" VALUES(500178,1.79820039876002478601e+09);
INSERT INTO "updates" VALUES(500179,1.79820039876002478601e+09);
INSERT INTO "updates" VALUES(500180,1.79820039876002478601e+09);
INSERT INTO "updates" VALUES(500182,1.79820039876002478601e+09);
INSERT INTO "updates" VALUES(500183,1.79820040206002569205e+09);
INSERT INTO "updates" VALUES(500184,1.79820040206002569205e+09);
INSERT INTO "updates" VALUES(500185,1.79820040206002569205e+09);
INSERT INTO "updates" VALUES(500186,1.79820040206002569205e+09);
INSERT INTO "updates" VALUES(500187,1.79820040206002569205e+09);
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
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',56);
COMMIT;
