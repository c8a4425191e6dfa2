"""A table: one lobby of a party, and the match that is dealt from it.

It is stored as one JSON document. A new field needs a default, so that older rows still load.
Times are play time (see `PlayClock`) unless they are called dates.
"""

from collections.abc import Iterator
from enum import StrEnum

from msgspec import Struct, field

from bot.tables.happenings import Happening, Happenings, Occurrence
from bot.tables.match import Match
from bot.tables.party import Group, Home, Link, Member, Party
from bot.tables.people import Person
from bot.tables.seat import Seat
from bot.tables.table_settings import NO_CLOCK, TableSettings
from bot.tables.waiting import Timer, TimerFor, Wait
from games.core import AnyGame
from games.options import Value
from games.registry import GAMES

# One message can list this many players.
MAX_SEATS = 50
MAX_VISITORS = 100


class Phase(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    CLOSED = "closed"


class Vote(Struct):
    """A request to remove the player in one seat, or with no target to stop the match."""

    id: int
    # This and the target are seats.
    by: int
    target: int | None
    until: float


class Lobby(Struct, omit_defaults=True):
    opened_at: float = 0
    page: str = "main"
    # The lobby has been idle for so long that any player may start.
    is_idle: bool = False
    # These people have joined the table, if only for a moment.
    visitors: list[int] = []
    # Start has already warned that these people are still arriving.
    warned_of: list[int] = []
    # This is the `Seat.key` of the seat that the last match singled out, or 0.
    marked: int = 0
    called_players: bool = False
    length_is_chosen: bool = False
    # The usual length is kept here while a slow table plays one round instead.
    usual_length: dict[str, Value] | None = None

    def note_visitor(self, user_id: int) -> bool:
        """Note a visitor, and return whether they are new here."""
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
    # This counts its party's tables from 1.
    ordinal: int = 1
    settings: TableSettings
    phase: Phase = Phase.LOBBY
    lobby: Lobby = field(default_factory=Lobby)
    seats: list[Seat] = []
    match: Match | None = None
    vote: Vote | None = None
    waits: list[Wait] = []
    timers: list[Timer] = []
    # This is the last id that a wait or a vote was given.
    last_id: int = 0
    # Adding this turns play time into a date, for showing deadlines.
    date_offset: float = 0
    closed_because: str = ""
    # This is a date.
    ended_at: float | None = None
    # This is the id of the menu on which its game was chosen.
    opened_from: int | None = None
    happened: Happenings = {}

    @property
    def game(self) -> AnyGame:
        return GAMES[self.settings.game]

    @property
    def dealt(self) -> Match:
        """Return the match of a table that is known to have one."""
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
        """Return the key under which its people's labels and their tally are kept."""
        return self.home.stats_scope(self.party.id)

    @property
    def capacity(self) -> int:
        return self.game.max_seats or MAX_SEATS

    @property
    def teams(self) -> tuple[int, ...]:
        return self.game.teams((self.match or self.settings).options, len(self.seats))

    @property
    def sides(self) -> tuple[int, ...]:
        """Return for each seat a number that it shares only with its partners."""
        return self.teams or tuple(range(len(self.seats)))

    @property
    def marked_seat(self) -> int | None:
        """Return the seat that the last match singled out, if its player is still here."""
        keys = [seat.key for seat in self.seats]
        marked = self.lobby.marked
        return keys.index(marked) if marked and marked in keys else None

    @property
    def is_solo(self) -> bool:
        """Return whether at most one seat is a person's."""
        return sum(not seat.robot for seat in self.seats) <= 1

    @property
    def is_alone(self) -> bool:
        """Return whether one person plays with nobody watching, so that there is no hurry."""
        return not self.home.has_shared_message and self.is_solo

    @property
    def has_clock(self) -> bool:
        return self.settings.turn_seconds != NO_CLOCK and not self.is_alone

    @property
    def is_slow(self) -> bool:
        return self.settings.is_slow and not self.is_alone

    @property
    def tells_in_private(self) -> bool:
        """Return whether round results and reminders go to each player, and not to the group."""
        return not self.home.has_room_for_news or self.is_slow

    @property
    def has_hands(self) -> bool:
        """Return whether each player now has a private message with their cards."""
        return self.match is not None and self.game.has_hands

    @property
    def viewers(self) -> list[int]:
        """Return the ids of those who have a message of their own for this table."""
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
        """Return the party's members who have no seat here, unless the party has moved on."""
        if not self.is_latest:
            return []
        seated = {owner.id for seat in self.seats if (owner := seat.owner)}
        return [member for member in self.party.members if member.person.id not in seated]

    @property
    def waiting(self) -> list[Person]:
        """Return those who will be dealt in as soon as there is a seat for them."""
        return [m.person for m in self.unseated if m.is_ready and self.can_seat(m.person)]

    @property
    def arriving(self) -> list[Person]:
        """Return those who want to play, but have yet to let the bot write to them."""
        return [m.person for m in self.unseated if m.is_ready and not self.can_seat(m.person)]

    @property
    def host_id(self) -> int | None:
        """Return the party's host, or while they are absent, the next member who is here."""
        for member in self.party.members:
            seat = self.seat_of(member.person.id)
            if member.is_ready and (not self.is_running or (seat and seat.player)):
                return member.person.id
        return self.party.host_id

    def can_seat(self, person: Person) -> bool:
        """Return whether this person would be able to see their cards."""
        return person.reachable or (self.home.has_shared_message and not self.game.has_hands)

    def index_of(self, user_id: int) -> int | None:
        for index, seat in enumerate(self.seats):
            if seat.person and seat.person.id == user_id:
                return index
        return None

    def seated_index(self, user_id: int) -> int:
        """Return the index of the seat of someone who is known to have one."""
        index = self.index_of(user_id)
        assert index is not None
        return index

    def seat_of(self, user_id: int) -> Seat | None:
        index = self.index_of(user_id)
        return None if index is None else self.seats[index]

    def is_out(self, user_id: int) -> bool:
        """Return whether this person has finished the match, though others may play on."""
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

    def note(self, what: Happening, now: float, seat: Seat | None = None) -> None:
        """Note that something has happened to the table, or to one seat."""
        (seat or self).happened[what] = Occurrence(self.version + 1, now)

    def happened_within(self, what: Happening, seconds: float, now: float) -> bool:
        return what in self.happened and now - self.happened[what].at < seconds
