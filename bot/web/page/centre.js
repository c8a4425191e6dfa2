// What lies in the middle of the felt.

import { back, card, suitSign } from "./cards.js";
import { $, element, setVariables, sync } from "./dom.js";
import { avatar, hueOf } from "./seats.js";
import { text } from "./texts.js";

const PILE_DEPTH = 4;
// Cards that were on top earlier in this round, kept only so that the pile looks like one.
let earlier = [];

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
  Spread: ({ rows, more }, { laid_by, seats }) => {
    const owners = [...(laid_by ?? [])];
    const row = (faces) =>
      setVariables(
        element("div", "spread", ...faces.map((face) => laid(face, owners.shift(), seats))),
        { count: faces.length, tallest: rows.length > 1 ? 26 : 46 },
      );
    return [...rows.map(row), more > 0 && element("span", "more", back(), `+${more}`)];
  },
  Bout: ({ trump, has_stock, pairs, over = "" }, frame) => [
    element(
      "div",
      "reserve",
      has_stock ? stock(frame.stock, trump) : reminder(trump),
      suitPill(trump.suit, text("page-trumps")),
    ),
    element(
      "div",
      over ? `pairs over ${over}` : "pairs",
      ...pairs.map((pair) => element("div", "pair", ...pair.filter(Boolean).map(card))),
    ),
  ],
};

export function showCentre(frame, isNewDeal) {
  if (isNewDeal) earlier = [];
  const draw = ([centre]) =>
    element("div", `layout ${centre.type}`, ...LAYOUTS[centre.type](centre, frame));
  sync(
    $("#centre"),
    frame.centre ? [[frame.centre, frame.stock, frame.round, frame.laid_by]] : [],
    draw,
  );
}

// What container queries would tell the styles, if every phone had them.
export function measureCentre() {
  const { clientWidth: width, clientHeight: height, classList } = $("#centre");
  setVariables($("#centre"), { w: `${width / 100}px`, h: `${height / 100}px` });
  classList.toggle("wide", width > 1.15 * height);
  classList.toggle("flat", width > 2.4 * height);
}

// The card itself is in someone's hand by now, so this one neither travels nor is a target.
function reminder(trump) {
  const node = card(trump);
  delete node.dataset.face;
  return element("span", "reminder", node);
}

const suitPill = (suit, label) => element("span", "called", suitSign(suit, "pip"), label);

function laid(face, seat, seats) {
  const owner = seats[seat] && setVariables(avatar(seats[seat]), { hue: hueOf(seat) });
  const node = element("div", "laid", card(face), owner);
  if (owner) node.dataset.from = seat;
  return node;
}

function stock(count, trump) {
  const backs = Array.from({ length: Math.min(3, count - Boolean(trump)) }, back);
  const under = trump && element("span", "trump", card(trump));
  return element("div", "stock place", under, ...backs, element("span", "chip", String(count)));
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
