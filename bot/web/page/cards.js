// These draw cards, alone or named in a sentence.

import { element, symbol } from "./dom.js";
import { keyOf } from "./frames.js";
import { icon } from "./icons.js";
import { text } from "./texts.js";

export const suitSign = (suit, className) =>
  symbol(`suit-${suit ?? "joker"}`, `${className} suit-${suit}`);

export function nameOf({ rank, suit }) {
  return suit ? `${rank}, ${text(`page-suit-${suit.toLowerCase()}`)}` : text("page-joker");
}

const SIDES = ["🔷", "🟠"];
function sideMark(side) {
  const node = element("span", `side team-${side}`);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", text(`page-mark-team-${side}`));
  return node;
}

// A card named in a sentence gets a white ground, since a black suit is lost on felt.
export function sentence(line, tag = "p") {
  const parts = line.split(/((?:10|[\p{L}\d])?[♠♥♦♣]\uFE0F|[🤖🚪💥🔷🟠])/u);
  const mention = (part) => {
    if (part === "🤖") return icon("computer");
    if (part === "🚪") return icon("leave");
    if (part === "💥") return symbol("cap", "small-cap");
    if (SIDES.includes(part)) return sideMark(SIDES.indexOf(part));
    const suit = "SHDC"["♠♥♦♣".indexOf(part[part.length - 2])];
    const spoken = element("span", "unseen", ` ${text(`page-suit-${suit.toLowerCase()}`)}`);
    return element(
      "span",
      `mention suit-${suit}`,
      part.slice(0, -2),
      suitSign(suit, "pip"),
      spoken,
    );
  };
  return element(tag, "", ...parts.map((part, index) => (index % 2 ? mention(part) : part)));
}

export function back() {
  return element("span", "card back");
}

// A card that is only a picture neither travels nor can be aimed at.
export function cardPicture(face) {
  const node = card(face);
  delete node.dataset.face;
  return node;
}

export function emblem(faces) {
  const node = element("span", "fan", ...faces.map(cardPicture));
  node.setAttribute("aria-hidden", "true");
  return node;
}

export function card(face) {
  if (!face) return back();
  const { rank, suit, court, wins } = face;
  const index = element("span", "index", suit && rank, suitSign(suit, "pip"));
  const picture = court ? symbol(`court-${court}`, "court") : suitSign(suit, "emblem");
  const node = element("span", `card suit-${suit}${wins ? " wins" : ""}`, index, picture);
  node.dataset.face = keyOf(face);
  node.setAttribute("role", "img");
  node.setAttribute("aria-label", nameOf(face));
  return node;
}
