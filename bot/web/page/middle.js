// What lies in the middle of the felt.

import { back, card, suitSign } from "./cards.js";
import { $, element, setVariables, sync } from "./dom.js";

const PILE_DEPTH = 4;
// Cards that were on top earlier in this round, kept only so that the pile looks like one.
let earlier = [];

const LAYOUTS = {
  Pile: ({ top, called, called_name, owed }, frame) => [
    stock(frame.stock),
    pile(top, owed > 0 && element("span", "chip owed", `+${owed}`)),
    called && element("span", "called", suitSign(called, "pip"), called_name),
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
  Spread: ({ rows, more }) => [
    ...rows.map((row) =>
      setVariables(element("div", "spread", ...row.map(card)), { count: row.length }),
    ),
    more > 0 && element("span", "chip", `+${more}`),
  ],
  Bout: ({ trump, has_stock, pairs }, frame) => [
    has_stock ? stock(frame.stock, trump) : element("span", "called", suitSign(trump.suit, "pip")),
    element(
      "div",
      "pairs",
      ...pairs.map((pair) => element("div", "pair", ...pair.filter(Boolean).map(card))),
    ),
  ],
};

export function showMiddle(frame, isNewDeal) {
  if (isNewDeal) earlier = [];
  const draw = ([middle]) =>
    element("div", `layout ${middle.type}`, ...LAYOUTS[middle.type](middle, frame));
  sync($("#middle"), frame.middle ? [[frame.middle, frame.stock, frame.round]] : [], draw);
}

function stock(count, trump) {
  const backs = Array.from({ length: Math.min(3, count - Boolean(trump)) }, back);
  const under = trump && element("span", "trump", card(trump));
  return element("div", "stock place", under, ...backs, element("span", "chip", String(count)));
}

function pile(top, note) {
  if (top && JSON.stringify(earlier.at(-1)?.face) !== JSON.stringify(top)) {
    earlier = [
      ...earlier.slice(1 - PILE_DEPTH),
      {
        face: top,
        tilt: earlier.at(-1)?.tilt > 0 ? -3 - Math.random() * 9 : 3 + Math.random() * 9,
      },
    ];
  }
  const cards = earlier.map(({ face, tilt }) => setVariables(card(face), { tilt: `${tilt}deg` }));
  for (const covered of cards.slice(0, -1)) covered.setAttribute("aria-hidden", "true");
  return element("div", "pile place", ...cards, note);
}
