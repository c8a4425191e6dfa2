import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection } from "../../bot/web/page/connection.js";
import { settled, useFakeClock } from "./harness.js";

const SIGN_IN = { version: "v1", launch: "signed", link: "first", renewal: "" };
const play = (own = {}) => ({ type: "play", shared: { table: "1" }, own });

// Opens a connection to a server that the test plays. No socket is real.
function connect(t, { random = 0.5, reloads = true } = {}) {
  const [wait, sockets, paints] = [useFakeClock(t), [], []];
  t.mock.method(Math, "random", () => random);
  globalThis.requestAnimationFrame = (paint) => paints.push(paint);
  globalThis.WebSocket = class {
    static OPEN = 1;
    readyState = 0;
    sent = [];
    constructor() {
      sockets.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {
      this.readyState = 3;
    }
  };
  const page = {
    present: true,
    isPresent: () => page.present,
    reloadOnce: t.mock.fn(() => reloads),
    onStatus: (key, isFinal) => Object.assign(page, { status: [key, isFinal] }),
    onFrame: t.mock.fn(),
    onAnswer: t.mock.fn(),
  };
  const socket = () => sockets.at(-1);
  const server = {
    sockets,
    accept: () => Object.assign(socket(), { readyState: 1 }).onopen(),
    say: (message) => socket().onmessage({ data: JSON.stringify(message) }),
    close: (code = 1006) => socket().onclose({ code }),
    heard: (type) => socket().sent.filter((each) => !type || each.type === type),
    // Returns how many milliseconds passed before the page tried again.
    awaitRetry() {
      const [count, start] = [sockets.length, Date.now()];
      while (sockets.length === count && Date.now() - start < 20_000) wait(1);
      return sockets.length > count ? Date.now() - start : Infinity;
    },
    drop(code) {
      server.close(code);
      return server.awaitRetry();
    },
  };
  const paint = () => paints.splice(0).map((each) => each());
  const connection = new Connection("ws://unused", SIGN_IN, page);
  connection.open();
  server.accept();
  return { connection, server, page, wait, paint };
}

test("the wait between tries doubles up to five seconds", (t) => {
  const { server, page } = connect(t);
  const waits = Array.from({ length: 7 }, () => server.drop());
  assert.deepEqual(waits, [250, 500, 1000, 2000, 4000, 5000, 5000]);
  assert.deepEqual(page.status, ["page-reconnecting", false]);
});

test("the wait is spread out by chance", (t) => {
  assert.equal(connect(t, { random: 0 }).server.drop(), 125);
});

test("only a frame makes the wait short again", (t) => {
  const { server, page } = connect(t);
  server.drop();
  server.accept();
  server.say({ type: "time", now: 0, renewal: "" });
  assert.equal(server.drop(), 500);
  server.accept();
  server.say(play());
  assert.deepEqual(page.status, [null, false]);
  assert.equal(server.drop(), 250);
});

test("a new hello has the latest link, renewal and presence", (t) => {
  const { connection, server, page } = connect(t);
  assert.deepEqual(server.heard(), [{ type: "hello", ...SIGN_IN, visible: true }]);
  const nextHello = () => {
    server.drop();
    server.accept();
    const { link, renewal, visible } = server.heard("hello")[0];
    return [link, renewal, visible];
  };
  server.say({ type: "time", now: 100, renewal: "renewed" });
  assert.equal(connection.serverNow(), 100);
  server.say(play({ link: "second" }));
  server.say({ type: "empty" });
  page.present = false;
  assert.deepEqual(nextHello(), ["second", "renewed", false]);
  server.say({ type: "home" });
  assert.equal(nextHello()[0], "home");
  connection.go("third");
  assert.equal(nextHello()[0], "third");
});

test("an unanswered request is sent once on each new socket, with the same id", async (t) => {
  const { connection, server, page } = connect(t);
  const [, answer] = [connection.act("answered"), connection.act("unanswered")];
  const [first, second] = server.heard("act");
  assert.notEqual(first.id, second.id);
  server.say({ type: "done", id: first.id, text: "" });
  server.drop();
  server.accept();
  assert.deepEqual(server.heard().slice(1), [second]);
  server.say({ type: "done", id: second.id, text: "Done" });
  assert.equal((await answer).text, "Done");
  server.drop();
  server.accept();
  assert.deepEqual([server.heard("act"), page.onAnswer.mock.callCount()], [[], 0]);
});

test("a request made with no socket waits for the hello", (t) => {
  const { connection, server } = connect(t);
  server.drop();
  connection.act("move");
  assert.deepEqual(server.heard(), []);
  server.accept();
  assert.deepEqual(
    server.heard().map(({ type }) => type),
    ["hello", "act"],
  );
});

for (const [age, isRepeated] of [
  [29_999, true],
  [30_000, false],
]) {
  test(`a request that is ${age} ms old is ${isRepeated ? "repeated" : "dropped"}`, async (t) => {
    const { connection, server, wait } = connect(t);
    const onAnswer = t.mock.fn();
    connection.act("move").then(onAnswer);
    wait(age);
    server.accept();
    await settled();
    assert.equal(server.heard("act").length === 1, isRepeated);
    assert.equal(onAnswer.mock.callCount() === 0, isRepeated);
  });
}

test("an answer that no request waits for is shown all the same", (t) => {
  const { server, page } = connect(t);
  server.say({ type: "done", id: "invitation", text: "Seated" });
  assert.equal(page.onAnswer.mock.calls[0].arguments[0].text, "Seated");
});

for (const [code, text] of [
  [4001, "page-unknown-person"],
  [4002, "page-unknown-link"],
  [4003, "page-opened-elsewhere"],
  [4004, "page-not-served"],
  [4005, "page-full"],
  [4006, "page-unconfirmed"],
  [4007, "page-unknown-person"],
  [4008, "page-expired"],
]) {
  test(`close code ${code} is the end`, (t) => {
    const { server, page } = connect(t, { reloads: false });
    assert.deepEqual([server.drop(code), page.status], [Infinity, [text, true]]);
  });
}

test("after other close codes the page tries again", (t) => {
  const { server } = connect(t);
  for (const code of [1000, 1008, 1009, 1013]) assert.ok(server.drop(code) < Infinity);
});

test("an outdated page reloads with its link and renewal, and says nothing", (t) => {
  const { server, page } = connect(t);
  server.say({ type: "time", now: 0, renewal: "renewed" });
  assert.deepEqual([server.drop(4007), page.status], [Infinity, undefined]);
  assert.deepEqual(page.reloadOnce.mock.calls[0].arguments, [
    { link: "first", renewal: "renewed" },
  ]);
});

test("a socket is given up six seconds after the first request that it ignores", (t) => {
  const { connection, server, wait } = connect(t);
  server.say(play());
  wait(10_000);
  connection.act("first");
  wait(3000);
  connection.act("second");
  assert.equal(server.awaitRetry(), 3000 + 250);
  assert.equal(server.sockets[0].readyState, 3);
  assert.equal(server.awaitRetry(), 6000 + 500, "the next socket never opens");
});

test("a pulse follows twenty seconds in which nothing was sent", (t) => {
  const { connection, server, wait } = connect(t);
  server.say(play());
  wait(15_000);
  connection.go("home");
  server.say({ type: "home" });
  wait(19_999);
  assert.deepEqual(server.heard("pulse"), []);
  wait(1);
  assert.deepEqual(server.heard("pulse"), [{ type: "pulse", visible: true }]);
});

test("a turn is confirmed once, and only after it has been painted", (t) => {
  const { connection, server, paint } = connect(t);
  server.say(play({ turn: 7 }));
  assert.deepEqual(server.heard("seen"), []);
  paint();
  connection.pulse();
  paint();
  assert.deepEqual(server.heard("seen"), [{ type: "seen", turn: 7 }]);
});

test("a hidden page confirms its turn only when it comes back", (t) => {
  const { connection, server, page, paint } = connect(t);
  page.present = false;
  server.say(play({ turn: 7 }));
  connection.pulse();
  paint();
  assert.deepEqual(server.heard().slice(1), [{ type: "pulse", visible: false }]);
  page.present = true;
  connection.pulse();
  paint();
  assert.deepEqual(server.heard("seen"), [{ type: "seen", turn: 7 }]);
});

test("a turn from a lost socket is not confirmed on the next", (t) => {
  const { server, paint } = connect(t);
  server.say(play({ turn: 7 }));
  server.drop();
  server.accept();
  paint();
  assert.deepEqual(server.heard("seen"), []);
});

test("a page that cannot draw a frame closes its socket for good", (t) => {
  const { server, page, paint } = connect(t);
  page.onFrame = () => assert.fail("cannot draw");
  assert.throws(() => server.say(play({ turn: 7 })), /cannot draw/);
  paint();
  assert.deepEqual([page.status, server.heard("seen")], [["page-broken", true], []]);
  assert.deepEqual([server.sockets[0].readyState, server.awaitRetry()], [3, Infinity]);
});
