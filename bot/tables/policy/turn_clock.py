"""A turn's stopwatch: when it runs, how long it may run, and the reminders on the way."""

from enum import IntEnum
from typing import NamedTuple

from bot.tables.happenings import Happening
from bot.tables.stopwatch import Stopwatch
from bot.tables.table import Table
from bot.tables.waiting import Delivery, Sleep, Wait, WaitFor

HURRIED_SECONDS = 3600
SHORTEST_OFFER_SECONDS = 15
LONG_TURN_SECONDS = 15 * 60
# Even a match with no clock is not kept for ever.
UNTIMED_SECONDS = 30 * 24 * 3600
SLEEP_SECONDS = 9 * 3600
# The allowance renews once a day, but early, because bedtime varies.
SLEEP_RENEWS_SECONDS = 20 * 3600
NUDGE_SECONDS = 15
# A deadline that slips by less is not worth an edit of every screen.
DEADLINE_SLACK_SECONDS = 3


class Reminder(IntEnum):
    HALF_TIME = 1
    LAST_CALL = 2


class Receipt(NamedTuple):
    """When a wait reached whoever it is for, or when Telegram first refused to pass it on."""

    at: float
    failed: bool = False


def is_running(table: Table, wait: Wait) -> bool:
    return wait.delivery is not Delivery.LATE and not table.on_break and not is_asleep(table, wait)


def is_asleep(table: Table, wait: Wait) -> bool:
    return wait.seat is not None and table.seats[wait.seat].sleep.is_on


def is_timed(table: Table, wait: Wait) -> bool:
    return table.has_clock or wait.is_hurried


def allowance(table: Table, wait: Wait) -> float:
    """Return how many seconds the wait's stopwatch may run."""
    seconds: float = table.settings.turn_seconds
    if not is_timed(table, wait):
        return UNTIMED_SECONDS
    if wait.is_hurried:
        seconds = HURRIED_SECONDS
    elif wait.what is WaitFor.OFFER:
        seconds = max(SHORTEST_OFFER_SECONDS, seconds / 4)
    elif wait.seat is not None and table.seats[wait.seat].is_new:
        seconds *= 2
    # A hand that will not go through is given longer, but the others do not wait for ever.
    return 2 * seconds if wait.delivery is Delivery.FAILED else seconds


def ends_at(table: Table, wait: Wait) -> float | None:
    return wait.stopwatch.reaches(allowance(table, wait))


def update(table: Table, wait: Wait, now: float) -> None:
    """Start or stop the stopwatch, and correct the deadline that players are shown."""
    stopwatch = wait.stopwatch
    wait.stopwatch = stopwatch.start(now) if is_running(table, wait) else stopwatch.stop(now)
    end = ends_at(table, wait) if is_timed(table, wait) else None
    if end is None or wait.deadline is None or abs(end - wait.deadline) > DEADLINE_SLACK_SECONDS:
        wait.deadline = end


def note_receipt(table: Table, wait: Wait, receipt: Receipt | None, now: float) -> None:
    """Take the time before the delivery off the stopwatch, or stop it if there has been none."""
    if receipt is None:
        if wait.delivery is Delivery.EXPECTED and now - wait.since > DEADLINE_SLACK_SECONDS:
            wait.delivery = Delivery.LATE
    else:
        if wait.delivery is Delivery.LATE:
            wait.stopwatch = Stopwatch(started_at=receipt.at)
        wait.stopwatch = wait.stopwatch.wind_back(max(0, now - receipt.at), now)
        wait.delivery = Delivery.FAILED if receipt.failed else Delivery.DONE
    update(table, wait, now)


def leave_at_least(table: Table, wait: Wait, seconds: float, now: float) -> None:
    wait.stopwatch = wait.stopwatch.wind_back(max(0, allowance(table, wait) - seconds), now)


def run_out(table: Table, now: float) -> Wait | None:
    """Return the wait whose time ran out first, if any has."""
    ends = [(ends_at(table, wait), wait) for wait in table.waits]
    overdue = [(end, wait) for end, wait in ends if end and end <= now]
    return min(overdue, key=lambda each: each[0])[1] if overdue else None


def sleep_left(sleep: Sleep, now: float) -> float:
    return SLEEP_SECONDS if now >= sleep.renews_at else sleep.left


def fall_asleep(table: Table, index: int, now: float) -> None:
    seat = table.seats[index]
    renews_at = seat.sleep.renews_at if now < seat.sleep.renews_at else now + SLEEP_RENEWS_SECONDS
    seat.sleep = Sleep(now + sleep_left(seat.sleep, now), 0, renews_at)
    if wait := table.wait_for(index):
        # Their phone should ring when the sleep is over.
        wait.nudged = False
        update(table, wait, now)


def wake_up(table: Table, index: int, now: float) -> None:
    seat = table.seats[index]
    seat.sleep = seat.sleep.end(now)
    if wait := table.wait_for(index):
        update(table, wait, now)


def nudge(table: Table, wait: Wait, now: float) -> None:
    """Note that a player seems not to know of their turn, unless they are asleep."""
    if wait.seat is not None and not is_asleep(table, wait):
        wait.nudged = True
        table.note(Happening.TURN_UNNOTICED, now, table.seats[wait.seat])


def nudge_if_due(table: Table, wait: Wait, now: float) -> None:
    moment = _nudge_at(table, wait)
    if moment is not None and moment <= now:
        nudge(table, wait, now)


def take_reminder(table: Table, wait: Wait, now: float) -> Reminder | None:
    """Return the reminder that has fallen due, if any. Each is given once."""
    moment = _reminder_at(table, wait)
    if moment is None or moment > now:
        return None
    wait.reminders += 1
    is_in_time = wait.stopwatch.elapsed(now) < allowance(table, wait)
    return Reminder(wait.reminders) if is_in_time else None


def moments(table: Table, wait: Wait, now: float) -> list[float]:
    """Return the moments at which this wait must be looked at."""
    if wait.delivery is Delivery.LATE:
        # A delivery brings the look forward, so this is only a safeguard.
        return [now + max(NUDGE_SECONDS, now - wait.since)]
    due = ends_at(table, wait), _nudge_at(table, wait), _reminder_at(table, wait)
    return [moment for moment in due if moment is not None]


def _nudge_at(table: Table, wait: Wait) -> float | None:
    """Return when to send the hand anew to someone who has been sitting on it."""
    shown_for_long = wait.stopwatch.reaches(NUDGE_SECONDS)
    if wait.seat is None or wait.nudged or table.is_alone or shown_for_long is None:
        return None
    moment = max(shown_for_long, table.seats[wait.seat].pressed_at + NUDGE_SECONDS)
    return moment if wait.stopwatch.elapsed(moment) < allowance(table, wait) - 1 else None


def _reminder_at(table: Table, wait: Wait) -> float | None:
    """Return when the turn is half over, and after that, when a long one is nearly over."""
    if wait.what is not WaitFor.MOVE or not table.has_clock:
        return None
    shares = (1 / 2, 7 / 8) if table.settings.turn_seconds >= LONG_TURN_SECONDS else (1 / 2,)
    if wait.reminders >= len(shares):
        return None
    return wait.stopwatch.reaches(allowance(table, wait) * shares[wait.reminders])
