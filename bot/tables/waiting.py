"""What a table can be waiting for: a person, whose time is on a stopwatch, or a moment."""

from enum import StrEnum

from msgspec import Struct

from bot.tables.stopwatch import Stopwatch
from games.core import Move


class WaitFor(StrEnum):
    # A person owes a move.
    MOVE = "move"
    # A person may make a move or decline it.
    OFFER = "offer"
    # Anyone may flip the next trick.
    FLIP = "flip"


class Delivery(StrEnum):
    """Whether the screen that asks for a move has reached its player."""

    # The screen was only just sent.
    EXPECTED = "expected"
    LATE = "late"
    DONE = "done"
    # Telegram would not pass it on.
    FAILED = "failed"


class Wait(Struct, omit_defaults=True):
    """A request for a move, with the time that has been spent on it."""

    id: int
    what: WaitFor
    # This is None when anyone may answer.
    seat: int | None
    since: float
    stopwatch: Stopwatch = Stopwatch()
    delivery: Delivery = Delivery.EXPECTED
    # This is the deadline that players were last told.
    deadline: float | None = None
    # The player is choosing a target for this card, or has put this move on its button.
    picking: Move | None = None
    # They have chosen these moves, and have yet to confirm them.
    chosen: tuple[Move, ...] = ()
    nudged: bool = False
    # This many reminders have been given so far.
    reminders: int = 0
    # Someone tapped Remind, which sets a limit at a table with no clock.
    is_hurried: bool = False


class TimerFor(StrEnum):
    # When this runs out, any player may start.
    IDLE_LOBBY = "idle-lobby"
    # This closes a lobby that nobody has started.
    LOBBY = "lobby"
    # This closes a paused table that nobody has come back to.
    PAUSE = "pause"
    # This ends a break.
    BREAK = "break"
    # This makes a computer move.
    COMPUTER = "computer"
    # This plays the next tricks of a game without choices.
    AUTO_STEP = "auto-step"


class Timer(Struct, omit_defaults=True):
    what: TimerFor
    at: float
    seat: int | None = None
    # A worker is thinking the move out, and `at` is when it times out.
    is_thinking: bool = False
    # The seat's person left on their turn, so the computer moves even if they are back at once.
    forfeited: bool = False


class Sleep(Struct, frozen=True, omit_defaults=True):
    """A person's allowance of sleep, during which their stopwatch is stopped."""

    # This is 0 while they are awake.
    until: float = 0
    # While they are awake, this many seconds of today's allowance remain.
    left: float = 0
    renews_at: float = 0

    @property
    def is_on(self) -> bool:
        return bool(self.until)

    def end(self, now: float) -> "Sleep":
        return Sleep(0, max(0, self.until - now), self.renews_at) if self.is_on else self
