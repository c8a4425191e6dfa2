"""A table, from its lobby to its standings.

It is stored as one JSON document. A new field needs a default, so that older rows still load.
Times are play time (see `play_clock.py`) unless they are called dates.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from bot.tables.people import Person
from games.cards import Card, Cards
from games.core import AnyGame, Event, State
from games.options import Value
from games.registry import GAMES

MAX_SEATS = 50  # what one message can list

# Its type depends on the table's game, so `decode_table` builds it in a second step.
if TYPE_CHECKING:
    StoredState = State
else:
    StoredState = Any


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    CLOSED = "closed"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"  # missed two turns
    LEFT = "left"  # or was kicked


class Pace(StrEnum):
    """How a game without choices is moving."""

    BY_HAND = "by-hand"
    AUTO = "auto"
    UNATTENDED = "unattended"  # Auto, because nobody was flipping
    FINISH = "finish"


class WaitFor(StrEnum):
    START = "start"
    RETURN = "return"  # of anyone, to a paused table
    BREAK = "break"  # to be over
    MOVE = "move"  # that a person owes
    OFFER = "offer"  # a move that a person may make or decline
    COMPUTER = "computer"
    FLIP = "flip"
    AUTO_STEP = "auto-step"


class Wait(Struct, omit_defaults=True):
    what: WaitFor
    seat: int | None  # None when it is for anyone
    number: int  # of moves made when it began
    since: float
    allowance: float
    # None while the clock stands, because whoever is awaited has not been shown this yet.
    until: float | None
    deadline: float | None = None  # `until` as players were last told it
    picking: Card | None = None  # the card for which they are choosing a target
    nudged: bool = False
    reminders: int = 0  # given so far
    spent: float = 0  # of the allowance, before a break
    # They left during it, so the computer moves even if they are back at once.
    forfeited: bool = False


class Seat(Struct, omit_defaults=True):
    person: Person | None = None
    robot: int = 0  # the number in a computer's name, if the seat has always been a computer's
    presence: Presence = Presence.HERE
    quit: bool = False  # chose to leave with cards in hand, and has not come back
    left_group: bool = False  # and has not tapped anything there to come back
    # The computer from which they took the seat over, and after how many seen moves.
    was_robot: int = 0
    seated_at: int = 0
    drawn: Cards = ()  # since they last moved
    misses: int = 0
    # The seat's moves, less any that its person had no chance to make; and those that they made.
    moves: int = 0
    own_moves: int = 0
    pressed_at: float = 0
    flip_date: float = 0
    explain: bool = False  # their first hand of this game
    first_turn_ever: bool = False
    # The hand is sent anew when `posting` rises. `demanded` is the last rise that may not be
    # skipped under load.
    posting: int = 0
    demanded: int = 0
    stale_presses: int = 0  # each may mean that the hand does not show what we think it does
    topic: int = 0  # of their private chat, in which they last asked for the hand

    @property
    def player(self) -> Person | None:
        """The person who is making this seat's moves just now."""
        return self.person if self.presence is Presence.HERE else None

    @property
    def owner(self) -> Person | None:
        """The person who has this seat and has not given it up."""
        return None if self.presence is Presence.LEFT else self.person

    def send_hand_again(self, now: float) -> None:
        self.demanded = self.posting = self.posting + 1
        self.pressed_at = now


class Motion(Struct):
    """A kick, or with no target a stop, that waits for a second player."""

    by: int
    target: int | None
    at: int


class Happening(Event, frozen=True, omit_defaults=True):
    """An event, with the move that it was part of."""

    number: int = 0  # among the moves that were seen
    mover: int | None = None
    by_clock: bool = False


class Shown(Struct):
    """The match as everyone but one seat is shown it, while that seat's move is a secret."""

    seat: int
    state: StoredState
    recent: list[Happening]
    moved_at: float
    deadline: float | None


class Match(Struct, omit_defaults=True):
    seed: bytes
    options: dict[str, Value]
    commitment: str
    state: StoredState
    number: int = 0  # of moves made
    recent: list[Happening] = []
    shown: Shown | None = None
    unseen_moves: int = 0
    round_ended_at: int = 0  # after how many seen moves
    moved_at: float = 0  # when the last move that everyone saw was made

    @property
    def seen_moves(self) -> int:
        return self.number - self.unseen_moves


class Table(Struct, kw_only=True, omit_defaults=True):
    id: int
    version: int = 0
    chat_id: int
    topic: int = 0
    thread: int = 0  # a message to reply to, which keeps it among a channel post's comments
    title: str
    game_name: str
    options: dict[str, Value] = {}
    level: str
    # Copies of the chat's settings, as seats hold copies of people's, so that a move reads one row.
    language: str
    turn_seconds: int
    pictures: bool

    phase: Phase = Phase.LOBBY
    page: str = "main"  # of the lobby
    pace: Pace = Pace.BY_HAND
    auto_steps: int = 0
    on_break: bool = False
    break_ended_at: float = 0
    interrupted: list[Wait] = []  # the turns that go on after the break
    called_players: bool = False
    places: tuple[int, ...] = ()
    closed_because: str = ""
    ended_at: float | None = None  # a date
    rematched: bool = False
    rematch_id: int | None = None
    evening: int = 0  # of a rematch: the id of the table with which the evening began
    record_sent: bool = False

    opener: int | None = None
    opened_at: float = 0
    visitors: list[int] = []  # everyone who has joined the lobby, if only for a moment
    seats: list[Seat] = []
    arriving: list[Person] = []  # asked to join, but have yet to start the bot
    warned_of: list[int] = []  # those arriving whom Start has named
    booked: list[Person] = []  # for the rematch
    kicked: list[int] = []
    kicked_before: list[int] = []  # from the match of which this is the rematch
    refused: list[int] = []  # their appeals
    # Not to be seated again: forgotten after seeing a hand, or gone from the group since the end.
    departed: list[int] = []
    appealing: list[Person] = []  # kicked, and asking to come back
    motion: Motion | None = None

    match: Match | None = None
    waits: list[Wait] = []
    date_offset: float = 0  # turns play time into a date, for showing deadlines

    # The table's message moves to the bottom of its chat when `posting` rises.
    posting: int = 0
    posted_at: float = 0
    menu_message: int | None = None  # it was opened from; it can stand in when nothing can be sent
    muted: bool = False  # the bot cannot write in the chat or topic

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def capacity(self) -> int:
        return self.game.max_seats or MAX_SEATS

    @property
    def evening_id(self) -> int:
        return self.evening or self.id

    @property
    def offers_rematch(self) -> bool:
        return self.phase is Phase.FINISHED or self.closed_because == "closed-restored"

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def is_open(self) -> bool:
        return self.phase not in (Phase.FINISHED, Phase.CLOSED)

    @property
    def owners(self) -> list[Person]:
        return [seat.owner for seat in self.seats if seat.owner]

    @property
    def host_id(self) -> int | None:
        here = [seat.player for seat in self.seats if seat.player] or self.owners
        waiting = self.arriving if self.phase is Phase.LOBBY else []
        if any(person.id == self.opener for person in (*here, *waiting)):
            return self.opener
        return here[0].id if here else None

    def index_of(self, user_id: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.person and seat.person.id == user_id:
                return index
        return None

    def seat_of(self, user_id: int) -> Seat | None:
        index = self.index_of(user_id)
        return None if index is None else self.seats[index]

    def people(self) -> Iterator[Person]:
        yield from (seat.person for seat in self.seats if seat.person)
        yield from (*self.arriving, *self.booked, *self.appealing)

    def mentions(self) -> dict[int, bool]:
        """Everyone named here, and whether this counts among the tables that they sit at."""
        active = {person.id for person in (*self.owners, *self.arriving) if self.is_open}
        return {person.id: person.id in active for person in self.people()}

    def strike_from_lists(self, user_id: int) -> None:
        for people in (self.arriving, self.booked, self.appealing):
            people[:] = [person for person in people if person.id != user_id]
        self.warned_of = [id_ for id_ in self.warned_of if id_ != user_id]

    def post_again(self, now: float) -> None:
        self.posting += 1
        self.posted_at = now

    def keeps_out(self, user_id: int) -> bool:
        return user_id in self.kicked or user_id in self.kicked_before

    def wait_for(self, seat: int | None) -> Wait | None:
        return next((wait for wait in self.waits if wait.seat == seat), None)

    @property
    def dealt(self) -> Match:
        assert self.match is not None
        return self.match

    @property
    def has_hands(self) -> bool:
        """Whether each player now has a private message with their cards."""
        return self.match is not None and self.game.has_hands

    @property
    def hand_is_only_screen(self) -> bool:
        """In a private chat, a board would only repeat the hand beside it."""
        return self.is_private and self.has_hands


_DECODER = msgspec.json.Decoder(Table)


def decode_table(data: str) -> Table:
    table = _DECODER.decode(data)
    if table.match:
        for holder in (table.match, table.match.shown):
            if holder:
                holder.state = msgspec.convert(holder.state, table.game.state, str_keys=True)
    return table
