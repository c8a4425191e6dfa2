"""Moves that the computer makes: for a seat, or as a step of Auto."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.actions import play
from bot.tables.model import Table, Wait
from bot.tables.policy import flips, turns
from bot.tables.policy.turns import Step
from bot.tables.transaction import Transaction

MAX_TRICKS_ON_THE_LOOP = 20
# If the worker that is thinking dies, another takes over after this long.
LEASE_SECONDS = 5


class ComputerJob(NamedTuple):
    """Work for another process, whose result goes to `conclude`."""

    run: Callable[[], Step]
    seat: int | None


async def begin(tx: Transaction, table: Table, wait: Wait) -> ComputerJob | None:
    position = turns.position(table)
    if wait.seat is None:
        tricks = flips.tricks_in_next_step(table)
        job = ComputerJob(partial(flips.flip_on, position, tricks), None)
        quick = tricks is not None and tricks <= MAX_TRICKS_ON_THE_LOOP
    else:
        level = turns.level_for(table, wait.seat)
        job = ComputerJob(partial(position.computers_step, wait.seat, level), wait.seat)
        quick = level != "hard" or len(table.game.moves_of(position.state, wait.seat)) == 1
    if quick:
        await play.commit_turn(tx, table, job.run())
        return None
    wait.until = tx.now + LEASE_SECONDS
    return job


async def conclude(tx: Transaction, table: Table, job: ComputerJob, step: Step) -> None:
    if (flips if job.seat is None else turns).still_stands(table, step):
        await play.commit_turn(tx, table, step)
    else:
        turns.think_again(table, job.seat, tx.now)
