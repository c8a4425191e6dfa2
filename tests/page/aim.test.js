import assert from "node:assert/strict";
import { test } from "node:test";
import { TapFilter } from "../../bot/web/page/aim.js";

const TAP = { x: 50, y: 50, aim: "take", doesSomething: true };
const FLIP = {
  ...TAP,
  aim: "flip",
  decidesNothing: true,
  isRepeatable: true,
  isRepeatableInSight: true,
};
const button = (aim, left) => ({ aim, box: { left, right: left + 100, top: 0, bottom: 100 } });

// Returns whether each tap is accepted, after these buttons gave way to others at time 0.
function accepted(taps, buttons = []) {
  const filter = new TapFilter();
  filter.noteLayout(buttons, 0);
  return taps.map((tap) => filter.accepts({ ...TAP, ...tap }));
}

test("a second tap on one spot is dropped for half a second", () => {
  assert.deepEqual(accepted([{ time: 0 }, { time: 499, x: 73 }, { time: 500 }]), [
    true,
    false,
    true,
  ]);
});

test("a quick tap elsewhere is accepted", () => {
  assert.deepEqual(accepted([{ time: 0 }, { time: 50, x: 74 }]), [true, true]);
});

test("a tap on bare felt does not make the next a double tap", () => {
  const felt = { time: 0, aim: undefined, doesSomething: false };
  assert.deepEqual(accepted([felt, { time: 50 }]), [true, true]);
});

test("a tap is dropped for half a second after another button was under it", () => {
  assert.deepEqual(accepted([{ time: 499 }, { time: 500 }], [button("pass", 0)]), [false, true]);
});

test("a button that stayed, or that appeared on a bare spot, can be tapped at once", () => {
  assert.deepEqual(accepted([{ time: 1 }], [button("take", 0)]), [true]);
  assert.deepEqual(accepted([{ time: 1 }], [button("pass", 100)]), [true]);
});

test("a card that slid along can be tapped at once, but not a new card or a moved button", () => {
  const before = [button("7H", 0), button("8H", 100)];
  const taps = [{ aim: "8H", isCard: true }, { aim: "9H", isCard: true }, { aim: "8H" }];
  assert.deepEqual(
    taps.flatMap((tap) => accepted([{ time: 1, ...tap }], before)),
    [true, false, false],
  );
});

test("Flip and the buttons that add computers can be tapped over and over", () => {
  const add = { isRepeatable: true, isRepeatableInSight: true };
  for (const tap of [FLIP, add])
    assert.deepEqual(accepted([0, 10, 20].map((time) => ({ ...tap, time }))), [true, true, true]);
});

test("a run of taps on Flip reaches what replaces it only after a pause", () => {
  const taps = [{ ...FLIP, time: 0 }, { time: 1199 }, { time: 2398 }, { time: 3598 }];
  assert.deepEqual(accepted(taps), [true, false, false, true]);
});

test("a tap on a button beside Flip ends the run", () => {
  const taps = [
    { ...FLIP, time: 0 },
    { time: 100, x: 200, isRepeatableInSight: true },
    { time: 700 },
  ];
  assert.deepEqual(accepted(taps), [true, true, true]);
});
