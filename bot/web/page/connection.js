// The one socket. It comes back by itself, and sends again whatever was not answered.

import { isPresent } from "./presence.js";
import { firstLink, firstRenewal, launch } from "./telegram.js";

const VERSION = import.meta.url.split("/").reverse()[1];
const OUTDATED = 4007;
const BROKEN = "broken";
const PULSE_MS = 20_000;
const PATIENCE_MS = 6_000;
const WORTH_REPEATING_MS = 30_000;
const FINAL = {
  4001: "page-unknown-person",
  4002: "page-unknown-link",
  4003: "page-opened-elsewhere",
  4004: "page-not-served",
  4005: "page-full",
  4006: "page-unconfirmed",
  [OUTDATED]: "page-unknown-person",
  4008: "page-expired",
  [BROKEN]: "page-broken",
};

const unanswered = new Map();
let socket, listener, silence, turn, nextPulse;
let link = firstLink;
let renewal = firstRenewal;
let hasEnded = false;
let failures = 0;
let clockError = 0;

export const serverNow = () => Date.now() / 1000 + clockError;

export function connect(handlers) {
  listener = handlers;
  open();
}

export function go(wanted) {
  link = wanted;
  ask({ type: "go", link });
}

// Resolves to the server's answer.
export function act(data) {
  const id = [...crypto.getRandomValues(new Uint32Array(3))].join("-");
  const message = { type: "act", id, data };
  ask(message);
  return new Promise((resolve) => unanswered.set(id, { message, resolve, at: Date.now() }));
}

export function pulse() {
  ask({ type: "pulse", visible: isPresent() });
  confirmTurn();
}

// With the socket goes the lease, so the private hand takes over.
export const giveUp = () => lose(BROKEN);

function open() {
  if (hasEnded) return;
  socket = new WebSocket(new URL("../socket", import.meta.url).href.replace(/^http/, "ws"));
  expectAnswer();
  socket.onopen = () => {
    ask({ type: "hello", version: VERSION, launch, renewal, link, visible: isPresent() });
    for (const [id, { message, at }] of unanswered) {
      if (Date.now() - at < WORTH_REPEATING_MS) ask(message);
      else settle({ id, text: "" });
    }
  };
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = ({ code }) => lose(code);
}

function lose(code) {
  stopExpecting();
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  turn = null;
  if (hasEnded) return;
  hasEnded = code in FINAL;
  if (code === OUTDATED && window.reloadOnce({ link, renewal })) return;
  listener.onStatus(FINAL[code] ?? "page-reconnecting", hasEnded);
  // Spread out, since after a restart every page comes back at once.
  setTimeout(open, Math.min(5000, 250 * 2 ** failures++) * (0.5 + Math.random()));
}

function receive(message) {
  stopExpecting();
  if (message.type === "time") {
    clockError = message.now - Date.now() / 1000;
    renewal = message.renewal;
  }
  if (message.type === "done") settle(message);
  if (message.type === "frame") show(message);
}

function show(frame) {
  failures = 0;
  link = frame.link || link;
  try {
    listener.onStatus(null, false);
    listener.onFrame(frame);
  } catch (error) {
    giveUp();
    throw error;
  }
  turn = frame.turn;
  confirmTurn();
}

function settle(done) {
  (unanswered.get(done.id)?.resolve ?? listener.onAnswer)(done);
  unanswered.delete(done.id);
}

function confirmTurn() {
  // A page that is not being painted gets no animation frame.
  requestAnimationFrame(() => {
    if (turn && isPresent() && send({ type: "seen", turn })) turn = null;
  });
}

function send(message) {
  const isOpen = socket.readyState === WebSocket.OPEN;
  if (isOpen) socket.send(JSON.stringify(message));
  // Any message shows that the page is alive, so only a silence needs a pulse.
  clearTimeout(nextPulse);
  nextPulse = setTimeout(pulse, PULSE_MS);
  return isOpen;
}

function ask(message) {
  if (send(message)) expectAnswer();
}

// A phone that changes network leaves a socket that looks open and says nothing.
function expectAnswer() {
  silence ??= setTimeout(lose, PATIENCE_MS);
}

function stopExpecting() {
  clearTimeout(silence);
  silence = null;
}
