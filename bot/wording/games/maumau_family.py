"""What Mau-Mau and Crazy Eights say alike."""

from markupsafe import Markup
from msgspec.structs import replace

from bot.wording.centre import Pile
from bot.wording.games import shedding
from bot.wording.texts import Argument, Names, Texts, lines
from games.cards import RANK, Card
from games.core import DRAW, PASS, Move
from games.maumau_family import View


class Words(shedding.Words[View]):
    moves_told = 8

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        return lines(
            t.html("reversed") if view.direction < 0 else None,
            super().centre_text(t, view, names),
            t.html("owed", count=view.owed) if view.owed else None,
        )

    def centre(self, t: Texts, view: View) -> Pile:
        return replace(super().centre(t, view), owed=view.owed)

    def explain(self, t: Texts, view: View) -> Markup:
        is_owing = view.moves and view.owed
        return t.html("explain-owed", count=view.owed) if is_owing else super().explain(t, view)

    def effect(self, t: Texts, view: View, card: Card, names: Names) -> Markup | None:
        rules, seat, rank = view.options.rules, view.seat or 0, RANK[card]
        following, previous = (names[(seat + n * view.direction) % len(names)] for n in (1, -1))
        effects = {
            rules.wild: t.html("effect-wild"),
            rules.draws_two: t.html("effect-owes", name=following, count=view.owed + 2),
            rules.skips: t.html("effect-skip", name=following),
            rules.reverses: t.html("effect-reverse", name=previous),
        }
        is_last_card = len(view.hand) <= 1  # A last card has no effect.
        return None if is_last_card else effects.get(rank)

    def places_of_words(self, view: View) -> tuple[Move, ...]:
        return (DRAW, PASS) if view.options.rules.free_draw else ()

    def refusal_details(self, t: Texts, view: View) -> dict[str, Argument]:
        return super().refusal_details(t, view) | {"count": view.owed}
