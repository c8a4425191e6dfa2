"""Guessing at the cards that a seat cannot see."""

from collections import Counter
from collections.abc import Mapping, Set

from games.cards import Card, Cards
from games.chance import Chance
from games.core import Seat, View


def unseen(pack: Cards, *seen: Cards) -> Cards:
    left = Counter(pack)
    for cards in seen:
        left.subtract(cards)
    return tuple(left.elements())


def imagine(
    view: View, hidden: Cards, lacking: Mapping[Seat, Set[Card]], chance: Chance
) -> tuple[list[Cards], list[Card]]:
    """Return one way that the hidden cards could lie: every seat's hand, and what is left over.

    A seat gets none of the cards that it is known to be `lacking`, as far as there are others.
    """
    cards = chance.shuffled(hidden)
    hands = [view.hand] * len(view.counts)
    for seat in sorted(range(len(hands)), key=lambda seat: seat not in lacking):
        if seat != view.seat:
            if seat in lacking:
                cards = tuple(sorted(cards, key=lacking[seat].__contains__))
            hands[seat], cards = cards[: view.counts[seat]], cards[view.counts[seat] :]
            if seat in lacking:
                cards = chance.shuffled(cards)
    return hands, list(cards)
