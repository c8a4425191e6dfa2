// The live table draws the frames that it is sent, and knows no rules.

import { sentence } from "./cards.js";
import { measureCentre, showCentre } from "./centre.js";
import { showClock, startClock } from "./clock.js";
import { Connection } from "./connection.js";
import { $, sync } from "./dom.js";
import { offersAMove } from "./frames.js";
import { showHand } from "./hand.js";
import { showHome } from "./home.js";
import { icon } from "./icons.js";
import { showDialog, showMenus } from "./menus.js";
import { travel } from "./motion.js";
import { closePanel } from "./panel.js";
import { Playback } from "./playback.js";
import { isPresent, watchPresence } from "./presence.js";
import { setUpRequests, showAnswer } from "./requests.js";
import { showBubbles, showSeats } from "./seats.js";
import { hideSheet, showSheet } from "./sheet.js";
import * as sound from "./sound.js";
import { entersCentre } from "./steps.js";
import { guardTaps, noteLayout } from "./taps.js";
import * as telegram from "./telegram.js";
import { text, useLanguage } from "./texts.js";
import { hideToast, showToast } from "./toast.js";

const SHORT_PX = 480;
const VERSION = import.meta.url.split("/").reverse()[1];

const playback = new Playback(draw);
const connection = new Connection(
  new URL("../socket", import.meta.url).href.replace(/^http/, "ws"),
  {
    version: VERSION,
    launch: telegram.launch,
    link: telegram.firstLink,
    renewal: telegram.firstRenewal,
  },
  { isPresent, reloadOnce: window.reloadOnce, onStatus, onFrame, onAnswer: showAnswer },
);

// The felt may be a few moves behind, but what the viewer can do never is.
let latest, felt;
const own = () => (offersAMove(latest) || offersAMove(felt) ? latest : felt);

function onFrame(frame) {
  const before = latest;
  latest = frame;
  useLanguage(frame.language);
  if (before?.table !== frame.table || before?.phase !== frame.phase) closePanel();
  showMenus(frame);
  if (!playback.enqueue(frame, { isHidden: document.hidden })) draw(felt);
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
  if (before && before.phase !== step.phase && !before.home) hideToast();
  document.body.dataset.phase = step.phase;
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
  if (step.movements.some(entersCentre) || step.isDeal) sound.play("card");
  if (step.isVerdict) sound.play(step.ending.fools?.includes(step.seat) ? "lost" : "won");
}

function layOut() {
  document.body.classList.toggle("short", document.body.clientHeight < SHORT_PX);
  showCentre(felt, own());
  showHand(own());
  showSeats(felt); // The seats take the room that the hand leaves.
  showClock(felt);
  measureCentre();
}

function onStatus(key, isFinal) {
  $("#status").textContent = key ? text(key) : "";
  document.body.classList.toggle("ended", isFinal);
}

// boot.js calls this once every file is here.
window.start = () => {
  useLanguage(telegram.language);
  for (const node of document.querySelectorAll("[data-icon]")) node.append(icon(node.dataset.icon));
  onStatus("page-connecting", false);
  const latestFrame = () => latest;
  setUpRequests({
    connection,
    playback,
    telegram,
    latestFrame,
    closePanel,
    hideSheet,
    showDialog,
    showToast,
  });
  startClock(() => connection.serverNow());
  connection.open();
  // Telegram's apps run scripts of their own in the page, whose faults are not ours.
  addEventListener("error", ({ filename }) => {
    if (filename?.startsWith(new URL(".", import.meta.url).href)) connection.giveUp();
  });
  addEventListener("unhandledrejection", () => connection.giveUp());
  telegram.start();
  watchPresence(() => connection.pulse());
  guardTaps();
  addEventListener("resize", () => felt && layOut());
  new ResizeObserver(measureCentre).observe($("#centre"));
  $("#go-home").onclick = () => connection.go("home");
};
