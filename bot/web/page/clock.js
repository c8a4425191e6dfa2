// The time that is left shows in the header, and as a ring round each awaited player.

import { $, setVariables } from "./dom.js";
import * as sound from "./sound.js";

const URGENT_SECONDS = 10;
let clock, isOwnClock, tickedAt, serverNow;

export function startClock(now) {
  serverNow = now;
  setInterval(tick, 500);
}

export function showClock(frame) {
  [clock, isOwnClock] = [frame.clock, Boolean(frame.turn && frame.hand)];
  tick();
}

function tick() {
  const [from, to] = clock ?? [];
  const left = Math.max(0, to - serverNow());
  const share = clock ? Math.min(1, left / Math.max(1, to - from)) : 1;
  for (const node of document.querySelectorAll(".awaited .avatar"))
    setVariables(node, { "time-left": share });
  const [minutes, seconds] = [Math.floor(left / 60), Math.floor(left % 60)];
  const padded = (number) => String(number).padStart(2, "0");
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes % 60)}`;
  $("#clock").textContent = clock ? `${front}:${padded(seconds)}` : "";
  $("#clock").classList.toggle("urgent", left < URGENT_SECONDS);
  if (isOwnClock && left > 0 && left < URGENT_SECONDS && seconds % 2 && seconds !== tickedAt)
    sound.play("hurry");
  tickedAt = seconds;
}
