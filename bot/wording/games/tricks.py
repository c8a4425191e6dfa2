"""What «Тысяча» and Hearts say alike."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from markupsafe import Markup

from bot.wording.centre import Trick
from bot.wording.games import words
from bot.wording.texts import NO_BREAK, Argument, Names, Texts, signed
from games.core import Entry, RoundResult, Seat
from games.tricks import View

V = TypeVar("V", bound=View)


class Words(words.Words[V]):
    moves_told = 5

    def centre_text(self, t: Texts, view: V, names: Names) -> Markup:
        trick = view.trick
        cards = Markup(", ").join(
            t.html("brief-lay", name=names[seat], card=t.card(card)).replace(" ", NO_BREAK)
            for seat, card in zip(trick.seats, trick.cards, strict=True)
        )
        if trick.taker is None:
            return t.html("this-trick", cards=cards) if cards else Markup()
        key = "taken-trick" if view.tricks else "last-deals-trick"
        return t.html(key, cards=cards, name=names[trick.taker])

    def centre(self, t: Texts, view: V) -> Trick:
        trick = view.trick
        faces = tuple(words.face(t, card) for card in trick.cards)
        return Trick(faces, trick.seats, len(view.counts), trick.taker)

    def worth_telling(self, events: Sequence[words.E]) -> Sequence[words.E]:
        # The centre has the latest trick's cards. Once that is taken, the one before is stale.
        ends = [n for n, each in enumerate(events[:-1], start=1) if each.kind == "trick"]
        start = ends[-1] if ends else 0
        latest = [each for each in events[start:] if each.kind != "lay"]
        is_taken = bool(latest) and latest[-1].kind == "trick"
        return latest if is_taken else [*events[:start], *latest]

    def round_cells(self, t: Texts, result: RoundResult, seat: Seat) -> tuple[Markup, Markup]:
        total = Markup("<b>{}</b>").format(signed(result.scores[seat]))
        return self.reasons(t, result, seat), t.html("in-all", count=total)

    def reasons(self, t: Texts, result: RoundResult, seat: Seat) -> Markup:
        """Account for all that a deal did to a seat's total."""
        changes = (
            t.html(f"change-{each.kind}", points=with_sign(each.points))
            for each in of_seat(result.changes, seat)
            if each.points or each.kind != "tricks"
        )
        return Markup(", ").join(changes) or t.html("no-change")

    def refusal_details(self, t: Texts, view: V) -> dict[str, Argument]:
        return {"suit": t.suit(view.trick.led) if view.trick.led else ""}


def of_seat(entries: Iterable[Entry], seat: Seat) -> list[Entry]:
    return [each for each in entries if each.seat == seat]


def with_sign(points: int) -> str:
    return signed(points) if points < 0 else f"+{points}"
