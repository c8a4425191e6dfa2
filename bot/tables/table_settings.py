"""What a table plays, against which computers, and on what clock."""

from msgspec import Struct

from games.options import Value

# A lobby offers these levels of computer.
LEVELS = ("easy", "normal", "hard")
NO_CLOCK = 0
QUICK_SECONDS = 60
DAYTIME_SECONDS = 4 * 3600
TURN_SECONDS = (30, QUICK_SECONDS, 120, 300, 900, 3600, DAYTIME_SECONDS, 12 * 3600, 24 * 3600)


def is_slow(turn_seconds: int) -> bool:
    return turn_seconds == NO_CLOCK or turn_seconds > 3600


class TableSettings(Struct, kw_only=True, omit_defaults=True):
    """What is played, and how. Some of it copies the chat's, so that a move need not read that."""

    game: str
    options: dict[str, Value] = {}
    level: str
    # In a game that has a series, this is the way in which a rematch follows on.
    series: str = ""
    # The lobby seats as many computers as it needs, until the host says otherwise.
    fills_up: bool = False
    language: str
    # This may be NO_CLOCK.
    turn_seconds: int
    # This is the chat's default for `turn_seconds`.
    usual_seconds: int = QUICK_SECONDS
    pictures: bool

    @property
    def is_slow(self) -> bool:
        return is_slow(self.turn_seconds)
