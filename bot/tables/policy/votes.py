"""No side decides alone: who must agree before a match is stopped or a player is removed."""

from bot.tables.table import Table, Vote
from bot.tables.table_settings import DAYTIME_SECONDS

VOTE_SECONDS = 5 * 60


def voters(table: Table, by: int | None, target: int | None) -> list[int]:
    """Return the seats whose people could agree to what the seat `by` asks."""
    return [n for n in _opponents(table, by) if table.seats[n].player and n != target]


def stop_needs_a_vote(table: Table, by: int | None) -> bool:
    if not table.is_running or not voters(table, by, None):
        return False
    return any(table.seats[n].own_moves for n in _opponents(table, by))


def propose(table: Table, by: int, target: int | None, now: float) -> bool:
    """Open a vote in place of any other. Return False if this very one is open already."""
    if table.vote and (table.vote.by, table.vote.target) == (by, target):
        return False
    until = now + max(VOTE_SECONDS, table.settings.turn_seconds or DAYTIME_SECONDS)
    table.vote = Vote(table.new_id(), by, target, until)
    return True


def may_answer(table: Table, user_id: int) -> bool:
    vote = table.vote
    return vote is not None and table.index_of(user_id) in voters(table, vote.by, vote.target)


def _opponents(table: Table, seat: int | None) -> list[int]:
    sides = table.sides
    return [n for n, side in enumerate(sides) if seat is None or side != sides[seat]]
