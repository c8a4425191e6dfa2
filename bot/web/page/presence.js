// Whether a person is looking. While one is, their private hand keeps quiet.

import { isActive, isPhone } from "./telegram.js";

// A desktop does not say when a window is buried, so there it takes a sign of life.
const FOCUSED_MS = 120_000;
const UNFOCUSED_MS = 15_000;
let stirredAt = Date.now();

export function isPresent() {
  const isAlive = Date.now() - stirredAt < (document.hasFocus() ? FOCUSED_MS : UNFOCUSED_MS);
  return !document.hidden && isActive() && (isPhone || isAlive);
}

export function watchPresence(onChange) {
  let was = isPresent();
  const check = () => {
    if (was === isPresent()) return;
    was = !was;
    onChange();
  };
  for (const name of ["focus", "pointermove", "pointerdown", "keydown", "blur"]) {
    addEventListener(name, () => {
      stirredAt = name === "blur" ? 0 : Date.now();
      check();
    });
  }
  document.addEventListener("visibilitychange", check);
  setInterval(check, 1000);
}
