"""What Mau-Mau and «101» say alike."""

from collections.abc import Sequence
from typing import TypeVar

from markupsafe import Markup

from bot.wording.games import words
from bot.wording.middle import Pile
from bot.wording.texts import SUIT_SIGNS, Argument, Names, Texts, lines
from games.cards import RANK, SUIT
from games.core import DRAW, PASS, Move, RoundResult, Seat
from games.shedding import View

CARDS_LISTED = 7

V = TypeVar("V", bound=View)


class Words(words.Words[V]):
    def centre(self, t: Texts, view: V, names: Names) -> Markup:
        top = t.card(view.pile[-1])
        called = view.called and f"{SUIT_SIGNS[view.called]} {t.suit(view.called)}"
        return t.html("called", card=top, suit=called) if called else t.html("top", card=top)

    def middle(self, t: Texts, view: V) -> Pile:
        suit_name = t.suit(view.called) if view.called else ""
        return Pile(words.face(t, view.pile[-1]), view.called, suit_name, 0)

    def stock(self, view: V) -> int:
        return view.stock

    def news(self, t: Texts, view: V, names: Names) -> Markup | None:
        nearly = [name for name, count in zip(names, view.counts, strict=True) if count == 1]
        return t.html("one-card", names=", ".join(nearly), count=len(nearly)) if nearly else None

    def running_score(self, t: Texts, view: V, seat: Seat) -> str:
        return self.final_score(t, view.scores, seat) if any(view.scores) else ""

    def final_score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        return t.plain("penalty", count=scores[seat])

    def merit(self, scores: Sequence[int], seat: Seat) -> int:
        return -scores[seat]

    def round_line(self, t: Texts, result: RoundResult, seat: Seat, name: str) -> Markup | None:
        points, total = result.points[seat], result.scores[seat]
        if _sat_out(result, seat):
            return None
        if not points:
            return t.html("round-line-level", name=name, total=total)
        change = f"{_left_with(t, result, seat)} {_signed(points)}".lstrip()
        line = t.html("round-line", name=name, change=change, total=total)
        return lines(line, t.html("reset") if points > 0 and not total else None)

    def round_cells(self, t: Texts, result: RoundResult, seat: Seat) -> tuple[str, str] | None:
        points, total = result.points[seat], result.scores[seat]
        if _sat_out(result, seat):
            return None
        why = t.plain("reset") if points > 0 and not total else _left_with(t, result, seat)
        return why, f"{_signed(points)} → {total}" if points else str(total)

    def word_moves(self, view: V) -> tuple[Move, ...]:
        return (PASS,) if PASS in view.moves else (DRAW,)

    def refusal_details(self, t: Texts, view: V) -> dict[str, Argument]:
        top = view.pile[-1]
        suit = t.suit(view.called or SUIT[top])
        return {"suit": suit, "rank": t.plain("rank-name", rank=f"r{RANK[top]}")}


def _sat_out(result: RoundResult, seat: Seat) -> bool:
    return not result.points[seat] and not result.hands[seat] and seat != result.ending.seat


def _left_with(t: Texts, result: RoundResult, seat: Seat) -> str:
    hand = result.hands[seat]
    return t.cards(hand[:CARDS_LISTED]) + "…" * (len(hand) > CARDS_LISTED)


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")
