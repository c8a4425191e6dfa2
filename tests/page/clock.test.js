import assert from "node:assert/strict";
import { test } from "node:test";

const NOW = 1_000_000;
const classes = new Map();
const header = { classList: { toggle: (name, isOn) => classes.set(name, isOn) } };

// The clock's modules look for these as they load.
globalThis.addEventListener = () => {};
globalThis.document = { querySelector: () => header, querySelectorAll: () => [] };
const { showClock, startClock } = await import("../../bot/web/page/clock.js");

function show(t, clock) {
  t.mock.timers.enable({ apis: ["setInterval"] });
  startClock(() => NOW);
  showClock({ clock });
  return [header.textContent, classes.get("urgent")];
}

for (const [seconds, shown, isUrgent] of [
  [-5, "0:00", true],
  [9.9, "0:09", true],
  [10, "0:10", false],
  [60, "1:00", false],
  [3599, "59:59", false],
  [3600, "1:00:00", false],
  [4 * 3600 + 5 * 60 + 6, "4:05:06", false],
  [24 * 3600 - 1, "23:59:59", false],
]) {
  test(`${seconds} seconds left are shown as ${shown}`, (t) => {
    assert.deepEqual(show(t, [NOW - 30, NOW + seconds]), [shown, isUrgent]);
  });
}

test("a turn with no limit shows no time", (t) => {
  assert.deepEqual(show(t, undefined), ["", false]);
});
