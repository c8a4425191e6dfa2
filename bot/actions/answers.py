"""What an action has to say to the person who took it."""

from dataclasses import dataclass

from bot.tables.scene import Scene, TableInfo
from games.core import Events


class Say:
    """A short text: a toast after a press, a reply after a command."""

    def __init__(self, key: str, *, alert: bool = False, **args: int | str) -> None:
        self.key = key
        self.alert = alert
        self.args = args


class Refusal(Exception):
    """Raised before anything has been changed, for the transaction is still committed."""

    def __init__(self, key: str, **args: int | str) -> None:
        super().__init__(key)
        self.say = Say(key, alert=False, **args)


@dataclass(frozen=True)
class JoinLink:
    table_id: int
    user_id: int


@dataclass(frozen=True)
class Peek:
    """The presser's own cards."""

    scene: Scene


@dataclass(frozen=True)
class Gist:
    table: TableInfo


class PrivacyLink:
    pass


@dataclass(frozen=True)
class Flipped:
    scene: Scene
    events: Events


@dataclass(frozen=True)
class NotPlayed:
    """A press on a hand that made no move, with the key of the text that says why."""

    scene: Scene
    key: str


Answer = Say | JoinLink | PrivacyLink | Peek | Gist | Flipped | NotPlayed | None
