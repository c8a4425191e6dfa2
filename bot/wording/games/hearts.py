from collections.abc import Iterable, Sequence

from markupsafe import Markup
from msgspec.structs import replace

from bot.tables.match import TableEvent
from bot.wording.centre import Trick
from bot.wording.games import tricks
from bot.wording.texts import Names, Texts, lines, signed
from games.cards import SUIT, Card, in_order
from games.core import Seat
from games.hearts import JACK, QUEEN, State, View, choosing


class Words(tricks.Words[View]):
    emoji = "💔"
    emblem = ("QS", "AH")

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        return lines(Markup(_stage(t, view)), super().centre_text(t, view, names))

    def centre(self, t: Texts, view: View) -> Trick:
        return replace(super().centre(t, view), note=_stage(t, view))

    def gained(self, t: Texts, seat: Seat, cards: str, events: Sequence[TableEvent]) -> Markup:
        return t.html("you-were-given", cards=cards)

    def prompt(self, t: Texts, view: View, awaited: Sequence[str], names: Names) -> Markup:
        if view.choosing and view.moves:
            return t.html("your-passing", name=names[view.passes_to or 0])
        if view.choosing:
            own = t.html("you-pass", cards=t.cards(view.aside)) if view.aside else None
            return lines(t.html("their-passing", names=t.joined(awaited, 3)), own)
        if view.moves and not view.trick.led:
            return t.html("your-lead")
        return super().prompt(t, view, awaited, names)

    def explain(self, t: Texts, view: View) -> Markup:
        return t.html(_explanation(view), **self.refusal_details(t, view))

    def effect(self, t: Texts, view: View, card: Card, names: Names) -> Markup | None:
        if view.choosing:
            return None
        if card == JACK and view.options.jack_bonus:
            return t.html("effect-jack")
        return t.html("effect-queen") if card == QUEEN else None

    def luck(self, t: Texts, first: State, later: Iterable[State], names: Names) -> Markup:
        exchanged = next(state for state in later if not choosing(state))
        passed = (
            t.html("opening-hand", name=name, cards=t.cards(in_order(cards)))
            for name, cards in zip(names, exchanged.aside, strict=True)
        )
        return lines(t.html("passed-title"), *passed)

    def holding(self, t: Texts, view: View, seat: Seat) -> str:
        if view.choosing:
            part = t.plain("is-choosing" if seat in view.choosing else "is-ready")
        else:
            part = t.plain("taken", count=signed(view.points[seat]))
        total = self.final_score(t, view.scores, seat) if view.round > 1 else ""
        return " · ".join(filter(None, (total, part)))

    def running_score(self, t: Texts, view: View, seat: Seat) -> str:
        points = view.points[seat] if view.turn is not None else 0
        total = self.final_score(t, view.scores, seat)
        return f"{total} ({tricks.with_sign(points)})" if points else total

    def final_score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        return t.plain("penalty", count=signed(scores[seat]))

    def merit(self, scores: Sequence[int], seat: Seat) -> int:
        return -scores[seat]


def _stage(t: Texts, view: View) -> str:
    if view.choosing:
        return t.plain("passing", direction=view.direction)
    return t.plain("broken" if view.is_broken else "not-broken")


def _explanation(view: View) -> str:
    if not view.moves:
        return "explain-waiting"
    if view.choosing:
        return "explain-passing"
    if not view.trick.led:
        if not view.tricks:
            return "explain-first-lead"
        return "explain-lead" if len(view.moves) == len(view.hand) else "explain-unbroken-lead"
    if SUIT[view.moves[0]] == view.trick.led:
        return "explain-follow"
    return "explain-discard" if view.tricks else "explain-first-discard"
