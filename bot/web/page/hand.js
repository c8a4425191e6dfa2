// The viewer's own cards, and the buttons beside them.

import { card, keyOf, nameOf, sentence, suitSign } from "./cards.js";
import { $, element, setVariables, sync } from "./dom.js";
import { text } from "./texts.js";

// The least of a card that a finger can be expected to hit, and the most worth showing.
const NARROWEST_PX = 27;
const WIDEST_SHARE = 0.82;
const MOST_AT_FULL_SIZE = 16;

let frame, perform;
let picked = null;

export function showHand(newFrame, onAction) {
  [frame, perform] = [newFrame, onAction];
  const hand = frame.hand ?? [];
  const { targets, question } = hand.find((held) => held.card === picked) ?? {};
  if (!targets) picked = null;
  const focused = document.activeElement;
  const hadFocus = $("footer").contains(focused);
  const nodes = sync($("#hand"), hand, slot, (held) => held.card + held.face.rank);
  for (const [index, node] of nodes.entries()) update(node, hand[index]);
  $("#hand").classList.toggle("many", hand.length > MOST_AT_FULL_SIZE);
  $("#hand").classList.toggle(
    "hinted",
    hand.some((held) => held.hint),
  );
  document.body.classList.toggle("empty-handed", hand.length === 0);
  fan(nodes);
  document.body.classList.toggle("picking", Boolean(targets));
  sync($("#question"), question ? [question] : [], sentence);
  for (const node of document.querySelectorAll("#centre .pairs:not(.over) [data-face]")) {
    const target = targets?.find(({ face }) => face && keyOf(face) === node.dataset.face);
    node.classList.toggle("target", Boolean(target));
    node.onclick = target && (() => perform(node, target));
  }
  $("#hand").classList.toggle("on-turn", Boolean(frame.turn) || hand.some((held) => held.move));
  const back = { label: text("page-back"), minor: true };
  const controls = sync(
    $("#controls"),
    targets ? [...targets, back] : (frame.controls ?? []),
    control,
  );
  if (hadFocus && document.activeElement !== focused) {
    // Never to another move, which the next press of the key would make.
    const same = [...nodes, ...controls].find((node) => node.aim === focused.aim);
    (same ?? $("#hand")).focus({ preventScroll: true });
  }
}

function slot({ card: name, face }) {
  const node = element("button", "held", card(face), element("span", "hint"));
  node.dataset.card = node.aim = name;
  node.onclick = () => {
    const held = frame.hand.find((each) => each.card === name);
    pick(held.targets && picked !== name ? name : null);
    // A card that may not be played is sent all the same, and the server says why not.
    if (!held.targets) perform(node, { move: held.move ?? name });
  };
  return node;
}

function pick(name) {
  const putBack = picked && $("#hand .picked");
  picked = name;
  showHand(frame, perform);
  (name ? $("#controls button") : putBack)?.focus({ preventScroll: true });
}

function update(node, { card: name, face, move, mood, hint = "" }) {
  if (move) node.dataset.move = move;
  else delete node.dataset.move;
  node.className = `held ${mood ?? ""}${name === picked ? " picked" : ""}`;
  node.setAttribute("aria-label", `${nameOf(face)} ${hint}`.trim());
  node.classList.toggle("idle", !move);
  node.classList.toggle("of-trumps", Boolean(face.suit) && face.suit === frame.centre?.trump?.suit);
  node.setAttribute("aria-description", move ? text("page-playable") : "");
  node.lastChild.textContent = hint.replace("→", "");
}

function fan(nodes) {
  const width = nodes[0]?.offsetWidth ?? 0;
  const room = $("#hand").clientWidth - width - 40;
  const rows = Math.ceil(nodes.length / (1 + Math.floor(room / NARROWEST_PX)));
  const perRow = Math.ceil(nodes.length / rows);
  const step = Math.min(width * WIDEST_SHARE, room / Math.max(1, perRow - 1));
  setVariables($("#hand"), { rows });
  nodes.forEach((node, index) => {
    const row = Math.floor(index / perRow);
    const offset = (index % perRow) - (Math.min(perRow, nodes.length - row * perRow) - 1) / 2;
    const bend = offset / Math.max(3, perRow / 2) / rows;
    setVariables(node, {
      x: `${offset * step}px`,
      row,
      tilt: `${bend * 11}deg`,
      droop: `${bend * bend * 14}px`,
    });
  });
}

function control({ label, data, move, minor, offered = true }) {
  const suit = move?.match(/>([SHDC])$/)?.[1];
  const node = element(
    "button",
    `control${minor ? " minor" : ""}${offered ? "" : " idle"}`,
    suit ? suitSign(suit, "pip") : sentence(label, "span"),
  );
  if (suit) node.setAttribute("aria-label", text(`page-suit-${suit.toLowerCase()}`));
  node.aim = data || move || label;
  if (data) node.dataset.verb = data.split(":")[0];
  if (move && offered) node.dataset.move = move;
  node.onclick = () => (data || move ? perform(node, { data, move }) : pick(null));
  return node;
}

$("#centre").onclick = ({ target }) => {
  if (target.closest(".stock")) $('#controls [data-move="draw"]')?.click();
};

addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && picked) pick(null);
  const neighbour = {
    ArrowLeft: target.previousElementSibling,
    ArrowRight: target.nextElementSibling,
  }[key];
  if (target.matches(".held, #controls *")) neighbour?.focus();
  else if (target === $("#hand") && key.startsWith("Arrow"))
    ($("#hand [data-move]") ?? $(".held") ?? $("#controls button"))?.focus();
});
