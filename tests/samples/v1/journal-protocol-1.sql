BEGIN TRANSACTION;
CREATE TABLE moves (
        room INTEGER, number INTEGER, seat INTEGER NOT NULL, move TEXT NOT NULL,
        PRIMARY KEY (room, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,0,'0 arrange SPLORVRVKLPS');
INSERT INTO "moves" VALUES(1,1,1,'1 arrange PVSPOSLRRKLV');
INSERT INTO "moves" VALUES(1,2,1,'1 step 9 15');
INSERT INTO "moves" VALUES(1,3,0,'0 step 29 23');
INSERT INTO "moves" VALUES(1,4,1,'1 step 6 12');
INSERT INTO "moves" VALUES(1,5,0,'0 step 23 17');
INSERT INTO "moves" VALUES(1,6,1,'1 step 12 13');
CREATE TABLE rooms (room INTEGER PRIMARY KEY, saved TEXT NOT NULL);
INSERT INTO "rooms" VALUES(1,'{"code":"QRCL","settings":{"game":"rps-battle","options":{"mode":"rpsls"},"computers":0,"level":"normal"},"members":[{"name":"Ana","token":"d90fad21-z3fRhtDpz3zAHNqdsXiwfw","address":"127.0.0.1","version":1},{"name":"Bo","token":"d90fad21-RXUTEaq7QZ-MrasKwxzQJQ","address":"127.0.0.1","version":2}],"owner":0,"matches_begun":1,"match":{"number":1,"settings":{"game":"rps-battle","options":{"mode":"rpsls"},"computers":0,"level":"normal"},"setup":{"players":[{"name":"Ana","computer":null},{"name":"Bo","computer":null}],"options":{"mode":"rpsls","first":"1"}},"tokens":["d90fad21-z3fRhtDpz3zAHNqdsXiwfw","d90fad21-RXUTEaq7QZ-MrasKwxzQJQ"],"first_stage":1,"ticks":0,"stop":null}}');
INSERT INTO "rooms" VALUES(2,'{"code":"QMTP","settings":{"game":"rps-battle","options":{"mode":"classic"},"computers":0,"level":"normal"},"members":[{"name":"Cy","token":"d90fad21-VJO3bytcaL8jmKUkug1k6w","address":"127.0.0.1","version":1}],"owner":0,"matches_begun":0,"match":null}');
COMMIT;
PRAGMA user_version = 1;
