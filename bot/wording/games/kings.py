from collections.abc import Sequence

from markupsafe import Markup

from bot.wording.centre import Centre, Spread
from bot.wording.games import words
from bot.wording.texts import Names, Texts, lines
from games.cards import Cards
from games.core import Event, Seat
from games.kings import View

CARDS_LISTED = 10
CARDS_DRAWN = 6


class Words(words.Words[View]):
    emoji = "🤴"

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        trick = view.last_trick
        if trick is None:
            return t.html("lot", name=names[view.turn or 0])
        before = trick.cards[: trick.decisive]
        return t.html("on-the-pile", cards=_latest(t, before)) if before else Markup()

    def trick(self, t: Texts, view: View, events: Sequence[Event], names: Names) -> Markup | None:
        trick = view.last_trick
        if trick is None or trick.decisive is None:
            return None
        payer, paid = names[1 - trick.taker], trick.cards[trick.decisive + 1 :]
        return lines(
            t.html("lays", name=names[trick.taker], card=t.card(trick.cards[trick.decisive])),
            t.html("pays", name=payer, cards=t.cards(paid))
            if paid
            else t.html("cannot-pay", name=payer),
        )

    def centre(self, t: Texts, view: View) -> Centre:
        trick = view.last_trick
        if trick is None:
            return Spread()
        faces = [words.face(t, c, wins=n == trick.decisive) for n, c in enumerate(trick.cards)]
        return Spread((tuple(faces[-CARDS_DRAWN:]),), max(0, len(faces) - CARDS_DRAWN))

    def laid_by(self, view: View) -> tuple[Seat | None, ...]:
        trick = view.last_trick
        if trick is None or trick.decisive is None:
            return ()
        paid = len(trick.cards) - trick.decisive - 1
        return (*[None] * trick.decisive, trick.taker, *[1 - trick.taker] * paid)[-CARDS_DRAWN:]

    def leaders(self, view: View) -> list[Seat]:
        best = (min if view.options.giveaway else max)(view.counts)
        return [seat for seat, count in enumerate(view.counts) if count == best]


def _latest(t: Texts, cards: Cards) -> str:
    return "… " * (len(cards) > CARDS_LISTED) + t.cards(cards[-CARDS_LISTED:])
