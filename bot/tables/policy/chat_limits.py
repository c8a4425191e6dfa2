"""The tables of one group or topic, taken together: their numbers, and their two limits."""

from collections.abc import Sequence
from itertools import count

from bot.tables.party import Group
from bot.tables.policy import members, seats
from bot.tables.table import Phase, Table

MAX_TABLES = 5
MAX_HOSTED = 2
# A party keeps its place in the chat for this long after a result.
KEPT_SECONDS = 10 * 60


def number(homes: Sequence[Group]) -> None:
    """Number the open tables, oldest first. Each keeps its number, unless an older one has it."""
    taken: set[int] = set()
    wanted = {home.number for home in homes}
    for home in homes:
        if home.number in taken:
            home.number = next(n for n in count(1) if n not in taken | wanted)
        taken.add(home.number)
        home.several = len(homes) > 1


def free_number(tables: Sequence[Table]) -> int:
    taken = {table.group.number for table in tables if table.group}
    return next(n for n in count(1) if n not in taken)


def keeps_place(table: Table, host_id: int) -> bool:
    """Return whether a party's latest table holds its place against a new lobby of this host."""
    is_kept = table.phase is Phase.FINISHED and table.party.host_id not in (host_id, None)
    return table.is_open or is_kept


def places_taken(tables: Sequence[Table], host_id: int) -> int:
    """Count the places that a new lobby of this host cannot have.

    `tables` are the other parties' latest, open or just ended. A host keeps only one place for a
    rematch, and gives it up to a new table of their own.
    """
    keepers = {t.party.host_id for t in tables if keeps_place(t, host_id) and not t.is_open}
    return len(keepers) + sum(table.is_open for table in tables)


def hosted(tables: Sequence[Table], user_id: int) -> int:
    """Count the open tables that this person hosts."""
    return sum(table.is_open and table.host_id == user_id for table in tables)


def joinable_lobby(tables: Sequence[Table], game: str, user_id: int) -> Table | None:
    """Return a lobby for this game that the person could simply join.

    A slow one may stand for hours, so once it is idle it is not taken for what they want.
    """
    for table in tables:
        is_wanted = table.phase is Phase.LOBBY and table.game.name == game
        is_dormant = table.settings.is_slow and table.lobby.is_idle
        may_join = members.has_room(table, user_id) and user_id not in table.party.removed
        if is_wanted and may_join and not is_dormant:
            return table
    return None


def longest_abandoned(tables: Sequence[Table], user_id: int, now: float) -> Table | None:
    """Return a table that this person's new one may replace. Nobody may be rid of their own."""
    abandoned = (
        table
        for table in tables
        if table.is_open and seats.is_abandoned(table, now)
        if user_id not in table.participants() and user_id not in table.party.removed
    )
    return min(abandoned, key=_last_touched, default=None)


def _last_touched(table: Table) -> float:
    return max(seat.pressed_at for seat in table.seats)
