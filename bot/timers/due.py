"""What happens when a table's timer falls due: a reminder, a time-out, or a computer's move."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.actions.table import play
from bot.storage import screens
from bot.tables import audiences
from bot.tables.happenings import Happening
from bot.tables.match import FlipMode
from bot.tables.notices import Mention, Text
from bot.tables.policy import awaiting, choosing, flips, seats, timers, turn_clock, turns, waits
from bot.tables.policy.turn_clock import Receipt, Reminder
from bot.tables.policy.turns import Mover, Step
from bot.tables.table import Table
from bot.tables.table_settings import LEVELS
from bot.tables.transaction import Transaction
from bot.tables.waiting import Delivery, Timer, TimerFor, Wait, WaitFor

# With less left than this, mentions pile up in the group and come too late to help.
LEAST_WORTH_A_MENTION_SECONDS = 30
MAX_TRICKS_ON_THE_LOOP = 20
# If the worker that is thinking dies, another takes over after this long.
TIMEOUT_SECONDS = 5
# The hard computer always takes this long, so that its pause says nothing of its cards.
THINKING_SECONDS = 0.3


class ComputerJob(NamedTuple):
    """Work for another process, whose result goes to `conclude`."""

    run: Callable[[], Step]
    # This runs on the event loop if `run` fails.
    fallback: Callable[[], Step]
    seat: int | None
    # A hint is only shown, and is for the position after this many seen moves.
    hint_after: int | None = None
    least_seconds: float = 0


async def act(
    tx: Transaction, table: Table, heard_until: float, sure_until: float
) -> ComputerJob | None:
    """Act on one timer or wait that has run out, or return the long work that it calls for.

    Presses made after `heard_until` may still be in the bot's own queue, so no later timer fires.
    After `sure_until` the line to Telegram may have been dead, so no later wait runs out.
    """
    waits.settle(table, tx.now)
    await _note_receipts(tx, table)
    for wait in table.waits:
        turn_clock.nudge_if_due(table, wait, tx.now)
        if reminder := turn_clock.take_reminder(table, wait, tx.now):
            await _remind(tx, table, wait, reminder)
    if timer := timers.expired_timer(table, heard_until):
        return await _fire(tx, table, timer)
    if run_out := turn_clock.run_out(table, sure_until):
        await _time_out(tx, table, run_out)
        return None
    return _think_of_hint(table, tx.now)


async def conclude(tx: Transaction, table: Table, job: ComputerJob, step: Step) -> None:
    """Use the result of a job, unless the game has overtaken it."""
    is_still_valid = flips.is_still_valid if job.seat is None else turns.is_still_valid
    if job.hint_after is not None:
        hint = table.dealt.hint
        if hint and hint.after == job.hint_after:
            hint.move = step.move
            table.note(Happening.REQUESTED, tx.now, table.seats[hint.seat])
    elif is_still_valid(table, step):
        await play.commit_turn(tx, table, step)
    else:
        turns.think_again(table, job.seat, tx.now)


async def _fire(tx: Transaction, table: Table, timer: Timer) -> ComputerJob | None:
    match timer.what:
        case TimerFor.IDLE_LOBBY:
            table.lobby.is_idle = True
        case TimerFor.LOBBY:
            seats.expire(table, tx.now, "closed-idle")
        case TimerFor.PAUSE:
            seats.expire(table, tx.now, "closed-abandoned")
        case TimerFor.BREAK:
            waits.set_break(table, False, tx.now)
        case TimerFor.COMPUTER | TimerFor.AUTO_STEP:
            move = _computers_move(table, timer.seat)
            if isinstance(move, ComputerJob):
                timer.at = tx.now + TIMEOUT_SECONDS
                timer.is_thinking = True
                return move
            await play.commit_turn(tx, table, move)
    return None


def _computers_move(table: Table, seat: int | None) -> Step | ComputerJob:
    """Return the move if it is quick to make, or else the job of making it."""
    position = turns.position(table)
    if seat is None:
        tricks = flips.tricks_in_next_step(table)
        flipping = partial(flips.flip_on, position, tricks)
        is_quick = tricks is not None and tricks <= MAX_TRICKS_ON_THE_LOOP
        return flipping() if is_quick else ComputerJob(flipping, flipping, None)
    if table.seats[seat].player and awaiting.is_declining(table, seat):
        return position.after(Mover.COMPUTER, seat, table.game.declining_move or "")
    level = turns.level_for(table, seat)
    if level != "hard":
        return position.safe_step(seat, level)
    least_seconds = 0 if table.dealt.masked else THINKING_SECONDS
    return _thinking(position, seat, level)._replace(least_seconds=least_seconds)


def _think_of_hint(table: Table, now: float) -> ComputerJob | None:
    hint = table.match.current_hint if table.match and table.is_open else None
    if hint is None or hint.move or hint.think_at > now:
        return None
    hint.think_at = now + TIMEOUT_SECONDS
    position = turns.position(table)
    # The hint goes on from what has been chosen so far, and a full choice leaves it the last place.
    for move in choosing.chosen(table, hint.seat)[: choosing.wanted(table, hint.seat) - 1]:
        position = position.following(position.after(Mover.PLAYER, hint.seat, move))
    return _thinking(position, hint.seat, LEVELS[-1])._replace(hint_after=hint.after)


def _thinking(position: turns.Position, seat: int, level: str) -> ComputerJob:
    fallback = partial(position.safe_step, seat, turns.STAND_IN_LEVEL)
    return ComputerJob(partial(position.computers_step, seat, level), fallback, seat)


async def _remind(tx: Transaction, table: Table, wait: Wait, reminder: Reminder) -> None:
    seat = table.seats[wait.seat or 0]
    if seat.person is None or not turns.is_a_miss(wait):
        return  # It is not they who are holding things up.
    if reminder is Reminder.HALF_TIME:
        if turn_clock.allowance(table, wait) / 2 < LEAST_WORTH_A_MENTION_SECONDS:
            return
        if table.tells_in_private or seat.is_new:
            table.note(Happening.REMINDED, tx.now, seat)
            return
        people = {seat.person.id: seat.person.name}
        mention = Mention("half-time", people, table.game.name, (table.id, wait.id))
        await tx.outbox.send(audiences.everyone(table, rings=not seat.person.silent), mention)
    elif seat.person.reachable:
        await tx.outbox.send(audiences.person(seat.person, about=table), Text("last-call"))
        seat.pressed_at = tx.now
        table.note(Happening.REMINDED, tx.now, seat)


async def _time_out(tx: Transaction, table: Table, wait: Wait) -> None:
    if not turn_clock.is_timed(table, wait):
        seats.expire(table, tx.now, "closed-abandoned")
    elif wait.what is WaitFor.FLIP or wait.seat is None:
        flips.set_mode(table, FlipMode.UNATTENDED, tx.now)
    else:
        missed = turns.is_a_miss(wait)
        for step in turns.steps_on_time_out(table, wait, Mover.CLOCK if missed else Mover.EXCUSED):
            await play.commit(tx, table, step)
        if missed:
            turns.count_miss(table, wait.seat, tx.now)


async def _note_receipts(tx: Transaction, table: Table) -> None:
    undelivered = [wait for wait in table.waits if wait.delivery is not Delivery.DONE]
    stored = await screens.receipts(tx.session, table.id) if undelivered else {}
    for wait in undelivered:
        receipt = Receipt(*stored[wait.id]) if wait.id in stored else _implied(tx, table, wait)
        turn_clock.note_receipt(table, wait, receipt, tx.now)


def _implied(tx: Transaction, table: Table, wait: Wait) -> Receipt | None:
    """Return what stands for a receipt where nothing can be sent."""
    person = None if wait.seat is None else table.seats[wait.seat].person
    if person and person.flood_wait_until > tx.date:
        return Receipt(wait.since, failed=True)
    if person:
        is_shut_out = not person.reachable
    elif table.home.has_shared_message:
        is_shut_out = not table.home.reachable
    else:
        is_shut_out = not any(each.reachable for each in table.owners)
    # Shutting the bot out is their own choice, so their clock runs as usual.
    return Receipt(wait.since) if is_shut_out else None
