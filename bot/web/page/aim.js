// A tap does only what it was aimed at. Any other is dropped, and one that was aimed never waits.
// Each card and control has an `aim`, which names what it does.

const REACTION_MS = 500;
const DRUMMING_MS = 1200;
const SAME_SPOT_PX = 24;

export class TapFilter {
  constructor() {
    this.layouts = [];
    this.last = { time: -Infinity };
    this.drummedAt = -Infinity;
  }

  // Call this just before the buttons change. Each of them has an `aim` and a `box`.
  noteLayout(buttons, time) {
    this.layouts = [...this.recentLayouts(time), { time, buttons }];
  }

  // A tap has a place and a time, the `aim` of any footer button under it, and taps.js's flags.
  accepts(tap) {
    const { x, y, time, isRepeatable } = tap;
    const isOnButton = tap.aim !== undefined;
    // Whoever taps Flip over and over is not looking, until they stop or turn to a button beside it.
    const isDrumming = time - this.drummedAt < DRUMMING_MS && !tap.isRepeatableInSight;
    if (isRepeatable || isDrumming) this.drummedAt = time;
    if (tap.decidesNothing) return true;
    const isNear = Math.hypot(x - this.last.x, y - this.last.y) < SAME_SPOT_PX;
    const isDouble = time - this.last.time < REACTION_MS && isNear && !isRepeatable;
    if (isDrumming || isDouble || (isOnButton && this.isSurprise(tap))) return false;
    if (isOnButton && !isRepeatable) this.drummedAt = -Infinity;
    if (tap.doesSomething) this.last = { time, x, y };
    return true;
  }

  // Something else was under the finger as it set out. A card that only slid along is no surprise.
  isSurprise({ x, y, time, aim, isCard }) {
    const holds = ({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    return this.recentLayouts(time).some(({ buttons }) => {
      const aimedAt = isCard ? buttons : buttons.filter(holds);
      return buttons.some(holds) && !aimedAt.some((button) => button.aim === aim);
    });
  }

  recentLayouts(now) {
    return this.layouts.filter(({ time }) => now - time < REACTION_MS);
  }
}
