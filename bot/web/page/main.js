// The live table. It draws the frames that it is sent, and knows no rules.

import { sentence } from "./cards.js";
import { measureCentre, showCentre } from "./centre.js";
import { connect, giveUp, go, pulse } from "./connection.js";
import { $, sync } from "./dom.js";
import { showHand } from "./hand.js";
import { showHome } from "./home.js";
import { icon } from "./icons.js";
import { showMenus } from "./menus.js";
import { travel } from "./motion.js";
import { closePanel } from "./panel.js";
import { enqueue, offersAMove } from "./playback.js";
import { watchPresence } from "./presence.js";
import { noteFrame, tell } from "./requests.js";
import { showBubbles, showSeats } from "./seats.js";
import { showSheet } from "./sheet.js";
import * as sound from "./sound.js";
import { guardTaps, noteLayout } from "./taps.js";
import * as telegram from "./telegram.js";
import { text, useLanguage } from "./texts.js";

const SHORT_PX = 480;
// The felt may be a few moves behind, but what the viewer can do never is.
let latest, felt;
const own = () => (offersAMove(latest) || offersAMove(felt) ? latest : felt);

function onFrame(frame) {
  const before = latest;
  latest = frame;
  useLanguage(frame.language);
  noteFrame(frame);
  if (before?.table !== frame.table || before?.phase !== frame.phase) closePanel();
  showMenus(frame);
  if (!enqueue(frame, draw)) draw(felt);
  if (frame.hand && frame.turn && !before?.turn) {
    telegram.vibrate("success");
    sound.play("turn");
  }
  if (!before) window.allowReload();
}

function draw(step) {
  const before = felt;
  felt = step;
  if (before) noteLayout();
  if (before && before.phase !== step.phase && !before.home) $("#toast").replaceChildren();
  document.body.dataset.phase = step.home ? "home" : (step.phase ?? "");
  showHome(step.home);
  $("#title").textContent = step.title ?? text("page-title");
  sync($("#prompt"), own().prompt ?? [], sentence);
  sync($("#story"), step.story ?? [], sentence);
  sync($("#tips"), own().tips ?? [], sentence);
  sync($("#centre-text"), step.centre_text ?? [], sentence);
  travel(before, step, () => {
    showSheet(step, before);
    layOut();
  });
  if (step === before) return;
  showBubbles(step);
  if (step.events?.some(({ face }) => face) || step.isDeal) sound.play("card");
  if (step.isVerdict) sound.play(step.ending.fools?.includes(step.seat) ? "lost" : "won");
}

function layOut() {
  document.body.classList.toggle("short", document.body.clientHeight < SHORT_PX);
  showCentre(felt, own());
  showHand(own());
  showSeats(felt); // in the room that the hand leaves
  measureCentre();
}

function onStatus(key, isFinal) {
  $("#status").textContent = key ? text(key) : "";
  document.body.classList.toggle("ended", isFinal);
}

// Called by boot.js, once every file is here.
window.start = () => {
  useLanguage(telegram.language);
  for (const node of document.querySelectorAll("[data-icon]")) node.append(icon(node.dataset.icon));
  onStatus("page-connecting", false);
  connect({ onFrame, onStatus, onAnswer: tell });
  // Telegram's apps run scripts of their own in the page, whose faults are not ours.
  addEventListener("error", ({ filename }) => {
    if (filename?.startsWith(new URL(".", import.meta.url).href)) giveUp();
  });
  addEventListener("unhandledrejection", giveUp);
  telegram.start();
  watchPresence(pulse);
  guardTaps();
  addEventListener("resize", () => felt && layOut());
  new ResizeObserver(measureCentre).observe($("#centre"));
  $("#go-home").onclick = () => go("home");
};
