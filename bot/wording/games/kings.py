from markupsafe import Markup

from bot.wording.games import words
from bot.wording.middle import Middle, Spread
from bot.wording.texts import Names, Texts
from games.core import Seat
from games.kings import View

CARDS_LISTED = 16
CARDS_DRAWN = 6


class Words(words.Words[View]):
    emoji = "🤴"

    def centre(self, t: Texts, view: View, names: Names) -> Markup:
        if view.last_trick is None:
            return t.html("lot", name=names[view.turn or 0])
        cards = view.last_trick.cards
        listed = " ".join(map(t.card, cards[-CARDS_LISTED:]))
        return t.html("last-trick", cards="… " * (len(cards) > CARDS_LISTED) + listed)

    def middle(self, t: Texts, view: View) -> Middle:
        trick = view.last_trick
        if trick is None:
            return Spread()
        faces = [
            words.face(t, card, wins=n == trick.decisive) for n, card in enumerate(trick.cards)
        ]
        return Spread((tuple(faces[-CARDS_DRAWN:]),), max(0, len(faces) - CARDS_DRAWN))

    def merit(self, view: View, seat: Seat) -> int:
        return -view.counts[seat] if view.options.giveaway else view.counts[seat]
