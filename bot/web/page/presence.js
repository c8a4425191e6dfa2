// This decides whether a person is looking. While one is, their private hand is not updated.

import { isActive, isPhone } from "./telegram.js";

// A desktop does not say when a window is buried, so there presence needs recent input.
const FOCUSED_MS = 120_000;
const UNFOCUSED_MS = 15_000;
let lastInputAt = Date.now();

export function isPresent() {
  const hasRecentInput =
    Date.now() - lastInputAt < (document.hasFocus() ? FOCUSED_MS : UNFOCUSED_MS);
  return !document.hidden && isActive() && (isPhone || hasRecentInput);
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
      lastInputAt = name === "blur" ? 0 : Date.now();
      check();
    });
  }
  document.addEventListener("visibilitychange", check);
  setInterval(check, 1000);
}
