"""Setting a table's one timer for whatever it is now waiting for."""

from bot.tables.model import Pace, Phase, Seat, Table
from games.core import DRAW

LOBBY_SECONDS = 15 * 60
PAUSE_SECONDS = 24 * 3600
# A game in private has no clock, but is not kept for ever.
PRIVATE_GAME_SECONDS = 30 * 24 * 3600
COMPUTER_SECONDS = 1.3
NEW_ROUND_SECONDS = 3
AUTO_STEP_SECONDS = 3.2
LOOKED_AWAY_SECONDS = 30
NUDGE_SECONDS = 15


def restart(table: Table, now: float, *, new_round: bool = False, same_turn: bool = False) -> None:
    table.since, table.deadline = now, None
    table.nudged = table.nudged and same_turn
    if table.phase is Phase.LOBBY:
        table.allowance = max(LOBBY_SECONDS, table.turn_seconds)
    elif table.phase is Phase.PAUSED:
        table.allowance = PAUSE_SECONDS
    elif not table.game.has_hands:
        table.allowance = _until_next_flip(table)
    elif (seat := awaited_seat(table)) is None:
        table.allowance = NEW_ROUND_SECONDS if new_round else COMPUTER_SECONDS
    else:
        if now - seat.pressed_at >= LOOKED_AWAY_SECONDS:
            nudge(table, seat)
        if table.is_private:
            table.allowance = PRIVATE_GAME_SECONDS
        else:
            table.allowance = table.turn_seconds * (2 if seat.first_turn_ever else 1)
            table.deadline = now + table.allowance
    nudge_first = table.deadline and not table.nudged
    table.due_at = now + (NUDGE_SECONDS if nudge_first else table.allowance)


def awaited_seat(table: Table) -> Seat | None:
    """The seat on turn, if the move is a person's to make and not the computer's."""
    if not table.game.has_hands or table.turn is None:
        return None
    seat = table.seats[table.turn]
    if seat.player is None or table.dealt.forfeited:
        return None
    if seat.player.auto_draw and table.game.moves(table.dealt.state) == (DRAW,):
        return None
    return seat


def nudge(table: Table, seat: Seat) -> None:
    """Have the hand sent as a new message, since an edit notifies nobody."""
    if not table.nudged:
        table.nudged = True
        seat.posting += 1


def _until_next_flip(table: Table) -> float:
    if table.pace is Pace.BY_HAND:
        return PRIVATE_GAME_SECONDS if table.is_private else table.turn_seconds
    return AUTO_STEP_SECONDS if table.auto_steps and table.pace is not Pace.FINISH else 0
