// The live table draws the frames that it is sent, and knows no rules.

import { sentence } from "./cards.js";
import { measureCentre, showCentre } from "./centre.js";
import { showClock, startClock } from "./clock.js";
import { Connection } from "./connection.js";
import { $, sync } from "./dom.js";
import { showHand } from "./hand.js";
import { showHome } from "./home.js";
import { icon } from "./icons.js";
import { offerChat, showDialog, showLength, showMenus } from "./menus.js";
import { travel } from "./motion.js";
import { closePanel } from "./panel.js";
import { Playback } from "./playback.js";
import { isPresent, watchPresence } from "./presence.js";
import { setUpRequests, showAnswer } from "./requests.js";
import { showBubbles, showSeats } from "./seats.js";
import { fitTerms, hideSheet, showSheet } from "./sheet.js";
import * as sound from "./sound.js";
import { entersCentre, isRoundBehind, ownPart } from "./steps.js";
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
  { isPresent, reloadOnce: window.reloadOnce, onStatus, onFrame, onBadge, onAnswer: showAnswer },
);

let latest, felt, turn;
const own = () => ownPart(felt, latest);

function onFrame(frame) {
  const before = latest;
  latest = frame;
  useLanguage(frame.language);
  if (before?.table !== frame.table || before?.phase !== frame.phase) closePanel();
  showMenus(frame);
  if (!playback.enqueue(frame, { isHidden: document.hidden })) draw(felt);
  if (!before || before.link !== frame.link) window.settleAt(frame.link);
}

function onBadge(link) {
  Object.assign($("#elsewhere"), { hidden: !link, onclick: () => connection.go(link) });
}

function announceTurn(frame) {
  if (frame.hand && frame.turn && !turn) {
    telegram.vibrate("success");
    sound.play("turn");
  }
  turn = frame.turn;
}

function draw(step) {
  const before = felt;
  felt = step;
  if (before) noteLayout();
  const hasMovedOn = before?.phase !== step.phase || before.table !== step.table;
  if (before && hasMovedOn && !before.home) hideToast();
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
  announceTurn(own());
  if (step === before) return;
  showBubbles(step);
  if (step.movements.some(entersCentre) || step.isDeal) sound.play("card");
  if (step.isVerdict) sound.play(step.ending.fools?.includes(step.seat) ? "lost" : "won");
}

function layOut() {
  document.body.classList.toggle("short", document.body.clientHeight < SHORT_PX);
  showCentre(felt, own());
  showLength(felt);
  showHand(own());
  showSeats(felt); // The seats take the room that the hand leaves.
  fitTerms();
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
  setUpRequests({
    connection,
    playback,
    telegram,
    latestFrame: () => latest,
    isRoundBehind: () => isRoundBehind(felt, latest),
    closePanel,
    hideSheet,
    offerChat,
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
