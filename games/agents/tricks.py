"""What the computer players of «Тысяча» and Hearts share.

For looking ahead, a set of cards is an integer with a bit for each. Within a suit a stronger card
has a higher bit, so two cards of one suit compare as numbers.
"""

from collections.abc import Iterable, Iterator, Mapping
from random import Random

from games import tricks
from games.cards import SUIT, SUITS, Card, Suit
from games.chance import Chance
from games.core import Seat


class Bits:
    def __init__(self, strength: Mapping[Card, int]) -> None:
        order = sorted(strength, key=lambda card: (SUITS.index(SUIT[card]), strength[card]))
        self.bit = {card: 1 << position for position, card in enumerate(order)}
        self.card = {bit: card for card, bit in self.bit.items()}
        self.suit: dict[Suit | None, int] = {None: 0}
        self.suit |= {suit: self.of(c for c in order if SUIT[c] == suit) for suit in SUITS}
        self.suits = tuple(self.suit[suit] for suit in SUITS)
        self.suit_of = {bit: self.suit[SUIT[card]] for bit, card in self.card.items()}

    def of(self, cards: Iterable[Card]) -> int:
        return sum(map(self.bit.__getitem__, cards))

    def lacking(self, view: tricks.View) -> list[int]:
        """Return the suits that each seat has failed to follow."""
        suits = [0] * len(view.counts)
        for trick in tricks.so_far(view):
            led = SUIT[trick.cards[0]]
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                if SUIT[card] != led:
                    suits[seat] |= self.suit[led]
        return suits


def lowest(cards: int) -> int:
    return cards & -cards


def highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def each(cards: int) -> Iterator[int]:
    while cards:
        yield (card := cards & -cards)
        cards ^= card


def imagined_deals(
    view: tricks.View, hidden: int, known: Mapping[Seat, int], lacking: list[int], chance: Chance
) -> Iterator[list[int]]:
    """Yield ways that the hands could lie, without end. Some hidden cards may be left over.

    A seat gets the cards that it is `known` to hold, and none that it is `lacking`.
    """
    # The match's own stream is too slow for thousands of shuffles.
    random = Random(chance.below(2**32)).random
    hidden &= ~sum(known.values())
    held = [known.get(seat, 0) for seat in range(len(view.counts))]
    room = [count - cards.bit_count() for count, cards in zip(view.counts, held, strict=True)]
    # Whoever has the least choice is served first, so that few deals have to be thrown away.
    seats = sorted(
        (seat for seat, wanted in enumerate(room) if wanted),
        key=lambda seat: (hidden & ~lacking[seat]).bit_count() - room[seat],
    )
    cards = list(each(hidden))
    while True:
        hands, left = held.copy(), sorted(cards, key=lambda _: random())
        for seat in seats:
            drawn = [card for card in left if not card & lacking[seat]][: room[seat]]
            if len(drawn) < room[seat]:
                break
            hands[seat] |= sum(drawn)
            left = [card for card in left if not card & hands[seat]]
        else:
            yield hands
