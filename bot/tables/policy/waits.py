"""When each of a table's waits and timers begins, and when it ends."""

from bot.tables.happenings import Happening
from bot.tables.policy import awaiting, timers, turn_clock
from bot.tables.seat import Seat
from bot.tables.table import Table
from bot.tables.waiting import Timer, Wait, WaitFor

SETTING_UP_SECONDS = 10 * 60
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
    wanted_waits, wanted_timers = awaiting.called_for(table)
    waits = {(wait.what, wait.seat): wait for wait in table.waits}
    table.waits = [waits.get(each) or _begin(table, *each, now) for each in wanted_waits]
    table.timers = [
        table.timer(what, seat) or Timer(what, now + timers.delay(table, what, new_round), seat)
        for what, seat in wanted_timers
    ]
    for wait in table.waits:
        turn_clock.update(table, wait, now)


def restart(table: Table, now: float) -> None:
    """Begin every wait and timer afresh."""
    table.waits, table.timers = [], []
    table.lobby.is_idle = False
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
            # A fresh clock would give a secret move away.
            return table.dealt.masked is not None
        return declined or wait.what is not WaitFor.OFFER

    rung = {wait.seat: wait for wait in table.waits if wait.nudged or wait.reminders}
    table.waits = list(filter(goes_on, table.waits))
    table.timers = [timer for timer in table.timers if timer.seat != mover]
    for wait in table.waits:
        if wait.seat == mover:
            wait.picking = None
        elif not declined:
            turn_clock.leave_at_least(table, wait, LEAST_TO_ANSWER_SECONDS, now)
    # A phone rings once for a turn of several moves, or an offer that is renewed.
    wanted_waits, _ = awaiting.called_for(table)
    for what, seat in wanted_waits:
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
        table.note(Happening.BREAK_ENDED, now)
        for wait in table.waits:
            turn_clock.leave_at_least(table, wait, LEAST_AFTER_BREAK_SECONDS, now)
            wait.nudged = False
    settle(table, now)


def hurry(table: Table, wait: Wait, now: float) -> None:
    """Put a wait with a limit in place of one that has none, and ring its player's phone."""
    hurried = Wait(table.new_id(), wait.what, wait.seat, now, nudged=True, is_hurried=True)
    hurried.chosen = wait.chosen
    table.waits[table.waits.index(wait)] = hurried
    table.note(Happening.REMINDED, now, table.seats[wait.seat or 0])
    settle(table, now)


def has_looked_away(seat: Seat, now: float) -> bool:
    return now - seat.pressed_at >= LOOKED_AWAY_SECONDS


def _begin(table: Table, what: WaitFor, seat: int | None, now: float) -> Wait:
    wait = Wait(table.new_id(), what, seat, now)
    if seat is not None and has_looked_away(table.seats[seat], now):
        turn_clock.nudge(table, wait, now)
    return wait
