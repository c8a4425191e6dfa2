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
    """What is needed to name someone in a message."""

    name: str
    # This is the number in a computer's name, or 0 for a person.
    robot: int = 0
    left: bool = False


def players_of(table: Table) -> tuple[Player, ...]:
    return tuple(
        Player(seat.person.name if seat.person else "", seat.robot, seat.presence is Presence.LEFT)
        for seat in table.seats
    )


def roster_of(table: Table) -> tuple[Player, ...]:
    """Return the players, and then the members with no seat.

    Messages name people from this one list, so that namesakes are numbered alike in all of them.
    """
    return players_of(table) + tuple(Player(person.name) for person in _without_a_seat(table))


def position_in_roster(table: Table, user_id: int) -> int | None:
    people = [*(seat.person for seat in table.seats), *_without_a_seat(table)]
    return next((n for n, person in enumerate(people) if person and person.id == user_id), None)


def _without_a_seat(table: Table) -> list[Person]:
    return [person for person in table.people() if table.index_of(person.id) is None]


class Leader(Struct, frozen=True):
    """One line of a ranking."""

    name: str
    # This holds whatever the ranking counts, which may be points or losses instead.
    wins: int
    matches: int
    place: int = 0


class TableName(Struct, frozen=True):
    id: int
    game: str
    number: int
    # This is the title of its group, or the names of others who are there.
    where: str


class StatLine(Struct, frozen=True):
    game: str
    solo: bool
    matches: int
    wins: int
    streak: int
    # In this many of the matches, the point was not to lose.
    contests: int = 0
    losses: int = 0
    # This is the computers' level, where that is known and matters.
    level: str = ""


class GroupLink(Struct, frozen=True):
    chat_id: int
    message_id: int


class _Notice(Struct, frozen=True, tag=True, omit_defaults=True):
    """A notice's class says how it is treated on its way and afterwards."""

    # A result is held for a group that is out of reach.
    is_result: ClassVar[bool] = False
    # A reminder is not sent at all once it has expired.
    is_reminder: ClassVar[bool] = False
    has_close_button: ClassVar[bool] = False
    # A notice needs a title if it says nothing of its game by itself.
    needs_title: ClassVar[bool] = False
    # A notice is deleted this many seconds after it was sent.
    lifetime: ClassVar[float] = inf

    @property
    def lasts_while_open(self) -> int:
        """Return the id of the table to ask `is_open_at` about, or 0 if no table matters."""
        return 0

    def is_open_at(self, table: Table) -> bool:
        """Return whether the matter that this notice is about is still unsettled."""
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
    # The buttons act on this table.
    table_id: int = 0

    needs_title = True


def waiting_note(table: Table) -> Text:
    return Text("waiting-for-next", buttons=(Action.LEAVE,), table_id=table.id)


class Confirm(_Menu, frozen=True):
    """A second question before something that cannot be undone."""

    # This table is to be stopped. With None, the person is to be forgotten.
    table_id: int | None

    needs_title = True


class Mention(_Notice, frozen=True):
    key: str
    # These are their names, by user id.
    people: dict[int, str]
    game: str
    # These are the ids of a table and of a wait there. The mention expires when that wait ends.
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


class LiveTable(_Notice, frozen=True):
    """A button that opens the live table, for someone who has come from a group or a post."""

    link: str

    lifetime = MENU_SECONDS


class GameMenu(_Menu, frozen=True):
    key: str


class NextGame(_Menu, frozen=True):
    """The list of games, for a party to choose its next from."""

    table_id: int


class Rules(_Notice, frozen=True):
    game: str
    options: dict[str, Value] = {}
    # This is the level of the computers at the table.
    level: str = ""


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
    # This is the evening's tally.
    today: tuple[Leader, ...]
    options: dict[str, Value] = {}
    # Only a match whose point was not to lose has these.
    losers: tuple[int, ...] | None = None
    ending: Event | None = None
    # These seats are in first place, but their win is not counted.
    uncounted: tuple[int, ...] = ()
    # For these seats the match is not counted at all.
    excused: tuple[int, ...] = ()
    waiting: tuple[Player, ...] = field(default=(), name="booked")
    # A game with no rounds keeps its last state here as JSON. The events are its last move's.
    final: str = ""
    events: tuple[TableEvent, ...] = ()
    moves: int = 0
    is_practice: bool = False

    is_result = True


class RecordFile(_Notice, frozen=True):
    text: str
    date: float = 0


class CardsLay(_Notice, frozen=True):
    """How the cards lay: the opening hands of a finished match."""

    table_id: int
    record: str
    players: tuple[Player, ...]
    # Whoever has this key may ask for the record.
    key: str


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
    # These are the user ids of those who may be removed, by position in `players`.
    targets: dict[int, int]

    needs_title = True


class Vote(_Notice, frozen=True):
    table_id: int
    id: int = field(name="at")
    players: tuple[Player, ...]
    # This and the target are positions in `players`.
    by: int
    target: int | None

    needs_title = True

    @property
    def lasts_while_open(self) -> int:
        return self.table_id

    def is_open_at(self, table: Table) -> bool:
        return table.vote is not None and table.vote.id == self.id


def vote_of(table: Table) -> Vote | None:
    if (vote := table.vote) is None:
        return None
    return Vote(table.id, vote.id, players_of(table), vote.by, vote.target)


class LetBackMenu(_Menu, frozen=True):
    table_id: int
    # The keys are user ids.
    people: dict[int, Player]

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
    # An anonymous admin asked for these, and the buttons will not recognise them.
    anonymous: bool = False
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
    # This is empty in the ranking over all games.
    game: str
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
    | LiveTable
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
    # This person may dismiss the message, and gets a file that the group may not have.
    asker: int = 0
    # These are the chat and the id of a menu to edit instead of sending a new message.
    replaces: tuple[int, int] | None = None
    # The notice is about this table.
    table_id: int = 0
    # The table has a number only where there are several.
    table_number: int = 0
    # The table's game is given only where the message has to name it.
    game: str = ""
    rings: bool = False
    # This is set on a message that is remembered, to be deleted once it expires.
    sent_at: float = 0
