from markupsafe import Markup
from msgspec.structs import replace

from bot.wording.centre import Pile
from bot.wording.games import shedding
from bot.wording.texts import Argument, Names, Texts, lines
from games.maumau import View
from games.options import Values


class Words(shedding.Words[View]):
    emoji = "🐱"
    emblem = ("7C", "JH")
    moves_told = 8

    def idle_options(self, values: Values) -> tuple[str, ...]:
        return ("exact_resets",) if values.get("target") == 1 else ()

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        return lines(
            t.html("reversed") if view.direction < 0 else None,
            super().centre_text(t, view, names),
            t.html("owed", count=view.owed) if view.owed else None,
        )

    def centre(self, t: Texts, view: View) -> Pile:
        return replace(super().centre(t, view), owed=view.owed)

    def refusal_details(self, t: Texts, view: View) -> dict[str, Argument]:
        return super().refusal_details(t, view) | {"count": view.owed}
