from bot.wording.games import maumau_family
from games.options import Values


class Words(maumau_family.Words):
    emoji = "🐱"
    emblem = ("7C", "JH")

    def options_without_effect(self, values: Values) -> tuple[str, ...]:
        return ("exact_resets",) if values.get("target") == 1 else ()
