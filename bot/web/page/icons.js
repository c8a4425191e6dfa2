// One set of icons, drawn with one pen on a grid of 24. They take the text's colour and size.

import { drawing } from "./dom.js";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const PERSON = `${ring(9, 8, 3.5)}M2.5 20c0-7 13-7 13 0`;
const SPEAKER = "M3 9.5h3.5L11 5v14l-4.5-4.5H3z";

const PATHS = {
  home: "M3 11.5 12 3.5l9 8M5.5 10v10H10v-5.5h4V20h4.5V10",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  close: "M6 6l12 12M18 6 6 18",
  help: `${ring(12, 12, 9.5)}M9.2 9.5c0-3.6 5.6-3.6 5.6 0 0 2-2.8 2-2.8 4M12 17v.1`,
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  invite: "M21 3.5 3 10.5l7 3.5 3.5 7zM21 3.5 10 14",
  join: `${PERSON}M19 8v6M16 11h6`,
  leave: "M10 4H4.5v16H10M10 12h11M17 8l4 4-4 4",
  computer: `M7 8h10q3 0 3 3v6q0 3-3 3H7q-3 0-3-3v-6q0-3 3-3M12 8V5${ring(12, 4, 1)}M9 13v2M15 13v2M1.5 13v2M22.5 13v2`,
  options: `M3 7h9M17 7h4M3 17h4M12 17h9${ring(14.5, 7, 2.5)}${ring(9.5, 17, 2.5)}`,
  start: "M7 4.5v15L19.5 12z",
  rules: "M12 6.5C10 4.5 6 4.3 3 5v13.5c3-.7 7-.5 9 1.5 2-2 6-2.2 9-1.5V5c-3-.7-7-.5-9 1.5V20",
  break: "M4 10h13v5q0 5-5 5H9q-5 0-5-5zM17 11.5h1.5a2.7 2.7 0 0 1 0 5.4h-2M8 3.5v3M13 3.5v3",
  stop: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  rematch: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
  host: "M5 18.5 3 7.5l5.5 4L12 5l3.5 6.5 5.5-4-2 11z",
  sleep: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7.5 7.5 0 0 0 20 14.5z",
  bell: "M4.5 17.5C6 15.5 6 14 6 10a6 6 0 0 1 12 0c0 4 0 5.5 1.5 7.5zM10 21h4",
  swap: "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
  cards:
    "M11.5 3.5h8Q21 3.5 21 5v12q0 1.5-1.5 1.5h-8Q10 18.5 10 17V5q0-1.5 1.5-1.5M6.5 6l-3 .8Q2 7.3 2.4 8.7l3 11q.4 1.4 1.9 1",
  attack: "M20.5 3.5 20 8l-9.5 8.5-3-3L16 4zM5 11.5l7.5 7.5M8.5 15.5 4 20",
  defend: "M12 3c2.5 1.7 5 2.4 8 2.5 0 8-2 12.5-8 15.5C6 18 4 13.5 4 5.5c3-.1 5.5-.8 8-2.5z",
  declarer: "M6 21V4h13l-3 4.5 3 4.5H6",
  done: "M4.5 12.5l5 5 10-11",
  results: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5q0 5 4 5.5M17 6h3.5q0 5-4 5.5M12 14v6M8 20h8",
  sound: `${SPEAKER}M15 9q2 3 0 6M18.5 6q4.5 6 0 12`,
  fewer: `${ring(12, 12, 9)}M8 12h8`,
  kick: `${PERSON}M17 8.5l5 5M22 8.5l-5 5`,
  link: "M10 14a4.5 4.5 0 0 0 6.5 0l3-3a4.6 4.6 0 0 0-6.5-6.5l-1 1M14 10a4.5 4.5 0 0 0-6.5 0l-3 3a4.6 4.6 0 0 0 6.5 6.5l1-1",
  auto: "M4 6v12l8-6zM13 6v12l8-6z",
  pause: "M8.5 5v14M15.5 5v14",
  onward: "M9.5 5l7 7-7 7",
};

// By the names that the server gives to actions and to players' marks.
const ALIASES = {
  "add-computer": "computer",
  "remove-computer": "fewer",
  "change-sides": "swap",
  "new-link": "link",
  "new-game": "cards",
  "another-game": "cards",
  "im-in": "join",
  "let-back": "join",
  redeal: "rematch",
  "how-cards-lay": "cards",
  "same-deal": "rematch",
  "no-more": "done",
  "no-tips": "hint",
  awake: "bell",
  "im-back": "start",
  resume: "start",
  arrive: "bell",
  call: "bell",
  remind: "bell",
  finish: "stop",
  explain: "help",
  asleep: "sleep",
  away: "computer",
  left: "leave",
};

export function icon(name) {
  const d = PATHS[ALIASES[name] ?? name];
  if (!d) return null;
  const frame = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return drawing("svg", frame, drawing("path", { d }));
}
