"""How long each of a table's timers runs, and when the table must next be looked at."""

from bot.tables.match import FlipMode
from bot.tables.policy import turn_clock
from bot.tables.table import Table
from bot.tables.table_settings import NO_CLOCK
from bot.tables.waiting import Timer, TimerFor

LOBBY_SECONDS = 15 * 60
ANYONE_MAY_START_SECONDS = 120
# A friend may take a while to see the link.
INVITATION_SECONDS = 24 * 3600
BREAK_SECONDS = 3600
PAUSE_SECONDS = 24 * 3600
COMPUTER_SECONDS = 1.3
NEW_ROUND_SECONDS = 3
AUTO_STEP_SECONDS = 3.2


def expired_timer(table: Table, now: float) -> Timer | None:
    over = (timer for timer in table.timers if timer.at <= now)
    return min(over, key=lambda timer: timer.at, default=None)


def next_due(table: Table, now: float) -> float | None:
    """Return the next moment at which anything can happen at this table by itself."""
    if not table.is_open:
        return None
    moments = [timer.at for timer in table.timers]
    for wait in table.waits:
        moments += turn_clock.moments(table, wait, now)
    moments += [seat.sleep.until for seat in table.seats if seat.sleep.is_on]
    if table.vote:
        moments.append(table.vote.until)
    hint = table.match.current_hint if table.match else None
    if hint and not hint.move:
        moments.append(hint.think_at)
    return min(moments)


def delay(table: Table, what: TimerFor, new_round: bool) -> float:
    """Return for how many seconds a new timer runs."""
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
            is_under_way = table.dealt.auto_steps and table.dealt.flip_mode is not FlipMode.FINISH
            return AUTO_STEP_SECONDS if is_under_way else 0
        case TimerFor.COMPUTER:
            if table.dealt.masked:
                return 0  # A second pause would give the secret move away.
            return NEW_ROUND_SECONDS if new_round else COMPUTER_SECONDS
