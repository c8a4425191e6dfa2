import assert from "node:assert/strict";
import { test } from "node:test";
import { perform, setUpRequests, showAnswer } from "../../bot/web/page/requests.js";
import { settled, useFakeClock } from "./harness.js";

// Returns a button to tap, and a log of what the rest of the page is asked to do.
function setUp({ answer = { text: "" }, allows = false, isRoundBehind = false, ...changes } = {}) {
  const [log, attributes] = [[], new Set()];
  const frame = { phase: "playing", move_prefix: "m:1:4:", ...changes };
  const logs =
    (name, result) =>
    (...args) => {
      log.push([name, ...args].join(" ").trim());
      return result;
    };
  setUpRequests({
    connection: { act: logs("act", Promise.resolve(answer)), go: logs("go") },
    playback: { hurry: logs("hurry") },
    telegram: {
      tick() {},
      vibrate: logs("vibrate"),
      openLink: logs("open"),
      requestWriteAccess: async () => allows,
    },
    latestFrame: () => frame,
    isRoundBehind: () => isRoundBehind,
    offerChat: logs("offer"),
    closePanel: logs("closePanel"),
    hideSheet: logs("hideSheet"),
    showDialog: logs("dialog"),
    showToast: (text) => text && log.push(`toast ${text}`),
  });
  const node = {
    hasAttribute: (name) => attributes.has(name),
    setAttribute: (name) => attributes.add(name),
    removeAttribute: (name) => attributes.delete(name),
  };
  return { log, frame, tap: (control) => perform(node, control) };
}

test("a move is sent for the latest frame, and hurries the felt", async () => {
  const { log, tap } = setUp();
  await tap({ move: "7H" });
  assert.deepEqual(log, ["closePanel", "hurry", "hideSheet", "act m:1:4:7H"]);
});

test("a card of a round that has ended only hurries the felt", async () => {
  const { log, tap } = setUp({ isRoundBehind: true });
  await tap({ move: "7H" });
  assert.deepEqual(log, ["closePanel", "hurry"]);
});

test("a button is deaf from a tap until its answer", async () => {
  const { log, tap } = setUp();
  await Promise.all([tap({ data: "first" }), tap({ data: "second" })]);
  await tap({ data: "third" });
  assert.deepEqual(
    log.filter((each) => each.startsWith("act")),
    ["act first", "act third"],
  );
});

test("a refused move vibrates, and any other answer only shows", async () => {
  const { log, tap } = setUp({ answer: { text: "No" } });
  await tap({ move: "7H" });
  assert.deepEqual(log.splice(0).slice(-2), ["vibrate warning", "toast No"]);
  await tap({ data: "start:1" });
  assert.deepEqual(log, ["closePanel", "hideSheet", "act start:1", "toast No"]);
});

test("a link and an address are followed without a request", async () => {
  const { log, tap } = setUp();
  await tap({ go: "home" });
  await tap({ url: "share" });
  assert.deepEqual(log, ["closePanel", "go home", "closePanel", "open share"]);
});

test("the panel stays open while settings are changed", async () => {
  const { log, tap } = setUp();
  await tap({ data: "length:1:quick", chosen: false });
  await tap({ data: "bot+:1" });
  assert.ok(!log.includes("closePanel"));
});

test("a request puts the standings away, unless its answer is only to be read", async () => {
  for (const dialog of ["rules", undefined]) {
    const { log, tap } = setUp({ phase: "finished", answer: { text: "", dialog } });
    await tap({ data: "any:1" });
    assert.equal(log.includes("hideSheet"), !dialog);
  }
});

test("an answer may have a dialog and an address", () => {
  const { log } = setUp();
  showAnswer({ text: "", dialog: "rules", url: "share" });
  assert.deepEqual(log, ["dialog rules", "open share"]);
});

for (const [name, allows, isSeated, expected] of [
  ["refuses to let the bot write is offered its chat", false, false, ["offer start"]],
  ["lets the bot write and is then seated stays", true, true, []],
  ["lets the bot write but is not seated is offered its chat", true, false, ["offer start"]],
]) {
  test(`someone who ${name}`, async (t) => {
    const wait = useFakeClock(t);
    const { log, frame } = setUp({ allows, controls: [{ name: "arrive" }] });
    showAnswer({ text: "", url: "start", needs_access: true });
    await settled();
    wait(2999);
    await settled();
    if (isSeated) frame.controls = [];
    wait(1);
    await settled();
    assert.deepEqual(log, expected);
  });
}
