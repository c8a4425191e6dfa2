import assert from "node:assert/strict";
import { test } from "node:test";
import { frameOf, offersAMove } from "../../bot/web/page/frames.js";

test("each screen has its phase, and other messages are no frames", () => {
  const play = { shared: { phase: "paused" }, own: {} };
  const phaseOf = (type) => frameOf({ type, ...play })?.phase;
  const phases = ["home", "lobby", "play", "empty", "done"].map(phaseOf);
  assert.deepEqual(phases, ["home", "lobby", "paused", "", undefined]);
});

test("the viewer's own part overrides the shared clock and sheet", () => {
  const shown = (own) => {
    const { clock, sheet } = frameOf({
      type: "play",
      shared: { clock: [0, 9], sheet: "round" },
      own,
    });
    return [clock, sheet];
  };
  assert.deepEqual(shown({}), [[0, 9], "round"]);
  assert.deepEqual(shown({ clock: [0, 5], hides_sheet: true }), [[0, 5], null]);
});

test("a move is offered by a playable card, or by a button that is not idle", () => {
  assert.ok(offersAMove({ hand: [{ card: "7H", move: "7H" }] }));
  assert.ok(offersAMove({ controls: [{ move: "draw" }] }));
  assert.ok(!offersAMove({ hand: [{ card: "7H" }], controls: [{ move: "draw", offered: false }] }));
});
