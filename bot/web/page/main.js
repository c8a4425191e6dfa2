// The live table. It draws the frames that it is sent, and knows no rules.

import { sentence } from "./cards.js";
import { measureCentre, showCentre } from "./centre.js";
import { act, connect, giveUp, pulse } from "./connection.js";
import { $, sync } from "./dom.js";
import { showHand } from "./hand.js";
import { travel } from "./motion.js";
import { watchPresence } from "./presence.js";
import { showSeats } from "./seats.js";
import { hide as hideSheet, showSheet } from "./sheet.js";
import { guardTaps, noteLayout } from "./taps.js";
import * as telegram from "./telegram.js";
import { text, useLanguage } from "./texts.js";

const SHORT_PX = 480;
let frame, toastTimer;

function onFrame(next) {
  const before = frame;
  const isNewDeal = !before?.centre || before.table !== next.table || before.round !== next.round;
  frame = next;
  if (before) noteLayout();
  useLanguage(frame.language);
  if (before?.phase !== frame.phase) $("#toast").replaceChildren();
  document.body.dataset.phase = frame.phase ?? "";
  $("#title").textContent = frame.title ?? text("page-title");
  $("#show-rules").hidden = !frame.rules;
  $("#rules p").textContent = frame.rules ?? "";
  showLines("#prompt", frame.prompt);
  showLines("#story", frame.story);
  showLines("#centre-text", frame.centre_text);
  travel(before, frame, isNewDeal, () => {
    showSheet(frame, before);
    showCentre(frame, isNewDeal);
    showPlayers();
  });
  if (frame.hand && frame.turn && !before?.turn) telegram.vibrate("success");
  if (!before) window.allowReload();
}

function showPlayers() {
  document.body.classList.toggle("short", document.body.clientHeight < SHORT_PX);
  showHand(frame, perform);
  showSeats(frame); // in the room that the hand leaves
  measureCentre();
}

function showLines(selector, lines = []) {
  sync($(selector), lines, sentence);
}

async function perform(node, { data, move }) {
  const isMove = !data;
  if (node.hasAttribute("aria-busy")) return;
  node.setAttribute("aria-busy", "true");
  telegram.tick();
  if (frame.phase !== "finished" || node.dataset.verb === "rematch") hideSheet();
  const answer = await act(data || frame.moving + move);
  node.removeAttribute("aria-busy");
  $("#toast").textContent = answer;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => $("#toast").replaceChildren(), 2500 + 40 * answer.length);
  if (answer && isMove) telegram.vibrate("warning");
}

function onStatus(key, isFinal) {
  $("#status").textContent = key ? text(key) : "";
  document.body.classList.toggle("ended", isFinal);
}

function showRules(isOpen) {
  $("#rules").hidden = !isOpen;
  $(isOpen ? "#rules button" : "#show-rules").focus();
}

// Called by boot.js, once every file is here.
window.start = () => {
  useLanguage(telegram.language);
  onStatus("page-connecting", false);
  connect({ onFrame, onStatus });
  // Telegram's apps run scripts of their own in the page, whose faults are not ours.
  addEventListener("error", ({ filename }) => {
    if (filename?.startsWith(new URL(".", import.meta.url).href)) giveUp();
  });
  addEventListener("unhandledrejection", giveUp);
  telegram.start();
  watchPresence(pulse);
  guardTaps();
  addEventListener("resize", () => frame && showPlayers());
  new ResizeObserver(measureCentre).observe($("#centre"));
  $("#show-rules").onclick = () => showRules(true);
  $("#rules").onclick = ({ target }) => target.matches("#rules, button") && showRules(false);
  $("#rules").onkeydown = (event) => {
    if (event.key === "Tab") event.preventDefault();
    if (event.key === "Escape") showRules(false);
  };
};
