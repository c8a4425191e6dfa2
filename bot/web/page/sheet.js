// A sheet of paper on the felt shows a lobby's settings, or a result beside the cards.

import { emblem, sentence } from "./cards.js";
import { $, element, sync } from "./dom.js";
import { isRematch } from "./frames.js";
import { icon } from "./icons.js";
import { text } from "./texts.js";

const SECONDS_TO_READ = 6;
const SECONDS_A_LINE = 1;
let result, resultKey, timer;
let source; // The result came with this step.
let isRead = false;

export function showSheet(step, before) {
  const { sheet, phase, table, isFresh } = step;
  if (source && source.table !== table && !isRematch(source, step)) {
    source = result = resultKey = null;
    $("#sheet").replaceChildren();
    hideSheet();
  }
  const isFinal = phase === "finished";
  const key = isFinal ? table : sheet?.key;
  sync($("#terms"), sheet && !key ? [sheet] : [], (settings) => paper(settings));
  if (key) {
    [source, result] = [step, sheet];
    sync($("#sheet"), [sheet], (each) => paper(each, closeButton()));
    $("#sheet").className = isFinal ? "final" : "round";
  }
  if (key && key !== resultKey) {
    [resultKey, isRead] = [key, false];
    setOpen(isFinal);
    if (!isFinal && !isFresh) openToRead();
  } else if (isRematch(before, step) && !isRead) {
    openToRead(); // Someone else has tapped Rematch.
  }
  $("#show-sheet").hidden = !result;
}

// The picture, and then the game's name and pitch, make way for the rules.
export function fitTerms() {
  const rules = $("#terms .scroll");
  $("#terms").className = "";
  for (const name of rules ? ["tight", "tighter"] : [])
    $("#terms").classList.toggle(name, rules.scrollHeight > rules.clientHeight);
}

export function hideSheet() {
  isRead = true;
  setOpen(false);
}

// Play goes on meanwhile, so the sheet makes way for the players again by itself.
function openToRead() {
  setOpen(true);
  const lines = (result.notes?.length ?? 0) + (result.rows?.length ?? 0);
  timer = setTimeout(hideSheet, 1000 * (SECONDS_TO_READ + SECONDS_A_LINE * lines));
}

function setOpen(isOpen) {
  clearTimeout(timer);
  $("#sheet").hidden = !isOpen;
  $("#felt").classList.toggle("reading", isOpen);
  $("#show-sheet").setAttribute("aria-expanded", isOpen);
}

function closeButton() {
  const node = Object.assign(element("button", "close", icon("close")), { onclick: hideSheet });
  node.setAttribute("aria-label", text("page-see-table"));
  return node;
}

function paper(sheet, close) {
  const { title, key, faces, last_round: last } = sheet;
  const earlier = last ? [element("h3", "", last.title), ...body(last)] : [];
  return element(
    "div",
    "paper",
    faces && emblem(faces),
    element("div", "heading", sentence(title, "h2"), close),
    element("div", "scroll", ...(key ? body(sheet).reverse() : body(sheet)), ...earlier),
  );
}

$("#show-sheet").onclick = () => ($("#sheet").hidden ? setOpen(true) : hideSheet());

function body({ notes = [], rows = [] }) {
  const row = (cells) => element("tr", "", ...cells.map((cell) => sentence(cell, "td")));
  const isWordy = rows.some(([, reason]) => reason.includes("→"));
  const table = rows.length > 0 && element("table", isWordy ? "wordy" : "", ...rows.map(row));
  return [table, element("div", "", ...notes.map((note) => sentence(note)))];
}
