// The players, clockwise round the felt from the viewer's own seat.

import { back, sentence } from "./cards.js";
import { serverNow } from "./connection.js";
import { $, element, setVariables, sync } from "./dom.js";

const MOST_ROUND_A_PHONE = 8;
const ROOM_FOR_ALL = "(min-width: 760px) and (min-height: 700px)";
const LOWEST_FELT_PX = 260;
const BACKS_SHOWN = 5;
let clock;

export function showSeats(frame) {
  const seats = (frame.seats ?? []).map((sitter, index) => ({ ...sitter, index }));
  const own = seats.splice(frame.seat ?? seats.length, 1);
  const others = [...seats.slice(frame.seat ?? 0), ...seats.slice(0, frame.seat ?? 0)];
  const isCrowded =
    (others.length > MOST_ROUND_A_PHONE && !matchMedia(ROOM_FOR_ALL).matches) ||
    ($("#felt").clientHeight < LOWEST_FELT_PX && others.length > 0);
  const aside = isCrowded ? 0 : Math.min(3, Math.floor(others.length / 3));
  $("#felt").classList.toggle("crowded", isCrowded);
  $("#felt").classList.toggle("flanked", aside > 1);
  sync($("#left"), others.slice(0, aside), seat);
  sync($("#top"), others.slice(aside, others.length - aside), seat);
  sync($("#right"), others.slice(others.length - aside), seat);
  sync($("#own"), own, seat);
  const awaited = $("#top .awaited");
  if (awaited) $("#top").scrollTop = awaited.offsetTop - $("#top").offsetTop;
  clock = frame.clock;
  tick();
}

export const hueOf = (index) => (index * 67 + 205) % 360;

export function avatar({ name, robot }) {
  const initial = robot ? "🤖" : ([...name.replace(/^\P{L}+/u, "")][0] ?? "?").toUpperCase();
  return element("span", "avatar", initial);
}

function seat({ index, name, marks, cards, score, badge, summary, robot, awaited, out }) {
  const backs = Array.from({ length: Math.min(BACKS_SHOWN, cards ?? 0) }, (_, position) =>
    setVariables(back(), {
      tilt: `${(position - (Math.min(BACKS_SHOWN, cards) - 1) / 2) * 17}deg`,
    }),
  );
  const portrait = element(
    "span",
    "portrait",
    element("span", "backs", ...backs),
    avatar({ name, robot }),
    cards > 0 && element("span", "chip count", String(cards)),
    marks && element("span", "marks", marks),
    badge && element("span", "badge", sentence(badge, "span")),
  );
  const label = element(
    "span",
    "label",
    element("bdi", "name", name.replace(/^🤖\s*/u, "")),
    score && element("span", "score", score),
  );
  for (const part of [portrait, label]) part.setAttribute("aria-hidden", "true");
  const spoken = element("span", "unseen", [name, marks, summary].filter(Boolean).join(", "));
  const node = element(
    "li",
    `seat${awaited ? " awaited" : ""}${out ? " out" : ""}`,
    portrait,
    label,
    spoken,
  );
  node.dataset.seat = index;
  return setVariables(node, { hue: hueOf(index) });
}

function tick() {
  const [from, to] = clock ?? [];
  const left = Math.max(0, to - serverNow());
  setVariables($("#felt").parentNode, {
    "time-left": clock ? Math.min(1, left / Math.max(1, to - from)) : 1,
  });
  const [minutes, seconds] = [Math.floor(left / 60), Math.floor(left % 60)];
  const padded = (number) => String(number).padStart(2, "0");
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes % 60)}`;
  $("#clock").textContent = clock ? `${front}:${padded(seconds)}` : "";
  $("#clock").classList.toggle("urgent", left < 10);
}

setInterval(tick, 500);
