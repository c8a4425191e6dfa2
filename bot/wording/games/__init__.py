"""Each game's words. One module a game."""

from typing import Any

from bot.wording.games import (
    durak,
    eights,
    hearts,
    hundred,
    hundred_and_one,
    kings,
    maumau,
    thousand,
    war,
)
from bot.wording.games.words import Words

WORDS: dict[str, Words[Any]] = {
    "maumau": maumau.Words(),
    "kings": kings.Words(),
    "war": war.Words(),
    "hundred": hundred.Words(),
    "durak": durak.Words(),
    "101": hundred_and_one.Words(),
    "thousand": thousand.Words(),
    "hearts": hearts.Words(),
    "eights": eights.Words(),
}
