"""What a table can be waiting for: a person, whose time is on a stopwatch, or a moment."""

from enum import StrEnum

from msgspec import Struct

from bot.tables.stopwatch import Stopwatch
from games.cards import Card


class WaitFor(StrEnum):
    MOVE = "move"  # that a person owes
    OFFER = "offer"  # a move that a person may make or decline
    FLIP = "flip"  # by anyone


class Delivery(StrEnum):
    """Whether the screen that asks for a move has reached its player."""

    EXPECTED = "expected"  # it was only just sent
    LATE = "late"
    DONE = "done"
    FAILED = "failed"  # Telegram would not pass it on


class Wait(Struct, omit_defaults=True):
    id: int
    what: WaitFor
    seat: int | None  # None when it is for anyone
    since: float
    stopwatch: Stopwatch = Stopwatch()
    delivery: Delivery = Delivery.EXPECTED
    deadline: float | None = None  # as players were last told it
    picking: Card | None = None  # the card for which they are choosing a target
    nudged: bool = False
    reminders: int = 0  # given so far
    is_hurried: bool = False  # by Remind, at a table with no clock


class TimerFor(StrEnum):
    IDLE_LOBBY = "idle-lobby"  # after which any player may start
    LOBBY = "lobby"  # to close
    PAUSE = "pause"  # to close a table that nobody has come back to
    BREAK = "break"  # to end
    COMPUTER = "computer"  # to move
    AUTO_STEP = "auto-step"


class Timer(Struct, omit_defaults=True):
    what: TimerFor
    at: float
    seat: int | None = None
    is_thinking: bool = False  # a worker has the move in hand, and `at` is when it times out
    # The seat's person left on their turn, so the computer moves even if they are back at once.
    forfeited: bool = False


class Sleep(Struct, frozen=True, omit_defaults=True):
    """A person's allowance of sleep, during which their stopwatch stands."""

    until: float = 0  # while they are asleep
    left: float = 0  # seconds of today's allowance, while they are awake
    renews_at: float = 0

    @property
    def is_on(self) -> bool:
        return bool(self.until)

    def end(self, now: float) -> "Sleep":
        return Sleep(0, max(0, self.until - now), self.renews_at) if self.is_on else self
