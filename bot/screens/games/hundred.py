from collections.abc import Sequence

from markupsafe import Markup

from bot.screens.games import look
from bot.screens.pictures import Picture, RunningTotal
from bot.screens.texts import Texts
from games.cards import Card
from games.core import Seat
from games.hundred import LIMIT, View, points


class Look(look.Look[View]):
    emoji = "💯"
    cards_per_row = 3

    def centre(self, t: Texts, view: View, names: look.Names) -> Markup:
        return t.html("hundred-total", total=view.total, limit=LIMIT)

    def picture(self, t: Texts, view: View) -> Picture:
        return RunningTotal(look.face(t, view.pile[-1]) if view.pile else None, view.total, LIMIT)

    def holding(self, t: Texts, view: View, seat: Seat) -> str:
        cards = super().holding(t, view, seat)
        if view.options.lives == 1:
            return cards
        return f"{cards} · {t.plain('lives', count=view.scores[seat])}"

    def score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        if set(scores) == {0, 1}:  # as in the usual game, where nobody thinks in lives
            return t.plain("hundred-wins" if scores[seat] else "hundred-loses")
        return t.plain("lives", count=scores[seat])

    def card_label(self, t: Texts, view: View, card: Card) -> str:
        total = view.total + points(card, view.options)
        return f"{t.card(card)}{'💥' if total > LIMIT else '→'}{total}"
