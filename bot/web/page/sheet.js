// The paper on the felt: a lobby's terms, a round's result, or the standings.

import { sentence } from "./cards.js";
import { $, element, sync } from "./dom.js";
import { text } from "./texts.js";

const SECONDS_TO_READ = 6;
const SECONDS_A_LINE = 1;
let lastKey, timer;

export function showSheet({ sheet, phase }, isFirstFrame) {
  if (sheet && !sheet.key) {
    clearTimeout(timer);
    timer = null;
    draw(sheet, phase);
  } else if (sheet && sheet.key !== lastKey && !isFirstFrame) {
    // A round's result stays although play has gone on behind it.
    clearTimeout(timer);
    const lines = sheet.notes.length + (sheet.rows?.length ?? 0);
    timer = setTimeout(hide, 1000 * (SECONDS_TO_READ + SECONDS_A_LINE * lines));
    draw(sheet, "round");
  } else if (!timer) hide();
  lastKey = sheet?.key ?? lastKey;
}

export function hide() {
  clearTimeout(timer);
  timer = null;
  $("#sheet").hidden = true;
}

function draw(sheet, kind = "") {
  Object.assign($("#sheet"), { hidden: false, className: kind });
  sync($("#sheet"), [sheet], ({ title, key, last_round: last }) => {
    const close = Object.assign(element("button", "control", text("page-ok")), { onclick: hide });
    const earlier = last ? [element("h3", "", last.title), ...body(last)] : [];
    return element(
      "div",
      "paper",
      element("div", "heading", element("h2", "", title), key && close),
      element("div", "scroll", ...(key ? body(sheet).reverse() : body(sheet)), ...earlier),
    );
  });
}

function body({ notes = [], rows = [] }) {
  const row = (cells) => element("tr", "", ...cells.map((cell) => sentence(cell, "td")));
  const table = rows.length > 0 && element("table", "", ...rows.map(row));
  return [table, element("div", "", ...notes.map((note) => sentence(note)))];
}
