"""How each game looks. One module a game."""

from typing import Any

from bot.screens.games import hundred, kings, maumau, war
from bot.screens.games.look import Look

LOOKS: dict[str, Look[Any]] = {
    "maumau": maumau.Look(),
    "kings": kings.Look(),
    "war": war.Look(),
    "hundred": hundred.Look(),
}
