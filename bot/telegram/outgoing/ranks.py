"""How soon each of a table's viewers needs to see that it has changed."""

from collections.abc import Mapping

from bot.storage.screens import EVERYONE
from bot.tables.deliveries import wait_of
from bot.tables.model import Seat, Table, WaitFor
from bot.telegram.outgoing.queue import (
    GROUP,
    JUST_PRESSED,
    MID_TURN,
    OFFERED,
    ON_TURN,
    RESULT,
    UNHURRIED,
    Rank,
)

JUST_PRESSED_SECONDS = 1


def of_viewers(
    table: Table, now: float, noted: Mapping[int, tuple[float, bool]]
) -> dict[int, Rank]:
    """`noted` has the start of the last wait that each was sent, and whether that failed."""
    ranks = {EVERYONE: GROUP}
    for seat in table.seats if table.has_hands else ():
        if seat.person:
            ranks[seat.person.id] = _of_hand(table, seat, now, noted.get(seat.person.id))
    return ranks


def _of_hand(table: Table, seat: Seat, now: float, noted: tuple[float, bool] | None) -> Rank:
    assert seat.person is not None
    pressed = now - seat.pressed_at < JUST_PRESSED_SECONDS
    if wait := wait_of(table, seat.person.id):
        if pressed and noted:
            return MID_TURN
        # Once they have their turn, only a nudge is urgent, and a corrected deadline is not.
        is_news = wait.nudged or table.dealt.moved_at > wait.since
        if noted == (wait.since, False) and not is_news:
            return UNHURRIED
        return ON_TURN if wait.what is WaitFor.MOVE else OFFERED
    if not table.is_open:
        return RESULT
    may_move = table.game.at_once and table.game.moves_of(
        table.dealt.state, table.seats.index(seat)
    )
    return JUST_PRESSED if pressed or may_move else UNHURRIED
