"""A match: its seed, the state of its game, and its latest events."""

from enum import StrEnum
from typing import Any

from msgspec import Struct

from games.core import Event
from games.options import Value


class FlipMode(StrEnum):
    """How a game without choices is moving."""

    BY_HAND = "by-hand"
    AUTO = "auto"
    UNATTENDED = "unattended"  # Auto, because nobody was flipping
    FINISH = "finish"


class TableEvent(Event, frozen=True, omit_defaults=True):
    """A game's event, with when it happened and by whose doing."""

    serial: int = 0  # counts the match's events from 1
    move: int = 0  # the number, among those that were seen, of the move that it was part of
    mover: int | None = None
    by_clock: bool = False


class Masked(Struct):
    """The match as everyone but one seat is shown it, while that seat's move is a secret."""

    seat: int
    state: Any  # its type depends on the game, so `decode_table` builds it in a second step
    events: list[TableEvent]
    moved_at: float


class Hint(Struct):
    seat: int
    after: int  # so many seen moves
    think_at: float  # again, if it has not come by then
    move: str = ""


class Match(Struct, omit_defaults=True):
    seed: bytes
    options: dict[str, Value]
    commitment: str
    state: Any  # its type depends on the game
    number: int = 0  # of moves made
    events: list[TableEvent] = []  # the latest
    masked: Masked | None = None
    unseen_moves: int = 0
    round_ended_at: int = 0  # after how many seen moves
    moved_at: float = 0  # when the last move that everyone saw was made
    flip_mode: FlipMode = FlipMode.BY_HAND
    auto_steps: int = 0
    on_break: bool = False
    break_ended_at: float = 0
    dealt_at: float = 0
    hint: Hint | None = None
    is_practice: bool = False  # with a hint, or on a deal seen before, so it counts nowhere
    places: tuple[int, ...] = ()
    tally: tuple[tuple[int, int], ...] = ()  # the evening's afterwards: a seat, and its figure

    @property
    def seen_moves(self) -> int:
        return self.number - self.unseen_moves

    @property
    def current_hint(self) -> Hint | None:
        return self.hint if self.hint and self.hint.after == self.seen_moves else None
