import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../bot/web/page/playback.js";
import { ownPart } from "../../bot/web/page/steps.js";
import { face, held, movement, seats, useFakeClock } from "./harness.js";

// Playback never looks inside a centre, so a word stands for each.
const START = {
  table: "1",
  party: "1",
  phase: "playing",
  round: 1,
  seat: 0,
  seats: seats(2, 5, 5),
  hand: held("7H", "8H"),
  centre: "start",
};
const LEFT = [[face("7H")], [], []];

const lay = (serial, seat, card) => ({
  serial,
  seat,
  movements: [movement(seat, "centre", [card])],
});
const cover = (serial, seat, card) => ({ ...lay(serial, seat, card), centre: card });
const sweep = (serial, ...movements) => ({
  serial,
  movements,
  sweep: { before: "full", after: "bare" },
});
const trick = (serial, taker) => ({
  serial,
  movements: [
    movement(0, "centre", ["7H"]),
    movement(1, "centre", ["8S"]),
    movement("centre", taker, 2),
  ],
});
const covers = (count) => Array.from({ length: count }, (_, n) => cover(n + 1, 1, `${n + 2}S`));

// Returns a playback that has drawn START, and each step that it draws from then on.
function watch(t) {
  const [wait, steps] = [useFakeClock(t), []];
  const playback = new Playback((step) => steps.push({ ...step, at: Date.now() }));
  playback.enqueue(START);
  steps.length = 0;
  const send = (changes, options) => playback.enqueue({ ...START, ...changes }, options);
  const timeline = () => {
    wait(10_000);
    return steps.map(({ at, centre }) => `${at} ${centre}`);
  };
  return { playback, send, wait, steps, timeline };
}

const counts = (step) => step.seats.map(({ cards }) => cards);

test("cards that came in one frame are shown one by one", (t) => {
  const { send, steps, timeline } = watch(t);
  const draw = { serial: 2, movements: [movement("stock", 2, 2)] };
  const events = [cover(1, 1, "9S"), draw, cover(3, 2, "JS")];
  send({ events, centre: "JS", seats: seats(2, 4, 6), turn: 5, controls: [{ move: "draw" }] });
  assert.deepEqual(timeline(), ["0 9S", "420 JS"]);
  assert.deepEqual(steps.map(counts), [
    [2, 4, 7],
    [2, 4, 6],
  ]);
  assert.deepEqual(
    steps.map(({ movements }) => movements.length),
    [2, 1],
  );
  assert.deepEqual(
    steps.map(({ turn, hand }) => [turn, hand[0].move]),
    [
      [null, undefined],
      [5, "7H"],
    ],
  );
});

test("a frame waits for the step before it, and one with no events is not held", (t) => {
  const { send, wait, timeline } = watch(t);
  assert.equal(send({ events: [cover(1, 1, "9S")], centre: "9S" }), true);
  wait(100);
  assert.equal(send({ centre: "renamed" }), false);
  send({ events: [cover(2, 2, "JS")], centre: "JS" });
  assert.deepEqual(timeline(), ["0 9S", "420 renamed", "420 JS"]);
});

test("a long backlog is shown three times as fast until it is short", (t) => {
  const { send, timeline } = watch(t);
  send({ events: covers(7), centre: "8S" });
  assert.deepEqual(timeline().slice(0, 4), ["0 2S", "140 3S", "280 4S", "700 5S"]);
});

test("the viewer's own card hurries what was waiting, and nothing later", (t) => {
  const { send, wait, timeline } = watch(t);
  send({ events: covers(3), centre: "4S" });
  wait(50);
  send({ events: [cover(4, 0, "7H"), cover(5, 1, "JS")], centre: "JS" });
  assert.deepEqual(timeline(), ["0 2S", "50 3S", "160 4S", "270 7H", "690 JS"]);
});

test("a card that is laid leaves its twin in the hand", (t) => {
  const { send, steps } = watch(t);
  send({ hand: held("7H", "7H", "8H") });
  send({ events: [cover(1, 0, "7H"), cover(2, 1, "8H"), cover(3, 2, "JS")], centre: "JS" });
  assert.deepEqual(
    steps[1].hand.map(({ card }) => card),
    ["7H", "8H"],
  );
});

test("events that are sent again after a reconnection are not shown again", (t) => {
  const { send, wait, timeline } = watch(t);
  send({ events: covers(1), centre: "2S" });
  wait(1000);
  send({ events: covers(3), centre: "4S" });
  assert.deepEqual(timeline(), ["0 2S", "1000 3S", "1420 4S"]);
});

test("a hidden page drops its backlog and shows the latest state", (t) => {
  const { send, steps, timeline } = watch(t);
  send({ events: covers(3), centre: "4S" });
  send({ events: covers(5), centre: "6S" }, { isHidden: true });
  assert.deepEqual(timeline(), ["0 2S", "0 6S"]);
  assert.deepEqual([steps[1].isFresh, steps[1].events, steps[1].movements], [true, [], []]);
});

test("another table is shown at once, and its events count from the start", (t) => {
  const { send, timeline } = watch(t);
  send({ events: covers(3), centre: "4S" });
  send({ table: "2", centre: "other" });
  send({ table: "2", events: covers(2), centre: "3S" });
  assert.deepEqual(timeline(), ["0 2S", "0 other", "0 2S", "420 3S"]);
});

test("the first frame after a lobby is a deal", (t) => {
  const { send, steps } = watch(t);
  send({ table: "2", phase: "lobby", centre: undefined });
  send({ table: "2", phase: "lobby", centre: undefined });
  send({ table: "2" });
  assert.deepEqual(
    steps.map(({ isDeal }) => Boolean(isDeal)),
    [false, false, true],
  );
});

for (const destination of [0, 2, "discards"]) {
  test(`a finished trick lies, and is then swept to ${destination}`, (t) => {
    const { send, steps, timeline } = watch(t);
    const later = [movement("centre", destination, ["6S", "9S"]), movement("stock", 1, 1)];
    send({ events: [lay(1, 1, "9S"), sweep(2, ...later)], centre: "over" });
    assert.deepEqual(timeline(), ["0 full", "1400 bare"]);
    assert.deepEqual([counts(steps[0]), steps[0].events.length], [[2, 4, 5], 2]);
    assert.deepEqual([steps[1].movements, steps[1].clearedTo], [later, destination]);
  });
}

test("a swept trick does not come back with a frame that changes something else", (t) => {
  const { send, timeline } = watch(t);
  send({ events: [sweep(1, movement("centre", 1, ["9S"]))], centre: "over" });
  send({ centre: "over", phase: "paused" });
  send({ events: [lay(2, 1, "JS")], centre: "led" });
  assert.deepEqual(timeline(), ["0 full", "1400 bare", "1820 bare", "1820 led"]);
});

test("a lead that came in the same frame as a sweep is shown after it", (t) => {
  const { send, steps, timeline } = watch(t);
  send({ events: [sweep(1, movement("centre", 2, ["9S"])), lay(2, 1, "JS")], centre: "led" });
  assert.deepEqual(timeline(), ["0 full", "1400 led"]);
  assert.deepEqual(
    steps.map(({ events }) => events.map(({ serial }) => serial)),
    [[1], [2]],
  );
});

test("a trick that one event lays and takes goes to its taker when the next is laid", (t) => {
  const { send, steps, timeline } = watch(t);
  for (const [n, taker] of [0, 2, 1].entries())
    send({ events: [trick(n + 1, taker)], centre: `trick-${n}`, hand: undefined });
  assert.deepEqual(timeline(), ["0 trick-0", "800 trick-1", "1600 trick-2"]);
  assert.deepEqual(
    steps.map(({ clearedTo }) => clearedTo),
    ["discards", 0, 2],
  );
});

test("a round ends with its last card and the cards left, and then the next is dealt", (t) => {
  const { send, steps, timeline } = watch(t);
  send({ events: [cover(1, 1, "9S")], round: 2, centre: "dealt", ending: { left: LEFT } });
  assert.deepEqual(timeline(), ["0 9S", "1100 9S", "2600 dealt"]);
  assert.deepEqual(
    steps.map(({ ending }) => ending),
    [null, { left: LEFT }, null],
  );
  assert.deepEqual(
    steps.map(({ isDeal }) => Boolean(isDeal)),
    [false, false, true],
  );
  assert.deepEqual(
    steps.map(({ movements }) => movements.length),
    [1, 0, 0],
  );
});

test("the hand belongs to the round on the felt, and has all the cards left in it", (t) => {
  const { send, steps, timeline } = watch(t);
  const next = { ...START, round: 2, hand: held("AC"), turn: 9, prompt: ["Your turn!"] };
  const left = [["7H", "8H", "KS"].map(face), [], []];
  const unfinished = ownPart(START, next);
  send({ ...next, events: [cover(1, 1, "9S")], ending: { left } });
  timeline();
  const own = [unfinished, ...steps.map((step) => ownPart(step, next))];
  assert.deepEqual(
    own.map(({ hand, turn }) => [
      hand.map(({ card, move }) => (move ? `${card}!` : card)).join(),
      turn,
    ]),
    [
      ["7H,8H", null],
      ["7H,8H", null],
      ["7H,8H,KS", null],
      ["AC!", 9],
    ],
  );
});

function finish(send, left) {
  const events = [lay(1, 1, "9S"), sweep(2, movement("centre", "discards", ["9S"]))];
  send({
    events,
    phase: "finished",
    centre: "over",
    sheet: "standings",
    ending: { left, fools: [0] },
  });
}

test("a match ends with its last card, the cards left, the verdict and the standings", (t) => {
  const { send, steps, timeline } = watch(t);
  finish(send, LEFT);
  assert.deepEqual(timeline(), ["0 full", "1100 full", "2600 full", "4100 over"]);
  assert.deepEqual(
    steps.map(({ ending }) => ending?.fools),
    [undefined, undefined, [0], [0]],
  );
  assert.deepEqual(
    steps.map(({ sheet }) => sheet),
    [null, null, null, "standings"],
  );
  assert.ok(!steps.some(({ isDeal }) => isDeal));
  assert.equal(
    steps.findIndex(({ isVerdict }) => isVerdict),
    2,
  );
});

test("an ending is shown once, and skips the cards left if there are none", (t) => {
  const { send, timeline } = watch(t);
  finish(send, [[], [], []]);
  finish(send, [[], [], []]);
  assert.deepEqual(timeline(), ["0 full", "1100 full", "2600 over", "2600 over"]);
});

test("someone else's rematch waits for the ending", (t) => {
  const { send, steps, timeline } = watch(t);
  finish(send, LEFT);
  send({ table: "2", phase: "lobby", centre: undefined });
  assert.deepEqual([timeline().length, steps[4].at, steps[4].phase], [5, 4100, "lobby"]);
});

test("another party's lobby does not wait for the ending", (t) => {
  const { send, timeline } = watch(t);
  finish(send, LEFT);
  send({ table: "2", party: "2", phase: "lobby", centre: "lobby" });
  assert.deepEqual(timeline(), ["0 full", "0 lobby"]);
});

test("someone who arrives after a round has ended is not shown its ending", (t) => {
  const { send, steps } = watch(t);
  send({ table: "2", round: 2, ending: { left: LEFT } });
  assert.deepEqual(
    steps.map(({ ending }) => ending),
    [null],
  );
});
