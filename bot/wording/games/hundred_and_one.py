from markupsafe import Markup

from bot.wording.games import shedding
from bot.wording.texts import Names, Texts, lines
from games.hundred_and_one import View


class Words(shedding.Words[View]):
    emoji = "👸"
    moves_told = 6

    def centre_text(self, t: Texts, view: View, names: Names) -> Markup:
        return lines(
            super().centre_text(t, view, names), t.html("cover") if view.covering else None
        )
