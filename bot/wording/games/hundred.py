from collections.abc import Sequence

from markupsafe import Markup

from bot.wording.games import words
from bot.wording.middle import Middle, RunningTotal
from bot.wording.texts import Names, Texts
from games.cards import Card
from games.core import Seat
from games.hundred import LIMIT, View, points


class Words(words.Words[View]):
    emoji = "💯"
    cards_per_row = 3

    def centre(self, t: Texts, view: View, names: Names) -> Markup:
        return t.html("total", total=view.total, limit=LIMIT)

    def middle(self, t: Texts, view: View) -> Middle:
        return RunningTotal(words.face(t, view.pile[-1]) if view.pile else None, view.total, LIMIT)

    def holding(self, t: Texts, view: View, seat: Seat) -> str:
        cards = super().holding(t, view, seat)
        if view.options.lives == 1:
            return cards
        return f"{cards} · {t.plain('lives', count=view.scores[seat])}"

    def score(self, t: Texts, scores: Sequence[int], seat: Seat) -> str:
        if set(scores) == {0, 1}:  # as in the usual game, where nobody thinks in lives
            return t.plain("safe" if scores[seat] else "loses")
        return t.plain("lives", count=scores[seat])

    def card_label(self, t: Texts, view: View, card: Card) -> str:
        total = view.total + points(card, view.options)
        return f"{t.card(card)}{'💥' if total > LIMIT else '→'}{total}"
