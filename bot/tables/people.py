"""What is remembered about a person and about a chat.

These are stored as JSON. A new field needs a default, so that older rows still load.
"""

import unicodedata

import regex
from msgspec import Struct

from bot.tables.blocks import NEVER_STARTED, Block, is_reachable
from games.options import Value

_LOOKALIKES = str.maketrans("авекмнорстухіё0i1", "abekmhopctyxleoll")


def lookalike_key(name: str) -> str:
    """Return a key that is the same for names that the eye cannot tell apart."""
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
    # The Call players button may mention them.
    callable: bool = True
    # Their language follows their app's until they choose one. Someone who was stored without this
    # field may have chosen, so they keep theirs.
    follows_app: bool = False

    @property
    def reachable(self) -> bool:
        return is_reachable(self.block)

    @property
    def flood_wait_until(self) -> float:
        """Return the date until which Telegram has told the bot not to write to them, or 0."""
        if self.block is None:
            return 0
        return self.block.until or 0


class Chat(Struct, omit_defaults=True):
    id: int
    language: str
    turn_seconds: int | None = None
    pictures: bool = True
    # This level is for any game that has none in `levels`.
    level: str = "normal"
    # The keys of these three are the names of games.
    levels: dict[str, str] = {}
    options: dict[str, dict[str, Value]] = {}
    series: dict[str, str] = {}
    # Only admins may change these settings.
    admins_only: bool = False
    greeted_at: float = 0
    # New game last posted the list of games at this time.
    menu_at: float = 0
    # Call players was last used at this time.
    called_at: float = 0
    # A group that becomes a supergroup changes its id.
    moved_to: int | None = None
    former_id: int | None = None
