"""Each game's words. One module a game."""

from typing import Any

from bot.wording.games import hundred, kings, maumau, war
from bot.wording.games.words import Words

WORDS: dict[str, Words[Any]] = {
    "maumau": maumau.Words(),
    "kings": kings.Words(),
    "war": war.Words(),
    "hundred": hundred.Words(),
}
