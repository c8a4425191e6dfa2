"""What is remembered about a person and about a chat.

These are stored as JSON. A new field needs a default, so that older rows still load.
"""

import unicodedata

import regex
from msgspec import Struct

from bot.tables.blocks import NEVER_STARTED, Block, is_reachable
from games.options import Value

_LOOKALIKES = str.maketrans("авекмнорстухіё0i1", "abekmhopctyxleoll")


def look_of(name: str) -> str:
    """The same for names that the eye cannot tell apart."""
    visible = regex.sub(r"\p{DI}", "", name)
    return unicodedata.normalize("NFKC", visible).casefold().translate(_LOOKALIKES)


class Person(Struct, frozen=True, omit_defaults=True):
    id: int
    name: str
    language: str
    block: Block | None = NEVER_STARTED
    silent: bool = False
    auto_draw: bool = True
    tips: bool = True
    callable: bool = True  # by Call players
    # Until they choose a language. Someone stored without this may have chosen, so keeps theirs.
    follows_app: bool = False

    @property
    def reachable(self) -> bool:
        return is_reachable(self.block)

    @property
    def flood_wait_until(self) -> float:
        """The date until which Telegram has told the bot not to write to them, or 0."""
        return (self.block and self.block.until) or 0


class Chat(Struct, omit_defaults=True):
    id: int
    language: str
    turn_seconds: int | None = None
    pictures: bool = True
    level: str = "normal"  # for a game that has none in `levels`
    levels: dict[str, str] = {}
    options: dict[str, dict[str, Value]] = {}  # by game
    series: dict[str, str] = {}  # the same
    admins_only: bool = False  # may change these settings
    greeted_at: float = 0
    menu_at: float = 0  # when New game last posted the list of games
    called_at: float = 0  # when Call players was last used
    # A group that becomes a supergroup changes its id.
    moved_to: int | None = None
    former_id: int | None = None
