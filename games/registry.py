"""The list of games."""

from games import durak, eights, hearts, hundred, hundred_and_one, kings, maumau, thousand, war
from games.core import AnyGame

_ALL: tuple[AnyGame, ...] = (
    maumau.GAME,
    kings.GAME,
    war.GAME,
    hundred.GAME,
    durak.GAME,
    hundred_and_one.GAME,
    thousand.GAME,
    hearts.GAME,
    eights.GAME,
)
GAMES = {game.name: game for game in _ALL}


def find_game(name: str) -> AnyGame:
    try:
        return GAMES[name.strip().lower().replace("-", "")]
    except KeyError:
        raise ValueError(f"there is no game {name[:30]!r}; games: {', '.join(GAMES)}") from None
