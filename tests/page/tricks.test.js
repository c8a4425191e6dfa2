import assert from "node:assert/strict";
import { test } from "node:test";
import { Playback } from "../../bot/web/page/playback.js";
import { face, held, movement, seats, useFakeClock } from "./harness.js";

const trick = (cards, owners, taker = null) => ({
  type: "Trick",
  faces: cards.map(face),
  seats: owners,
  taker,
  widow: [],
});
const START = {
  table: "1",
  phase: "playing",
  round: 1,
  seat: 0,
  seats: seats(1, 1, 2),
  hand: held("9H"),
  centre: trick(["AS", "9S"], [0, 1]),
};
const lay = (seat, card) => ({ seat, movements: [movement(seat, "centre", [card])] });
const take = (seat) => ({ seat, movements: [movement("centre", "tricks", 3)] });

// Returns each step's cards, and where they went if they were swept away.
function watch(t, changes, ...events) {
  const [wait, steps] = [useFakeClock(t), []];
  const playback = new Playback(({ centre, clearedTo }) => {
    const cards = centre.faces.map(({ rank, suit }) => rank + suit).join(" ");
    if (centre.taker === null) steps.push(cards);
    else steps.push(`${cards} ${centre.isLying ? "lies" : `to ${clearedTo}`}`);
  });
  playback.enqueue(START);
  const numbered = events.map((event, index) => ({ ...event, serial: index + 1 }));
  playback.enqueue({ ...START, ...changes, events: numbered });
  wait(20_000);
  return steps.slice(1);
}

test("a trick lies complete and is swept to its taker before the next card", (t) => {
  const steps = watch(t, { centre: trick(["9H"], [0]) }, lay(2, "JS"), take(0), lay(0, "9H"));
  assert.deepEqual(steps, ["AS 9S JS", "AS 9S JS lies", "AS 9S JS to 0", "9H"]);
});

test("the last trick, which plays itself, is shown card by card before the next deal", (t) => {
  const last = [lay(0, "9H"), lay(1, "AH"), lay(2, "JH"), take(1)];
  const next = { round: 2, ending: {}, centre: trick(["9H", "AH", "JH"], [0, 1, 2], 1) };
  assert.deepEqual(watch(t, next, lay(2, "JS"), take(0), ...last).slice(2, -1), [
    "AS 9S JS to 0",
    "9H",
    "9H AH",
    "9H AH JH",
    "9H AH JH lies",
    "9H AH JH to 1",
  ]);
});
