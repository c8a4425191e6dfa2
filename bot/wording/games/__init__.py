"""Each game's words. One module a game."""

from typing import Any

from bot.wording.games import durak, hundred, hundred_and_one, kings, maumau, war
from bot.wording.games.words import Words

WORDS: dict[str, Words[Any]] = {
    "maumau": maumau.Words(),
    "kings": kings.Words(),
    "war": war.Words(),
    "hundred": hundred.Words(),
    "durak": durak.Words(),
    "101": hundred_and_one.Words(),
}
