"""Moves that a player chooses together, and may change until they confirm.

The choice is kept with their wait and not in the game, so nobody else's scene depends on it.
"""

from bot.tables.table import Table
from games.core import Move

CONFIRM = "confirm"


def wanted(table: Table, seat: int) -> int:
    """Return how many moves this seat is choosing together, or 0 if each is made at once."""
    count = table.game.moves_at_once(table.dealt.state, seat)
    return count if count > 1 and table.wait_for(seat) else 0


def chosen(table: Table, seat: int) -> tuple[Move, ...]:
    wait = table.wait_for(seat)
    return wait.chosen if wait else ()


def toggle(table: Table, seat: int, move: Move) -> bool:
    """Add a move to the choice or take it back, and return whether there was room to."""
    wait = table.wait_for(seat)
    assert wait is not None
    if move in wait.chosen:
        wait.chosen = tuple(each for each in wait.chosen if each != move)
    elif len(wait.chosen) < wanted(table, seat):
        wait.chosen += (move,)
    else:
        return False
    table.dealt.hint = None  # The next hint goes on from the new choice.
    return True
