// The players sit clockwise round the felt from the viewer's own seat.

import { back, cardPicture, sentence } from "./cards.js";
import { $, element, setVariables, symbol, sync } from "./dom.js";
import { icon } from "./icons.js";
import { spotOf } from "./motion.js";
import { text } from "./texts.js";

const MOST_ROUND_A_PHONE = 8;
const MOST_IN_A_ROW = 4;
const ROOM_FOR_ALL = "(min-width: 760px) and (min-height: 700px)";
const LOWEST_FELT_PX = 260;
const BACKS_SHOWN = 5;
const LEFT_SHOWN = 12;
const TEAM_HUES = [212, 24];
const BUBBLE_MS = 1900;

export function showSeats(frame) {
  const { left = [], fools = [], winners = [] } = frame.ending ?? {};
  const fateOf = (index) => {
    if (fools.includes(index)) return "fool";
    return winners.includes(index) ? "winner" : "";
  };
  const seats = (frame.seats ?? []).map((player, index) => ({
    ...player,
    index,
    left: index === frame.seat && frame.hand?.length ? [] : left[index],
    fate: fateOf(index),
  }));
  const own = seats.splice(frame.seat ?? seats.length, 1);
  const others = [...seats.slice(frame.seat ?? 0), ...seats.slice(0, frame.seat ?? 0)];
  // A lobby's rules need the whole width, so there nobody sits at the sides.
  const isLobby = frame.phase === "lobby";
  const most = isLobby ? MOST_IN_A_ROW : MOST_ROUND_A_PHONE;
  const isCrowded =
    (others.length > most && !matchMedia(ROOM_FOR_ALL).matches) ||
    ($("#felt").clientHeight < LOWEST_FELT_PX && others.length > 0);
  const aside = isCrowded || isLobby ? 0 : Math.min(3, Math.floor(others.length / 3));
  $("#felt").classList.toggle("crowded", isCrowded);
  $("#felt").classList.toggle("turning-up", left.flat().length > 0);
  $("#felt").classList.toggle("roomy", others.length < 3);
  sync($("#left"), others.slice(0, aside), seat);
  sync($("#top"), others.slice(aside, others.length - aside), seat);
  sync($("#right"), others.slice(others.length - aside), seat);
  sync($("#own"), own, seat);
  const awaited = $("#top .awaited");
  if (awaited) $("#top").scrollTop = awaited.offsetTop - $("#top").offsetTop;
}

export function showBubbles({ events = [], isFresh, isDeal, phase }) {
  const isPast = isFresh || isDeal || phase === "finished";
  for (const node of isPast ? document.querySelectorAll(".bubble") : []) node.remove();
  for (const { seat, says } of events.filter((event) => event.says)) {
    const portrait = $(`[data-seat="${seat}"] .portrait`);
    if (!portrait?.offsetParent) continue;
    $(`.bubble[data-of="${seat}"]`)?.remove();
    const bubble = element("span", "bubble", sentence(says, "span"));
    bubble.dataset.of = seat;
    $("#air").append(bubble);
    const [{ x, y }, half] = [spotOf(portrait), bubble.offsetWidth / 2 + 4];
    const middle = Math.max(half, Math.min(innerWidth - half, x));
    const top = y - portrait.offsetHeight / 2;
    setVariables(bubble, { x: `${middle}px`, y: `${top}px`, tail: `${x - middle}px` });
    setTimeout(() => bubble.remove(), BUBBLE_MS);
  }
}

export const hueOf = (index, team) => TEAM_HUES[team] ?? (index * 67 + 205) % 360;

export function avatar({ name, robot }) {
  const initial = ([...name.replace(/^\P{L}+/u, "")][0] ?? "?").toUpperCase();
  return element("span", "avatar", robot ? icon("computer") : initial);
}

function seat(player) {
  const { index, name, marks = [], role, team, score, summary, awaited, out, fate } = player;
  const label = element(
    "span",
    "label",
    element("bdi", "name", name.replace(/^🤖\s*/u, "")),
    score && element("span", "score", score),
  );
  const drawn = [portrait(player), label];
  for (const part of drawn) part.setAttribute("aria-hidden", "true");
  const side = team === undefined ? "" : `team-${team}`;
  const words = [...marks, role, side, fate].filter(Boolean).map((key) => text(`page-mark-${key}`));
  const spoken = element("span", "unseen", [name, ...words, summary].filter(Boolean).join(", "));
  const classes = ["seat", awaited && "awaited", out && !fate && "out", side, fate].filter(Boolean);
  const node = element("li", classes.join(" "), ...drawn, spoken, turnedUp(player.left));
  node.classList.toggle("showing-left", player.left?.length > 0);
  node.dataset.seat = index;
  return setVariables(node, { hue: hueOf(index, team) });
}

function portrait(player) {
  const { marks = [], role, cards = 0, shows, left, fate } = player;
  const count = left?.length ? 0 : Math.min(BACKS_SHOWN, cards);
  const backs = Array.from({ length: count }, (_, position) =>
    setVariables(back(), { tilt: `${(position - (count - 1) / 2) * 17}deg` }),
  );
  const badge = fate === "winner" ? "results" : role;
  return element(
    "span",
    "portrait",
    element("span", "backs", ...backs),
    shows && element("span", "shows", cardPicture(shows)),
    avatar(player),
    cards > 0 && element("span", "chip count", String(cards)),
    marks.length > 0 && !fate && element("span", "marks", ...marks.map(icon)),
    badge && element("span", `badge ${badge}`, icon(badge)),
    fate === "fool" && symbol("cap", "cap"),
  );
}

function turnedUp(faces = []) {
  const more =
    faces.length > LEFT_SHOWN && element("span", "chip", `+${faces.length - LEFT_SHOWN}`);
  const cards = faces.slice(0, LEFT_SHOWN).map(cardPicture);
  return faces.length > 0 && element("span", "turned-up", ...cards, more);
}
