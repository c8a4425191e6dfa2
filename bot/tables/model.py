"""A table: one lobby of a party, and the match that is dealt from it.

It is stored as one JSON document. A new field needs a default, so that older rows still load.
Times are play time (see `PlayClock`) unless they are called dates.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

import msgspec
from msgspec import Struct, field

from bot.tables.party import Group, Home, Link, Member, Party
from bot.tables.people import Person
from bot.tables.waiting import Sleep, Timer, TimerFor, Wait
from games.cards import Cards
from games.core import AnyGame, Event
from games.options import Value
from games.registry import GAMES

MAX_SEATS = 50  # what one message can list
MAX_VISITORS = 100
LEVELS = ("easy", "normal", "hard")  # that a lobby offers
NO_CLOCK = 0
QUICK_SECONDS, DAYTIME_SECONDS = 60, 4 * 3600
TURN_SECONDS = (30, QUICK_SECONDS, 120, 300, 900, 3600, DAYTIME_SECONDS, 12 * 3600, 24 * 3600)


def is_slow(turn_seconds: int) -> bool:
    return turn_seconds == NO_CLOCK or turn_seconds > 3600


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    CLOSED = "closed"


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"  # missed two turns
    LEFT = "left"  # or was removed


class Exit(StrEnum):
    """How someone gave up a seat that still held cards."""

    QUIT = "quit"
    REMOVED = "removed"


class Pace(StrEnum):
    """How a game without choices is moving."""

    BY_HAND = "by-hand"
    AUTO = "auto"
    UNATTENDED = "unattended"  # Auto, because nobody was flipping
    FINISH = "finish"


class Post(Struct, omit_defaults=True):
    """What is wanted of the Telegram message that shows a table or a hand."""

    number: int = 0  # the message is sent anew, at the bottom of its chat, when this rises
    demanded: int = 0  # the last rise that may not be skipped under load
    at: float = 0  # when that was
    doubts: int = 0  # each may mean that it does not show what we think it does
    topic: int = 0  # of a private chat, in which the hand was last asked for
    menu: int | None = None  # the table was opened from; it can stand in when nothing can be sent

    def send_again(self, now: float, unless_within: float = 0) -> bool:
        if unless_within and now - self.at < unless_within:
            return False
        self.demanded = self.number = self.number + 1
        self.at = now
        return True

    def nudge(self) -> None:
        """Send the message anew, because an edit would not ring the phone."""
        self.number += 1


class Seat(Struct, omit_defaults=True):
    """From the deal on, a seat is one person's or one computer's for good."""

    person: Person | None = None  # None for a computer, and for someone who has been forgotten
    robot: int = 0  # the number in a computer's name
    presence: Presence = Presence.HERE
    exit: Exit | None = None
    left_group: bool = False  # and has not tapped anything there to come back
    drawn: Cards = ()  # since they last moved
    misses: int = 0
    # The seat's moves, less any that its person had no chance to make; and those that they made.
    moves: int = 0
    own_moves: int = 0
    pressed_at: float = 0
    flip_date: float = 0
    is_new: bool = False  # it is their first match of this game
    tips: bool = False  # it is one of their first few
    is_asking: bool = False  # what is wanted of them, until they next move
    declines_in: int | None = None  # the stage in which they have said that they will pass
    sleep: Sleep = Sleep()
    post: Post = field(default_factory=Post)

    @property
    def player(self) -> Person | None:
        """The person who is making this seat's moves just now."""
        return self.person if self.presence is Presence.HERE else None

    @property
    def owner(self) -> Person | None:
        """The person who has this seat and has not given it up."""
        return None if self.presence is Presence.LEFT else self.person

    @property
    def key(self) -> int:
        """Who sits here, in a form that holds from one match to the next."""
        return self.person.id if self.person else -self.robot

    def send_hand_again(self, now: float) -> None:
        self.post.send_again(now)
        self.pressed_at = now


class Vote(Struct):
    """A request to remove the player in one seat, or with no target to stop the match."""

    id: int
    by: int  # a seat, as is the target
    target: int | None
    until: float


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
    pace: Pace = Pace.BY_HAND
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


class TableSettings(Struct, kw_only=True, omit_defaults=True):
    """What is played, and how. Some of it copies the chat's, so that a move need not read that."""

    game: str
    options: dict[str, Value] = {}
    level: str
    series: str = ""  # the way in which a rematch follows on, in a game that has a series
    fills_up: bool = False  # with as many computers as it needs, until the host says otherwise
    language: str
    turn_seconds: int  # or NO_CLOCK
    usual_seconds: int = QUICK_SECONDS
    pictures: bool

    @property
    def is_slow(self) -> bool:
        return is_slow(self.turn_seconds)


class Lobby(Struct, omit_defaults=True):
    opened_at: float = 0
    page: str = "main"
    is_idle: bool = False  # for long enough that any player may start
    visitors: list[int] = []  # everyone who has joined the table, if only for a moment
    warned_of: list[int] = []  # those arriving whom Start has named
    marked: int = 0  # the key of the seat on which the last match makes this one turn
    called_players: bool = False
    length_is_chosen: bool = False
    usual_length: dict[str, Value] | None = None  # while one round stands in for it

    def note_visitor(self, user_id: int) -> bool:
        """Return whether this is a new face."""
        is_new = user_id not in self.visitors and len(self.visitors) < MAX_VISITORS
        if is_new:
            self.visitors.append(user_id)
        return is_new

    def forget(self, user_id: int) -> None:
        self.visitors = [each for each in self.visitors if each != user_id]
        self.warned_of = [each for each in self.warned_of if each != user_id]
        if self.marked == user_id:
            self.marked = 0


class Table(Struct, kw_only=True, omit_defaults=True):
    id: int
    version: int = 0
    # The party has a row of its own. A table that has outlived that row gets an empty one.
    party: Party = field(default_factory=lambda: Party(0, Link()))
    ordinal: int = 1  # among its party's tables
    settings: TableSettings
    phase: Phase = Phase.LOBBY
    lobby: Lobby = field(default_factory=Lobby)
    seats: list[Seat] = []
    match: Match | None = None
    vote: Vote | None = None
    waits: list[Wait] = []
    timers: list[Timer] = []
    last_id: int = 0  # that a wait or a vote was given
    date_offset: float = 0  # turns play time into a date, for showing deadlines
    closed_because: str = ""
    ended_at: float | None = None  # a date
    post: Post = field(default_factory=Post)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.settings.game]

    @property
    def dealt(self) -> Match:
        assert self.match is not None
        return self.match

    @property
    def home(self) -> Home:
        return self.party.home

    @property
    def group(self) -> Group | None:
        return self.party.home if isinstance(self.party.home, Group) else None

    @property
    def stats_scope(self) -> int:
        """The key under which its people's labels and their tally are kept."""
        return self.home.stats_scope(self.party.id)

    @property
    def capacity(self) -> int:
        return self.game.max_seats or MAX_SEATS

    @property
    def teams(self) -> tuple[int, ...]:
        return self.game.teams((self.match or self.settings).options, len(self.seats))

    @property
    def sides(self) -> tuple[int, ...]:
        """For each seat, a number that it shares only with its partners."""
        return self.teams or tuple(range(len(self.seats)))

    @property
    def marked_seat(self) -> int | None:
        keys = [seat.key for seat in self.seats]
        return keys.index(self.lobby.marked) if self.lobby.marked in set(keys) - {0} else None

    @property
    def is_solo(self) -> bool:
        """Whether all seats but one are computers'."""
        return sum(not seat.robot for seat in self.seats) <= 1

    @property
    def is_alone(self) -> bool:
        """Whether one person plays with nobody watching, so that there is no need to hurry."""
        return not self.home.has_shared_message and self.is_solo

    @property
    def has_clock(self) -> bool:
        return self.settings.turn_seconds != NO_CLOCK and not self.is_alone

    @property
    def is_slow(self) -> bool:
        return self.settings.is_slow and not self.is_alone

    @property
    def tells_in_private(self) -> bool:
        """Whether round results and reminders go to each player, and not to the group."""
        return not self.home.has_room_for_news or self.is_slow

    @property
    def has_hands(self) -> bool:
        """Whether each player now has a private message with their cards."""
        return self.match is not None and self.game.has_hands

    @property
    def viewers(self) -> list[int]:
        """The ids of those who have a message of their own for this table."""
        if self.home.has_shared_message and not self.has_hands:
            return []
        return [seat.person.id for seat in self.seats if seat.person]

    @property
    def is_open(self) -> bool:
        return self.phase not in (Phase.FINISHED, Phase.CLOSED)

    @property
    def is_running(self) -> bool:
        return self.phase in (Phase.PLAYING, Phase.PAUSED)

    @property
    def is_latest(self) -> bool:
        return self.party.table_id == self.id

    @property
    def on_break(self) -> bool:
        return self.phase is Phase.PLAYING and self.dealt.on_break

    @property
    def owners(self) -> list[Person]:
        return [owner for seat in self.seats if (owner := seat.owner)]

    @property
    def unseated(self) -> list[Member]:
        """The party's members who have no seat here, unless the party has moved on."""
        seated = {person.id for person in self.owners}
        members = self.party.members if self.is_latest else []
        return [member for member in members if member.person.id not in seated]

    @property
    def waiting(self) -> list[Person]:
        """Those who will be dealt in as soon as there is a seat for them."""
        return [m.person for m in self.unseated if m.is_ready and self.can_seat(m.person)]

    @property
    def arriving(self) -> list[Person]:
        """Those who want to play, but have yet to let the bot write to them."""
        return [m.person for m in self.unseated if m.is_ready and not self.can_seat(m.person)]

    @property
    def host_id(self) -> int | None:
        """The party's host, or while they are absent, the next member who is here."""
        for member in self.party.members:
            seat = self.seat_of(member.person.id)
            if member.is_ready and (not self.is_running or (seat and seat.player)):
                return member.person.id
        return self.party.host_id

    def can_seat(self, person: Person) -> bool:
        """Nobody is dealt cards that they cannot see."""
        return person.reachable or (self.home.has_shared_message and not self.game.has_hands)

    def index_of(self, user_id: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.person and seat.person.id == user_id:
                return index
        return None

    def seat_of(self, user_id: int) -> Seat | None:
        index = self.index_of(user_id)
        return None if index is None else self.seats[index]

    def is_out(self, user_id: int) -> bool:
        out = self.game.view(self.match.state, None).finished if self.match else ()
        return self.index_of(user_id) in out

    def wait_for(self, seat: int | None) -> Wait | None:
        return next((wait for wait in self.waits if wait.seat == seat), None)

    def timer(self, what: TimerFor, seat: int | None = None) -> Timer | None:
        return next((each for each in self.timers if (each.what, each.seat) == (what, seat)), None)

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def people(self) -> Iterator[Person]:
        """Yield everyone who has a seat here, given up or not, and then the other members."""
        yield from (seat.person for seat in self.seats if seat.person)
        yield from (m.person for m in self.unseated if self.index_of(m.person.id) is None)

    def participants(self) -> dict[int, bool]:
        """Return the ids of its people, and for each whether this is one of their open tables."""
        active = {m.person.id for m in self.party.members if m.is_ready} if self.is_open else ()
        return {person.id: person.id in active for person in self.people()}

    def show_again(self, now: float) -> None:
        """Send the table anew, to the bottom of its group or of each person's chat."""
        if self.home.has_shared_message:
            self.post.send_again(now)
            return
        for seat in self.seats:
            if seat.owner:
                seat.post.send_again(now)


_TABLE_DECODER = msgspec.json.Decoder(Table)
_PARTY_DECODER = msgspec.json.Decoder(Party)


def encode_table(table: Table) -> str:
    """Return the table's JSON, which leaves its party out."""
    return msgspec.json.encode(msgspec.structs.replace(table, party=msgspec.UNSET)).decode()


def decode_party(data: str | None) -> Party | None:
    return _PARTY_DECODER.decode(data) if data else None


def decode_table(data: str, party: Party | None = None) -> Table:
    table = _TABLE_DECODER.decode(data)
    table.party = party or table.party
    for holder in (table.match, table.match and table.match.masked):
        if holder:
            holder.state = msgspec.convert(holder.state, table.game.state, str_keys=True)
    return table
