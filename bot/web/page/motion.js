// Cards travel. The new state is drawn at once, and these only show where things came from.

import { back, keyOf } from "./cards.js";
import { $ } from "./dom.js";

const TRAVEL_MS = 380;
const STAGGER_MS = 55;
const MOST_IN_FLIGHT = 5;
const EASING = "cubic-bezier(.2, .8, .3, 1)";

let lastTaker;

const faces = () => [...document.querySelectorAll("#centre [data-face], #hand [data-face]")];
const seatNode = (seat) => $(`[data-seat="${seat}"] .avatar`);

function spotOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: node.offsetWidth };
}

// Calls `draw`, and animates the difference that it makes.
export function travel(before, after, isNewDeal, draw) {
  const was = new Map(
    faces().map((node) => [
      node.dataset.face,
      { node, spot: spotOf(node), inHand: Boolean(node.closest("#hand")) },
    ]),
  );
  draw();
  if (!before) for (const slide of document.getAnimations()) slide.finish();
  if (
    !before ||
    !after.centre ||
    document.hidden ||
    matchMedia("(prefers-reduced-motion: reduce)").matches
  )
    return;
  const stock = spotOf($(".stock") ?? $("#centre"));
  const gain = (seat) => after.seats[seat].cards - (isNewDeal ? 0 : before.seats[seat].cards);
  const seats = [...after.seats.keys()];
  const events = after.events ?? [];
  const giver = (node) =>
    events.find(({ face }) => face && keyOf(face) === node.dataset.face)?.seat ??
    seats.find((seat) => gain(seat) < 0);
  // A trick stays on the felt though its taker has it already, and leaves when the next is laid.
  const isTrick = after.centre.type === "Spread";
  if (isNewDeal || (isTrick && before.stamp !== after.stamp)) {
    if (!isNewDeal) sweep([...was.values()], spotOf(seatNode(lastTaker) ?? $("#centre")));
    was.clear();
  }

  let arrivals = 0;
  lastTaker = events.find(({ kind }) => kind !== "out")?.seat ?? lastTaker;
  for (const node of faces()) {
    const inHand = Boolean(node.closest("#hand"));
    const old = was.get(node.dataset.face);
    const from = seatNode(isTrick ? node.parentNode.dataset.from : giver(node));
    was.delete(node.dataset.face);
    if (!old) arrive(node, inHand || isNewDeal || !from ? stock : spotOf(from), arrivals++);
    else if (old.inHand !== inHand) arrive(node, old.spot, 0);
  }
  if (isTrick && !isNewDeal) return;

  const swept = [...was.values()].filter(
    ({ node, inHand }) => !inHand && !node.matches(".pile *, .trump *"),
  );
  const taker = seats.find(
    (seat) =>
      gain(seat) >= swept.length &&
      swept.length &&
      events.some((each) => each.seat === seat && each.kind === "pick-up"),
  );
  const away = { ...stock, x: innerWidth + stock.width };
  sweep(swept, taker === undefined ? away : spotOf(seatNode(taker)));
  for (const seat of seats.filter(
    (each) => each !== taker && !(each === after.seat && after.hand),
  )) {
    for (let order = 0; order < Math.min(MOST_IN_FLIGHT, gain(seat)); order++) {
      fly(back(), { ...stock, width: 44 }, spotOf(seatNode(seat)), order);
    }
  }
}

function sweep(cards, to) {
  for (const [order, { node, spot }] of cards.entries()) fly(node.cloneNode(true), spot, to, order);
}

const timing = (order) => ({
  duration: TRAVEL_MS,
  delay: Math.min(order, 8) * STAGGER_MS,
  easing: EASING,
  fill: "backwards",
});

function arrive(node, from, order) {
  // A card in hand is tilted by its holder, which would also slide in from the middle of the fan.
  const holder = node.closest(".held, .laid") ?? node;
  for (const slide of holder.getAnimations()) slide.finish();
  const to = spotOf(node);
  const translate = `${from.x - to.x}px ${from.y - to.y}px`;
  holder.animate([{ translate, visibility: "hidden", offset: 0 }], timing(order));
  node.animate([{ scale: Math.min(1.5, from.width / to.width), offset: 0 }], timing(order));
}

function fly(ghost, from, to, order) {
  ghost.classList.add("ghost");
  ghost.setAttribute("aria-hidden", "true");
  ghost.style.cssText = `--card: ${from.width}px; left: ${from.x}px; top: ${from.y}px`;
  document.body.append(ghost);
  const end = { translate: `${to.x - from.x}px ${to.y - from.y}px`, scale: 0.5, opacity: 0.2 };
  ghost.animate([end], timing(order)).onfinish = () => ghost.remove();
}
