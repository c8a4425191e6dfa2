"""Messages other than tables and hands. They wait in the outbox as data, not yet as text.

They are stored as JSON, tagged with their class names, which therefore must not change.
"""

from math import inf
from typing import ClassVar

from msgspec import Struct, field

from bot.tables.action import Action
from bot.tables.match import TableEvent
from bot.tables.people import Person
from bot.tables.seat import Presence
from bot.tables.table import Table
from games.core import Event, RoundResult
from games.options import Value

MENU_SECONDS = 5 * 60
CALL_SECONDS = 15 * 60


class Player(Struct, frozen=True):
    name: str
    robot: int = 0
    left: bool = False


def players_of(table: Table) -> tuple[Player, ...]:
    return tuple(
        Player(seat.person.name if seat.person else "", seat.robot, seat.presence is Presence.LEFT)
        for seat in table.seats
    )


def roll_of(table: Table) -> tuple[Player, ...]:
    """Return the players, and then the members with no seat, so that twins are numbered alike."""
    return players_of(table) + tuple(Player(person.name) for person in _without_a_seat(table))


def position_in_roll(table: Table, user_id: int) -> int | None:
    people = [*(seat.person for seat in table.seats), *_without_a_seat(table)]
    return next((n for n, person in enumerate(people) if person and person.id == user_id), None)


def _without_a_seat(table: Table) -> list[Person]:
    return [person for person in table.people() if table.index_of(person.id) is None]


class Leader(Struct, frozen=True):
    name: str
    wins: int  # or whatever else the list counts
    matches: int
    place: int = 0


class TableName(Struct, frozen=True):
    id: int
    game: str
    number: int
    where: str  # its group, or who else is there


class StatLine(Struct, frozen=True):
    game: str
    solo: bool
    matches: int
    wins: int
    streak: int
    contests: int = 0  # those of the matches whose point was not to lose
    losses: int = 0
    level: str = ""  # of the computers, where that is known and matters


class GroupLink(Struct, frozen=True):
    chat_id: int
    message_id: int


class _Notice(Struct, frozen=True, tag=True, omit_defaults=True):
    """A notice's class says how it is treated on its way and afterwards."""

    is_result: ClassVar[bool] = False  # A result is held for a group that is out of reach.
    is_reminder: ClassVar[bool] = False  # A reminder is not sent at all once it has expired.
    has_close_button: ClassVar[bool] = False
    needs_title: ClassVar[bool] = False  # It says nothing of its game by itself.
    lifetime: ClassVar[float] = inf  # It is deleted this many seconds after it was sent.

    @property
    def lasts_while_open(self) -> int:
        """The id of a table at which its matter is open, if that decides when it expires."""
        return 0

    def is_open_at(self, table: Table) -> bool:
        return True

    @property
    def expires(self) -> bool:
        return self.lifetime < inf or bool(self.lasts_while_open)


class _Menu(_Notice, frozen=True):
    has_close_button = True
    lifetime = MENU_SECONDS


class Text(_Notice, frozen=True):
    key: str
    args: dict[str, int | str] = {}
    group: GroupLink | None = None
    buttons: tuple[Action, ...] = ()
    table_id: int = 0  # that they act on

    needs_title = True


def waiting_note(table: Table) -> Text:
    return Text("waiting-for-next", buttons=(Action.LEAVE,), table_id=table.id)


class Confirm(_Menu, frozen=True):
    """Asks once more before something that cannot be undone."""

    table_id: int | None  # to stop; with none, it is the person who is to be forgotten

    needs_title = True


class Mention(_Notice, frozen=True):
    key: str
    people: dict[int, str]  # names, by user id
    game: str
    # The ids of the table and the wait that this is about, after which it is not worth sending.
    wait_ids: tuple[int, int] | None = None

    is_reminder = True
    lifetime = CALL_SECONDS

    @property
    def lasts_while_open(self) -> int:
        return self.wait_ids[0] if self.wait_ids else 0

    def is_open_at(self, table: Table) -> bool:
        return any((table.id, wait.id) == self.wait_ids for wait in table.waits)


class Commitment(_Notice, frozen=True):
    game: str
    commitment: str


class Greeting(_Notice, frozen=True):
    """The bot's first words in a chat, with the list of games."""

    key: str

    has_close_button = True


class RulesMenu(_Menu, frozen=True):
    """The list of games, for reading the rules of one."""


class GameMenu(_Menu, frozen=True):
    key: str


class NextGame(_Menu, frozen=True):
    """The list of games, for a party to choose its next from."""

    table_id: int


class Rules(_Notice, frozen=True):
    game: str
    options: dict[str, Value] = {}
    level: str = ""  # of the computers at the table


class RoundOver(_Notice, frozen=True):
    game: str
    players: tuple[Player, ...]
    result: RoundResult

    is_result = True


class Standings(_Notice, frozen=True):
    table_id: int
    game: str
    players: tuple[Player, ...]
    places: tuple[int, ...]
    scores: tuple[int, ...]
    chart: tuple[tuple[int, ...], ...]
    capped: bool
    today: tuple[Leader, ...]  # the evening's tally
    options: dict[str, Value] = {}
    losers: tuple[int, ...] | None = None  # in a match whose point was not to lose
    ending: Event | None = None
    uncounted: tuple[int, ...] = ()  # seats in first place whose win is not counted
    excused: tuple[int, ...] = ()  # seats for which the match is not counted at all
    waiting: tuple[Player, ...] = field(default=(), name="booked")
    # In a game with no rounds: the state at the end as JSON, and what its last move did.
    final: str = ""
    events: tuple[TableEvent, ...] = ()
    moves: int = 0
    is_practice: bool = False

    is_result = True


class RecordFile(_Notice, frozen=True):
    text: str
    date: float = 0


class CardsLay(_Notice, frozen=True):
    table_id: int
    record: str
    players: tuple[Player, ...]
    key: str  # with which its record can be asked for


class WhichTable(_Menu, frozen=True):
    command: str
    tables: tuple[TableName, ...]


class TableMenu(_Menu, frozen=True):
    """What a table's own message has no room for."""

    table_id: int
    game: str
    commands: tuple[str, ...]
    code: str


class KickMenu(_Menu, frozen=True):
    table_id: int
    players: tuple[Player, ...]
    targets: dict[int, int]  # each one's user id, by position in `players`

    needs_title = True


class Vote(_Notice, frozen=True):
    table_id: int
    id: int = field(name="at")
    players: tuple[Player, ...]
    by: int  # a position in `players`, as is the target
    target: int | None

    needs_title = True

    @property
    def lasts_while_open(self) -> int:
        return self.table_id

    def is_open_at(self, table: Table) -> bool:
        return table.vote is not None and table.vote.id == self.id


def vote_of(table: Table) -> Vote | None:
    vote = table.vote
    return Vote(table.id, vote.id, players_of(table), vote.by, vote.target) if vote else None


class LetBackMenu(_Menu, frozen=True):
    table_id: int
    people: dict[int, Player]  # by user id

    needs_title = True


class Kicked(_Notice, frozen=True):
    players: tuple[Player, ...]
    target: int
    for_a_day: bool = False
    after_match: bool = False

    needs_title = True


class LanguageMenu(_Menu, frozen=True):
    pass


class GroupSettings(_Menu, frozen=True):
    turn_seconds: int
    pictures: bool
    anonymous: bool = False  # asked for by an admin whom the buttons will not recognise
    admins_only: bool = False


class PersonalSettings(_Notice, frozen=True):
    silent: bool
    auto_draw: bool
    callable: bool = True
    tips: bool = True

    has_close_button = True


class Privacy(_Notice, frozen=True):
    has_close_button = True


class Stats(_Notice, frozen=True):
    name: str
    lines: tuple[StatLine, ...]


class Top(_Notice, frozen=True):
    game: str  # empty for all of them
    all_time: bool
    leaders: tuple[Leader, ...]
    least_lost: tuple[Leader, ...] = ()
    last_month: bool = False

    has_close_button = True


Notice = (
    Text
    | Confirm
    | Mention
    | Commitment
    | Greeting
    | GameMenu
    | RulesMenu
    | NextGame
    | Rules
    | RoundOver
    | Standings
    | RecordFile
    | CardsLay
    | WhichTable
    | TableMenu
    | KickMenu
    | Vote
    | LetBackMenu
    | Kicked
    | LanguageMenu
    | GroupSettings
    | PersonalSettings
    | Privacy
    | Stats
    | Top
)


class Envelope(Struct, frozen=True, omit_defaults=True):
    """A notice as it waits in the outbox, with where and how it is to be sent."""

    notice: Notice
    language: str
    topic: int = 0
    thread: int = 0
    asker: int = 0  # who may dismiss it, and gets a file that the group may not have
    # The chat and id of a menu to edit instead of sending a new message.
    replaces: tuple[int, int] | None = None
    table_id: int = 0  # that it is about
    table_number: int = 0  # where there are several
    game: str = ""  # of that table, where the message has to name it
    rings: bool = False
    sent_at: float = 0  # of one that is remembered, to be deleted once it expires
