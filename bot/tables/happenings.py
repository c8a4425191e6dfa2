"""What has lately happened at a table, beyond the moves of its game.

Policy only notes these. `bot/telegram/outgoing/resend.py` decides which are worth a new message.
"""

from enum import StrEnum

from msgspec import Struct


class Happening(StrEnum):
    # These happen to a whole table.
    DEALT = "dealt"
    ROUND_ENDED = "round-ended"
    BREAK_ENDED = "break-ended"
    TABLE_ENDED = "table-ended"
    TURN_MISSED = "turn-missed"
    SOMEONE_CAME = "someone-came"
    PLAYERS_CALLED = "players-called"
    # These happen to a table or to one seat.
    # Someone asked to see the table, or their hand.
    ASKED_FOR = "asked-for"
    # The bot is back in a chat where its last message may be lost.
    RECONNECTED = "reconnected"
    # These happen to one seat.
    TURN_UNNOTICED = "turn-unnoticed"
    REMINDED = "reminded"
    # The seat's player asked for something that shows in their own message.
    REQUESTED = "requested"
    # The seat's player was told that someone has swapped sides with them.
    MOVED = "moved"
    # The seat's player pressed a button that was out of date.
    STALE_PRESS = "stale-press"


class Occurrence(Struct, frozen=True, array_like=True):
    """The last time that something happened."""

    # This is the first version of the table that shows it.
    version: int
    at: float


Happenings = dict[Happening, Occurrence]
