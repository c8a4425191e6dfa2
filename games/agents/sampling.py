"""Guessing at the cards that a seat cannot see."""

from collections import Counter

from games.cards import Card, Cards
from games.chance import Chance
from games.core import View


def unseen(pack: Cards, *seen: Cards) -> Cards:
    left = Counter(pack)
    for cards in seen:
        left.subtract(cards)
    return tuple(left.elements())


def imagine(view: View, hidden: Cards, chance: Chance) -> tuple[list[Cards], list[Card]]:
    """One way that the hidden cards could lie: every seat's hand, and what is left over."""
    cards = chance.shuffled(hidden)
    hands = []
    for seat, count in enumerate(view.counts):
        if seat == view.seat:
            hands.append(view.hand)
        else:
            hands.append(cards[:count])
            cards = cards[count:]
    return hands, list(cards)
