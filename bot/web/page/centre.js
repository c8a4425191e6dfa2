// The centre of the felt has a layout for each type in bot/wording/centre.py.

import { back, card, cardPicture, suitSign } from "./cards.js";
import { $, element, setVariables, sync } from "./dom.js";
import { icon } from "./icons.js";
import { avatar, hueOf } from "./seats.js";
import { text } from "./texts.js";

const PILE_DEPTH = 4;
// Cards that were on top earlier in this round are kept only so that the pile looks like one.
let earlier = [];
let earlierOf;
// A pair takes this much room, in widths of a card.
const PAIR = { width: 1.34, height: 1.68 };
const WIDEST_PX = 150;

const LAYOUTS = {
  Pile: ({ top, called, called_name, owed }, frame) => [
    stock(frame.stock),
    pile(
      top,
      called ? suitPill(called, called_name) : owed > 0 && element("span", "chip owed", `+${owed}`),
    ),
  ],
  RunningTotal: ({ top, total, limit }) => [
    pile(top),
    setVariables(
      element("div", "total", element("b", "", String(total)), element("small", "", `/ ${limit}`)),
      {
        share: Math.min(1, total / limit),
      },
    ),
  ],
  Spread: ({ rows: given, more }, { laid_by, seats }) => {
    const isLong = given.length === 1 && given[0].length > 4 && !$("#centre.wide");
    const rows = isLong ? [given[0].slice(0, 3), given[0].slice(3)] : given;
    const owners = [...(laid_by ?? [])];
    const row = (faces) =>
      setVariables(
        element("div", "spread", ...faces.map((face) => laid(face, owners.shift(), seats))),
        { count: faces.length, tallest: rows.length > 1 ? 26 : 46 },
      );
    return [...rows.map(row), more > 0 && element("span", "more", back(), `+${more}`)];
  },
  Bout: ({ trump, pairs, over = "" }, frame, aside) => [
    element(
      "div",
      "reserve",
      frame.stock ? stock(frame.stock, trump) : element("span", "reminder", cardPicture(trump)),
      suitPill(trump.suit, text("page-trumps")),
      element("span", "discards", ...backs(Math.ceil((frame.discards ?? 0) / 4))),
    ),
    element(
      "div",
      over && pairs.length ? `pairs over ${over}` : "pairs",
      ...pairs.map((pair) => element("div", "pair", ...pair.filter(Boolean).map(card))),
      aside && element("div", "pair", element("span", "aside", icon("swap"), aside)),
    ),
  ],
  Trick: (trick, { seats }) => [
    element(
      "div",
      "terms",
      trick.trumps && suitPill(trick.trumps, text("page-trumps")),
      trick.note && element("span", "note", trick.note),
    ),
    trick.widow.length > 0 && element("div", "widow", ...trick.widow.map(cardPicture)),
    (trick.faces.length > 0 || trick.widow.length === 0) && trickRow(trick, seats),
  ],
};

export function showCentre(frame, { hand = [] }) {
  const { centre, table, round } = frame;
  if (earlierOf !== `${table} ${round}`) [earlier, earlierOf] = [[], `${table} ${round}`];
  // A target that is neither a card nor a suit needs a place of its own.
  const aside = hand.flatMap((held) => held.targets ?? []).find((to) => !to.face && !to.suit);
  const draw = () =>
    element("div", `layout ${centre.type}`, ...LAYOUTS[centre.type](centre, frame, aside?.label));
  const key = [centre, frame.stock, round, frame.laid_by, frame.discards, aside?.label];
  sync($("#centre"), centre ? [key] : [], draw);
}

// This tells the styles what container queries would, if every phone had them.
export function measureCentre() {
  const { clientWidth: width, clientHeight: height, classList } = $("#centre");
  setVariables($("#centre"), { w: `${width / 100}px`, h: `${height / 100}px` });
  classList.toggle("wide", width > 1.5 * height);
  if ($(".pairs")) fitPairs($(".pairs"));
}

// The number of columns is whichever makes the cards largest, with room for at least two pairs.
function fitPairs(node) {
  const count = Math.max(2, node.childElementCount);
  const sizeIn = (columns) =>
    Math.min(
      (node.clientWidth - 2) / columns / PAIR.width,
      node.clientHeight / Math.ceil(count / columns) / PAIR.height,
    );
  const sizes = Array.from({ length: count }, (_, index) => sizeIn(index + 1));
  setVariables(node, { card: `${Math.floor(Math.min(WIDEST_PX, Math.max(...sizes)))}px` });
}

const backs = (count) => Array.from({ length: Math.min(3, count) }, back);
const suitPill = (suit, label) => element("span", "called", suitSign(suit, "pip"), label);

function laid(face, seat, seats) {
  const owner =
    seats[seat] && setVariables(avatar(seats[seat]), { hue: hueOf(seat, seats[seat].team) });
  const node = element("div", "laid", card(face), owner);
  if (owner) node.dataset.from = seat;
  return node;
}

// Once a trick is swept away, a small picture of it stays until the next card.
function trickRow({ faces, seats: owners, size, taker, isLying }, seats) {
  const isSwept = taker !== null && !isLying;
  const places = Array.from({ length: size }, (_, index) => {
    if (!faces[index]) return element("div", "played", element("span", "place"));
    const face = { ...faces[index], wins: owners[index] === taker };
    const name = element("bdi", "", seats[owners[index]].name.replace(/^🤖\s*/u, ""));
    const drawn = isSwept ? cardPicture(face) : card(face);
    return element("div", face.wins ? "played taker" : "played", drawn, name);
  });
  const row = element("div", `trick of-${size}${isSwept ? " swept" : ""}`, ...places);
  return setVariables(row, { size });
}

function stock(count, trump) {
  const under = trump && element("span", "trump", card(trump));
  return element(
    "div",
    "stock place",
    under,
    ...backs(count - Boolean(trump)),
    element("span", "chip", String(count)),
  );
}

function pile(top, note) {
  const last = earlier[earlier.length - 1];
  if (top && JSON.stringify(last?.face) !== JSON.stringify(top)) {
    earlier = [
      ...earlier.slice(1 - PILE_DEPTH),
      {
        face: top,
        tilt: last?.tilt > 0 ? -3 - Math.random() * 9 : 3 + Math.random() * 9,
      },
    ];
  }
  const cards = earlier.map(({ face, tilt }) => setVariables(card(face), { tilt: `${tilt}deg` }));
  for (const covered of cards.slice(0, -1)) covered.setAttribute("aria-hidden", "true");
  return element("div", "pile place", ...cards, note);
}
