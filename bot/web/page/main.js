// The live table. It draws the frames that it is sent, and knows no rules.

import { sentence } from "./cards.js";
import { showCentre } from "./centre.js";
import { act, connect, pulse } from "./connection.js";
import { $, sync } from "./dom.js";
import { guardAgainstDoubleTaps } from "./double_tap.js";
import { showHand } from "./hand.js";
import { travel } from "./motion.js";
import { showSeats } from "./seats.js";
import { hide as hideSheet, showSheet } from "./sheet.js";
import * as telegram from "./telegram.js";
import { text, useLanguage } from "./texts.js";

const SHORT_PX = 480;
let frame, toastTimer;

function onFrame(next) {
  const before = frame;
  const isNewDeal = !before?.centre || before.table !== next.table || before.round !== next.round;
  frame = next;
  useLanguage(frame.language);
  travel(before, frame, isNewDeal, () => {
    showCentre(frame, isNewDeal);
    showPlayers();
  });
  showSheet(frame, !before);
  if (before?.phase !== frame.phase) $("#toast").replaceChildren();
  document.body.dataset.phase = frame.phase ?? "";
  $("#title").textContent = frame.title ?? text("page-title");
  $("#show-rules").hidden = !frame.rules;
  $("#rules p").textContent = frame.rules ?? "";
  showLines("#prompt", frame.prompt);
  showLines("#story", frame.story);
  showLines("#centre-text", frame.centre_text);
  if (frame.hand && frame.turn && !before?.turn) telegram.vibrate("success");
}

function showPlayers() {
  document.body.classList.toggle("short", document.body.clientHeight < SHORT_PX);
  showHand(frame, perform);
  showSeats(frame); // in the room that the hand leaves
}

function showLines(selector, lines = []) {
  sync($(selector), lines, sentence);
}

async function perform(node, { data, move }) {
  const isMove = !data;
  if (node.hasAttribute("aria-busy")) return;
  node.setAttribute("aria-busy", "true");
  if (isMove) hideSheet();
  const answer = await act(data || frame.moving + move);
  node.removeAttribute("aria-busy");
  $("#toast").textContent = answer;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => $("#toast").replaceChildren(), 2500 + 40 * answer.length);
  if (answer && isMove) telegram.vibrate("warning");
}

function onStatus(key) {
  $("#status").textContent = key ? text(key) : "";
}

useLanguage(telegram.language);
onStatus("page-connecting");
telegram.start(pulse);
guardAgainstDoubleTaps();
connect({ onFrame, onStatus });
addEventListener("resize", () => frame && showPlayers());
$("#show-rules").onclick = () => $("#rules").showModal();
