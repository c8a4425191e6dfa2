from collections.abc import Sequence

from markupsafe import Markup

from bot.wording.games import words
from bot.wording.middle import Middle, Pile
from bot.wording.texts import SUIT_SIGNS, Argument, Names, Texts, lines
from games.cards import SUIT
from games.core import DRAW, PASS, Move, RoundResult, Seat
from games.maumau import View


class Words(words.Words[View]):
    emoji = "🐱"

    def centre(self, t: Texts, view: View, names: Names) -> Markup:
        called = view.called and f"{SUIT_SIGNS[view.called]} {t.suit(view.called)}"
        return lines(
            t.html("top", card=t.card(view.pile[-1]), stock=view.stock),
            t.html("called", suit=called) if called else None,
            t.html("owed", count=view.owed) if view.owed else None,
            t.html("reversed") if view.direction < 0 else None,
        )

    def middle(self, t: Texts, view: View) -> Middle:
        suit_name = t.suit(view.called) if view.called else ""
        return Pile(words.face(t, view.pile[-1]), view.called, suit_name, view.owed)

    def holding(self, t: Texts, view: View, seat: Seat) -> str:
        return f"{super().holding(t, view, seat)} · {self.score(t, view.scores, seat)}"

    def score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        return t.plain("points", count=scores[seat])

    def merit(self, view: View, seat: Seat) -> int:
        return -view.scores[seat]

    def word_moves(self, view: View) -> tuple[Move, ...]:
        return (PASS,) if PASS in view.moves else (DRAW,)

    def refusal_details(self, t: Texts, view: View) -> dict[str, Argument]:
        suit = view.called or SUIT[view.pile[-1]]
        return {"card": t.card(view.pile[-1]), "suit": t.suit(suit), "count": view.owed}

    def gain(self, result: RoundResult, seat: Seat) -> str:
        return f"+{result.points[seat]}" if result.points[seat] else ""

    def remark(self, t: Texts, result: RoundResult, seat: Seat) -> Markup | None:
        was_reset = result.points[seat] and not result.scores[seat]
        return t.html("reset") if was_reset else None
