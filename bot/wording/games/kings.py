from collections.abc import Sequence
from itertools import groupby, pairwise
from operator import itemgetter

from markupsafe import Markup

from bot.wording.centre import Centre, Spread
from bot.wording.games import words
from bot.wording.texts import Names, Texts, lines
from games.cards import RANK, Cards
from games.core import Event, Seat
from games.kings import View, costs

CARDS_LISTED = 10
CARDS_PICTURED = 6
PAYMENTS_TOLD = 4


class Words(words.Words[View]):
    emoji = "🤴"
    emblem = ("AS", "KD")

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        trick = view.last_trick
        if trick is None:
            lot = ", ".join(
                f"{name} {t.card(card)}" for name, card in zip(names, view.lot, strict=True)
            )
            return t.html("lot", name=names[view.turn or 0], cards=lot)
        before = trick.cards[: _first_told(view)]
        return t.html("on-the-pile", cards=_latest(t, before)) if before else Markup()

    def trick(self, t: Texts, view: View, events: Sequence[Event], names: Names) -> Markup | None:
        trick = view.last_trick
        laid = list(zip(trick.laid_by, trick.cards, strict=False)) if trick else []
        runs = [
            (names[seat], [card for _, card in run])
            for seat, run in groupby(laid[_first_told(view) :], itemgetter(0))
        ]
        if not (trick and runs):
            return None
        demander, demand = runs[0]
        paid = (
            t.html("pays", name=name, card=t.card(before[-1]), cards=t.cards(cards))
            for (_, before), (name, cards) in pairwise(runs)
        )
        is_unpaid = trick.laid_by[-1] == trick.taker
        return lines(
            t.html("lays", name=demander, card=t.cards(demand)),
            *paid,
            t.html("cannot-pay", name=names[1 - trick.taker]) if is_unpaid else None,
        )

    def centre(self, t: Texts, view: View) -> Centre:
        trick = view.last_trick
        if trick is None:
            return Spread((tuple(words.face(t, card) for card in view.lot),))
        faces = [words.face(t, c, wins=n == trick.decisive) for n, c in enumerate(trick.cards)]
        return Spread((tuple(faces[-CARDS_PICTURED:]),), max(0, len(faces) - CARDS_PICTURED))

    def laid_by(self, view: View) -> tuple[Seat | None, ...]:
        return view.last_trick.laid_by[-CARDS_PICTURED:] if view.last_trick else (0, 1)

    def leaders(self, view: View) -> list[Seat]:
        best = (min if view.options.giveaway else max)(view.counts)
        return [seat for seat, count in enumerate(view.counts) if count == best]


def _first_told(view: View) -> int:
    """Return the position of the card that the latest few payments began with."""
    first, seats = _first_demand(view), view.last_trick.laid_by if view.last_trick else ()
    demands = [n for n in range(first, len(seats) - 1) if seats[n] != seats[n + 1]]
    return demands[-PAYMENTS_TOLD] if len(demands) > PAYMENTS_TOLD else first


def _first_demand(view: View) -> int:
    """Return the position of the first card that had to be paid for, or else past the last."""
    trick, prices = view.last_trick, costs(view.options)
    cards = trick.cards if trick else ()
    owned = enumerate(cards[: len(trick.laid_by) if trick else 0])
    return next((position for position, card in owned if RANK[card] in prices), len(cards))


def _latest(t: Texts, cards: Cards) -> str:
    latest = t.cards(cards[-CARDS_LISTED:])
    return f"… {latest}" if len(cards) > CARDS_LISTED else latest
