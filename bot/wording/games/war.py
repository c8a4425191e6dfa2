from collections.abc import Sequence

from markupsafe import Markup

from bot.wording.centre import Centre, Spread
from bot.wording.games import words
from bot.wording.names import as_html
from bot.wording.texts import Names, Texts, lines
from games.cards import STRENGTH, Card
from games.core import Event, Seat
from games.war import Showing, Trick, View

CARDS_SHOWN = 6
TIE_BREAKS_LISTED = 2


class Words(words.Words[View]):
    emoji = "⚔️"
    emblem = ("AC", "AD")

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        # The cards that were turned up stand beside their players' names.
        return Markup() if view.last_trick else t.html("just-dealt")

    def trick(self, t: Texts, view: View, events: Sequence[Event], names: Names) -> Markup | None:
        trick = view.last_trick
        if trick is None or not events:
            return None

        def tie_break(showing: Showing) -> Markup:
            return t.html("tie-break", cards=_named(t, showing, trick.taker, names))

        first, *tie_breaks = trick.showings
        face_up = len(first) + sum(map(len, tie_breaks))
        unseen = {
            "face-down": view.options.tie_down * (face_up - len(first)),
            "left-over": sum(view.counts) % len(names) if view.tricks == 1 else 0,
        }
        unseen["added"] = events[0].count - face_up - sum(unseen.values())
        more = ", ".join(t.plain(key, count=count) for key, count in unseen.items() if count)
        return lines(
            *map(tie_break, tie_breaks[-TIE_BREAKS_LISTED:]),
            t.html("walkover") if trick.walkover else None,
            t.html("also-at-stake", cards=more) if more else None,
        )

    def finale(self, t: Texts, view: View, names: Names) -> Markup | None:
        trick = view.last_trick
        return as_html(_named(t, trick.showings[0], trick.taker, names)) if trick else None

    def centre(self, t: Texts, view: View) -> Centre:
        trick = view.last_trick
        if trick is None:
            return Spread()
        showings = _pictured(trick)
        rows = tuple(
            tuple(
                words.face(t, card, wins=seat == trick.taker and showing is showings[-1])
                for seat, card in showing
            )
            for showing in showings
        )
        return Spread(rows, max(0, len(trick.showings[0]) - CARDS_SHOWN))

    def laid_by(self, view: View) -> tuple[Seat | None, ...]:
        showings = _pictured(view.last_trick) if view.last_trick else ()
        return tuple(seat for showing in showings for seat, _ in showing)

    def holding(self, t: Texts, view: View, seat: Seat) -> str:
        card, holding = self.shows(view, seat), super().holding(t, view, seat)
        return f"{t.card(card)} · {holding}" if card else holding

    def shows(self, view: View, seat: Seat) -> Card | None:
        return dict(view.last_trick.showings[0]).get(seat) if view.last_trick else None


def _named(t: Texts, showing: Showing, taker: Seat, names: Names) -> str:
    shown = (f"{names[seat]} {t.card(card)}" for seat, card in _highest(showing, taker))
    return ", ".join(shown) + ("…" if len(showing) > CARDS_SHOWN else "")


def _pictured(trick: Trick) -> tuple[Showing, ...]:
    """Return the first cards of a trick, and the tie-break that settled it."""
    first, *tie_breaks = trick.showings
    return tuple(_highest(showing, trick.taker) for showing in (first, *tie_breaks[-1:]))


def _highest(showing: Showing, taker: Seat) -> Showing:
    """Return as many cards as there is room for, the taker's among them, in seat order."""
    best = sorted(showing, key=lambda laid: (laid[0] != taker, -STRENGTH[laid[1]]))[:CARDS_SHOWN]
    return tuple(sorted(best))
