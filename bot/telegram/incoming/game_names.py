"""What people call the games, in every language."""

from functools import cache
from itertools import product
from typing import NamedTuple

from bot.wording.texts import texts
from games.registry import GAMES
from locales import LANGUAGES


class GameName(NamedTuple):
    game: str = ""
    preset: str = ""


def find_game(typed: str) -> GameName:
    return _games_by_name().get(normalised(typed), GameName())


def games_starting(typed: str) -> set[str]:
    """Return the games that someone who has typed this much could mean."""
    start = normalised(typed)
    return {named.game for name, named in _games_by_name().items() if name.startswith(start)}


def normalised(name: str) -> str:
    """Return a name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


@cache
def _games_by_name() -> dict[str, GameName]:
    """Return every game and preset under each of its names, in every language."""
    known: dict[str, GameName] = {}
    for game in GAMES.values():
        for t in (texts(language, game.name) for language in LANGUAGES):
            names = (game.name, t.plain("game"), *t.plain("alias").split(","))
            known |= dict.fromkeys(map(normalised, names), GameName(game.name))
            for preset in game.presets:
                labels = (t.plain(f"preset-{preset}"), preset)
                pairs = (*product(labels, names), *product(names, labels))
                phrases = (labels[0], *map("".join, pairs))
                # Two games may have presets with one key, and the first keeps the bare word.
                known.setdefault(normalised(preset), GameName(game.name, preset))
                key = f"alias-{preset}"
                if t.has(key):
                    phrases += tuple(t.plain(key).split(","))
                known |= dict.fromkeys(map(normalised, phrases), GameName(game.name, preset))
    return known
