// Cards travel. Each step is drawn at once, and these only show where things came from.

import { back, keyOf, suitSign } from "./cards.js";
import { $ } from "./dom.js";

const TRAVEL_MS = 360;
const STAGGER_MS = 60;
const MOST_DEALT = 12;
const SPARKS = 26;
const EASING = "cubic-bezier(.2, .8, .3, 1)";

let lastTaker;

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
const seatNode = (seat) => $(`[data-seat="${seat}"] .portrait`);

export function spotOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: node.offsetWidth };
}

// By card and by place, since a bout that was taken is in a hand and on the felt at once.
function survey() {
  const nodes = document.querySelectorAll("#centre [data-face], #hand [data-face]");
  const cards = [...nodes].map((node) => ({
    node,
    face: node.dataset.face,
    spot: spotOf(node),
    inHand: Boolean(node.closest("#hand")),
    stays: node.matches(".pile *, .trump *"),
  }));
  return new Map(cards.map((card) => [`${card.face} ${card.inHand}`, card]));
}

// Calls `draw`, and animates the difference that it makes.
export function travel(before, after, draw) {
  const isNew = before !== after;
  const events = (isNew && after.events) || [];
  const isMoving = before && after.centre && !(isNew && after.isFresh) && !isStill();
  const was = isMoving && survey();
  draw();
  if (isMoving) move(was, before, after, events);
  lastTaker = events.find(({ collects }) => collects)?.seat ?? lastTaker;
  if (isMoving && isNew && after.isVerdict) celebrate(after.ending.winners ?? []);
}

function move(was, before, after, events) {
  const isDeal = before !== after && after.isDeal;
  const isTrick = after.centre.type === "Spread";
  const stock = spotOf($(".stock") ?? $("#centre"));
  const seats = after.seats.map((_, n) =>
    seatNode(n)?.offsetParent ? spotOf(seatNode(n)) : stock,
  );
  const now = survey();
  const heap = $(".discards") ? spotOf($(".discards")) : stock;
  // A trick stays on the felt though its taker has it already, and leaves when the next is laid.
  const isCleared = isDeal || (isTrick && before.stamp !== after.stamp);
  const isGone = ([place, { face, inHand, stays }]) =>
    !(inHand || stays) && (isCleared || !(now.has(place) || now.has(`${face} true`)));
  const swept = isDeal ? [] : [...was].filter(isGone).map(([, card]) => card);
  if (isCleared) was.clear();

  const arrivals = [];
  let dealt = 0;
  for (const [place, card] of now) {
    const old = was.get(place) ?? was.get(`${card.face} ${!card.inHand}`);
    const laying = events.findIndex(({ face }) => face && keyOf(face) === card.face);
    const giver = isTrick ? card.node.parentNode.dataset.from : events[laying]?.seat;
    if (old && (was.has(place) ? !card.inHand && hasMoved(old.spot, card.spot) : true))
      arrivals.push([card, old.spot, 0]);
    else if (!old && !card.inHand && !isTrick) arrivals.push([card, seats[giver] ?? stock, laying]);
    else if (!old) arrivals.push([card, (!card.inHand && seats[giver]) || stock, dealt++]);
  }
  for (const start of arrivals.map((each) => arrival(...each))) start();

  const taker = isTrick || before.centre?.over === "taken" ? lastTaker : after.taker;
  for (const [n, { node, spot }] of swept.entries())
    fly(node.cloneNode(true), spot, seats[taker] ?? heap, n / 2);
  if (isTrick && !isDeal) return;
  after.seats.forEach(({ cards }, seat) => {
    if (seat === after.taker || (seat === after.seat && after.hand)) return;
    const gain = cards - (isDeal ? 0 : before.seats[seat].cards);
    for (let n = 0; n < Math.min(6, MOST_DEALT / seats.length, gain); n++)
      fly(back(), { ...stock, width: 44 }, seats[seat], n + swept.length / 2);
  });
}

const hasMoved = (from, to) => Math.hypot(from.x - to.x, from.y - to.y, from.width - to.width) > 2;
const shift = (from, to) => `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
const timing = (order) => ({
  duration: TRAVEL_MS,
  delay: Math.max(0, Math.min(order, 9)) * STAGGER_MS,
  easing: EASING,
  fill: "backwards",
});

// All is measured before any animation starts, or each would make the page be laid out again.
function arrival({ node, spot }, from, order) {
  const holder = node.closest(".held, .laid") ?? node;
  const scale = Math.min(1.8, from.width / spot.width || 1);
  const own = getComputedStyle(holder).transform.replace("none", "");
  const transform = `${shift(spot, from)} ${own} scale(${scale})`;
  const unseen =
    order > 0
      ? [
          { opacity: 0, offset: 0 },
          { opacity: 1, offset: 0.01 },
        ]
      : [];
  return () => holder.animate([{ transform, offset: 0 }, ...unseen], timing(order));
}

function launch(ghost, { x, y, width }, keyframes, when) {
  ghost.classList.add("ghost");
  ghost.style.cssText = `--card: ${width}px; left: ${x}px; top: ${y}px`;
  $("#air").append(ghost);
  ghost.animate(keyframes, when).onfinish = () => ghost.remove();
}

function fly(ghost, from, to, order) {
  const transform = `${shift(from, to)} scale(${Math.min(1, 30 / from.width)})`;
  launch(
    ghost,
    from,
    [
      { opacity: 1, offset: 0.7 },
      { transform, opacity: 0 },
    ],
    timing(order),
  );
}

function celebrate(winners) {
  const spots = winners.map(seatNode).filter(Boolean).map(spotOf);
  for (let n = 0; n < SPARKS && spots.length; n++) {
    const [angle, reach] = [(n / SPARKS) * 2 * Math.PI, 70 + 110 * Math.random()];
    const at = (share, fall) =>
      `translate(${Math.cos(angle) * reach * share}px, ${Math.sin(angle) * reach * share + fall}px)
      rotate(${share * 40 * n}deg)`;
    const keyframes = [
      { transform: at(0.8, 0), opacity: 1, offset: 0.5 },
      { transform: at(1, 50), opacity: 0 },
    ];
    const spark = suitSign("SHCD"[n % 4], "spark");
    launch(spark, spots[n % spots.length], keyframes, { duration: 1400, easing: "ease-out" });
  }
}
