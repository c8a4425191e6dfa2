// The server's messages become frames, each of which holds all that the page shows.

// Returns null for a message that is no frame. protocol.py describes each type.
export function frameOf(message) {
  switch (message.type) {
    case "home":
      return { phase: "home", language: message.language, link: "home", home: message };
    case "lobby":
      return { ...message, phase: "lobby" };
    case "play": {
      const { shared, own, events } = message;
      return { ...shared, ...own, events, sheet: own.hides_sheet ? null : shared.sheet };
    }
    case "empty":
      return { ...message, phase: "" };
    default:
      return null;
  }
}

export const offersAMove = ({ hand = [], controls = [] }) =>
  [...hand, ...controls].some(({ move, offered = true }) => move && offered);

// A result may stay in sight in this lobby, and at no other table.
export const isRematch = (finished, { phase, party }) =>
  finished?.phase === "finished" && phase === "lobby" && party === finished.party;

export const keyOf = ({ rank, suit }) => `${rank}${suit}`;
