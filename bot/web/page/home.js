// Home shows the viewer's tables, the ways to open one, and their results.

import { emblem, sentence } from "./cards.js";
import { control } from "./controls.js";
import { $, element, sync } from "./dom.js";
import { icon } from "./icons.js";
import { openPanel } from "./panel.js";
import { text } from "./texts.js";

export function showHome(home) {
  if (!home) return $("#home").replaceChildren();
  const { tables, with_friends: friends, with_computers: computers, results } = home;
  const parts = [
    [banner, friends.slice(0, 2).flatMap(({ faces }) => faces)],
    ...(tables.length ? [[heading, text("page-your-tables")]] : []),
    ...tables.map((table) => [tile, table]),
    [newGameTile, "page-with-friends", "invite", friends],
    [newGameTile, "page-with-computers", "computer", computers],
    ...results.map((section) => [resultsSection, section]),
  ];
  sync($("#home"), parts, ([draw, ...data]) => draw(...data));
}

const heading = (title) => element("h2", "", title);
const banner = (faces) =>
  element("div", "banner", element("h1", "", text("page-title")), emblem(faces));

function tile({ control: each, faces, lines }, picture = emblem(faces)) {
  const node = control(each, each.go && !each.minor ? "tile awaited" : "tile");
  const notes = lines.filter(Boolean).map((line) => sentence(line, "small"));
  const words = element("span", "words", element("b", "", each.label), ...notes);
  node.replaceChildren(picture, words, icon("onward"));
  return node;
}

function newGameTile(key, sign, games) {
  const onTap = () => openPanel(text("page-which-game"), () => games.map((game) => tile(game)));
  const picture = element("span", `sign ${sign}`, icon(sign));
  const node = tile(
    { control: { label: text(key), onTap }, lines: [text(`${key}-note`)] },
    picture,
  );
  node.classList.add("way");
  return node;
}

function resultsSection({ title, rows }) {
  const row = ([game, figures]) =>
    element("p", "", element("b", "", game), sentence(figures, "span"));
  return element(
    "section",
    "record",
    heading(`${text("page-results")} · ${title}`),
    ...rows.map(row),
  );
}
