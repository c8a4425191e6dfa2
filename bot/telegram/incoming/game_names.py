"""What people call the games when they type them, in any language."""

from functools import cache
from typing import NamedTuple

from bot.wording.texts import texts
from games.registry import GAMES
from locales import LANGUAGES


class Named(NamedTuple):
    game: str = ""
    preset: str = ""


def find(typed: str) -> Named:
    return _all().get(as_typed(typed), Named())


def as_typed(name: str) -> str:
    """Whatever the case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


@cache
def _all() -> dict[str, Named]:
    known: dict[str, Named] = {}
    for game in GAMES.values():
        for t in (texts(language, game.name) for language in LANGUAGES):
            names = (game.name, t.plain("game"), *t.plain("alias").split(","))
            known |= dict.fromkeys(map(as_typed, names), Named(game.name))
            for preset in game.presets:
                label = t.plain(f"preset-{preset}")
                phrases = (label, *(label + name for name in names), *(n + label for n in names))
                known |= dict.fromkeys(map(as_typed, phrases), Named(game.name, preset))
    return known
