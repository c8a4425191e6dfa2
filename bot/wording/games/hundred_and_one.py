from markupsafe import Markup

from bot.wording.games import shedding
from bot.wording.texts import Names, Texts, lines
from games.cards import RANK, Card
from games.core import DRAW, RoundResult, Seat, in_turn_after
from games.hundred_and_one import PENALTIES, WILD, View, queen_points


class Words(shedding.Words[View]):
    emoji = "👸"
    emblem = ("9D", "QS")
    moves_told = 6

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        return lines(
            super().centre_text(t, view, names), t.html("cover") if view.covering else None
        )

    def explain(self, t: Texts, view: View) -> Markup:
        if not (view.moves and view.covering):
            return super().explain(t, view)
        key = "explain-cover-draw" if view.moves == (DRAW,) else "explain-cover"
        return t.html(key, **self.refusal_details(t, view))

    def effect(self, t: Texts, view: View, card: Card, names: Names) -> Markup | None:
        if card in PENALTIES:
            still_in = set(range(len(names))) - {*view.finished}
            name, count = names[in_turn_after(view.seat or 0, still_in)[0]], PENALTIES[card]
            return t.html("effect-penalty" if count else "effect-skip", name=name, count=count)
        if RANK[card] == WILD:
            is_last = len(view.hand) == 1
            return t.html(
                "effect-last-queen" if is_last else "effect-wild", count=queen_points(card)
            )
        return t.html("effect-cover") if RANK[card] == "9" else None

    def round_note(self, t: Texts, result: RoundResult, seat: Seat, name: str) -> Markup | None:
        hand, last = result.hands[seat], result.ending.card if seat == result.ending.seat else None
        lone, off = queen_points(hand[0] if len(hand) == 1 else None), queen_points(last)
        return lines(
            t.html("lone-queen", name=name, count=lone) if lone else None,
            t.html("last-queen", name=name, count=off) if off else None,
            super().round_note(t, result, seat, name),
            t.html("knocked-out", name=name) if seat in result.knocked_out else None,
        )
