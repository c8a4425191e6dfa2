"""Where each card lies among a hand's buttons.

While a card can be played none of them slides, or the second half of a double tap would play it.
"""

from collections import Counter
from itertools import pairwise

from bot.telegram.screens.screen import in_rows
from games.cards import Card

GAP = ""
Layout = tuple[tuple[Card, ...], ...]


def arrange(hand: list[Card], per_row: int, before: Layout, laid: Card) -> Layout:
    """Return the hand in rows.

    `before` is how the cards lay until now, or empty if that does not matter. `laid` is the card
    that was played last.
    """
    if not before:
        return in_rows(hand, per_row)
    to_place = Counter(hand)

    def stays(card: Card) -> bool:
        to_place[card] -= 1
        return to_place[card] >= 0

    still = tuple(tuple(card if stays(card) else GAP for card in row) for row in before)
    has_new_cards = any(count > 0 for count in to_place.values())
    if not has_new_cards:
        return still
    for row, cards in enumerate(before):
        if laid and laid in cards and laid not in hand:
            return _around_gap(hand, per_row, before, row, cards.index(laid))
    return in_rows(hand, per_row)


def _around_gap(hand: list[Card], per_row: int, before: Layout, row: int, column: int) -> Layout:
    """Sort new cards in, and leave a gap where the played card lay.

    A chat is anchored at its foot, so the gap's row is counted from the bottom.
    """
    width = len(before[row])
    rows_below = len(before) - row - 1
    elsewhere = max(0, len(hand) - width + 1)
    below = min(rows_below * per_row, max(rows_below, elsewhere - sum(map(len, before[:row]))))
    above = max(0, elsewhere - below)
    layout = [*hand, *[GAP] * (above + width + below - len(hand) - 1)]
    layout.insert(above + column, GAP)
    lower = layout[above + width :]
    ends = [len(lower) * n // rows_below for n in range(rows_below + 1)] if rows_below else []
    return (
        *in_rows(layout[:above], per_row),
        tuple(layout[above : above + width]),
        *(tuple(lower[start:end]) for start, end in pairwise(ends)),
    )
