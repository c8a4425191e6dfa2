"""Computer players for Hearts."""

from itertools import islice

from games import hearts, tricks
from games.agents import hearts_sketch as sketch
from games.agents.hearts_sketch import ABOVE_QUEEN, BITS, HEARTS, JACK, PENALTIES, QUEEN, Position
from games.agents.tricks import each, imagined_deals
from games.cards import STRENGTH, SUIT, Card, Cards
from games.chance import Chance
from games.core import Move
from games.hearts import View

MAX_SAMPLES = 200
# This bounds samples times candidate moves times cards in play, and so a move's time.
EFFORT = 30_000
# Another card must save this many points on average, or its lead may be only luck.
MARGIN = 0.15
# With this many spades below the queen, the high ones are safe to keep.
GUARDS = 4


def easy(view: View, chance: Chance) -> Move:
    """Pass the highest cards. Follow suit with the lowest, and discard the highest."""
    gets_rid = view.choosing or (view.trick.led and not tricks.of_suit(view.hand, view.trick.led))
    return (max if gets_rid else min)(view.moves, key=STRENGTH.__getitem__)


def normal(view: View, chance: Chance) -> Move:
    """Pass what is dangerous, draw out the queen, duck tricks, and discard what would take one."""
    if view.choosing:
        return max(view.moves, key=lambda card: _wish_to_pass(view, card))
    position, allowed, out = _position(view), BITS.of(view.moves), _hidden(view)
    trick, best, _ = sketch.standing(position.trick)
    if not trick:
        return BITS.card[sketch.lead(allowed, out, position.prize)]
    if not allowed & BITS.suit_of[best]:
        return BITS.card[sketch.discard(allowed, out, position.prize)]
    is_last = len(position.trick) == len(view.counts) - 1
    return BITS.card[sketch.follow(allowed, out, trick, best, is_last, position.prize)]


def hard(view: View, chance: Chance) -> Move:
    """Pass as `normal` does. Lay the sensible card that costs least on imagined deals."""
    usual = normal(view, chance)
    if view.choosing:
        return usual
    position = _position(view)
    costs = dict.fromkeys(_candidates(view, position, BITS.bit[usual]), 0.0)
    if len(costs) == 1:
        return usual
    samples = min(MAX_SAMPLES, EFFORT // (len(costs) * sum(view.counts)))
    costs[BITS.bit[usual]] -= MARGIN * samples
    hidden, known = _hidden(view), {position.seat: BITS.of(view.hand)}
    if view.passes_to is not None:
        known[view.passes_to] = BITS.of(view.aside) & hidden
    for hands in islice(imagined_deals(view, hidden, known, BITS.lacking(view), chance), samples):
        for card in costs:
            costs[card] += _cost(position, sketch.play_out(position, hands.copy(), card))
    return BITS.card[min(costs, key=costs.__getitem__)]


def _wish_to_pass(view: View, card: Card) -> float:
    suit: Cards = tricks.of_suit(view.moves, SUIT[card])
    if card == hearts.JACK and view.options.jack_bonus:
        return -20
    if SUIT[card] == "S":
        guards = sum(BITS.bit[held] < QUEEN for held in suit)
        if BITS.bit[card] < QUEEN or guards >= GUARDS:
            return STRENGTH[card] - 20
        return 40 if card == hearts.QUEEN else 20 + STRENGTH[card]
    # A suit is safe if it has low cards to duck with, and best of all is to have none of it.
    floor = min(STRENGTH[held] for held in suit)
    can_empty = SUIT[card] != hearts.HEARTS and len(suit) <= hearts.TO_PASS - len(view.aside)
    return STRENGTH[card] + 0.5 * floor - len(suit) + 3 * can_empty


def _hidden(view: View) -> int:
    return BITS.of(hearts.pack_for(len(view.counts))) - BITS.of(view.hand + tricks.played(view))


def _position(view: View) -> Position:
    assert view.seat is not None
    taken = [0] * len(view.counts)
    for trick in view.tricks:
        taken[trick.taker or 0] |= BITS.of(trick.cards)
    laid = zip(view.trick.seats, map(BITS.bit.__getitem__, view.trick.cards), strict=True)
    return Position(
        seat=view.seat,
        trick=tuple(laid) if view.trick.led else (),
        taken=tuple(taken),
        is_broken=view.is_broken,
        breakers=PENALTIES if view.options.queen_breaks else HEARTS,
        prize=JACK if view.options.jack_bonus else 0,
    )


def _candidates(view: View, position: Position, usual: int) -> list[int]:
    """Return the usual card and the other sensible ones, but only one of any that are equal."""
    allowed, out = BITS.of(view.moves), _hidden(view)
    trick, best, _ = sketch.standing(position.trick)
    if usual == QUEEN:
        return [QUEEN]
    reckless = QUEEN
    follows_spades = not trick or BITS.suit_of[best] & allowed & sketch.SPADES
    is_last = len(position.trick) == len(view.counts) - 1
    if follows_spades and (trick & QUEEN or (out & QUEEN and not is_last)):
        reckless |= ABOVE_QUEEN
    if trick & QUEEN and usual < best:
        reckless |= BITS.suit_of[best] & -best
    distinct: dict[tuple[int, int, int], int] = {}
    for card in (usual, *each(allowed & ~reckless)):
        suit = BITS.suit_of[card]
        distinct.setdefault((suit, (out | trick) & suit & (card - 1), card & position.prize), card)
    return list(distinct.values())


def _cost(position: Position, taken: list[int]) -> float:
    """Return how far the deal sets this seat back against the average of the others."""
    points = [sketch.penalty(cards) for cards in taken]
    if hearts.ALL_POINTS in points:
        points = [hearts.ALL_POINTS - own for own in points]
    for seat, cards in enumerate(taken):
        if cards & position.prize:
            points[seat] += hearts.JACK_BONUS
    return points[position.seat] - sum(points) / len(points)
