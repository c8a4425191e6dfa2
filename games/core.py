"""The interface that every game implements."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Final, Generic, Literal, TypeVar

import msgspec

from games import notation
from games.cards import Card, Cards, Suit
from games.chance import Chance
from games.options import Option, Options, Values, declared

Seat = int
Move = str
# A seat stands for that player's hand, or their pile in a game without hands. "tricks" are those
# that the event's seat has taken.
Place = Seat | Literal["stock", "centre", "discards", "tricks"]

STOCK: Final = "stock"
CENTRE: Final = "centre"
DISCARDS: Final = "discards"
TRICKS: Final = "tricks"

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


class Movement(msgspec.Struct, frozen=True, array_like=True):
    """Cards went from one place to another.

    Every viewer is sent this, so `cards` is empty unless everyone saw their faces.
    """

    source: Place
    destination: Place
    count: int
    cards: Cards = ()


def face_up(source: Place, destination: Place, *cards: Card) -> Movement:
    return Movement(source, destination, len(cards), cards)


class Event(msgspec.Struct, frozen=True, omit_defaults=True):
    """An event is something that everyone at the table saw."""

    kind: str
    seat: Seat
    card: Card | None = None
    suit: Suit | None = None
    count: int = 0
    target: Card | None = None
    other_seat: Seat | None = None  # This seat was given a card, for example.
    movements: tuple[Movement, ...] = ()


Events = tuple[Event, ...]


class Entry(msgspec.Struct, frozen=True, omit_defaults=True):
    """An entry is one line of a score sheet: a seat got these points for this reason."""

    kind: str
    seat: Seat
    points: int = 0
    cards: Cards = ()


class RoundResult(msgspec.Struct, frozen=True, kw_only=True):
    number: int
    ending: Event
    hands: tuple[Cards, ...]
    points: tuple[int, ...]
    scores: tuple[int, ...]
    effects: Events = ()  # The last card did this before the hands were counted.
    reset: tuple[Seat, ...] = ()  # These seats' totals went back to 0.
    knocked_out: tuple[Seat, ...] = ()
    # In a game with tricks, `earned` adds up to `points`, and `changes` to how each total moved.
    earned: tuple[Entry, ...] = ()
    changes: tuple[Entry, ...] = ()


class State(msgspec.Struct, frozen=True, kw_only=True, tag_field="game"):
    """A state holds everything about a match, hidden cards included."""

    laid: int = 0  # This many cards have been played.
    capped: bool = False  # The match was stopped for running too long.

    def layout(self) -> dict[str, Cards]:
        """Return every card, by where it lies."""
        return {}

    def known_to_all(self) -> Cards:
        """Return the cards whose place everyone knows. Tests check that no view shows another."""
        return ()


class View(msgspec.Struct, frozen=True, kw_only=True):
    """A view holds what one seat may know, or with `seat` None, what everyone may."""

    seat: Seat | None
    turn: Seat | None
    counts: tuple[int, ...]
    scores: tuple[int, ...]
    moves: tuple[Move, ...] = ()
    hand: Cards = ()
    round: int = 1
    last_round: RoundResult | None = None
    scores_by_round: tuple[tuple[int, ...], ...] = ()
    finished: tuple[Seat, ...] = ()  # These seats have no more to do in this match.
    sitting_out: tuple[Seat, ...] = ()  # These seats have no cards until the next round.

    def has_more_to_play(self, seat: Seat) -> bool:
        return seat in self.sitting_out or (seat not in self.finished and self.counts[seat] > 0)


O = TypeVar("O", bound=Options)  # noqa: E741
S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Series(Generic[S]):
    """A series says how one match bears on the next."""

    # A table chooses one. The first is the default, and the last ignores the earlier match.
    ways: tuple[str, ...]
    # This returns the seat of a finished match that the next depends on, such as the fool's.
    marked: Callable[[S], Seat | None]
    # This returns the next match's options, given the way, that player's new seat and the count.
    options: Callable[[str, Seat, int], Values]


@dataclass(frozen=True, kw_only=True)
class Game(Generic[O, S]):
    name: str
    min_seats: int
    max_seats: int | None
    has_hands: bool  # Each player holds cards that only they may see.
    options: type[O]
    state: type[S]
    lengths: Mapping[str, Values]
    presets: Mapping[str, Values] = field(default_factory=dict)

    start: Callable[[int, O, Chance], S]
    turn: Callable[[S], Seat | None]
    moves: Callable[[S], tuple[Move, ...]]  # These are the moves of the seat on turn.
    # Where several may move at once, a move may begin with its seat, as in a record.
    play: Callable[[S, Move, Chance], tuple[S, Events]]
    view: Callable[[S, Seat | None], View]
    places: Callable[[S], tuple[int, ...]]
    typical_moves: Callable[[int, O], int]
    # This adjusts the options to the number of seats, or raises CannotDeal.
    fit: Callable[[int, O], O] | None = None
    # This starts from given piles, to replay a published deal.
    start_from: Callable[[tuple[Cards, ...], O], S] | None = None
    # Only a game in which several may move at once has stages. A move chosen at one stage, such as
    # a bout, may be made later in it but never in the next.
    stage: Callable[[S], int] | None = None
    # Play waits for these seats besides the one on turn. They must not depend on hidden cards.
    also_awaited: Callable[[S], tuple[Seat, ...]] = lambda state: ()
    # A player chooses this many moves together, and may change them until they confirm.
    moves_at_once: Callable[[S, Seat], int] = lambda state, seat: 1
    # Each seat has a number that it shares with its partners.
    sides: Callable[[int, O], Sequence[int]] = lambda seats, options: range(seats)
    # Some options allow only these numbers of players. If there are none, any number will do.
    seat_counts: Callable[[O], tuple[int, ...]] = lambda options: ()
    series: Series[S] | None = None
    record_format: int = 1  # This is the first format that knew the game.
    # This says whether, under these options, the point is not to lose rather than to win.
    has_a_loser: Callable[[O], bool] = lambda options: False
    # This says whether nobody lost, although some came last.
    is_drawn: Callable[[S], bool] = lambda state: False
    # A game without choices has only this move.
    only_move: Move | None = None
    # This move may be made for a player who has no other.
    routine_move: Move | None = None
    # This says whether everyone can see that the move is now allowed only to a seat with no other.
    # Where it could be a choice, making it for them would show that they had none.
    is_routine: Callable[[S], bool] = lambda state: False
    # A seat that has this move is being offered a chance rather than owing a move.
    declining_move: Move | None = None
    # This says whether a seat's still being on turn would give a card away. Others are then shown
    # nothing of its last move until its next.
    is_secret: Callable[[S], bool] = lambda state: False

    def awaited(self, state: S) -> tuple[Seat, ...]:
        return () if (seat := self.turn(state)) is None else (seat, *self.also_awaited(state))

    def moves_of(self, state: S, seat: Seat) -> tuple[Move, ...]:
        """A seat may have moves although it is not awaited."""
        return self.moves(state) if seat == self.turn(state) else self.view(state, seat).moves

    def play_as(self, state: S, seat: Seat, move: Move, chance: Chance) -> tuple[S, Events]:
        if not self.stage and self.turn(state) not in (seat, None):
            raise IllegalMove("out-of-turn")
        return self.play(state, self.written(seat, move), chance)

    def losers(self, state: S) -> tuple[Seat, ...]:
        """Return the seats in last place, unless the match was drawn."""
        places = self.places(state)
        last = tuple(seat for seat, place in enumerate(places) if place == max(places))
        return () if self.is_drawn(state) or max(places) == 1 else last

    def written(self, seat: Seat, move: Move) -> str:
        """Return a move as a record has it."""
        return notation.seated(seat, move) if self.stage else move

    @cached_property
    def house_rules(self) -> dict[str, Option]:
        return declared(self.options)

    @property
    def rule_options(self) -> set[str]:
        """Return the lobby's options, except the pack, featured ones and those a length sets."""
        plain = {
            n for n, each in self.house_rules.items() if each.in_lobby and not each.is_featured
        }
        return plain - {"deck"}.union(*self.lengths.values())

    def teams(self, values: Values, seats: int) -> tuple[int, ...]:
        """Return each seat's side, or nothing where everyone plays for themselves."""
        options, full = msgspec.convert(values, self.options), self.max_seats or seats
        # A full table is asked about, because at a table of two nobody has a partner.
        in_teams = len(set(self.sides(full, options))) < full
        return tuple(self.sides(seats, options)) if in_teams else ()

    def seats_missing(self, values: Values, seats: int) -> int:
        """Return how many more players must sit down before the cards can be dealt."""
        counts = self.seat_counts(msgspec.convert(values, self.options))
        return next((n for n in counts if n >= seats), max(seats, self.min_seats)) - seats

    def configure(self, values: Values, seats: int) -> O:
        """Return the options in force when this many players ask for `values`."""
        options = msgspec.convert(values, self.options)
        if counts := self.seat_counts(options):
            fits, span = seats in counts, " or ".join(", ".join(map(str, counts)).rsplit(", ", 1))
        else:
            fits = self.min_seats <= seats <= (self.max_seats or seats)
            most = f" to {self.max_seats}" if self.max_seats else " or more"
            span = f"{self.min_seats}{'' if self.max_seats == self.min_seats else most}"
        if not fits:
            raise CannotDeal("seats", f"{self.name} is for {span} players, not {seats}")
        return self.fit(seats, options) if self.fit else options


AnyGame = Game[Any, Any]


def ranking(keys: Sequence[Any]) -> tuple[int, ...]:
    """Return places for these keys, lowest first. Equal keys share a place: 1, 1, 3."""
    order = sorted(keys)
    return tuple(order.index(key) + 1 for key in keys)


def sole_winners(places: Sequence[int], sides: Sequence[int]) -> list[Seat]:
    """Return the seats in first place, if they are all of one side."""
    first = [seat for seat, place in enumerate(places) if place == 1]
    return first if len({sides[seat] for seat in first}) == 1 else []


T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def in_turn_after(seat: Seat, seats: Iterable[Seat]) -> list[Seat]:
    """Return these seats in order round the table, from the one after `seat`."""
    return sorted(seats, key=lambda other: (other <= seat, other))


def by_seat(holdings: Sequence[Cards]) -> dict[str, Cards]:
    """Name each seat's cards as `State.layout` does."""
    return {f"seat {seat}": cards for seat, cards in enumerate(holdings, start=1)}


def require_flip(move: Move, turn: Seat | None) -> None:
    """Raise IllegalMove unless this is a legal move of a game without choices."""
    if turn is None:
        raise IllegalMove("game-over")
    if move != FLIP:
        raise IllegalMove("no-such-move")
