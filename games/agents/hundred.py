"""Computer players for Hundred."""

from games.agents.sampling import imagine, unseen
from games.chance import Chance
from games.core import Move
from games.hundred import LIMIT, PACK, View, points

SAMPLES = 120


def easy(view: View, chance: Chance) -> Move:
    """Play any card that is safe, with no thought for the next turn."""
    safe = [card for card in view.moves if view.total + points(card, view.options) <= LIMIT]
    return chance.choice(safe or view.moves)


def normal(view: View, chance: Chance) -> Move:
    """Play the highest card that is safe."""
    cards = {points(card, view.options): card for card in view.moves}
    return cards[_highest_safe(sorted(cards), view.total)]


def hard(view: View, chance: Chance) -> Move:
    """Play the card that loses least often when the round is played out on imagined deals."""
    cards = {points(card, view.options): card for card in view.moves}
    losses = dict.fromkeys(sorted(cards, reverse=True), 0)
    hidden = unseen(PACK, view.hand, view.pile)
    for _ in range(SAMPLES):
        hands, _ = imagine(view, hidden, {}, chance)
        values = [sorted(points(card, view.options) for card in hand) for hand in hands]
        for first in losses:
            losses[first] += _loses(view, [hand.copy() for hand in values], first)
    return cards[min(losses, key=losses.__getitem__)]


def _highest_safe(ascending: list[int], total: int) -> int:
    for value in reversed(ascending):
        if total + value <= LIMIT:
            return value
    return ascending[0]


def _loses(view: View, hands: list[list[int]], value: int) -> bool:
    assert view.seat is not None
    seat, total = view.seat, view.total
    while True:
        hands[seat].remove(value)
        total += value
        if total > LIMIT:
            return seat == view.seat
        if total == LIMIT and view.options.exact_wins:
            return seat != view.seat
        seat = (seat + 1) % len(hands)
        while seat in view.finished:
            seat = (seat + 1) % len(hands)
        value = _highest_safe(hands[seat], total)
