from markupsafe import Markup

from bot.screens.games import look
from bot.screens.pictures import Picture, Spread
from bot.screens.texts import Texts
from games.core import Seat
from games.kings import View

CARDS_LISTED = 16
CARDS_DRAWN = 6


class Look(look.Look[View]):
    emoji = "🤴"

    def centre(self, t: Texts, view: View, names: look.Names) -> Markup:
        if view.last_trick is None:
            return t.html("kings-lot", name=names[view.turn or 0])
        cards = view.last_trick.cards
        listed = " ".join(map(t.card, cards[-CARDS_LISTED:]))
        return t.html("last-trick", cards="… " * (len(cards) > CARDS_LISTED) + listed)

    def picture(self, t: Texts, view: View) -> Picture:
        trick = view.last_trick
        if trick is None:
            return Spread()
        faces = [look.face(t, card, wins=n == trick.decisive) for n, card in enumerate(trick.cards)]
        return Spread((tuple(faces[-CARDS_DRAWN:]),), max(0, len(faces) - CARDS_DRAWN))

    def merit(self, view: View, seat: Seat) -> int:
        return -view.counts[seat] if view.options.giveaway else view.counts[seat]
