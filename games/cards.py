"""Cards, in the one notation used everywhere: `10H`, `QS`, `JOKER`."""

from collections.abc import Iterable, Sequence

Card = str
Cards = tuple[Card, ...]
Suit = str

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("S", "H", "D", "C")
JOKER = "JOKER"

_STANDARD = tuple(rank + suit for suit in SUITS for rank in RANKS)
_PICTURE_POINTS = {"J": 2, "Q": 3, "K": 4, "A": 11}

RANK = {card: card[:-1] for card in _STANDARD} | {JOKER: JOKER}
SUIT = {card: card[-1] for card in _STANDARD}
STRENGTH = {card: (*RANKS, JOKER).index(rank) for card, rank in RANK.items()}
POINTS = {card: _PICTURE_POINTS.get(RANK[card]) or int(RANK[card]) for card in _STANDARD}

_POSITION = {card: position for position, card in enumerate(RANK)}


def pack(size: int) -> Cards:
    """Return an unshuffled pack: spades, hearts, diamonds, clubs, each from its lowest rank up."""
    if size == 54:
        return (*_STANDARD, JOKER, JOKER)
    if size == 104:
        return _STANDARD * 2
    return tuple(rank + suit for suit in SUITS for rank in RANKS[-(size // 4) :])


def deal(cards: Sequence[Card], seats: int, dealer: int) -> tuple[Cards, ...]:
    """Give out all of `cards` one at a time, starting with the seat after the dealer."""
    return tuple(tuple(cards[(seat - dealer - 1) % seats :: seats]) for seat in range(seats))


def deal_to(cards: Sequence[Card], order: Sequence[int], seats: int) -> tuple[Cards, ...]:
    """Give out all of `cards` to the seats in `order`, and sort each hand."""
    hands = {seat: cards[first :: len(order)] for first, seat in enumerate(order)}
    return tuple(in_order(hands.get(seat, ())) for seat in range(seats))


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort cards by suit, and then by rank."""
    return tuple(sorted(cards, key=_POSITION.__getitem__))


def without(cards: Cards, card: Card) -> Cards:
    """Remove one copy only, since a double pack can put two of a card in one hand."""
    position = cards.index(card)
    return cards[:position] + cards[position + 1 :]


def parse_cards(text: str) -> Cards:
    cards = tuple(text.upper().replace(",", " ").split())
    for card in cards:
        if card not in RANK:
            raise ValueError(
                f"{card[:20]!r} is not a card: write a rank ({' '.join(RANKS)}) "
                f"and a suit ({' '.join(SUITS)}), as in 10H, or {JOKER}"
            )
    return cards
