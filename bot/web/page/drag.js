// A card that is dragged from the hand follows the finger at once, and asks nothing of the server.

import { $ } from "./dom.js";

const SLOP_PX = 9;
const REACH_PX = 34;
let drag;

// `hand.places(node)` gives each place where it may land, with what to do then.
// `hand.explain(node)` says why a card has none.
export function allowDragging(hand) {
  $("#hand").addEventListener("pointerdown", ({ target, pointerId, clientX, clientY, button }) => {
    const node = target.closest(".held");
    if (drag || button !== 0 || !node || node.hasAttribute("aria-busy")) return;
    drag = { hand, node, pointerId, x: clientX, y: clientY, places: null };
  });
  // Chromium would take a flick for a fling, and spend the next tap on stopping it.
  $("#hand").addEventListener("touchmove", (event) => drag?.places && event.preventDefault(), {
    passive: false,
  });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", drop);
  addEventListener("pointercancel", drop);
}

// A card that was picked up for one position is never dropped into the next.
export function reviewDrag(hasMovedOn) {
  if (!drag?.places) return;
  if (!drag.node.isConnected || (hasMovedOn && drag.places.length)) {
    putBack(drag.node);
    drag.isCancelled = true;
  }
  highlight(drag.isCancelled ? [] : drag.hand.places(drag.node));
}

function follow({ pointerId, clientX, clientY }) {
  if (drag?.pointerId !== pointerId || drag.isCancelled) return;
  const [dx, dy] = [clientX - drag.x, clientY - drag.y];
  if (!drag.places) {
    if (Math.hypot(dx, dy) < SLOP_PX) return;
    drag.hand.onLift();
    const { e, f } = new DOMMatrix(getComputedStyle(drag.node).transform);
    drag.from = [e, f];
    highlight(drag.hand.places(drag.node));
    drag.node.classList.add("carried");
  }
  const [x, y] = [drag.from[0] + dx, drag.from[1] + dy];
  drag.node.style.transform = `translate(${x}px, ${y}px) scale(1.08)`;
  const under = placeAt(clientX, clientY);
  for (const place of drag.places) place.node.classList.toggle("under", place === under);
}

async function drop({ type, pointerId, clientX, clientY }) {
  if (drag?.pointerId !== pointerId) return;
  const { hand, node, places, isCancelled } = drag;
  const isDropped = type === "pointerup" && places && !isCancelled;
  const place = isDropped && placeAt(clientX, clientY);
  if (places) highlight([]);
  drag = null;
  if (!places) return;
  // The click that a mouse sends next is no tap.
  node.wasCarried = true;
  setTimeout(() => (node.wasCarried = false));
  const isOutOfHand = clientY < $("#hand").getBoundingClientRect().top;
  if (place) await place.land();
  else if (isDropped && isOutOfHand && !places.length) hand.explain(node);
  putBack(node);
}

function putBack(node) {
  node.classList.remove("carried");
  node.style.transform = "";
}

function highlight(places) {
  for (const { node } of drag.places ?? []) node.classList.remove("landing", "under");
  drag.places = places.map((place) => ({ ...place, box: place.node.getBoundingClientRect() }));
  for (const { node } of places) node.classList.add("landing");
}

function placeAt(x, y) {
  const distance = ({ box }) => Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  const isNear = ({ box: { left, right, top, bottom } }) =>
    Math.max(left - x, x - right, top - y, y - bottom) < REACH_PX;
  return drag.places.filter(isNear).sort((one, other) => distance(one) - distance(other))[0];
}
