from collections.abc import Sequence

from markupsafe import Markup

from bot.screens.games import look
from bot.screens.pictures import Picture, Pile
from bot.screens.screen import lines
from bot.screens.texts import SUIT_SIGNS, Argument, Texts
from games.cards import SUIT
from games.core import DRAW, RoundResult, Seat
from games.maumau import View


class Look(look.Look[View]):
    emoji = "🐱"
    standing_moves = (DRAW,)

    def centre(self, t: Texts, view: View, names: look.Names) -> Markup:
        called = view.called and f"{SUIT_SIGNS[view.called]} {t.plain(f'suit-{view.called}')}"
        return lines(
            t.html("maumau-top", card=t.card(view.pile[-1]), stock=view.stock),
            t.html("maumau-called", suit=called) if called else None,
            t.html("maumau-owed", count=view.owed) if view.owed else None,
            t.html("maumau-reversed") if view.direction < 0 else None,
        )

    def picture(self, t: Texts, view: View) -> Picture:
        suit_name = t.plain(f"suit-{view.called}") if view.called else ""
        return Pile(look.face(t, view.pile[-1]), view.called, suit_name, view.owed)

    def holding(self, t: Texts, view: View, seat: Seat) -> str:
        return f"{super().holding(t, view, seat)} · {self.score(t, view.scores, seat)}"

    def score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        return t.plain("points", count=scores[seat])

    def merit(self, view: View, seat: Seat) -> int:
        return -view.scores[seat]

    def refusal_details(self, t: Texts, view: View) -> dict[str, Argument]:
        suit = view.called or SUIT[view.pile[-1]]
        return {"card": t.card(view.pile[-1]), "suit": t.plain(f"suit-{suit}"), "count": view.owed}

    def gain(self, result: RoundResult, seat: Seat) -> str:
        return f"+{result.points[seat]}" if result.points[seat] else ""

    def remark(self, t: Texts, result: RoundResult, seat: Seat) -> Markup | None:
        was_reset = result.points[seat] and not result.scores[seat]
        return t.html("maumau-reset") if was_reset else None
