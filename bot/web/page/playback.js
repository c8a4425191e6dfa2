// Frames become steps, which the felt shows in order, each for long enough to be read.

import { keyOf } from "./cards.js";

const HOLD_MS = { card: 420, trick: 800, bout: 1400, lastCard: 1100, left: 1500, verdict: 1500 };
const HURRIED_MS = 110;
const BACKLOG = 4;

let steps = [];
let last, timer, sweptAt, draw;
let serial = 0;
let hurried = 0; // so many of the next steps

export const offersAMove = ({ hand = [], controls = [] }) =>
  [...hand, ...controls].some(({ move, offered = true }) => move && offered);

// Returns whether it was drawn at once.
export function enqueue(frame, onStep) {
  draw = onStep;
  if (!last || last.table !== frame.table) serial = 0;
  const events = (frame.events ?? []).filter((event) => event.serial > serial);
  serial = events[events.length - 1]?.serial ?? serial;
  if (!last || last.table !== frame.table || document.hidden) {
    // Someone else's quick Rematch does not cut an ending short.
    if (!(last?.phase === "finished" && frame.phase === "lobby")) {
      steps = [];
      stopHolding();
    }
    steps.push({ ...frame, events: [], isFresh: true });
  } else {
    const isOwn = events.some(({ seat, face }) => face && seat === frame.seat && frame.hand);
    if (isOwn) hurry();
    steps.push(...stepsBetween(last, { ...frame, events }));
  }
  last = frame;
  return !timer && next();
}

// The viewer has moved, so they have read enough.
export function hurry() {
  hurried = steps.length;
  stopHolding();
  next();
}

function stopHolding() {
  clearTimeout(timer);
  timer = null;
}

function next() {
  timer = null;
  const step = steps.shift();
  if (!step) return false;
  // A round's ending is only for those who were there, as the next is dealt already.
  draw(step.isEnding || step.phase === "finished" ? step : { ...step, ending: null });
  const usual = (step.hold ?? 0) / (steps.length > BACKLOG ? 3 : 1);
  const hold = hurried-- > 0 ? Math.min(usual, HURRIED_MS) : usual;
  if (hold) timer = setTimeout(next, hold);
  else next();
  return true;
}

function stepsBetween(before, frame) {
  const { centre, events, phase } = frame;
  if (!before.centre) return [{ ...frame, isDeal: Boolean(centre) }];
  const isOver = phase === "finished" && before.phase !== "finished";
  if (frame.ending && (isOver || frame.round > before.round)) return ending(before, frame, isOver);
  if (centre?.over && phase !== "finished") return endOfBout(before, frame);
  // Each card but the last would be covered before it was seen.
  const runs = inRuns(events);
  const hold = events.length ? HOLD_MS[centre?.type === "Spread" ? "trick" : "card"] : 0;
  return [...eachRun(before, runs.slice(0, -1)), { ...frame, events: runs.pop() ?? [], hold }];
}

// A new run begins with each card that changes the whole of the centre.
function inRuns(events) {
  const runs = [];
  for (const event of events) {
    const run = runs[runs.length - 1];
    if (run && !(event.centre && run.some(({ centre }) => centre))) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

function eachRun(before, runs) {
  let step = before;
  return runs.map((events) => {
    step = { ...after(step, events), hold: HOLD_MS.card };
    step.centre = events.find(({ centre }) => centre)?.centre ?? step.centre;
    return step;
  });
}

// As it stood once these cards had been laid, with nothing asked of anyone.
function after(frame, events) {
  const laid = events.filter(({ face }) => face);
  const isLaid = ({ face }) => laid.some((event) => keyOf(event.face) === keyOf(face));
  const fewer = (cards, index) => cards - laid.filter(({ seat }) => seat === index).length;
  return {
    ...frame,
    events,
    seats: frame.seats.map((seat, n) => ({ ...seat, cards: fewer(seat.cards, n), awaited: false })),
    hand: frame.hand?.filter((held) => !isLaid(held)).map(({ card, face }) => ({ card, face })),
    controls: frame.controls?.map((each) => ({ ...each, minor: true, offered: false })),
    prompt: [],
    tips: [],
    turn: null,
    clock: null,
  };
}

function endOfBout(before, frame) {
  const key = `${frame.table} ${frame.stamp}`;
  const swept = { ...frame, centre: { ...frame.centre, pairs: [] } };
  if (before.stamp === frame.stamp) return [sweptAt === key ? swept : frame];
  sweptAt = key;
  const lying = {
    ...after(before, frame.events),
    centre: { ...before.centre, pairs: frame.centre.pairs, over: "" },
    story: frame.story,
    hold: HOLD_MS.bout,
  };
  const taker = frame.events.find(({ collects }) => collects)?.seat;
  return [lying, { ...swept, events: [], taker, hold: HOLD_MS.card }];
}

function ending(before, frame, isOver) {
  const hasRuns = frame.events.some(({ centre }) => centre);
  const bare = { ...frame, phase: "playing", sheet: null, prompt: [], controls: [] };
  const landing = hasRuns
    ? eachRun({ ...before, story: [] }, inRuns(frame.events))
    : [{ ...bare, hand: after(before, frame.events).hand, centre: { ...frame.centre, over: "" } }];
  for (const step of landing) Object.assign(step, { isEnding: true, ending: null });
  const landed = Object.assign(landing[landing.length - 1], { hold: HOLD_MS.lastCard });
  const { left = [] } = frame.ending;
  const still = { ...landed, events: [] };
  const turnedUp = left.some((cards) => cards.length)
    ? [{ ...still, ending: { left }, hold: HOLD_MS.left }]
    : [];
  const verdict = { ...still, ending: frame.ending, isVerdict: true, hold: HOLD_MS.verdict };
  const rest = isOver
    ? [verdict, { ...frame, events: [] }]
    : [{ ...frame, events: [], isDeal: true }];
  return [...landing, ...turnedUp, ...rest];
}
