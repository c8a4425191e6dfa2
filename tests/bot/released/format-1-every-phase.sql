-- A database of format 1 with a table in every phase, each named by its title. Never edit this file.
BEGIN TRANSACTION;
CREATE TABLE chats (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "chats" VALUES(-5000000004,'{"id":-5000000004,"language":"en","greeted_at":1798200004.0}');
INSERT INTO "chats" VALUES(-5000000016,'{"id":-5000000016,"language":"en","greeted_at":1798200367.5000048}');
INSERT INTO "chats" VALUES(-5000000024,'{"id":-5000000024,"language":"en","greeted_at":1798200373.8500075}');
INSERT INTO "chats" VALUES(5000000030,'{"id":5000000030,"language":"en","options":{"maumau":{"target":1}}}');
INSERT INTO "chats" VALUES(-5000000037,'{"id":-5000000037,"language":"en","greeted_at":1798200400.800012}');
INSERT INTO "chats" VALUES(-5000000045,'{"id":-5000000045,"language":"en","options":{"maumau":{"target":50}},"greeted_at":1798200404.500013}');
INSERT INTO "chats" VALUES(-5000000055,'{"id":-5000000055,"language":"en","greeted_at":1798200410.9000149}');
INSERT INTO "chats" VALUES(-5000000066,'{"id":-5000000066,"language":"en","options":{"hundred":{"lives":3}},"greeted_at":1798200417.3000166}');
INSERT INTO "chats" VALUES(-5000000076,'{"id":-5000000076,"language":"en","greeted_at":1798200427.0000193}');
INSERT INTO "chats" VALUES(-5000000085,'{"id":-5000000085,"language":"en","greeted_at":1798203537.400021}');
INSERT INTO "chats" VALUES(-5000000093,'{"id":-5000000093,"language":"en","greeted_at":1798203543.6000228}');
CREATE TABLE heartbeat (id INTEGER PRIMARY KEY, beat_at DOUBLE PRECISION NOT NULL);
INSERT INTO "heartbeat" VALUES(1,1.79820355940002679822e+09);
CREATE TABLE mentions (
    table_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    active INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
);
INSERT INTO "mentions" VALUES(30168789890164306,5000000001,1);
INSERT INTO "mentions" VALUES(30168789890164306,5000000002,1);
INSERT INTO "mentions" VALUES(30168795983648792,5000000012,0);
INSERT INTO "mentions" VALUES(30168795983648792,5000000013,0);
INSERT INTO "mentions" VALUES(30168795983648792,5000000014,0);
INSERT INTO "mentions" VALUES(30168796092629871,5000000021,0);
INSERT INTO "mentions" VALUES(30168796092629871,5000000022,0);
INSERT INTO "mentions" VALUES(30168796464595344,5000000030,1);
INSERT INTO "mentions" VALUES(30168796522397075,5000000033,1);
INSERT INTO "mentions" VALUES(30168796522397075,5000000034,1);
INSERT INTO "mentions" VALUES(30168796522397075,5000000035,1);
INSERT INTO "mentions" VALUES(30168796522397075,5000000040,1);
INSERT INTO "mentions" VALUES(30168796589909653,5000000042,1);
INSERT INTO "mentions" VALUES(30168796589909653,5000000043,1);
INSERT INTO "mentions" VALUES(30168796703826762,5000000051,1);
INSERT INTO "mentions" VALUES(30168796703826762,5000000052,1);
INSERT INTO "mentions" VALUES(30168796703826762,5000000053,1);
INSERT INTO "mentions" VALUES(30168796703826762,5000000060,0);
INSERT INTO "mentions" VALUES(30168796819527598,5000000062,1);
INSERT INTO "mentions" VALUES(30168796819527598,5000000063,1);
INSERT INTO "mentions" VALUES(30168796819527598,5000000064,0);
INSERT INTO "mentions" VALUES(30168796991535244,5000000073,1);
INSERT INTO "mentions" VALUES(30168796991535244,5000000074,1);
INSERT INTO "mentions" VALUES(30168849165917832,5000000082,1);
INSERT INTO "mentions" VALUES(30168849165917832,5000000083,1);
INSERT INTO "mentions" VALUES(30168849261772108,5000000089,1);
INSERT INTO "mentions" VALUES(30168849261772108,5000000090,1);
INSERT INTO "mentions" VALUES(30168849261772108,5000000091,1);
CREATE TABLE migrations (version INTEGER PRIMARY KEY);
INSERT INTO "migrations" VALUES(1);
CREATE TABLE moves (
    table_id BIGINT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
);
INSERT INTO "moves" VALUES(30168789890164306,1,'QD',1);
INSERT INTO "moves" VALUES(30168789890164306,2,'10D',1);
INSERT INTO "moves" VALUES(30168789890164306,3,'JS>H',1);
INSERT INTO "moves" VALUES(30168789890164306,4,'8H',1);
INSERT INTO "moves" VALUES(30168796991535244,1,'flip',1);
INSERT INTO "moves" VALUES(30168849165917832,1,'flip',1);
INSERT INTO "moves" VALUES(30168849165917832,2,'flip',1);
INSERT INTO "moves" VALUES(30168849165917832,3,'flip',1);
INSERT INTO "moves" VALUES(30168849165917832,4,'flip',2);
CREATE TABLE outages (ended_at DOUBLE PRECISION PRIMARY KEY, began_at DOUBLE PRECISION NOT NULL);
INSERT INTO "outages" VALUES(1.79820039780001306528e+09,1.79820039600007629395e+09);
INSERT INTO "outages" VALUES(1.79820353440002202987e+09,1.79820053280003881454e+09);
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id BIGINT NOT NULL,
    kind INTEGER NOT NULL,
    merge_key TEXT NOT NULL,
    data TEXT NOT NULL
);
CREATE TABLE people (id BIGINT PRIMARY KEY, data TEXT NOT NULL);
INSERT INTO "people" VALUES(5000000001,'{"id":5000000001,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000002,'{"id":5000000002,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000012,'{"id":5000000012,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000013,'{"id":5000000013,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000014,'{"id":5000000014,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000021,'{"id":5000000021,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000022,'{"id":5000000022,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000030,'{"id":5000000030,"name":"Zoe","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000033,'{"id":5000000033,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000034,'{"id":5000000034,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000035,'{"id":5000000035,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000040,'{"id":5000000040,"name":"Gran","language":"en"}');
INSERT INTO "people" VALUES(5000000042,'{"id":5000000042,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000043,'{"id":5000000043,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000051,'{"id":5000000051,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000052,'{"id":5000000052,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000053,'{"id":5000000053,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000060,'{"id":5000000060,"name":"Booked","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000062,'{"id":5000000062,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000063,'{"id":5000000063,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000064,'{"id":5000000064,"name":"Cat","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000073,'{"id":5000000073,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000074,'{"id":5000000074,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000082,'{"id":5000000082,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000083,'{"id":5000000083,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000089,'{"id":5000000089,"name":"Ann","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000090,'{"id":5000000090,"name":"Bob","language":"en","reachable":true}');
INSERT INTO "people" VALUES(5000000091,'{"id":5000000091,"name":"Cat","language":"en","reachable":true}');
CREATE TABLE played (
    user_id BIGINT NOT NULL,
    chat_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    PRIMARY KEY (user_id, chat_id, game)
);
INSERT INTO "played" VALUES(5000000001,-5000000004,'maumau');
INSERT INTO "played" VALUES(5000000002,-5000000004,'maumau');
INSERT INTO "played" VALUES(5000000012,-5000000016,'hundred');
INSERT INTO "played" VALUES(5000000013,-5000000016,'hundred');
INSERT INTO "played" VALUES(5000000014,-5000000016,'hundred');
INSERT INTO "played" VALUES(5000000021,-5000000024,'war');
INSERT INTO "played" VALUES(5000000022,-5000000024,'war');
INSERT INTO "played" VALUES(5000000030,5000000030,'maumau');
INSERT INTO "played" VALUES(5000000042,-5000000045,'maumau');
INSERT INTO "played" VALUES(5000000043,-5000000045,'maumau');
INSERT INTO "played" VALUES(5000000051,-5000000055,'hundred');
INSERT INTO "played" VALUES(5000000052,-5000000055,'hundred');
INSERT INTO "played" VALUES(5000000053,-5000000055,'hundred');
INSERT INTO "played" VALUES(5000000062,-5000000066,'hundred');
INSERT INTO "played" VALUES(5000000063,-5000000066,'hundred');
INSERT INTO "played" VALUES(5000000064,-5000000066,'hundred');
INSERT INTO "played" VALUES(5000000073,-5000000076,'kings');
INSERT INTO "played" VALUES(5000000074,-5000000076,'kings');
INSERT INTO "played" VALUES(5000000082,-5000000085,'war');
INSERT INTO "played" VALUES(5000000083,-5000000085,'war');
INSERT INTO "played" VALUES(5000000089,-5000000093,'hundred');
INSERT INTO "played" VALUES(5000000090,-5000000093,'hundred');
INSERT INTO "played" VALUES(5000000091,-5000000093,'hundred');
CREATE TABLE records (
    table_id BIGINT PRIMARY KEY,
    chat_id BIGINT NOT NULL,
    topic BIGINT NOT NULL,
    ended_at DOUBLE PRECISION NOT NULL,
    text TEXT NOT NULL
);
INSERT INTO "records" VALUES(30168796092629871,-5000000024,0,1.79820038040001034737e+09,'koloda record 1
game: war
seats: 2
options: deck=36 low_beats_ace=false max_tricks=10000 pickup=shuffled tie_down=0 winners=1
seed: 9b540d6b8f0be21124179c3dd9f73817ce6e118d264aad6cb6dd210faf94acd3
commitment: b8b508ff7cc2be6e8edc7a72aa4384a9841afe85e0c1cbdc42fde5e3e53a9193
moves: flip*300
digest: ad64bd69c6a6cee13a99607027d71bb34581deb5c01de19523d9e0d85b3662b8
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
INSERT INTO "screens" VALUES(30168789890164306,0,-5000000004,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168789890164306,5000000002,5000000002,5,2,0,1.79820024750000286104e+09);
INSERT INTO "screens" VALUES(30168789890164306,5000000001,5000000001,5,2,0,1.7982003075000038147e+09);
INSERT INTO "screens" VALUES(30168795983648792,5000000013,5000000013,3,0,0,1.79820037135000681876e+09);
INSERT INTO "screens" VALUES(30168795983648792,5000000012,5000000012,3,0,0,0.0);
INSERT INTO "screens" VALUES(30168795983648792,5000000014,5000000014,3,0,0,0.0);
INSERT INTO "screens" VALUES(30168795983648792,0,-5000000016,7,2,0,0.0);
INSERT INTO "screens" VALUES(30168796092629871,0,-5000000024,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168796464595344,5000000030,5000000030,5,0,0,1.79820039783001303667e+09);
INSERT INTO "screens" VALUES(30168796522397075,0,-5000000037,4,0,0,0.0);
INSERT INTO "screens" VALUES(30168796589909653,5000000043,5000000043,3,0,0,0.0);
INSERT INTO "screens" VALUES(30168796589909653,0,-5000000045,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168796703826762,5000000052,5000000052,3,0,0,0.0);
INSERT INTO "screens" VALUES(30168796703826762,5000000053,5000000053,3,0,0,0.0);
INSERT INTO "screens" VALUES(30168796703826762,0,-5000000055,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168796819527598,5000000062,5000000062,3,0,0,0.0);
INSERT INTO "screens" VALUES(30168796819527598,5000000064,5000000064,3,0,0,0.0);
INSERT INTO "screens" VALUES(30168796819527598,0,-5000000066,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168796589909653,5000000042,5000000042,4,1,0,1.79820040820001411435e+09);
INSERT INTO "screens" VALUES(30168796703826762,5000000051,5000000051,4,1,0,1.79820041460001587866e+09);
INSERT INTO "screens" VALUES(30168796991535244,0,-5000000076,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168796819527598,5000000063,5000000063,4,1,0,1.79820042120001769066e+09);
INSERT INTO "screens" VALUES(30168849165917832,0,-5000000085,5,1,1,0.0);
INSERT INTO "screens" VALUES(30168849261772108,5000000090,5000000090,3,0,0,1.79820354730002379415e+09);
INSERT INTO "screens" VALUES(30168849261772108,5000000089,5000000089,3,0,0,0.0);
INSERT INTO "screens" VALUES(30168849261772108,5000000091,5000000091,3,0,0,0.0);
INSERT INTO "screens" VALUES(30168849261772108,0,-5000000093,5,1,1,0.0);
CREATE TABLE stats (
    user_id BIGINT NOT NULL,
    game TEXT NOT NULL,
    solo INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (user_id, game, solo)
);
INSERT INTO "stats" VALUES(5000000021,'war',0,1,1,1);
INSERT INTO "stats" VALUES(5000000022,'war',0,1,0,0);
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
INSERT INTO "tables" VALUES(30168789890164306,-5000000004,0,8,1.79828676750000476837e+09,NULL,0,0,'{"id":30168789890164306,"version":8,"chat_id":-5000000004,"title":"paused","game_name":"maumau","level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"paused","opener":5000000001,"seats":[{"person":{"id":5000000001,"name":"Ann","language":"en","reachable":true},"presence":"away","misses":2,"pressed_at":1798200007.500001,"explain":true,"posting":2},{"person":{"id":5000000002,"name":"Bob","language":"en","reachable":true},"presence":"away","misses":2,"pressed_at":1798200007.500001,"explain":true,"posting":2}],"since":1798200367.5000048,"allowance":86400,"due_at":1798286767.5000048,"posting":1,"posted_at":1798200007.500001,"match":{"seed":"5E2n8jcNniYOJxNlUKSjptB/XAwzL4sSJAg/0iuQL4k=","options":{"deck":32,"hand":5,"target":100,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"commitment":"0ec9a80d0fc776fedff0860ff8aa277564ba7e7ec838372db15a2e12e600c8a2","state":{"game":"maumau","laid":4,"capped":false,"options":{"deck":32,"hand":5,"target":100,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"hands":[["7D","9D","KD"],["9S","7H","QH"]],"stock":["QS","10C","9H","8C","9C","AD","KS","KH","AH","KC","7C","7S","JH","AC","10S","AS","8D","QC","8S","10H","JC"],"pile":["JD","QD","10D","JS","8H"],"dealer":0,"turn":1,"totals":[0,0],"called":null,"direction":1,"owed":0,"drawn":null,"stuck":{},"round_moves":4,"last_round":null,"totals_by_round":[]},"number":4,"recent":[{"kind":"lay","seat":1,"card":"QD"},{"kind":"lay","seat":0,"card":"10D"},{"kind":"call","seat":1,"card":"JS","suit":"H"},{"kind":"lay","seat":0,"card":"8H"}]}}');
INSERT INTO "tables" VALUES(30168795983648792,-5000000016,0,5,NULL,1.79820037385000753397e+09,0,0,'{"id":30168795983648792,"version":5,"chat_id":-5000000016,"title":"closed","game_name":"hundred","level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"closed","closed_because":"closed-stopped","ended_at":1798200373.8500075,"opener":5000000012,"seats":[{"person":{"id":5000000012,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200371.3500068,"explain":true,"first_turn_ever":true},{"person":{"id":5000000013,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200371.3500068,"explain":true,"first_turn_ever":true},{"person":{"id":5000000014,"name":"Cat","language":"en","reachable":true},"pressed_at":1798200371.3500068,"explain":true,"first_turn_ever":true}],"since":1798200371.3500068,"allowance":120.0,"posting":2,"posted_at":1798200373.8500075,"match":{"seed":"+MmdXV2YMZV1BNkOlF3i6PVO54HMdfY22FCZCVqjABY=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false},"commitment":"da31e015aed7fccea27e5cbd5125940aa75483002106f567921920826d535557","state":{"game":"hundred","laid":0,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false},"hands":[["8S","JS","KS","AS","7H","8H","10D","AD","10C","JC"],["7S","9S","QS","9H","JH","8D","QD","7C","8C","9C","KC"],["10S","10H","QH","KH","AH","7D","9D","JD","KD","QC","AC"]],"dealer":0,"turn":1,"lives":[1,1,1],"pile":[],"total":0,"round":1,"last_round":null}}}');
INSERT INTO "tables" VALUES(30168796092629871,-5000000024,0,6,NULL,1.79820038040001034737e+09,0,0,'{"id":30168796092629871,"version":6,"chat_id":-5000000024,"title":"finished","game_name":"war","level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"finished","pace":"finish","auto_steps":1,"places":[1,2],"ended_at":1798200380.4000103,"opener":5000000021,"seats":[{"person":{"id":5000000021,"name":"Ann","language":"en","reachable":true}},{"person":{"id":5000000022,"name":"Bob","language":"en","reachable":true}}],"since":1798200380.4000103,"posting":1,"posted_at":1798200377.5000095,"match":{"seed":"m1QNa48L4hEkF5w92fc4F85uEY0mSq1stt0hD6+UrNM=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"b8b508ff7cc2be6e8edc7a72aa4384a9841afe85e0c1cbdc42fde5e3e53a9193","state":{"game":"war","laid":648,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["7S","QD","6C","KS","AS","10S","AH","JH","AC","KD","6D","7D","6S","8S","9H","8C","9D","8H","9C","10D","QH","KC","KH","JD","QC","7C","JC","6H","AD","10C","QS","7H","9S","8D","10H","JS"],[]],"leftover":[],"dealer":0,"lasted":[300,300],"tricks":300,"over":true,"last_trick":{"showings":[[[1,"10H"],[0,"JS"]]],"taker":0,"walkover":false}},"number":300,"recent":[{"kind":"take","seat":0,"card":"JS","count":2},{"kind":"drop-out","seat":1}]}}');
INSERT INTO "tables" VALUES(30168796464595344,5000000030,0,3,1.80079239680001211166e+09,NULL,0,0,'{"id":30168796464595344,"version":3,"chat_id":5000000030,"title":"","game_name":"maumau","options":{"target":1},"level":"normal","language":"en","turn_seconds":60,"pictures":true,"phase":"playing","opener":5000000030,"seats":[{"person":{"id":5000000030,"name":"Zoe","language":"en","reachable":true},"pressed_at":1798200396.800012,"explain":true,"first_turn_ever":true},{"robot":1}],"since":1798200396.800012,"allowance":2592000,"due_at":1800792396.800012,"posting":1,"posted_at":1798200396.800012,"match":{"seed":"I3yxH10QjPJZMCY5OLNwobV2n6DxSD+VqQ2d8vEw1g8=","options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"commitment":"45cdfb92807d6c87ecbf7c0cc5187e513ba242a6ea905c472b5c53389bcd3874","state":{"game":"maumau","laid":0,"capped":false,"options":{"deck":32,"hand":5,"target":1,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"hands":[["8H","QH","7D","JD","JC"],["10S","QS","QD","9C","10C"]],"stock":["8S","9D","9S","8C","7S","7C","JS","KH","AD","KS","7H","8D","9H","10H","10D","JH","KC","AH","AS","KD","QC"],"pile":["AC"],"dealer":1,"turn":0,"totals":[0,0],"called":null,"direction":1,"owed":0,"drawn":null,"stuck":{},"round_moves":0,"last_round":null,"totals_by_round":[]}}}');
INSERT INTO "tables" VALUES(30168796522397075,-5000000037,0,4,1.79820400450001311298e+09,NULL,0,0,'{"id":30168796522397075,"version":4,"chat_id":-5000000037,"title":"lobby","game_name":"hundred","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"opener":5000000033,"seats":[{"person":{"id":5000000033,"name":"Ann","language":"en","reachable":true}},{"person":{"id":5000000034,"name":"Bob","language":"en","reachable":true}},{"person":{"id":5000000035,"name":"Cat","language":"en","reachable":true}}],"arriving":[{"id":5000000040,"name":"Gran","language":"en"}],"since":1798200404.500013,"allowance":3600,"due_at":1798204004.500013}');
INSERT INTO "tables" VALUES(30168796589909653,-5000000045,0,7,1.79820760820001411444e+09,NULL,0,0,'{"id":30168796589909653,"version":7,"chat_id":-5000000045,"title":"picking","game_name":"maumau","options":{"target":50},"level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000042,"seats":[{"person":{"id":5000000042,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200410.9000149,"explain":true,"first_turn_ever":true,"posting":1},{"person":{"id":5000000043,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200408.200014,"explain":true,"first_turn_ever":true}],"since":1798200408.200014,"allowance":7200.0,"due_at":1798207608.200014,"deadline":1798207608.200014,"nudged":true,"posting":1,"posted_at":1798200408.200014,"match":{"seed":"FNqMZZzisQzM2uv5kNGYOLDX7As+l4GOy5bE262+FyI=","options":{"deck":32,"hand":5,"target":50,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"commitment":"6c8033573314ac75797282a5674e32693b50ebb5ab3f1591a570b842a2978d42","state":{"game":"maumau","laid":0,"capped":false,"options":{"deck":32,"hand":5,"target":50,"seven_draws_two":false,"eight_skips":false,"nine_reverses":false,"jack_on_jack":true,"jack_points":2,"jack_doubles":false,"free_draw":false,"exact_resets":false},"hands":[["JH","AH","JD","JC","QC"],["QS","8H","10H","KD","9C"]],"stock":["8D","8S","7S","7D","KS","8C","10C","KH","QH","KC","9H","JS","AS","10S","QD","AC","9S","9D","7C","10D","7H"],"pile":["AD"],"dealer":1,"turn":0,"totals":[0,0],"called":null,"direction":1,"owed":0,"drawn":null,"stuck":{},"round_moves":0,"last_round":null,"totals_by_round":[]},"picking":"JH"}}');
INSERT INTO "tables" VALUES(30168796703826762,-5000000055,0,7,1.79820761460001587866e+09,NULL,0,0,'{"id":30168796703826762,"version":7,"chat_id":-5000000055,"title":"vote","game_name":"hundred","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000051,"seats":[{"person":{"id":5000000051,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200414.6000159,"explain":true,"first_turn_ever":true,"posting":1},{"person":{"id":5000000052,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200414.6000159,"explain":true,"first_turn_ever":true},{"person":{"id":5000000053,"name":"Cat","language":"en","reachable":true},"pressed_at":1798200414.6000159,"explain":true,"first_turn_ever":true}],"booked":[{"id":5000000060,"name":"Booked","language":"en","reachable":true}],"motion":{"by":5000000051,"target":null,"at":1798203549},"since":1798200414.6000159,"allowance":7200.0,"due_at":1798207614.6000159,"deadline":1798207614.6000159,"nudged":true,"posting":1,"posted_at":1798200414.6000159,"match":{"seed":"QrJMa6Tm7STsY2qKwKEnHlhmJ5I4qvhOWAVtjy+o7dA=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false},"commitment":"fc972bb6166f9543008b261eba7f5b98a93e0d283cfb890572fb502f2f136a3d","state":{"game":"hundred","laid":0,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false},"hands":[["JS","9H","JH","KH","AH","7D","9D","AD","JC","QC","KC"],["7S","9S","QS","AS","7H","8H","QH","QD","KD","7C","10C"],["8S","10S","KS","10H","8D","10D","JD","8C","9C","AC"]],"dealer":2,"turn":0,"lives":[1,1,1],"pile":[],"total":0,"round":1,"last_round":null}}}');
INSERT INTO "tables" VALUES(30168796819527598,-5000000066,0,8,1.79820762120001769067e+09,NULL,0,0,'{"id":30168796819527598,"version":8,"chat_id":-5000000066,"title":"kicked","game_name":"hundred","options":{"lives":3},"level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000062,"seats":[{"person":{"id":5000000062,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200421.2000177,"explain":true,"first_turn_ever":true},{"person":{"id":5000000063,"name":"Bob","language":"en","reachable":true},"pressed_at":1798200421.2000177,"explain":true,"first_turn_ever":true,"posting":1},{"person":{"id":5000000064,"name":"Cat","language":"en","reachable":true},"presence":"left","pressed_at":1798200421.2000177,"explain":true,"first_turn_ever":true}],"kicked":[5000000064],"appealing":[{"id":5000000064,"name":"Cat","language":"en","reachable":true}],"since":1798200421.2000177,"allowance":7200.0,"due_at":1798207621.2000177,"deadline":1798207621.2000177,"nudged":true,"posting":1,"posted_at":1798200421.2000177,"match":{"seed":"ixVELuLbYRqRv+OUaXM6kkfVj6PFUBgwA3JVX9I18Rg=","options":{"lives":3,"low_cards_zero":false,"exact_wins":false},"commitment":"5fbcd33cf6c030eeaecbde4f3f489b8dcbbd33f0b2ce05f9dd790e0b3d561db3","state":{"game":"hundred","laid":0,"capped":false,"options":{"lives":3,"low_cards_zero":false,"exact_wins":false},"hands":[["QS","8H","KH","8D","10D","KD","JC","QC","KC","AC"],["8S","10S","JS","KS","AS","7H","10H","QH","JD","QD","AD"],["7S","9S","9H","JH","AH","7D","9D","7C","8C","9C","10C"]],"dealer":0,"turn":1,"lives":[3,3,3],"pile":[],"total":0,"round":1,"last_round":null}}}');
INSERT INTO "tables" VALUES(30168796991535244,-5000000076,0,4,1.79820403340002107623e+09,NULL,0,0,'{"id":30168796991535244,"version":4,"chat_id":-5000000076,"title":"by hand","game_name":"kings","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000073,"seats":[{"person":{"id":5000000073,"name":"Ann","language":"en","reachable":true},"pressed_at":1798200433.400021},{"person":{"id":5000000074,"name":"Bob","language":"en","reachable":true}}],"since":1798200433.400021,"allowance":3600,"due_at":1798204033.400021,"posting":1,"posted_at":1798200430.5000203,"match":{"seed":"IuRMtjfwEhDDcHqQtAVCD7Fpd57ftbk0JAUVf1SxLq4=","options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"commitment":"ecf5b94b94624d470a1be287e27eddadc92a04c992b5f7258c1f3973da09e70f","state":{"game":"kings","laid":8,"capped":false,"options":{"shared_pack":false,"all_courts":false,"counter":false,"giveaway":false,"max_tricks":10000},"piles":[["JS","AC","QS","6D","9S","QC","QD","9H","4H","5S","6S","10D","JC","AH","4D","10H","6C","7D","3S","2S","3C","2D","AS","2H","8H","3D","AD","2C","9C","JH","8C","4S","10C","6H","5H","7C","10S","KC","7H","8S","9D","8D","KD","JD","5D","QH","5C","KH","7S","6D","4C","JH","3H","10S","KS","3H","3D"],["AC","4D","2D","2S","6H","8C","QS","9C","10D","KD","10H","2H","9D","6S","9S","5D","9H","3C","KH","5S","KC","5H","AD","QD","7C","8H","JC","8D","7S","10C","AH","KS","4S","JD","3S","QH","4C","2C","5C","7H","QC","AS","JS","4H","6C","7D","8S"]],"turn":0,"tricks":1,"last_trick":{"cards":["6D","4C","JH","3H","10S","KS","3H","3D"],"taker":0,"decisive":5}},"number":1,"recent":[{"kind":"take","seat":0,"card":"KS","count":8}]}}');
INSERT INTO "tables" VALUES(30168849165917832,-5000000085,0,8,1.79820356280002760888e+09,NULL,1,0,'{"id":30168849165917832,"version":8,"chat_id":-5000000085,"title":"auto","game_name":"war","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","pace":"auto","auto_steps":4,"opener":5000000082,"seats":[{"person":{"id":5000000082,"name":"Ann","language":"en","reachable":true}},{"person":{"id":5000000083,"name":"Bob","language":"en","reachable":true}}],"since":1798203559.6000276,"allowance":3.2,"due_at":1798203562.8000276,"posting":1,"posted_at":1798203540.900022,"match":{"seed":"frB2bRh3+Mbv8mtQEK8xd9Fh55WHp2bsMOQDdFipkFw=","options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"commitment":"d86518ba8378033109508da3862af9c8f43379caf662bd2bff13113e4c9ea7af","state":{"game":"war","laid":14,"capped":false,"options":{"deck":36,"winners":1,"tie_down":0,"low_beats_ace":false,"pickup":"shuffled","max_tricks":10000},"piles":[["8S","QS","QC","AS","7H","AC","7S","KH","9C","10D","7D","KC","9D","QH","QD","JH","JC","JD","8C","AH","9H"],["8D","6H","9S","10C","7C","10S","6D","KD","10H","6C","6S","AD","JS","8H","KS"]],"leftover":[],"dealer":1,"lasted":[5,5],"tricks":5,"over":false,"last_trick":{"showings":[[[0,"8H"],[1,"KS"]]],"taker":1,"walkover":false}},"number":5,"recent":[{"kind":"take","seat":1,"card":"KS","count":2}]}}');
INSERT INTO "tables" VALUES(30168849261772108,-5000000093,0,6,1.79820356130002450938e+09,NULL,1,0,'{"id":30168849261772108,"version":6,"chat_id":-5000000093,"title":"forfeited","game_name":"hundred","level":"normal","language":"en","turn_seconds":3600,"pictures":true,"phase":"playing","opener":5000000089,"seats":[{"person":{"id":5000000089,"name":"Ann","language":"en","reachable":true},"pressed_at":1798203547.3000238,"explain":true,"first_turn_ever":true},{"person":{"id":5000000090,"name":"Bob","language":"en","reachable":true},"pressed_at":1798203560.2000246,"explain":true,"first_turn_ever":true},{"person":{"id":5000000091,"name":"Cat","language":"en","reachable":true},"pressed_at":1798203547.3000238,"explain":true,"first_turn_ever":true}],"since":1798203560.0000246,"allowance":1.3,"due_at":1798203561.3000245,"posting":1,"posted_at":1798203547.3000238,"match":{"seed":"d+KYPyd0XMuaMQUulEzxsiDqosf7G30+P3P0FK9uDZM=","options":{"lives":1,"low_cards_zero":false,"exact_wins":false},"commitment":"e30ca8d006ee41e244833c3a4d685ba7a020feaecc5b4604f868d45496db1be9","state":{"game":"hundred","laid":0,"capped":false,"options":{"lives":1,"low_cards_zero":false,"exact_wins":false},"hands":[["7S","9S","10S","AS","7H","8H","9D","10C","JC","KC"],["8S","JS","10H","AH","8D","AD","7C","8C","9C","QC","AC"],["QS","KS","9H","JH","QH","KH","7D","10D","JD","QD","KD"]],"dealer":0,"turn":1,"lives":[1,1,1],"pile":[],"total":0,"round":1,"last_round":null},"forfeited":true}}');
CREATE TABLE tallies (
    chat_id BIGINT NOT NULL,
    period TEXT NOT NULL,
    game TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    matches INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (chat_id, period, game, user_id)
);
INSERT INTO "tallies" VALUES(-5000000024,'all','war',5000000021,1,1);
INSERT INTO "tallies" VALUES(-5000000024,'2026-12','war',5000000021,1,1);
INSERT INTO "tallies" VALUES(-5000000024,'2026-12-25','war',5000000021,1,1);
INSERT INTO "tallies" VALUES(-5000000024,'all','war',5000000022,1,0);
INSERT INTO "tallies" VALUES(-5000000024,'2026-12','war',5000000022,1,0);
INSERT INTO "tallies" VALUES(-5000000024,'2026-12-25','war',5000000022,1,0);
CREATE TABLE updates (id BIGINT PRIMARY KEY, seen_at DOUBLE PRECISION NOT NULL);
INSERT INTO "updates" VALUES(500001,1798200004.0);
INSERT INTO "updates" VALUES(500002,1798200004.0);
INSERT INTO "updates" VALUES(500003,1798200004.0);
INSERT INTO "updates" VALUES(500005,1798200004.0);
INSERT INTO "updates" VALUES(500006,1.79820000730000090598e+09);
INSERT INTO "updates" VALUES(500007,1.79820000750000095362e+09);
INSERT INTO "updates" VALUES(500008,1.79820036750000476844e+09);
INSERT INTO "updates" VALUES(500009,1.79820036750000476844e+09);
INSERT INTO "updates" VALUES(500010,1.79820036750000476844e+09);
INSERT INTO "updates" VALUES(500011,1.79820036750000476844e+09);
INSERT INTO "updates" VALUES(500013,1.79820036765000581743e+09);
INSERT INTO "updates" VALUES(500014,1.79820037095000672343e+09);
INSERT INTO "updates" VALUES(500015,1.79820037115000677108e+09);
INSERT INTO "updates" VALUES(500016,1.79820037135000681876e+09);
INSERT INTO "updates" VALUES(500017,1.79820037385000753397e+09);
INSERT INTO "updates" VALUES(500018,1.79820037385000753397e+09);
INSERT INTO "updates" VALUES(500019,1.79820037385000753397e+09);
INSERT INTO "updates" VALUES(500020,1.79820037385000753397e+09);
INSERT INTO "updates" VALUES(500022,1.79820037400000858301e+09);
INSERT INTO "updates" VALUES(500023,1.79820037730000948901e+09);
INSERT INTO "updates" VALUES(500024,1.79820037750000953679e+09);
INSERT INTO "updates" VALUES(500025,1.79820038040001034737e+09);
INSERT INTO "updates" VALUES(500026,1.7982003964000120163e+09);
INSERT INTO "updates" VALUES(500027,1.7982003964000120163e+09);
INSERT INTO "updates" VALUES(500028,1.79820039660001206394e+09);
INSERT INTO "updates" VALUES(500029,1.79820039680001211163e+09);
INSERT INTO "updates" VALUES(500030,1.79820040080001211169e+09);
INSERT INTO "updates" VALUES(500031,1.79820040080001211169e+09);
INSERT INTO "updates" VALUES(500032,1.79820040080001211169e+09);
INSERT INTO "updates" VALUES(500033,1.79820040080001211169e+09);
INSERT INTO "updates" VALUES(500035,1.79820040080001211169e+09);
INSERT INTO "updates" VALUES(500036,1.79820040410001301769e+09);
INSERT INTO "updates" VALUES(500037,1.79820040430001306533e+09);
INSERT INTO "updates" VALUES(500038,1.79820040450001311302e+09);
INSERT INTO "updates" VALUES(500039,1.79820040450001311302e+09);
INSERT INTO "updates" VALUES(500040,1.79820040450001311302e+09);
INSERT INTO "updates" VALUES(500041,1.79820040450001311302e+09);
INSERT INTO "updates" VALUES(500043,1.79820040450001311302e+09);
INSERT INTO "updates" VALUES(500044,1.79820040780001401902e+09);
INSERT INTO "updates" VALUES(500045,1.79820040800001406666e+09);
INSERT INTO "updates" VALUES(500046,1.79820040820001411435e+09);
INSERT INTO "updates" VALUES(500047,1.79820041090001487733e+09);
INSERT INTO "updates" VALUES(500048,1.79820041090001487733e+09);
INSERT INTO "updates" VALUES(500049,1.79820041090001487733e+09);
INSERT INTO "updates" VALUES(500050,1.79820041090001487733e+09);
INSERT INTO "updates" VALUES(500051,1.79820041090001487733e+09);
INSERT INTO "updates" VALUES(500053,1.79820041090001487733e+09);
INSERT INTO "updates" VALUES(500054,1.79820041420001578338e+09);
INSERT INTO "updates" VALUES(500055,1.79820041440001583102e+09);
INSERT INTO "updates" VALUES(500056,1.79820041460001587866e+09);
INSERT INTO "updates" VALUES(500057,1.79820041710001659392e+09);
INSERT INTO "updates" VALUES(500058,1.79820041730001664156e+09);
INSERT INTO "updates" VALUES(500059,1.79820041730001664156e+09);
INSERT INTO "updates" VALUES(500060,1.79820041730001664156e+09);
INSERT INTO "updates" VALUES(500061,1.79820041730001664156e+09);
INSERT INTO "updates" VALUES(500062,1.79820041730001664156e+09);
INSERT INTO "updates" VALUES(500064,1.79820041730001664156e+09);
INSERT INTO "updates" VALUES(500065,1.79820042060001754761e+09);
INSERT INTO "updates" VALUES(500066,1.79820042080001759525e+09);
INSERT INTO "updates" VALUES(500067,1.79820042100001764302e+09);
INSERT INTO "updates" VALUES(500068,1.79820042120001769066e+09);
INSERT INTO "updates" VALUES(500069,1.79820042350001835828e+09);
INSERT INTO "updates" VALUES(500070,1.79820042680001926423e+09);
INSERT INTO "updates" VALUES(500071,1.79820042700001931192e+09);
INSERT INTO "updates" VALUES(500072,1.79820042700001931192e+09);
INSERT INTO "updates" VALUES(500073,1.79820042700001931192e+09);
INSERT INTO "updates" VALUES(500074,1.79820042700001931192e+09);
INSERT INTO "updates" VALUES(500076,1.79820042700001931192e+09);
INSERT INTO "updates" VALUES(500077,1.79820043030002021792e+09);
INSERT INTO "updates" VALUES(500078,1.79820043050002026556e+09);
INSERT INTO "updates" VALUES(500079,1.79820043340002107615e+09);
INSERT INTO "updates" VALUES(500080,1.79820353740002107623e+09);
INSERT INTO "updates" VALUES(500081,1.79820353740002107623e+09);
INSERT INTO "updates" VALUES(500082,1.79820353740002107623e+09);
INSERT INTO "updates" VALUES(500084,1.79820353740002107623e+09);
INSERT INTO "updates" VALUES(500085,1.79820354070002198223e+09);
INSERT INTO "updates" VALUES(500086,1.79820354090002202992e+09);
INSERT INTO "updates" VALUES(500087,1.79820354360002279282e+09);
INSERT INTO "updates" VALUES(500088,1.79820354360002279282e+09);
INSERT INTO "updates" VALUES(500089,1.79820354360002279282e+09);
INSERT INTO "updates" VALUES(500090,1.79820354360002279282e+09);
INSERT INTO "updates" VALUES(500092,1.79820354360002279282e+09);
INSERT INTO "updates" VALUES(500093,1.79820354690002369877e+09);
INSERT INTO "updates" VALUES(500094,1.79820354710002374646e+09);
INSERT INTO "updates" VALUES(500095,1.79820354730002379415e+09);
INSERT INTO "updates" VALUES(500096,1.79820354980002450944e+09);
INSERT INTO "updates" VALUES(500097,1.79820355000002455713e+09);
INSERT INTO "updates" VALUES(500098,1.79820356000002455707e+09);
INSERT INTO "updates" VALUES(500099,1.79820356020002460484e+09);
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
INSERT INTO "sqlite_sequence" VALUES('outbox',60);
COMMIT;
