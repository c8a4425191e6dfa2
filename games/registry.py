"""The list of games."""

import operator
from functools import reduce
from typing import TYPE_CHECKING

from games import durak, hundred, hundred_and_one, kings, maumau, war
from games.core import AnyGame, State

_ALL: tuple[AnyGame, ...] = (
    maumau.GAME,
    kings.GAME,
    war.GAME,
    hundred.GAME,
    durak.GAME,
    hundred_and_one.GAME,
)
GAMES = {game.name: game for game in _ALL}

# A stored state is decoded by its tag, for which msgspec needs the union of all of them.
if TYPE_CHECKING:
    StoredState = State
else:
    StoredState = reduce(operator.or_, (game.state for game in _ALL))


def find_game(name: str) -> AnyGame:
    try:
        return GAMES[name.strip().lower().replace("-", "")]
    except KeyError:
        raise ValueError(f"there is no game {name[:30]!r}; games: {', '.join(GAMES)}") from None
