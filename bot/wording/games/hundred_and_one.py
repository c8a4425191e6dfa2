from markupsafe import Markup

from bot.wording.games import shedding
from bot.wording.texts import Names, Texts, lines
from games.core import RoundResult, Seat
from games.hundred_and_one import View, queen_points


class Words(shedding.Words[View]):
    emoji = "👸"
    emblem = ("9D", "QS")
    moves_told = 6

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        return lines(
            super().centre_text(t, view, names), t.html("cover") if view.covering else None
        )

    def round_note(self, t: Texts, result: RoundResult, seat: Seat, name: str) -> Markup | None:
        hand, last = result.hands[seat], result.ending.card if seat == result.ending.seat else None
        lone, off = queen_points(hand[0] if len(hand) == 1 else None), queen_points(last)
        return lines(
            t.html("lone-queen", name=name, count=lone) if lone else None,
            t.html("last-queen", name=name, count=off) if off else None,
            super().round_note(t, result, seat, name),
            t.html("knocked-out", name=name) if seat in result.knocked_out else None,
        )
