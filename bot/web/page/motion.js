// Each step is drawn at once. These animations only show where its cards came from and went to.

import { back, cardPicture, suitSign } from "./cards.js";
import { $ } from "./dom.js";
import { keyOf } from "./frames.js";
import { entersCentre, leavesCentre } from "./steps.js";

const TRAVEL_MS = 360;
const STAGGER_MS = 60;
const MOST_IN_FLIGHT = 12;
const MOST_TO_ONE_SEAT = 6;
const FLYING_CARD_PX = 44;
const SPARKS = 26;
const EASING = "cubic-bezier(.2, .8, .3, 1)";

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
const seatNode = (seat) => $(`[data-seat="${seat}"] .portrait`);

export function spotOf(node) {
  const { x, y, width, height } = node.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width: node.offsetWidth };
}

// The key has the card and its place, since a trick that was taken is in a hand and on the felt.
function cardsInSight() {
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

// Calls `draw`, and animates the step from `before` to `after`. They are the same in a redraw.
export function travel(before, after, draw) {
  const isNew = before !== after;
  const isMoving = before && after.centre && !(isNew && after.isFresh) && !isStill();
  const was = isMoving && cardsInSight();
  draw();
  if (!isMoving) return;
  move(was, isNew ? after : { ...after, movements: [], isDeal: false, isWholeTrick: false });
  if (isNew && after.isVerdict) celebrate(after.ending.winners ?? []);
}

function move(was, step) {
  const [now, spots] = [cardsInSight(), spotsOfPlaces(step)];
  const isCleared = step.isDeal || step.isWholeTrick;
  const isGone = ([key, { face, inHand, stays }]) =>
    !(inHand || stays) && (isCleared || !(now.has(key) || now.has(`${face} true`)));
  const gone = step.isDeal ? [] : [...was].filter(isGone).map(([, card]) => card);
  for (const start of arrivals(isCleared ? new Map() : was, now, step, spots)) start();
  for (const [n, { node, spot }] of gone.entries())
    fly(node.cloneNode(true), spot, spots[step.clearedTo], n / 2);
  flyOutOfSight(step, spots, gone.length / 2);
}

// Returns where each end of a movement is on the screen.
function spotsOfPlaces({ seats }) {
  const stock = spotOf($(".stock") ?? $("#centre"));
  const spotOrStock = (node) => (node?.offsetParent ? spotOf(node) : stock);
  const ofSeats = seats.map((_, seat) => spotOrStock(seatNode(seat)));
  return { ...ofSeats, stock, discards: spotOrStock($(".discards")) };
}

// Returns a function for each card in sight that has moved, which starts its animation.
function arrivals(was, now, { movements, seat }, spots) {
  const gained = movements.find((each) => each.destination === seat && !leavesCentre(each));
  const laid = movements.filter(entersCentre);
  let dealt = 0;
  return [...now].flatMap(([key, card]) => {
    const same = was.get(key);
    if (same)
      return card.inHand || !hasMoved(same.spot, card.spot) ? [] : arrival(card, same.spot, 0);
    const elsewhere = was.get(`${card.face} ${!card.inHand}`);
    if (elsewhere) return arrival(card, elsewhere.spot, 0);
    if (card.inHand) return arrival(card, spots[gained?.source ?? "stock"], dealt++);
    // A layout may say who laid a card, which tells twins from a double pack apart.
    const owner = card.node.parentNode.dataset.from;
    if (owner) return arrival(card, spots[owner], dealt++);
    const order = laid.findIndex(({ faces = [] }) => faces.map(keyOf).includes(card.face));
    return arrival(card, spots[laid[order]?.source ?? "stock"], order);
  });
}

// Cards that end up neither in the centre nor in the viewer's hand are seen only as they fly.
function flyOutOfSight({ isDeal, movements, seats, seat, hand }, spots, firstOrder) {
  const deal = seats.map(({ cards }, to) => ({ source: "stock", destination: to, count: cards }));
  const most = Math.min(MOST_TO_ONE_SEAT, MOST_IN_FLIGHT / seats.length);
  for (const movement of isDeal ? deal : movements) {
    const { source, destination, count, faces = [] } = movement;
    if (entersCentre(movement) || leavesCentre(movement) || (hand && destination === seat))
      continue;
    const from = { ...spots[source], width: FLYING_CARD_PX };
    for (let n = 0; n < Math.min(most, count); n++)
      fly(faces[n] ? cardPicture(faces[n]) : back(), from, spots[destination], firstOrder + n);
  }
}

const hasMoved = (from, to) => Math.hypot(from.x - to.x, from.y - to.y, from.width - to.width) > 2;
const shift = (from, to) => `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
const timing = (order) => ({
  duration: TRAVEL_MS,
  delay: Math.max(0, Math.min(order, 9)) * STAGGER_MS,
  easing: EASING,
  fill: "backwards",
});

// Everything is measured before any animation starts, or each would make the page be laid out again.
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
