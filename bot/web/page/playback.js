// The felt shows steps in order, each for long enough to be read.

import { isRematch } from "./frames.js";
import { entersCentre, leavesCentre, showing, stepsBetween } from "./steps.js";

const HURRIED_MS = 110;
// With more steps than this waiting, each is held for a third of its time.
const BACKLOG = 4;

export class Playback {
  constructor(draw) {
    this.draw = draw;
    this.steps = [];
    this.timer = null;
    this.stepsToHurry = 0;
    this.frame = null; // This is the latest frame, which the felt may not have reached yet.
    this.lastStep = null; // That frame ends with this step.
    this.serial = 0; // After a reconnection the server sends events up to this one again.
    this.taker = undefined; // Cards last went from the centre to this place.
  }

  // Returns whether a step was drawn at once.
  enqueue(frame, { isHidden = false } = {}) {
    const isNewTable = !this.frame || this.frame.table !== frame.table;
    if (isNewTable) this.serial = 0;
    const events = (frame.events ?? []).filter(({ serial }) => serial > this.serial);
    this.serial = events[events.length - 1]?.serial ?? this.serial;
    if (isNewTable || isHidden) this.jumpTo(frame);
    else this.playUpTo({ ...frame, events });
    this.frame = frame;
    this.lastStep = this.steps[this.steps.length - 1];
    return !this.timer && this.next();
  }

  // Call this when the viewer moves, since they have then read enough.
  hurry() {
    this.stepsToHurry = this.steps.length;
    this.stopHolding();
    this.next();
  }

  jumpTo(frame) {
    // Someone else's quick Rematch does not cut an ending short.
    if (!isRematch(this.frame, frame)) {
      this.steps = [];
      this.stopHolding();
    }
    this.steps.push({ ...showing(frame, []), isFresh: true });
  }

  playUpTo(frame) {
    const isOwnCard = (each) => each.source === frame.seat && entersCentre(each);
    if (frame.hand && frame.events.some(({ movements }) => movements?.some(isOwnCard)))
      this.hurry();
    // The server's centre goes on showing a trick that the felt has cleared away.
    const isUnchanged = JSON.stringify(frame.centre) === JSON.stringify(this.frame.centre);
    const centre = isUnchanged ? this.lastStep.centre : frame.centre;
    this.steps.push(...stepsBetween(this.frame, { ...frame, centre }));
  }

  stopHolding() {
    clearTimeout(this.timer);
    this.timer = null;
  }

  next() {
    this.timer = null;
    const step = this.steps.shift();
    if (!step) return false;
    // A round's ending is only for those who were there, as the next is dealt already.
    const ending = step.isEnding || step.phase === "finished" ? step.ending : null;
    this.draw({ ...step, ending, clearedTo: this.clearedTo(step) });
    const usual = (step.hold ?? 0) / (this.steps.length > BACKLOG ? 3 : 1);
    const hold = this.stepsToHurry-- > 0 ? Math.min(usual, HURRIED_MS) : usual;
    if (hold) this.timer = setTimeout(() => this.next(), hold);
    else this.next();
    return true;
  }

  // Returns where the cards that vanish from the centre go. A whole trick goes a step late.
  clearedTo({ centre, movements, isWholeTrick, isFresh }) {
    if (centre?.type === "Trick") return centre.taker ?? "discards";
    const earlier = isFresh ? undefined : this.taker;
    this.taker = movements.filter(leavesCentre).pop()?.destination ?? earlier;
    return (isWholeTrick ? earlier : this.taker) ?? "discards";
  }
}
