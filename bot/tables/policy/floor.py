"""The open tables of one chat or topic, taken together."""

from collections.abc import Sequence
from itertools import count

from bot.tables.model import Phase, Table
from bot.tables.policy import seats, waits

MAX_TABLES = 5
MAX_SLOW_TABLES = 3


def number(tables: Sequence[Table]) -> None:
    """Oldest first. Each keeps its number, unless an older one has it."""
    taken: set[int] = set()
    wanted = {table.place.number for table in tables}
    for table in tables:
        if table.place.number in taken:
            table.place.number = next(n for n in count(1) if n not in taken | wanted)
        taken.add(table.place.number)
        table.place.several = len(tables) > 1


def waiting_lobby(tables: Sequence[Table], user_id: int) -> Table | None:
    """A slow one may stand for hours, so once it is idle it is in nobody's way."""
    for table in tables:
        is_dormant = table.terms.is_slow and waits.anyone_may_start(table)
        has_a_seat = len(table.owners) < table.capacity and not table.evening.keeps_out(user_id)
        if table.phase is Phase.LOBBY and has_a_seat and not is_dormant:
            return table
    return None


def busy_at(tables: Sequence[Table], user_id: int, is_slow: bool, now: float) -> Table | None:
    """Where this person is playing at that pace. Someone who is out, away or gone is not."""
    for table in tables:
        plays = table.terms.is_slow == is_slow and any(p.id == user_id for p in table.players)
        if plays and not seats.is_abandoned(table, now):
            return table
    return None


def has_room_for_slow(tables: Sequence[Table]) -> bool:
    return sum(table.terms.is_slow for table in tables) < MAX_SLOW_TABLES


def longest_abandoned(tables: Sequence[Table], now: float) -> Table | None:
    abandoned = (table for table in tables if seats.is_abandoned(table, now))
    return min(abandoned, key=_last_touched, default=None)


def flipping(tables: Sequence[Table]) -> Table | None:
    """A game that is played in the group's message takes most of the group's calls."""
    running = (each for each in tables if each.phase is Phase.PLAYING and each.game.only_move)
    return next(running, None)


def _last_touched(table: Table) -> float:
    return max(seat.pressed_at for seat in table.seats)
