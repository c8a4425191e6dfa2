"""Whom and what a table is waiting for: when each wait or timer begins, and when it ends."""

from bot.tables.model import NO_CLOCK, Pace, Phase, Seat, Table
from bot.tables.policy import turn_clock
from bot.tables.waiting import Timer, TimerFor, Wait, WaitFor

LOBBY_SECONDS = 15 * 60
ANYONE_MAY_START_SECONDS = 120
SETTING_UP_SECONDS = 10 * 60
INVITATION_SECONDS = 24 * 3600  # a friend may take a while to see the link
BREAK_SECONDS = 3600
PAUSE_SECONDS = 24 * 3600
COMPUTER_SECONDS = 1.3
NEW_ROUND_SECONDS = 3
AUTO_STEP_SECONDS = 3.2
LOOKED_AWAY_SECONDS = 30
LEAST_TO_ANSWER_SECONDS = 15
LEAST_AFTER_BREAK_SECONDS = 30


def settle(table: Table, now: float, *, new_round: bool = False) -> None:
    """Keep each wait and timer that still applies, end the others, and begin any that are due."""
    for index, seat in enumerate(table.seats):
        if seat.sleep.is_on and (seat.sleep.until <= now or not table.is_slow):
            turn_clock.wake_up(table, index, min(now, seat.sleep.until))
    if table.vote and table.vote.until <= now:
        table.vote = None
    wanted_waits, wanted_timers = _wanted(table)
    waits = {(wait.what, wait.seat): wait for wait in table.waits}
    table.waits = [waits.get(each) or _begin(table, *each, now) for each in wanted_waits]
    table.timers = [
        table.timer(what, seat) or Timer(what, now + _delay(table, what, new_round), seat)
        for what, seat in wanted_timers
    ]
    for wait in table.waits:
        turn_clock.update(table, wait, now)


def restart(table: Table, now: float) -> None:
    table.waits, table.timers, table.lobby.is_idle = [], [], False
    settle(table, now)


def note_lobby_activity(table: Table, user_id: int | None, now: float) -> None:
    """Restart the lobby's idle time for a new face, or with None, for a change by the host.

    Neither can be repeated for ever, or a lobby could be kept from starting or closing.
    """
    if user_id is None:
        if now - table.lobby.opened_at <= SETTING_UP_SECONDS:
            restart(table, now)
    elif table.lobby.note_visitor(user_id):
        restart(table, now)


def after_move(table: Table, mover: int, now: float, *, declined: bool, new_round: bool) -> None:
    """End the mover's wait, and let the others go on.

    A new card renews every offer, and leaves whoever owes a move time to answer it.
    """

    def goes_on(wait: Wait) -> bool:
        if wait.seat == mover:
            return table.dealt.masked is not None  # a fresh clock would tell the secret
        return declined or wait.what is not WaitFor.OFFER

    rung = {wait.seat: wait for wait in table.waits if wait.nudged or wait.reminders}
    table.waits = list(filter(goes_on, table.waits))
    table.timers = [timer for timer in table.timers if timer.seat != mover]
    for wait in table.waits:
        wait.picking = None if wait.seat == mover else wait.picking
        if not declined and wait.seat != mover:
            turn_clock.leave_at_least(table, wait, LEAST_TO_ANSWER_SECONDS, now)
    # A phone rings once for a turn of several moves, or an offer that is renewed.
    for what, seat in _wanted(table)[0]:
        if seat in rung and not table.wait_for(seat):
            again = Wait(table.new_id(), what, seat, now)
            again.nudged, again.reminders = rung[seat].nudged, rung[seat].reminders
            table.waits.append(again)
    settle(table, now, new_round=new_round)


def set_break(table: Table, on: bool, now: float) -> None:
    """Stop or start every stopwatch. A turn keeps the time that it had used."""
    if on == table.on_break:
        return
    table.dealt.on_break = on
    if not on:
        table.dealt.break_ended_at = table.dealt.moved_at = now
        table.show_again(now)
        for wait in table.waits:
            turn_clock.leave_at_least(table, wait, LEAST_AFTER_BREAK_SECONDS, now)
            wait.nudged = False
    settle(table, now)


def hurry(table: Table, wait: Wait, now: float) -> None:
    """Put a wait with a limit in place of one that has none, and ring its player's phone."""
    hurried = Wait(table.new_id(), wait.what, wait.seat, now, nudged=True, is_hurried=True)
    table.waits[table.waits.index(wait)] = hurried
    table.seats[wait.seat or 0].post.send_again(now)
    settle(table, now)


def has_looked_away(seat: Seat, now: float) -> bool:
    return now - seat.pressed_at >= LOOKED_AWAY_SECONDS


def is_declining(table: Table, seat: int) -> bool:
    """Whether the seat has an offer that its player has said that they will let go."""
    game, state = table.game, table.dealt.state
    has_said = game.stage and table.seats[seat].declines_in == game.stage(state)
    return bool(has_said) and game.declining_move in game.moves_of(state, seat)


def expired_timer(table: Table, now: float) -> Timer | None:
    over = (timer for timer in table.timers if timer.at <= now)
    return min(over, key=lambda timer: timer.at, default=None)


def next_look(table: Table, now: float) -> float | None:
    """Return the next moment at which anything can happen at this table by itself."""
    if not table.is_open:
        return None
    moments = [timer.at for timer in table.timers]
    for wait in table.waits:
        moments += turn_clock.moments(table, wait, now)
    moments += [seat.sleep.until for seat in table.seats if seat.sleep.is_on]
    if table.vote:
        moments.append(table.vote.until)
    if table.match and (hint := table.match.current_hint) and not hint.move:
        moments.append(hint.think_at)
    return min(moments)


def _wanted(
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
    elif table.dealt.pace is Pace.BY_HAND:
        waits.append((WaitFor.FLIP, None))
    else:
        moves.append((TimerFor.AUTO_STEP, None))
    return waits, [(TimerFor.BREAK, None)] if table.on_break else moves


def _asked_of(table: Table, seat: int) -> WaitFor | None:
    """Return what the seat's person is asked for, or None if the bot makes this move.

    The bot moves for someone who is here only where that shows nothing of what they hold.
    """
    game, state, player = table.game, table.dealt.state, table.seats[seat].player
    timer = table.timer(TimerFor.COMPUTER, seat)
    if player is None or (timer and timer.forfeited):
        return None
    moves = game.moves_of(state, seat)
    if game.declining_move in moves:
        has_nothing_to_hide = table.is_solo and len(moves) == 1
        return None if has_nothing_to_hide or is_declining(table, seat) else WaitFor.OFFER
    is_routine = moves == (game.routine_move,) and game.is_routine(state)
    return None if is_routine and player.auto_draw else WaitFor.MOVE


def _begin(table: Table, what: WaitFor, seat: int | None, now: float) -> Wait:
    wait = Wait(table.new_id(), what, seat, now)
    if seat is not None and has_looked_away(table.seats[seat], now):
        turn_clock.nudge(table, wait)
    return wait


def _delay(table: Table, what: TimerFor, new_round: bool) -> float:
    match what:
        case TimerFor.IDLE_LOBBY:
            return ANYONE_MAY_START_SECONDS
        case TimerFor.LOBBY:
            if not table.group or table.settings.turn_seconds == NO_CLOCK:
                return INVITATION_SECONDS
            return max(LOBBY_SECONDS, table.settings.turn_seconds)
        case TimerFor.PAUSE:
            return PAUSE_SECONDS
        case TimerFor.BREAK:
            return BREAK_SECONDS
        case TimerFor.AUTO_STEP:
            is_under_way = table.dealt.auto_steps and table.dealt.pace is not Pace.FINISH
            return AUTO_STEP_SECONDS if is_under_way else 0
        case TimerFor.COMPUTER:
            if table.dealt.masked:
                return 0  # a second pause would tell the secret
            return NEW_ROUND_SECONDS if new_round else COMPUTER_SECONDS
