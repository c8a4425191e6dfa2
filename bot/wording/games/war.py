from markupsafe import Markup

from bot.wording.games import words
from bot.wording.middle import Middle, Spread
from bot.wording.texts import Names, Texts, lines
from games.cards import STRENGTH
from games.core import Seat
from games.war import Showing, View

CARDS_SHOWN = 6
TIE_BREAKS_LISTED = 2


class Words(words.Words[View]):
    emoji = "⚔️"

    def centre(self, t: Texts, view: View, names: Names) -> Markup:
        trick = view.last_trick
        if trick is None:
            return t.html("just-dealt")

        def listed(showing: Showing) -> str:
            cards = " ".join(t.card(card) for _, card in _highest(showing, trick.taker))
            return cards + " …" * (len(showing) > CARDS_SHOWN)

        first, *tie_breaks = trick.showings
        return lines(
            t.html("last-trick", cards=listed(first)),
            *(t.html("tie-break", cards=listed(tie)) for tie in tie_breaks[-TIE_BREAKS_LISTED:]),
            t.html("walkover") if trick.walkover else None,
        )

    def middle(self, t: Texts, view: View) -> Middle:
        trick = view.last_trick
        if trick is None:
            return Spread()
        first, *tie_breaks = trick.showings
        showings = (first, *tie_breaks[-1:])
        rows = tuple(
            tuple(
                words.face(t, card, wins=seat == trick.taker and showing is showings[-1])
                for seat, card in _highest(showing, trick.taker)
            )
            for showing in showings
        )
        return Spread(rows, max(0, len(first) - CARDS_SHOWN))

    def holding(self, t: Texts, view: View, seat: Seat) -> str:
        text = self.score(t, view.counts, seat)
        card = dict(view.last_trick.showings[0]).get(seat) if view.last_trick else None
        return f"{t.card(card)} · {text}" if card else text


def _highest(showing: Showing, taker: Seat) -> Showing:
    """As many cards as there is room for, the taker's among them, in the order laid."""
    best = sorted(showing, key=lambda laid: (laid[0] != taker, -STRENGTH[laid[1]]))[:CARDS_SHOWN]
    return tuple(laid for laid in showing if laid in best)
