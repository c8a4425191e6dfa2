// These stand in for the clock and the server's messages.

// Time passes a millisecond at a time, so that a timer which another one sets falls due too.
export function useFakeClock(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  return (ms) => {
    for (let n = 0; n < ms; n++) t.mock.timers.tick(1);
  };
}

export const settled = () => new Promise(setImmediate);

export const face = (card) => ({ rank: card.slice(0, -1), suit: card.slice(-1) });

// `cards` is a list of the cards that went face up, or the number that went face down.
export function movement(source, destination, cards) {
  if (typeof cards === "number") return { source, destination, count: cards };
  return { source, destination, count: cards.length, faces: cards.map(face) };
}

export const held = (...cards) => cards.map((card) => ({ card, face: face(card), move: card }));
export const seats = (...counts) => counts.map((cards) => ({ cards }));
