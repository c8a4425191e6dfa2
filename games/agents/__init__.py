"""Computer players. Each is a function of one seat's view, so it cannot peek."""

from collections.abc import Callable
from typing import Any

from games.agents import durak, hearts, hundred, hundred_and_one, maumau, thousand
from games.chance import Chance
from games.core import Move, View

LEVELS = ("random", "easy", "normal", "hard")

# A game that is not listed is played at random on every level.
_STRATEGIES: dict[tuple[str, str], Callable[[Any, Chance], Move]] = {
    ("maumau", "easy"): maumau.easy,
    ("maumau", "normal"): maumau.normal,
    ("maumau", "hard"): maumau.hard,
    ("hundred", "easy"): hundred.easy,
    ("hundred", "normal"): hundred.normal,
    ("hundred", "hard"): hundred.hard,
    ("durak", "easy"): durak.easy,
    ("durak", "normal"): durak.normal,
    ("durak", "hard"): durak.hard,
    ("101", "easy"): hundred_and_one.easy,
    ("101", "normal"): hundred_and_one.normal,
    ("101", "hard"): hundred_and_one.hard,
    ("thousand", "easy"): thousand.easy,
    ("thousand", "normal"): thousand.normal,
    ("thousand", "hard"): thousand.hard,
    ("hearts", "easy"): hearts.easy,
    ("hearts", "normal"): hearts.normal,
    ("hearts", "hard"): hearts.hard,
    ("eights", "easy"): maumau.easy,
    ("eights", "normal"): maumau.normal,
    ("eights", "hard"): maumau.hard,
}


def choose(game: str, level: str, view: View, chance: Chance) -> Move:
    if len(view.moves) == 1:
        return view.moves[0]
    strategy = _STRATEGIES.get((game, level))
    return strategy(view, chance) if strategy else chance.choice(view.moves)
