// The page has one socket. It reconnects by itself, and sends again whatever was not answered.

import { frameOf } from "./frames.js";

const OUTDATED = 4007;
const BROKEN = "broken";
const PULSE_MS = 20_000;
const PATIENCE_MS = 6_000;
const WORTH_REPEATING_MS = 30_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
// After these close codes the page shows the text and does not try again.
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

export class Connection {
  // `signIn` has the version, launch data, link and renewal for the first hello.
  // `page` has isPresent, reloadOnce, onStatus, onFrame, onBadge and onAnswer.
  constructor(url, signIn, page) {
    this.url = url;
    this.signIn = { ...signIn };
    this.page = page;
    this.unanswered = new Map();
    this.hasEnded = false;
    this.failures = 0;
    this.clockError = 0;
    this.unconfirmedTurn = null;
  }

  serverNow() {
    return Date.now() / 1000 + this.clockError;
  }

  open() {
    if (this.hasEnded) return;
    this.socket = new WebSocket(this.url);
    this.expectAnswer();
    this.socket.onopen = () => this.greet();
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = ({ code }) => this.lose(code);
  }

  go(link) {
    this.signIn.link = link;
    this.ask({ type: "go", link });
  }

  // Resolves to the server's answer.
  act(data) {
    const id = [...crypto.getRandomValues(new Uint32Array(3))].join("-");
    const message = { type: "act", id, data };
    this.ask(message);
    return new Promise((resolve) => this.unanswered.set(id, { message, resolve, at: Date.now() }));
  }

  pulse() {
    this.ask({ type: "pulse", visible: this.page.isPresent() });
    this.confirmTurn();
  }

  // Once the socket is closed, the player's private hand takes over.
  giveUp() {
    this.lose(BROKEN);
  }

  greet() {
    this.ask({ type: "hello", ...this.signIn, visible: this.page.isPresent() });
    for (const [id, { message, at }] of this.unanswered) {
      if (Date.now() - at < WORTH_REPEATING_MS) this.ask(message);
      else this.settle({ id, text: "" });
    }
  }

  lose(code) {
    this.stopExpecting();
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.unconfirmedTurn = null;
    if (this.hasEnded) return;
    this.hasEnded = code in FINAL;
    const { link, renewal } = this.signIn;
    if (code === OUTDATED && this.page.reloadOnce({ link, renewal })) return;
    this.page.onStatus(FINAL[code] ?? "page-reconnecting", this.hasEnded);
    // The delays are spread out, since after a restart every page comes back at once.
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    setTimeout(() => this.open(), delay * (0.5 + Math.random()));
  }

  receive(message) {
    this.stopExpecting();
    if (message.type === "time") {
      this.clockError = message.now - Date.now() / 1000;
      this.signIn.renewal = message.renewal;
    }
    if (message.type === "done") this.settle(message);
    if (message.type === "badge") this.page.onBadge(message.link);
    const frame = frameOf(message);
    if (frame) this.show(frame);
  }

  show(frame) {
    this.failures = 0;
    if (frame.link) this.signIn.link = frame.link;
    try {
      this.page.onStatus(null, false);
      this.page.onFrame(frame);
    } catch (error) {
      this.giveUp();
      throw error;
    }
    this.unconfirmedTurn = frame.turn;
    this.confirmTurn();
  }

  settle(done) {
    (this.unanswered.get(done.id)?.resolve ?? this.page.onAnswer)(done);
    this.unanswered.delete(done.id);
  }

  confirmTurn() {
    // A page that is not being painted gets no animation frame.
    requestAnimationFrame(() => {
      const turn = this.unconfirmedTurn;
      if (turn && this.page.isPresent() && this.send({ type: "seen", turn }))
        this.unconfirmedTurn = null;
    });
  }

  send(message) {
    const isOpen = this.socket.readyState === WebSocket.OPEN;
    if (isOpen) this.socket.send(JSON.stringify(message));
    // Any message shows that the page is alive, so only a silence needs a pulse.
    clearTimeout(this.pulseTimer);
    this.pulseTimer = setTimeout(() => this.pulse(), PULSE_MS);
    return isOpen;
  }

  ask(message) {
    if (this.send(message)) this.expectAnswer();
  }

  // A phone that changes network leaves a socket that looks open and says nothing.
  expectAnswer() {
    this.silenceTimer ??= setTimeout(() => this.lose(), PATIENCE_MS);
  }

  stopExpecting() {
    clearTimeout(this.silenceTimer);
    this.silenceTimer = null;
  }
}
