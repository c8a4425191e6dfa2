"""What a table's state calls for: whom the bot asks for a move, and for whom it moves itself."""

from bot.tables.match import FlipMode
from bot.tables.table import Phase, Table
from bot.tables.waiting import TimerFor, WaitFor


def is_declining(table: Table, seat: int) -> bool:
    """Return whether the seat has an offer that its player has said that they will let go."""
    game, state = table.game, table.dealt.state
    if game.stage is None or table.seats[seat].declines_in != game.stage(state):
        return False
    return game.declining_move in game.moves_of(state, seat)


def called_for(
    table: Table,
) -> tuple[list[tuple[WaitFor, int | None]], list[tuple[TimerFor, int | None]]]:
    """Return the waits and the timers that the table's state calls for, each with its seat."""
    if not table.is_open:
        return [], []
    if table.phase is Phase.PAUSED:
        return [], [(TimerFor.PAUSE, None)]
    if table.phase is Phase.LOBBY:
        timers = [TimerFor.LOBBY] if table.lobby.is_idle else [TimerFor.IDLE_LOBBY, TimerFor.LOBBY]
        return [], [(what, None) for what in timers]
    waits: list[tuple[WaitFor, int | None]] = []
    moves: list[tuple[TimerFor, int | None]] = []
    if not table.game.only_move:
        for seat in table.game.awaited(table.dealt.state):
            if what := _asked_of(table, seat):
                waits.append((what, seat))
            else:
                moves.append((TimerFor.COMPUTER, seat))
    elif table.dealt.flip_mode is FlipMode.BY_HAND:
        waits.append((WaitFor.FLIP, None))
    else:
        moves.append((TimerFor.AUTO_STEP, None))
    if table.on_break:
        return waits, [(TimerFor.BREAK, None)]
    return waits, moves


def _asked_of(table: Table, seat: int) -> WaitFor | None:
    """Return what the seat's person is asked for, or None if the bot makes this move.

    The bot moves for someone who is here only where that shows nothing of what they hold.
    """
    game, state = table.game, table.dealt.state
    player = table.seats[seat].player
    timer = table.timer(TimerFor.COMPUTER, seat)
    if player is None or (timer and timer.forfeited):
        return None
    moves = game.moves_of(state, seat)
    if game.declining_move in moves:
        has_nothing_to_hide = table.is_solo and len(moves) == 1
        return None if has_nothing_to_hide or is_declining(table, seat) else WaitFor.OFFER
    is_routine = moves == (game.routine_move,) and game.is_routine(state)
    return None if is_routine and player.auto_draw else WaitFor.MOVE
