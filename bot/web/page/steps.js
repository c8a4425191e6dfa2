// A frame's events become steps. A step is a frame to draw, with the `movements` that lead to it
// and a time to `hold` it. A movement's ends are a seat's number, "stock", "centre", "discards"
// or "tricks".

import { keyOf, offersAMove } from "./frames.js";

export const HOLD_MS = {
  card: 420,
  trick: 800,
  beforeSweep: 1400,
  lastCard: 1100,
  cardsLeft: 1500,
  verdict: 1500,
};

export const entersCentre = ({ destination }) => destination === "centre";
export const leavesCentre = ({ source }) => source === "centre";
const movementsOf = (events) => events.flatMap(({ movements = [] }) => movements);
const laysCards = ({ movements = [] }) => movements.some(entersCentre);

// An event that both lays cards and takes them is a whole trick. It lies there until the next.
const isWholeTrick = (event) => laysCards(event) && event.movements.some(leavesCentre);

export function stepsBetween(before, frame) {
  const { centre, events, phase } = frame;
  if (!before.centre) return [{ ...showing(frame, events), isDeal: Boolean(centre) }];
  const isOver = phase === "finished" && before.phase !== "finished";
  if (frame.ending && (isOver || frame.round > before.round)) return ending(before, frame, isOver);
  if (events.some(({ sweep }) => sweep)) return sweeping(before, frame);
  if (events.length === 0) return [showing(frame, [])];
  if (centre.type === "Trick") return upTo(frame, cardByCard(before, frame));
  const runs = inRuns(events);
  const last = showing(frame, runs.pop());
  last.hold = last.isWholeTrick ? HOLD_MS.trick : HOLD_MS.card;
  return [...stepForEach(before, runs), last];
}

export function showing(frame, events, movements = movementsOf(events)) {
  return { ...frame, events, movements, isWholeTrick: events.some(isWholeTrick) };
}

export const isRoundBehind = (felt, latest) => felt.isEnding || felt.round !== latest.round;

// The felt may be a few moves behind, but what the viewer can do never is, within a round.
export function ownPart(felt, latest) {
  if (isRoundBehind(felt, latest)) return offersAMove(felt) ? advanced(felt, []) : felt;
  return offersAMove(latest) || offersAMove(felt) ? latest : felt;
}

// Each card that covers the centre begins a new run, so that the one under it is seen first.
function inRuns(events) {
  const runs = [];
  for (const event of events) {
    const run = runs[runs.length - 1];
    if (run && !(event.centre && run.some(({ centre }) => centre))) run.push(event);
    else runs.push([event]);
  }
  return runs;
}

function stepForEach(before, runs) {
  let step = before;
  return runs.map((events) => {
    step = { ...advanced(step, events), hold: HOLD_MS.card };
    step.centre = events.find(({ centre }) => centre)?.centre ?? step.centre;
    return step;
  });
}

// A trick grows by a card at each step, lies complete for a moment, and is swept to its taker.
function cardByCard(before, { events, centre: { trumps } }) {
  let step = before;
  return events.flatMap((event) => {
    const earlier = step;
    step = { ...advanced(earlier, [event]), hold: HOLD_MS.card };
    const laid = event.movements?.find(entersCentre);
    if (laid) step.centre = withCard(earlier.centre, laid, trumps);
    if (!event.movements?.some(leavesCentre)) return step;
    step.centre = { ...earlier.centre, taker: event.seat };
    const centre = { ...step.centre, isLying: true };
    return [{ ...advanced(earlier, []), centre, hold: HOLD_MS.trick }, step];
  });
}

function withCard(trick, { source, faces: laid }, trumps) {
  const { faces, seats } = trick.taker === null ? trick : { faces: [], seats: [] };
  const grown = { faces: [...faces, ...laid], seats: [...seats, source] };
  return { ...trick, ...grown, taker: null, trumps: trumps ?? trick.trumps, widow: [] };
}

// The last step is the frame itself, with all that it asks of the viewer.
function upTo(frame, steps) {
  const { events, hold } = steps.pop();
  return [...steps, { ...showing(frame, events), hold }];
}

// Returns the frame as it stood after these movements, with nothing asked of anyone.
function advanced(frame, events, movements = movementsOf(events)) {
  const total = (end, seat) =>
    movements.filter((each) => each[end] === seat).reduce((sum, { count }) => sum + count, 0);
  const hand = frame.hand?.map(({ card, face }) => ({ card, face }));
  for (const { source, faces = [] } of movements) {
    for (const face of source === frame.seat && hand ? faces : []) {
      const index = hand.findIndex((held) => keyOf(held.face) === keyOf(face));
      if (index >= 0) hand.splice(index, 1);
    }
  }
  return {
    ...showing(frame, events, movements),
    seats: frame.seats.map((player, seat) => ({
      ...player,
      cards: player.cards + total("destination", seat) - total("source", seat),
      awaited: false,
    })),
    hand,
    controls: frame.controls?.map((each) => ({ ...each, minor: true, offered: false })),
    prompt: [],
    tips: [],
    turn: null,
    clock: null,
  };
}

// The finished trick lies for a moment. Then it is cleared away, and the rest is shown.
function sweeping(before, frame) {
  const { events } = frame;
  const at = events.findIndex(({ sweep }) => sweep);
  const nextCard = events.findIndex((event, index) => index > at && laysCards(event));
  const end = nextCard < 0 ? events.length : nextCard;
  const { sweep, movements } = events[at];
  const first = [...movementsOf(events.slice(0, at)), ...movements.filter(entersCentre)];
  const rest = movementsOf(events).filter((each) => !first.includes(each));
  const lying = advanced(before, events.slice(0, end), first);
  const cleared = showing(frame, events.slice(end), rest);
  return [
    { ...lying, centre: sweep.before, story: frame.story, hold: HOLD_MS.beforeSweep },
    { ...cleared, centre: nextCard < 0 ? sweep.after : frame.centre, hold: HOLD_MS.card },
  ];
}

// The last card lands, the cards left are turned up, and the verdict or the next deal follows.
function ending(before, frame, isOver) {
  const landing = lastCards(before, frame);
  for (const step of landing) Object.assign(step, { isEnding: true, ending: null });
  const landed = Object.assign(landing[landing.length - 1], { hold: HOLD_MS.lastCard });
  const { left = [] } = frame.ending;
  const still = { ...showing(landed, []), hand: leftInHand(landed.hand, left[frame.seat]) };
  const steps = [...landing];
  if (left.some((cards) => cards.length > 0))
    steps.push({ ...still, ending: { left }, hold: HOLD_MS.cardsLeft });
  if (isOver)
    steps.push({ ...still, ending: frame.ending, isVerdict: true, hold: HOLD_MS.verdict });
  return [...steps, { ...showing(frame, []), isDeal: !isOver }];
}

// The last card may have made the viewer draw, and no movement says which cards.
function leftInHand(hand, left) {
  if (!hand || !left) return hand;
  const drawn = [...left];
  for (const { face } of hand) {
    const index = drawn.findIndex((each) => keyOf(each) === keyOf(face));
    if (index >= 0) drawn.splice(index, 1);
  }
  return [...hand, ...drawn.map((face) => ({ card: keyOf(face), face }))];
}

function lastCards(before, frame) {
  const { events } = frame;
  if (frame.centre.type === "Trick" && events.length > 0)
    return cardByCard({ ...before, story: [] }, frame);
  if (events.some(({ centre }) => centre))
    return stepForEach({ ...before, story: [] }, inRuns(events));
  return [
    {
      ...showing(frame, events),
      phase: "playing",
      centre: events.find(({ sweep }) => sweep)?.sweep.before ?? frame.centre,
      hand: advanced(before, events).hand,
      sheet: null,
      prompt: [],
      tips: [],
      turn: null,
      controls: [],
    },
  ];
}
