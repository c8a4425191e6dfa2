// A tap does only what it was aimed at. Any other is dropped, and one that was aimed never waits.
// Each card and control has an `aim`, which names what it does.

const REACTION_MS = 500;
const DRUMMING_MS = 1200;
const SAME_SPOT_PX = 24;
const DECIDES_NOTHING = '[data-verb="flip"]';
const WORTH_REPEATING = `${DECIDES_NOTHING}, [data-verb="bot+"], [data-verb="bot-"]`;
// As they were just before each recent frame.
let layouts = [];
let last = { at: -Infinity };
let drummedAt = -Infinity;

const isRecent = ({ at }) => performance.now() - at < REACTION_MS;

export function noteLayout() {
  const boxes = [...document.querySelectorAll("footer button")].map((node) => ({
    aim: node.aim,
    box: node.getBoundingClientRect(),
  }));
  layouts = [...layouts.filter(isRecent), { at: performance.now(), boxes }];
}

// Something else was under the finger as it set out. A card that only slid along is no surprise.
function isSurprise(node, x, y) {
  const holds = ({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  return layouts.filter(isRecent).some(({ boxes }) => {
    const aimedAt = node.matches(".held") ? boxes : boxes.filter(holds);
    return boxes.some(holds) && !aimedAt.some(({ aim }) => aim === node.aim);
  });
}

function isAimed({ target, clientX: x, clientY: y, detail }) {
  const [node, at] = [target.closest("footer button"), performance.now()];
  const isByKeyboard = detail === 0;
  if (isByKeyboard || target.closest("header")) return true;
  // Whoever taps Flip over and over is not looking, until they stop or turn to a button beside it.
  const isRepeatable = Boolean(target.closest(WORTH_REPEATING));
  const isDrumming = at - drummedAt < DRUMMING_MS && !document.querySelector(WORTH_REPEATING);
  if (isRepeatable || isDrumming) drummedAt = at;
  if (node?.matches(DECIDES_NOTHING)) return true;
  const isDouble = isRecent(last) && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
  if (isDrumming || (isDouble && !isRepeatable) || (node && isSurprise(node, x, y))) return false;
  if (node && !isRepeatable) drummedAt = -Infinity;
  if (node || target.closest("button, .target, .stock, #panel")) last = { at, x, y };
  return true;
}

export function guardTaps() {
  addEventListener("click", (event) => isAimed(event) || event.stopPropagation(), true);
  addEventListener("keydown", (event) => {
    document.body.classList.add("by-keys");
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  addEventListener("pointerdown", () => document.body.classList.remove("by-keys"));
}
