"""Durak's cards for looking ahead: a set is an integer with a bit for each, the cheapest lowest."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from games import durak
from games.cards import RANK, STRENGTH, SUIT, Card, Suit


class Bits(NamedTuple):
    of_card: dict[Card, int]
    beaters: dict[int, int]
    same_rank: dict[int, int]
    plain: int
    cheap: int  # These are all but the trumps and aces.

    def of(self, cards: Iterable[Card]) -> int:
        return sum(map(self.of_card.__getitem__, cards))

    def ranks(self, cards: Iterable[Card]) -> int:
        return sum({self.same_rank[self.of_card[card]] for card in cards})


@cache
def bits_for(trumps: Suit) -> Bits:
    by_cost = sorted(SUIT, key=lambda card: (SUIT[card] == trumps, STRENGTH[card]))
    bit = {card: 1 << position for position, card in enumerate(by_cost)}
    return Bits(
        bit,
        {bit[c]: sum(bit[o] for o in bit if durak.beats(o, c, "A" + trumps)) for c in bit},
        {bit[c]: sum(bit[o] for o in bit if RANK[o] == RANK[c]) for c in bit},
        sum(bit[card] for card in bit if SUIT[card] != trumps),
        sum(bit[card] for card in bit if SUIT[card] != trumps and RANK[card] != "A"),
    )
