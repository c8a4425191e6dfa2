// The footer holds the viewer's own cards, and the buttons beside them.

import { card, nameOf, sentence } from "./cards.js";
import { control } from "./controls.js";
import { $, element, setVariables, sync } from "./dom.js";
import { allowDragging, reviewDrag } from "./drag.js";
import { keyOf } from "./frames.js";
import { showOptions } from "./menus.js";
import { perform } from "./requests.js";
import { text } from "./texts.js";

// A finger needs this much of a card to hit, and more than this share is not worth showing.
const NARROWEST_PX = 27;
const WIDEST_SHARE = 0.82;
const MOST_AT_FULL_SIZE = 16;
const MOST_MOVES_BESIDE_PROMPT = 2;

let frame;
let picked = null;

const heldAs = (name) => frame.hand?.find((held) => held.card === name);

export function showHand(next) {
  const hasMovedOn = frame?.move_prefix !== next.move_prefix;
  if (frame?.table !== next.table) picked = null;
  frame = next;
  const hand = frame.hand ?? [];
  const { targets = [], question } = heldAs(picked) ?? {};
  if (!targets.length) picked = null;
  const focused = document.activeElement;
  const hadFocus = $("footer").contains(focused);
  const nodes = sync($("#hand"), hand, slot, (held) => held.card + held.face.rank);
  for (const [index, node] of nodes.entries()) update(node, hand[index]);
  fan(
    nodes,
    hand.some((held) => held.hint),
  );
  $("#hand").classList.toggle("on-turn", Boolean(frame.turn) || hand.some((held) => held.move));
  // The footer keeps its height in an ending, or the felt would jump as the last card lands.
  if (!frame.isEnding) document.body.classList.toggle("empty-handed", hand.length === 0);
  document.body.classList.toggle("picking", Boolean(picked));
  sync($("#question"), picked ? [question] : [], sentence);
  markTargets(targets);
  $("#bar").classList.toggle("many-moves", !picked && needsOwnLine(frame.controls ?? []));
  const controls = sync(
    $("#controls"),
    picked ? [...targets, wayBack()] : usualControls(),
    (each) => control(each),
  );
  reviewDrag(hasMovedOn);
  if (hadFocus && document.activeElement !== focused) {
    // The focus never goes to another move, which the next press of the key would make.
    const same = [...nodes, ...controls].find((node) => node.aim === focused.aim);
    (same ?? $("#hand")).focus({ preventScroll: true });
  }
}

function needsOwnLine(controls) {
  const moves = controls.filter(({ move }) => move).length;
  return moves > (controls.some(({ name }) => name === "adjust") ? 0 : MOST_MOVES_BESIDE_PROMPT);
}

const wayBack = () => ({ label: text("page-back"), minor: true, onTap: () => pick(null) });

function usualControls() {
  const options = { label: text("page-options"), name: "options", minor: true, onTap: showOptions };
  const all = [...(frame.controls ?? []), ...(frame.options ? [options] : [])];
  return frame.hand ? all : [...all.filter((c) => c.minor), ...all.filter((c) => !c.minor)];
}

// Returns the card on the felt that a target names, or the place that is marked for it.
function placeOf({ face, suit }) {
  if (face) return $(`#centre .pairs:not(.over) [data-face="${keyOf(face)}"]`);
  return suit ? null : $("#centre .aside");
}

function markTargets(targets) {
  for (const node of document.querySelectorAll("#centre .target")) {
    node.classList.remove("target");
    node.onclick = null;
  }
  for (const target of targets) {
    const node = placeOf(target);
    node?.classList.add("target");
    if (node) node.onclick = () => perform(node, target);
  }
}

function places(node) {
  const held = heldAs(node.dataset.card);
  if (!held?.move) return [];
  const anywhere = $("#centre :is(.pile, .pairs, .trick:not(.swept))") ?? $("#centre .layout");
  const ways = held.targets ?? (held.onto ? [{ face: held.onto, move: held.move }] : []);
  const marked = ways
    .map((way) => ({ node: placeOf(way), land: () => perform(node, way) }))
    .filter((place) => place.node);
  return marked.length ? marked : [{ node: anywhere, land: () => play(node) }];
}

function play(node) {
  const held = heldAs(node.dataset.card);
  pick(held.targets && picked !== held.card ? held.card : null);
  // A card that may not be played is sent all the same, and the server says why not.
  return held.targets || perform(node, { move: held.move ?? held.card });
}

function slot({ card: name, face }) {
  const node = element("button", "held", card(face), element("span", "hint"));
  node.dataset.card = node.aim = name;
  node.onclick = () => node.wasCarried || play(node);
  return node;
}

function pick(name) {
  if (name === picked) return;
  const putBack = picked && $("#hand .picked");
  picked = name;
  showHand(frame);
  (name ? $("#controls button") : putBack)?.focus({ preventScroll: true });
}

function update(node, { card: name, face, move, mood, hint = "" }) {
  if (move) node.dataset.move = move;
  else delete node.dataset.move;
  const classes = {
    idle: !move,
    picked: name === picked,
    "of-trumps": face.suit && face.suit === (frame.centre?.trumps ?? frame.centre?.trump?.suit),
    carried: node.classList.contains("carried"),
  };
  node.className = ["held", mood, ...Object.keys(classes).filter((key) => classes[key])].join(" ");
  node.setAttribute("aria-label", `${nameOf(face)} ${hint}`.trim());
  node.setAttribute("aria-description", move ? text("page-playable") : "");
  if (mood === "chosen") node.setAttribute("aria-pressed", "true");
  else node.removeAttribute("aria-pressed");
  node.lastChild.textContent = hint.replace("→", "");
}

// Sizes are worked out here, not measured, so that a new card never slides in from a false start.
function fan(nodes, isHinted) {
  const [across, isShort] = [Math.min(innerWidth, 900), document.body.matches(".short")];
  const isMany = nodes.length > MOST_AT_FULL_SIZE;
  const wanted = isMany ? across * 0.08 : Math.min(across * 0.24, innerHeight * 0.128);
  const width = isShort ? 50 : Math.max(54, Math.min(124, wanted));
  const room = across - width - 40;
  const rows = Math.ceil(nodes.length / (1 + Math.floor(room / NARROWEST_PX))) || 1;
  const perRow = Math.ceil(nodes.length / rows);
  const step = Math.min(width * WIDEST_SHARE, room / Math.max(1, perRow - 1));
  const plainRowStep = isShort ? 0.72 : 0.8;
  const rowStep = isHinted ? 0.98 : plainRowStep;
  setVariables($("#hand"), { rows, card: `${width}px`, "row-step": `${width * rowStep}px` });
  $("#hand").classList.toggle("in-rows", rows > 1);
  nodes.forEach((node, index) => {
    const row = Math.floor(index / perRow);
    const offset = (index % perRow) - (Math.min(perRow, nodes.length - row * perRow) - 1) / 2;
    const bend = offset / Math.max(3, perRow / 2) / rows ** 2;
    setVariables(node, {
      x: `${offset * step}px`,
      row,
      tilt: `${bend * 11}deg`,
      droop: `${bend * bend * 14}px`,
    });
  });
}

allowDragging({ places, explain: play, onLift: () => pick(null) });

$("#centre").onclick = ({ target }) => {
  if (target.closest(".stock")) $('#controls [data-move="draw"]')?.click();
};

addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") pick(null);
  const neighbour = {
    ArrowLeft: target.previousElementSibling,
    ArrowRight: target.nextElementSibling,
  }[key];
  if (target.matches(".held, #controls *")) neighbour?.focus();
  else if (target.matches("#hand, body") && key.startsWith("Arrow"))
    ($("#hand [data-move]") ?? $(".held") ?? $("#controls button"))?.focus();
});
