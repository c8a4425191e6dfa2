"""What happens when a table's timer falls due: a reminder, a time-out, or a computer's move."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.actions.table import play
from bot.storage import screens
from bot.tables.model import LEVELS, Pace, Table, Wait, WaitFor
from bot.tables.notices import Mention, Text
from bot.tables.policy import flips, seats, turns, waits
from bot.tables.policy.turns import Mover, Step
from bot.tables.policy.waits import Delivery, Reminder
from bot.tables.transaction import Transaction

# With less left than this, mentions pile up in the group and come too late to help.
LEAST_WORTH_A_MENTION_SECONDS = 30
MAX_TRICKS_ON_THE_LOOP = 20
# If the worker that is thinking dies, another takes over after this long.
LEASE_SECONDS = 5


class ComputerJob(NamedTuple):
    """Work for another process, whose result goes to `conclude`."""

    run: Callable[[], Step]
    fallback: Callable[[], Step]  # runs on the event loop, if `run` fails
    seat: int | None
    hint_after: int | None = None  # so many seen moves, if the result is only to be shown


async def act(
    tx: Transaction, table: Table, heard_until: float, sure_until: float
) -> ComputerJob | None:
    """End one wait that has run out, or return the long work that it calls for.

    Presses made after `heard_until` may still be in our own queue, so later waits go on. After
    `sure_until` the line may have been dead, so people's do.
    """
    waits.settle(table, tx.now)
    deliveries = await _deliveries(tx, table)
    for each in table.waits:
        waits.review(table, each, deliveries.get(each.seat), tx.now)
        if reminder := waits.reminder_due(table, each, tx.now):
            await _remind(tx, table, each, reminder, deliveries.get(each.seat))
    wait = waits.run_out(table, heard_until, sure_until)
    if wait is None:
        return _think_of_hint(table, tx.now)
    if wait.what in (WaitFor.COMPUTER, WaitFor.AUTO_STEP):
        return await begin(tx, table, wait)
    if wait.what is WaitFor.START:
        seats.close(table, tx.now, "closed-idle")
    elif wait.what is WaitFor.BREAK:
        waits.set_break(table, False, tx.now)
    elif wait.what is WaitFor.RETURN or not table.has_clock:
        seats.close(table, tx.now, "closed-abandoned")
    elif wait.what is WaitFor.FLIP:
        flips.set_pace(table, Pace.UNATTENDED, tx.now)
    else:
        await _time_out(tx, table, wait, deliveries.get(wait.seat))
    return None


def _think_of_hint(table: Table, now: float) -> ComputerJob | None:
    hint = table.match.current_hint if table.match and table.is_open else None
    if hint is None or hint.move or hint.think_at > now:
        return None
    if hint.seat not in table.game.awaited(table.dealt.state):  # they have passed meanwhile
        table.dealt.hint = None
        return None
    hint.think_at = now + LEASE_SECONDS
    return _thinking(turns.position(table), hint.seat, LEVELS[-1])._replace(hint_after=hint.after)


def _thinking(position: turns.Position, seat: int, level: str) -> ComputerJob:
    fallback = partial(position.sure_step, seat, turns.STAND_IN_LEVEL)
    return ComputerJob(partial(position.computers_step, seat, level), fallback, seat)


async def _remind(
    tx: Transaction, table: Table, wait: Wait, reminder: Reminder, delivery: Delivery | None
) -> None:
    seat = table.seats[wait.seat or 0]
    if seat.person is None or not turns.is_a_miss(wait, delivery):
        return  # it is not they who are holding things up
    if reminder is Reminder.HALF_TIME:
        if wait.allowance / 2 < LEAST_WORTH_A_MENTION_SECONDS:
            return
        if table.tells_in_private or seat.is_new:
            seat.post.send_again(tx.now)
            return
        people, about = {seat.person.id: seat.person.name}, (table.id, wait.since)
        mention = Mention("half-time", people, table.game.name, seat.person.silent, about)
        await tx.announce_at(table, mention)
    elif await tx.tell(seat.person, Text("last-call")):
        seat.send_hand_again(tx.now)


async def _time_out(tx: Transaction, table: Table, wait: Wait, delivery: Delivery | None) -> None:
    assert wait.seat is not None
    missed = turns.is_a_miss(wait, delivery)
    for step in turns.steps_on_time_out(table, wait, Mover.CLOCK if missed else Mover.EXCUSED):
        await play.commit(tx, table, step)
    if missed:
        turns.count_miss(table, wait.seat, tx.now)


async def _deliveries(tx: Transaction, table: Table) -> dict[int | None, Delivery]:
    """By the seat of each wait that has been delivered."""
    asked = [wait for wait in table.waits if wait.what in waits.FROM_DELIVERY]
    stored = await screens.deliveries(tx.session, table.id) if asked else {}
    found = {}
    for wait in asked:
        person = None if wait.seat is None else table.seats[wait.seat].person
        if shown := stored.get((person.id if person else screens.EVERYONE, wait.since)):
            found[wait.seat] = Delivery(*shown)
        elif person and person.held_until > tx.date:
            found[wait.seat] = Delivery(wait.since, failed=True)
        elif not person.reachable if person else _is_out_of_reach(table):
            found[wait.seat] = Delivery(wait.since)  # nothing will be sent, by their own choice
    return found


def _is_out_of_reach(table: Table) -> bool:
    return table.place.muted if table.in_group else not any(p.reachable for p in table.owners)


async def begin(tx: Transaction, table: Table, wait: Wait) -> ComputerJob | None:
    position, seat = turns.position(table), wait.seat
    if seat is None:
        tricks = flips.tricks_in_next_step(table)
        flipping = partial(flips.flip_on, position, tricks)
        if tricks is None or tricks > MAX_TRICKS_ON_THE_LOOP:
            wait.until = tx.now + LEASE_SECONDS
            return ComputerJob(flipping, flipping, None)
        step = flipping()
    elif table.seats[seat].player and waits.is_declining(table, seat):
        step = position.after(Mover.COMPUTER, seat, table.game.declining_move or "")
    else:
        level = turns.level_for(table, seat)
        if level == "hard" and len(table.game.moves_of(position.state, seat)) > 1:
            wait.until = tx.now + LEASE_SECONDS
            return _thinking(position, seat, level)
        step = position.sure_step(seat, level)
    await play.commit_turn(tx, table, step)
    return None


async def conclude(tx: Transaction, table: Table, job: ComputerJob, step: Step) -> None:
    if job.hint_after is not None:
        if (hint := table.dealt.hint) and hint.after == job.hint_after:
            hint.move = step.move
    elif (flips if job.seat is None else turns).still_stands(table, step):
        await play.commit_turn(tx, table, step)
    else:
        turns.think_again(table, job.seat, tx.now)
