// Drawing one card.

import { element, symbol } from "./dom.js";
import { text } from "./texts.js";

export const suitSign = (suit, className) => symbol(`suit-${suit ?? "joker"}`, `${className} suit-${suit}`);

export function nameOf({ rank, suit }) {
  return suit ? `${rank}, ${text(`page-suit-${suit.toLowerCase()}`)}` : text("page-joker");
}

export function back() {
  return element("span", "card back");
}

export function card(face) {
  if (!face) return back();
  const { rank, suit, court, wins } = face;
  const index = element("span", "index", suit && rank, suitSign(suit, "pip"));
  const picture = court ? symbol(`court-${court}`, "court") : suitSign(suit, "emblem");
  const node = element("span", `card suit-${suit}${wins ? " wins" : ""}`, index, picture);
  node.dataset.face = `${rank}${suit}`;
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", nameOf(face));
  return node;
}
