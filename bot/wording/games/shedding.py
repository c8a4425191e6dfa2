"""What Mau-Mau and «101» say alike."""

from collections.abc import Sequence
from typing import TypeVar

from markupsafe import Markup

from bot.wording.centre import Pile
from bot.wording.games import words
from bot.wording.texts import SUIT_SIGNS, Argument, Names, Texts, lines, signed
from games.cards import RANK, SUIT
from games.core import DRAW, PASS, Event, Move, RoundResult, Seat
from games.shedding import View

V = TypeVar("V", bound=View)


class Words(words.Words[V]):
    def centre_text(self, t: Texts, view: V, names: Names) -> Markup:
        top = t.card(view.pile[-1])
        called = view.called and f"{SUIT_SIGNS[view.called]} {t.suit(view.called)}"
        return t.html("called", card=top, suit=called) if called else t.html("top", card=top)

    def centre(self, t: Texts, view: V) -> Pile:
        suit_name = t.suit(view.called) if view.called else ""
        return Pile(words.face(t, view.pile[-1]), view.called, suit_name, 0)

    def centre_after(self, t: Texts, event: Event) -> Pile | None:
        suit_name = t.suit(event.suit) if event.suit else ""
        return Pile(words.face(t, event.card), event.suit, suit_name, 0) if event.card else None

    def bubble(self, t: Texts, view: V, event: Event) -> str:
        has_one_left = event.card == view.pile[-1] and view.counts[event.seat] == 1
        said = (super().bubble(t, view, event), t.plain("bubble-one-card") if has_one_left else "")
        return " · ".join(filter(None, said))

    def explain(self, t: Texts, view: V) -> Markup:
        if not view.moves:
            return t.html("explain-waiting")
        if PASS in view.moves:
            return t.html("explain-drawn")
        fits = t.html(
            "explain-called" if view.called else "explain-match", **self.refusal_details(t, view)
        )
        if DRAW not in view.moves:
            return lines(t.html("explain-turn"), fits)
        return lines(t.html("explain-draw" if view.moves == (DRAW,) else "explain-may-draw"), fits)

    def stock(self, view: V) -> int:
        return view.stock

    def news(self, t: Texts, view: V, names: Names) -> Markup | None:
        nearly = [name for name, count in zip(names, view.counts, strict=True) if count == 1]
        return t.html("one-card", names=t.joined(nearly), count=len(nearly)) if nearly else None

    def running_score(self, t: Texts, view: V, seat: Seat) -> str:
        return self.final_score(t, view.scores, seat) if any(view.scores) else ""

    def final_score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        return t.plain("penalty", count=signed(scores[seat]))

    def merit(self, scores: Sequence[int], seat: Seat) -> int:
        return -scores[seat]

    def round_cells(
        self, t: Texts, result: RoundResult, seat: Seat
    ) -> tuple[Markup, Markup] | None:
        points, total, hand = result.points[seat], result.scores[seat], result.hands[seat]
        if not (points or hand or seat == result.ending.seat):
            return None  # This seat sat the round out.
        cards, figure = t.cards(hand), Markup("<b>{}</b>").format(signed(total))
        if result.number == 1:
            return Markup(cards), t.html("penalty", count=figure)
        change = t.plain("penalty", count=signed(points) if points < 0 else f"+{points}")
        reason = " · ".join(filter(None, (cards, change if points or hand else "")))
        return Markup(reason), t.html("in-all", count=figure)

    def round_note(self, t: Texts, result: RoundResult, seat: Seat, name: str) -> Markup | None:
        return t.html("reset", name=name) if seat in result.reset else None

    def word_moves(self, view: V) -> tuple[Move, ...]:
        return (PASS,) if PASS in view.moves else (DRAW,)

    def refusal_details(self, t: Texts, view: V) -> dict[str, Argument]:
        top = view.pile[-1]
        suit = t.suit(view.called or SUIT[top])
        return {"suit": suit, "rank": t.plain("rank-name", rank=f"r{RANK[top]}")}
