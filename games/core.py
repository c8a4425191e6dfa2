"""The interface that every game stands behind."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

import msgspec

from games.cards import Card, Cards, Suit
from games.chance import Chance
from games.options import Option, Options, Values, declared

Seat = int
Move = str

DRAW = "draw"
PASS = "pass"
FLIP = "flip"


class IllegalMove(Exception):
    """`reason` names the rule that forbids the move, for a screen to explain."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class CannotDeal(ValueError):
    """These options do not work for this many players."""

    def __init__(self, reason: str, explanation: str) -> None:
        super().__init__(explanation)
        self.reason = reason


class Event(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that everyone at the table saw."""

    kind: str
    seat: Seat
    card: Card | None = None
    suit: Suit | None = None
    count: int = 0


Events = tuple[Event, ...]


class RoundResult(msgspec.Struct, frozen=True, kw_only=True):
    number: int
    ending: Event
    hands: tuple[Cards, ...]
    points: tuple[int, ...]
    scores: tuple[int, ...]


class State(msgspec.Struct, frozen=True, kw_only=True, tag_field="game"):
    """Everything about a match, hidden cards included."""

    laid: int = 0
    capped: bool = False


class View(msgspec.Struct, frozen=True, kw_only=True):
    """What one seat may know, or with `seat` None, the whole group."""

    seat: Seat | None
    turn: Seat | None
    counts: tuple[int, ...]
    scores: tuple[int, ...]
    moves: tuple[Move, ...] = ()
    hand: Cards = ()
    round: int = 1
    last_round: RoundResult | None = None
    scores_by_round: tuple[tuple[int, ...], ...] = ()


O = TypeVar("O", bound=Options)  # noqa: E741
S = TypeVar("S", bound=State)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[O, S]):
    name: str
    min_seats: int
    max_seats: int | None
    has_hands: bool
    options: type[O]
    state: type[S]
    lengths: Mapping[str, Values]
    presets: Mapping[str, Values] = field(default_factory=dict)

    start: Callable[[int, O, Chance], S]
    turn: Callable[[S], Seat | None]
    moves: Callable[[S], tuple[Move, ...]]
    play: Callable[[S, Move, Chance], tuple[S, Events]]
    view: Callable[[S, Seat | None], View]
    places: Callable[[S], tuple[int, ...]]
    typical_moves: Callable[[int, O], int]
    # Adjusts the options to the number of seats, or raises CannotDeal.
    fit: Callable[[int, O], O] | None = None
    # Starts from given piles, to replay a published deal.
    start_from: Callable[[tuple[Cards, ...], O], S] | None = None

    @cached_property
    def house_rules(self) -> dict[str, Option]:
        return declared(self.options)

    @property
    def size_options(self) -> set[str]:
        """Those that set how big a match is, rather than how it is played."""
        return {"deck"}.union(*self.lengths.values())

    def configure(self, values: Values, seats: int) -> O:
        """The options in force when these many players ask for `values`."""
        if seats < self.min_seats or seats > (self.max_seats or seats):
            most = f" to {self.max_seats}" if self.max_seats else " or more"
            span = f"{self.min_seats}{'' if self.max_seats == self.min_seats else most}"
            raise CannotDeal("seats", f"{self.name} is for {span} players, not {seats}")
        options = msgspec.convert(values, self.options)
        return self.fit(seats, options) if self.fit else options


AnyGame = Game[Any, Any]


def ranking(keys: Sequence[Any]) -> tuple[int, ...]:
    """Places for these keys, lowest first. Equal keys share a place: 1, 1, 3."""
    order = sorted(keys)
    return tuple(order.index(key) + 1 for key in keys)


T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def require_flip(move: Move, turn: Seat | None) -> None:
    """The whole of legality in a game without choices."""
    if turn is None:
        raise IllegalMove("game-over")
    if move != FLIP:
        raise IllegalMove("no-such-move")
