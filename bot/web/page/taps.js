// Every click is put to aim.js before it reaches its target.

import { TapFilter } from "./aim.js";

const DECIDES_NOTHING = '[data-verb="flip"]';
const REPEATABLE = `${DECIDES_NOTHING}, [data-verb="bot+"], [data-verb="bot-"], [data-verb="adjust"]`;
const filter = new TapFilter();

export function noteLayout() {
  const buttons = [...document.querySelectorAll("footer button")].map((node) => ({
    aim: node.aim,
    box: node.getBoundingClientRect(),
  }));
  filter.noteLayout(buttons, performance.now());
}

function isAimed({ target, clientX: x, clientY: y, detail }) {
  const isByKeyboard = detail === 0;
  if (isByKeyboard) return true;
  const button = target.closest("footer button");
  return filter.accepts({
    x,
    y,
    time: performance.now(),
    aim: button?.aim,
    isCard: button?.matches(".held"),
    decidesNothing: button?.matches(DECIDES_NOTHING),
    doesSomething: Boolean(target.closest("button, .target, .stock, #panel")),
    isRepeatable: Boolean(target.closest(REPEATABLE)),
    isRepeatableInSight: Boolean(document.querySelector(REPEATABLE)),
  });
}

export function guardTaps() {
  addEventListener("click", (event) => isAimed(event) || event.stopPropagation(), true);
  addEventListener("keydown", (event) => {
    document.body.classList.add("by-keys");
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  addEventListener("pointerdown", () => document.body.classList.remove("by-keys"));
}
