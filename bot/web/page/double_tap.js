// The second half of a double tap would land on whatever the first had put there: the next card,
// or Start in place of Rematch. So for a moment the tapped spot is covered.

import { element } from "./dom.js";

const COVERED_MS = 500;
const WORTH_REPEATING = '[data-verb="flip"], [data-verb="bot+"]';

export function guardAgainstDoubleTaps() {
  addEventListener(
    "click",
    ({ target, detail, clientX, clientY }) => {
      const isByKeyboard = detail === 0;
      if (isByKeyboard || target.closest(`.cover, dialog, ${WORTH_REPEATING}`)) return;
      const cover = element("div", "cover");
      cover.style.cssText = `left: ${clientX}px; top: ${clientY}px`;
      document.body.append(cover);
      setTimeout(() => cover.remove(), COVERED_MS);
    },
    { capture: true },
  );
}
