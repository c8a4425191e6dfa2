"""A match: its seed, the state of its game, and its latest events."""

from enum import StrEnum
from typing import Any

from msgspec import Struct

from games.core import Event
from games.options import Value


class FlipMode(StrEnum):
    """The mode says who turns the cards in a game without choices."""

    BY_HAND = "by-hand"
    AUTO = "auto"
    UNATTENDED = "unattended"  # The table went to Auto because nobody was flipping.
    FINISH = "finish"


class TableEvent(Event, frozen=True, omit_defaults=True):
    """A table adds to a game's event when it happened, and whose move caused it."""

    serial: int = 0  # The match's events are numbered from 1.
    move: int = 0  # The event was part of this move, counting only moves that everyone saw.
    mover: int | None = None
    by_clock: bool = False


class Masked(Struct):
    """While one seat's move is a secret, everyone else is shown this in place of the match."""

    seat: int
    state: Any  # Its type depends on the game, so `decode_table` builds it in a second step.
    events: list[TableEvent]
    moved_at: float


class Hint(Struct):
    seat: int
    after: int  # The hint is for the position after this many seen moves.
    think_at: float  # If the hint has not come by this time, it is worked out again.
    move: str = ""


class Match(Struct, omit_defaults=True):
    seed: bytes
    options: dict[str, Value]
    commitment: str
    state: Any  # Its type depends on the game.
    number: int = 0  # This many moves have been made.
    events: list[TableEvent] = []  # Only the latest are kept.
    masked: Masked | None = None
    unseen_moves: int = 0
    round_ended_at: int = 0  # The last round ended after this many seen moves.
    moved_at: float = 0  # The last move that everyone saw was made at this time.
    flip_mode: FlipMode = FlipMode.BY_HAND
    auto_steps: int = 0
    on_break: bool = False
    break_ended_at: float = 0
    dealt_at: float = 0
    hint: Hint | None = None
    warned_of_hints: bool = False
    is_practice: bool = False  # A hint was given or the deal was seen before, so it counts nowhere.
    places: tuple[int, ...] = ()
    # These are seats with their figures in the evening's tally, as it stood after this match.
    tally: tuple[tuple[int, int], ...] = ()

    @property
    def seen_moves(self) -> int:
        return self.number - self.unseen_moves

    @property
    def current_hint(self) -> Hint | None:
        return self.hint if self.hint and self.hint.after == self.seen_moves else None
