// Cards travel. The new state is drawn at once, and these only show where things came from.

import { back, keyOf } from "./cards.js";
import { $ } from "./dom.js";

const TRAVEL_MS = 380;
const STAGGER_MS = 55;
const MOST_IN_FLIGHT = 5;
const EASING = "cubic-bezier(.2, .8, .3, 1)";

let lastTaker;

const faces = () => [...document.querySelectorAll("#centre [data-face], #hand [data-face]")];
const isInHand = (node) => Boolean(node.closest("#hand"));
// A bout that was taken is in a hand and on the felt at once.
const placeOf = (node, inHand = isInHand(node)) => `${node.dataset.face} ${inHand}`;

function seatSpot(seat) {
  const node = $(`[data-seat="${seat}"] .avatar`);
  return node?.offsetParent ? spotOf(node) : null;
}

function spotOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: node.offsetWidth };
}

// Calls `draw`, and animates the difference that it makes.
export function travel(before, after, isNewDeal, draw) {
  const was = new Map(
    faces().map((node) => [
      placeOf(node),
      {
        node,
        spot: spotOf(node),
        inHand: isInHand(node),
        stays: node.matches(".pile *, .trump *"),
      },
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
  const spotOfSeat = (seat) => seatSpot(seat) ?? stock;
  const gain = (seat) => after.seats[seat].cards - (isNewDeal ? 0 : before.seats[seat].cards);
  const seats = [...after.seats.keys()];
  const events = after.events ?? [];
  const giver = (node) =>
    events.find(({ face }) => face && keyOf(face) === node.dataset.face)?.seat ??
    seats.find((seat) => gain(seat) < 0);
  // A trick stays on the felt though its taker has it already, and leaves when the next is laid.
  const isTrick = after.centre.type === "Spread";
  if (isNewDeal || (isTrick && before.stamp !== after.stamp)) {
    if (!isNewDeal) sweep([...was.values()], spotOfSeat(lastTaker));
    was.clear();
  }

  let arrivals = 0;
  const staying = new Set(faces().map((node) => placeOf(node)));
  for (const node of faces().filter((each) => !was.has(placeOf(each)))) {
    const inHand = isInHand(node);
    const old = was.get(placeOf(node, !inHand));
    const from = spotOfSeat(isTrick ? node.parentNode.dataset.from : giver(node));
    staying.add(placeOf(node, !inHand));
    if (old) arrive(node, old.spot, 0);
    else arrive(node, inHand || isNewDeal ? stock : from, arrivals++);
  }
  // So does a bout.
  const swept = [...was].filter(([place, old]) => !(staying.has(place) || old.inHand || old.stays));
  const away = { ...stock, x: innerWidth + stock.width };
  if (!isTrick) {
    sweep(
      swept.map(([, old]) => old),
      before.centre?.over === "taken" ? spotOfSeat(lastTaker) : away,
    );
  }
  const taking = events.find(({ kind }) => (isTrick ? kind !== "out" : kind === "pick-up"));
  lastTaker = taking?.seat ?? lastTaker;
  if (isTrick && !isNewDeal) return;

  for (const seat of seats.filter(
    (each) => each !== taking?.seat && seatSpot(each) && !(each === after.seat && after.hand),
  )) {
    for (let order = 0; order < Math.min(MOST_IN_FLIGHT, gain(seat)); order++) {
      fly(back(), { ...stock, width: 44 }, seatSpot(seat), order);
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
  const scale = Math.min(1.5, from.width / to.width || 1);
  const own = getComputedStyle(holder).transform.replace("none", "");
  const transform = `${shift(to, from)} ${own} scale(${scale})`;
  holder.animate([{ transform, visibility: "hidden", offset: 0 }], timing(order));
}

const shift = (from, to) => `translate(${to.x - from.x}px, ${to.y - from.y}px)`;

function fly(ghost, from, to, order) {
  ghost.classList.add("ghost");
  ghost.setAttribute("aria-hidden", "true");
  ghost.style.cssText = `--card: ${from.width}px; left: ${from.x}px; top: ${from.y}px`;
  document.body.append(ghost);
  const end = { transform: `${shift(from, to)} scale(0.5)`, opacity: 0.2 };
  ghost.animate([end], timing(order)).onfinish = () => ghost.remove();
}
