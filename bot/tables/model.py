"""A table, from its lobby to its standings.

It is stored as one JSON document. A new field needs a default, so that older rows still load.
Times are play time (see `PlayClock`) unless they are called dates.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

import msgspec
from msgspec import Struct, field

from bot.tables.people import Person
from games.cards import Card, Cards
from games.core import AnyGame, Event
from games.options import Value
from games.registry import GAMES

MAX_SEATS = 50  # what one message can list
LEVELS = ("easy", "normal", "hard")  # that a lobby offers
NO_CHAT = 0
NO_CLOCK = 0
QUICK_SECONDS, DAYTIME_SECONDS = 60, 4 * 3600
TURN_SECONDS = (30, QUICK_SECONDS, 120, 300, 900, 3600, DAYTIME_SECONDS, 12 * 3600, 24 * 3600)
EVENING_SECONDS = 6 * 3600  # with no match, after which it is over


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


class Post(Struct, omit_defaults=True):
    """What is wanted of the Telegram message that shows a table or a hand.

    Others write to it, and only `bot.telegram` reads it.
    """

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
        """An edit notifies nobody."""
        self.number += 1


class Seat(Struct, omit_defaults=True):
    person: Person | None = None
    robot: int = 0  # the number in a computer's name, if the seat has always been a computer's
    presence: Presence = Presence.HERE
    quit: bool = False  # chose to leave with cards in hand, and has not come back
    kicked: bool = False  # with cards in hand, even if they have been let back since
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
    is_new: bool = field(default=False, name="first_turn_ever")  # and their first match of it
    tips: bool = False  # one of their first few
    is_asking: bool = False  # what is wanted of them, until they next move
    declines_in: int | None = None  # the stage in which they have said that they will pass
    asleep_until: float = 0
    slept_at: float = 0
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


class Motion(Struct):
    """A kick, or with no target a stop, that waits for a second player."""

    by: int
    target: int | None
    at: int


class TableEvent(Event, frozen=True, omit_defaults=True):
    """A game's event, with when it happened and by whose doing."""

    serial: int = 0  # counts the match's events from 1
    move: int = 0  # the number, among those that were seen, of the move that it was part of
    mover: int | None = None
    by_clock: bool = False
    robot: int = 0  # that had the event's seat, though a person may have taken it since


class Veil(Struct):
    """The match as everyone but one seat is shown it, while that seat's move is a secret."""

    seat: int
    state: Any  # its type depends on the game, so `decode_table` builds it in a second step
    events: list[TableEvent]
    moved_at: float
    deadline: float | None


class Hint(Struct):
    seat: int
    after: int  # so many seen moves
    think_at: float  # again, if it has not come by then
    move: str = ""


class Match(Struct, omit_defaults=True):
    seed: bytes
    options: dict[str, Value]
    commitment: str
    state: Any  # as in a veil
    number: int = 0  # of moves made
    events: list[TableEvent] = []  # the latest
    veil: Veil | None = None
    unseen_moves: int = 0
    round_ended_at: int = 0  # after how many seen moves
    moved_at: float = 0  # when the last move that everyone saw was made
    pace: Pace = Pace.BY_HAND
    auto_steps: int = 0
    on_break: bool = False
    break_ended_at: float = 0
    interrupted: list[Wait] = []  # the turns that go on after the break
    dealt_at: float = 0
    # With no clock: the seen move that has been awaited for too long, and the last reminder.
    stalled_on: int = 0
    reminded_at: float = 0
    offers_held_until: float = 0  # by anyone's sleep, since who has an offer is a secret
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


class Place(Struct, omit_defaults=True):
    chat_id: int  # a group's, or NO_CHAT: then each person has a screen in their private chat
    topic: int = 0
    thread: int = 0  # a message to reply to, which keeps it among a channel post's comments
    title: str = ""
    muted: bool = False  # the bot cannot write there
    number: int = 1
    several: bool = False  # other tables are open there too

    def for_rematch(self) -> "Place":
        return Place(self.chat_id, self.topic, self.thread, self.title, number=self.number)

    @property
    def shown_number(self) -> int:
        return self.number * self.several


class Terms(Struct, kw_only=True, omit_defaults=True):
    """What is played, and how. Some of it copies the chat's, so that a move reads one row."""

    game: str
    options: dict[str, Value] = {}
    level: str
    series: str = ""  # the way in which a rematch follows on, in a game that has a series
    language: str
    turn_seconds: int  # or NO_CLOCK
    usual_seconds: int = QUICK_SECONDS
    pictures: bool

    @property
    def is_slow(self) -> bool:
        return is_slow(self.turn_seconds)


class Evening(Struct, omit_defaults=True):
    """What outlives a match: a table hands it on to its rematch."""

    id: int  # of the table with which it began
    opener: int | None = None
    kicked: list[int] = []
    kicked_before: list[int] = []  # from the match of which this is the rematch
    refused: list[int] = []  # their appeals
    refused_before: list[int] = []
    code: str = ""  # of the link to a table with no group
    fills_up: bool = False  # with as many computers as it needs, until the host says otherwise
    marked: int = 0  # the key of the seat on which the last match makes this one turn

    def for_rematch(self, host: int | None, *, forgives: bool = True) -> "Evening":
        """Where a link is the only door, a kick holds all evening."""
        kicked = self.kicked + self.kicked_before * (not forgives)
        refused = self.refused + self.refused_before * (not forgives)
        return Evening(self.id, host, [], kicked, [], refused, self.code, self.fills_up)

    def has_refused(self, user_id: int) -> bool:
        is_kicked_anew = user_id in self.kicked
        return user_id in self.refused or (user_id in self.refused_before and not is_kicked_anew)

    def keeps_out(self, user_id: int) -> bool:
        return user_id in self.kicked or user_id in self.kicked_before


class Lobby(Struct, omit_defaults=True):
    opened_at: float = 0
    page: str = "main"
    visitors: list[int] = []  # everyone who has joined it, if only for a moment
    warned_of: list[int] = []  # those arriving whom Start has named
    called_players: bool = False
    length_is_chosen: bool = False
    usual_length: dict[str, Value] | None = None  # while one round stands in for it


class Unseated(Struct, omit_defaults=True):
    arriving: list[Person] = []  # asked to join, but have yet to start the bot
    booked: list[Person] = []  # for the rematch
    appealing: list[Person] = []  # kicked, and asking to come back
    # Not to be seated again: forgotten after seeing a hand, or gone from the group since the end.
    departed: list[int] = []

    @property
    def queues(self) -> tuple[list[Person], ...]:
        return self.arriving, self.booked, self.appealing


class Table(Struct, kw_only=True, omit_defaults=True):
    id: int
    version: int = 0
    place: Place
    terms: Terms
    evening: Evening
    phase: Phase = Phase.LOBBY
    lobby: Lobby = field(default_factory=Lobby)
    seats: list[Seat] = []
    unseated: Unseated = field(default_factory=Unseated)
    motion: Motion | None = None
    match: Match | None = None
    waits: list[Wait] = []
    date_offset: float = 0  # turns play time into a date, for showing deadlines
    closed_because: str = ""
    ended_at: float | None = None  # a date
    rematch_id: int | None = None
    post: Post = field(default_factory=Post)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.terms.game]

    @property
    def dealt(self) -> Match:
        assert self.match is not None
        return self.match

    @property
    def capacity(self) -> int:
        return self.game.max_seats or MAX_SEATS

    @property
    def teams(self) -> tuple[int, ...]:
        return self.game.teams((self.match or self.terms).options, len(self.seats))

    @property
    def marked_seat(self) -> int | None:
        keys = [seat.key for seat in self.seats]
        return keys.index(self.evening.marked) if self.evening.marked in keys else None

    @property
    def in_group(self) -> bool:
        return self.place.chat_id < 0

    @property
    def is_alone(self) -> bool:
        """Nobody else has come, so there is no clock, no host and nobody to wait for."""
        return not self.in_group and sum(not seat.robot for seat in self.seats) <= 1

    @property
    def has_clock(self) -> bool:
        return self.terms.turn_seconds != NO_CLOCK and not self.is_alone

    @property
    def circle(self) -> int:
        """Under which its people's labels and the evening's tally are kept."""
        return self.place.chat_id or self.evening.id

    @property
    def tells_in_private(self) -> bool:
        """Round results and reminders, for want of a group, of room in it, or of its attention."""
        return not self.in_group or self.place.several or self.is_slow

    @property
    def is_slow(self) -> bool:
        return self.terms.is_slow and not self.is_alone

    @property
    def has_hands(self) -> bool:
        """Whether each player now has a private message with their cards."""
        return self.match is not None and self.game.has_hands

    @property
    def viewers(self) -> list[int]:
        """Those who have a message of their own for it."""
        is_private = self.has_hands or not self.in_group
        return [seat.person.id for seat in self.seats if seat.person and is_private]

    @property
    def is_open(self) -> bool:
        return self.phase not in (Phase.FINISHED, Phase.CLOSED)

    @property
    def on_break(self) -> bool:
        return self.phase is Phase.PLAYING and self.dealt.on_break

    @property
    def offers_rematch(self) -> bool:
        return self.phase is Phase.FINISHED or self.closed_because == "closed-restored"

    @property
    def owners(self) -> list[Person]:
        return [owner for seat in self.seats if (owner := seat.owner)]

    @property
    def players(self) -> list[Person]:
        """Those who are at the table and still have a part in the match."""
        out = self.game.view(self.match.state, None).finished if self.match else ()
        return [seat.player for n, seat in enumerate(self.seats) if seat.player and n not in out]

    @property
    def true_host_id(self) -> int | None:
        """Whether or not they are away."""
        waiting = self.unseated.arriving if self.phase is Phase.LOBBY else []
        owners = [person.id for person in self.owners]
        if self.evening.opener in (*owners, *(person.id for person in waiting)):
            return self.evening.opener
        return owners[0] if owners else None

    @property
    def host_id(self) -> int | None:
        host = self.true_host_id
        if (seat := self.seat_of(host or 0)) and not seat.player:
            return next((each.player.id for each in self.seats if each.player), host)
        return host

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

    def is_booked(self, user_id: int) -> bool:
        return any(person.id == user_id for person in self.unseated.booked)

    def wait_for(self, seat: int | None) -> Wait | None:
        return next((wait for wait in self.waits if wait.seat == seat), None)

    def people(self) -> Iterator[Person]:
        yield from (seat.person for seat in self.seats if seat.person)
        for queue in self.unseated.queues:
            yield from queue

    def mentions(self) -> dict[int, bool]:
        """Everyone named here, and whether this counts among the tables that they sit at."""
        active = {p.id for p in (*self.owners, *self.unseated.arriving)} if self.is_open else ()
        return {person.id: person.id in active for person in self.people()}

    def show_again(self, now: float) -> None:
        """At the bottom of its group, or of each person's chat."""
        posts = [self.post] if self.in_group else [each.post for each in self.seats if each.person]
        for post in posts:
            post.send_again(now)

    def strike_from_lists(self, user_id: int) -> None:
        for queue in self.unseated.queues:
            queue[:] = [person for person in queue if person.id != user_id]
        self.lobby.warned_of = [id_ for id_ in self.lobby.warned_of if id_ != user_id]


_DECODER = msgspec.json.Decoder(Table)


def decode_table(data: str) -> Table:
    table = _DECODER.decode(data)
    for holder in (table.match, table.match and table.match.veil):
        if holder:
            holder.state = msgspec.convert(holder.state, table.game.state, str_keys=True)
    return table
