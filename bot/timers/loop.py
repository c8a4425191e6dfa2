"""The loop that acts on tables as they fall due, keeps the heartbeat, and prunes."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from math import inf
from typing import Protocol, TypeVar

from bot.actions.chat import privacy
from bot.runtime.clock import BEAT_SECONDS
from bot.storage import service
from bot.storage import tables as stored
from bot.storage.database import Unavailable
from bot.tables.feed import Changes
from bot.tables.policy import timers, turn_clock, waits
from bot.tables.policy.turns import Step
from bot.tables.store import TransactionFailed
from bot.timers import due
from bot.worker import Worker
from games.workers import NO_PROCESSES, serve_parent

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1
PRUNE_SECONDS = 600
BATCH = 20
BACKLOG_PAUSE_SECONDS = 0.05
# A turn that has run out is looked at again this soon, until the line is proved alive.
PROOF_SECONDS = 0.25
T = TypeVar("T")


class UpdateSource(Protocol):
    """How well the bot is hearing its players."""

    online: bool
    # At this time on the steady clock, the line was last proved to be alive.
    heard_at: float

    def hurry(self) -> None:
        """Prove soon that the line is alive."""

    def backlog_seconds(self) -> float:
        """Return how long ago a press must have been made to be sure that it was handled."""


class TimerLoop:
    def __init__(self, worker: Worker, source: UpdateSource) -> None:
        self._store = store = worker.store
        self._clock = store.clock
        self._now = store.play_clock.now
        self._source = source
        self._monitor = worker.monitor
        self._pool = ProcessPool(max(1, min(4, (os.cpu_count() or 1) - 1)))
        # Hints have their own process, so that no table's computer waits for one.
        self._hints_pool = ProcessPool(1)
        self._thinking: set[int] = set()
        self._wake = asyncio.Event()
        self._wake_at = inf
        self._next_beat = self._clock.steady()
        self._prune_at = self._now() + BEAT_SECONDS

        store.feed.subscribe(self._on_commit)

    def _on_commit(self, changes: Changes) -> None:
        if changes.beat:
            self._store.play_clock.beat(changes.beat)
        if changes.due_at is not None and changes.due_at < self._wake_at:
            self._wake.set()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as jobs:
                while True:
                    self._wake.clear()
                    self._wake_at = inf
                    self._wake_at = await self._try_tick(jobs)
                    await self._clock.wait(self._wake, self._wake_at - self._now())
        finally:
            self._pool.close()
            self._hints_pool.close()

    async def _try_tick(self, jobs: asyncio.TaskGroup) -> float:
        """Act on whatever is due, and return when to tick next."""
        try:
            # Nobody loses a turn for a press that could not have reached us.
            if self._source.online:
                next_tick = await self._tick(jobs)
                self._monitor.pulse("clock")
                return next_tick
        except Unavailable as error:
            logger.warning("The turn clock is waiting for the database: %s", error)
        except TransactionFailed:
            self._prune_at = self._now() + PRUNE_SECONDS
        return self._now() + RETRY_SECONDS

    async def _tick(self, jobs: asyncio.TaskGroup) -> float:
        next_beat = await self._beat_if_due()
        if self._now() >= self._prune_at:
            async with self._store.transaction() as tx:
                more = await privacy.prune(tx)
            self._prune_at = self._now() + (0 if more else PRUNE_SECONDS)
        soonest = await stored.soonest_due(self._store.database, BATCH + len(self._thinking))
        for table_id, due_at in soonest:
            if due_at > self._heard_until():
                return min(next_beat, max(due_at, self._now() + self._backlog_pause()))
            if table_id not in self._thinking:
                await self._beat_if_due()
                with suppress(TransactionFailed):
                    await self._act(table_id, jobs)
        return self._now() if len(soonest) >= BATCH + len(self._thinking) else next_beat

    def _heard_until(self) -> float:
        return self._now() - self._source.backlog_seconds()

    def _backlog_pause(self) -> float:
        return BACKLOG_PAUSE_SECONDS if self._source.backlog_seconds() else 0

    async def _beat_if_due(self) -> float:
        """Store a heartbeat if one is due, and return when the next is."""
        if self._clock.steady() >= self._next_beat:
            async with self._store.transaction() as tx:
                tx.changes.beat = await service.beat(tx.session, tx.now)
            self._next_beat = self._clock.steady() + BEAT_SECONDS
        return self._now() + self._next_beat - self._clock.steady()

    async def _act(self, table_id: int, jobs: asyncio.TaskGroup) -> None:
        async with self._store.transaction() as tx:
            table = await tx.table(table_id)
            if table is None:
                return
            heard_until = min(tx.now, self._heard_until())
            sure_until = self._now() - (self._clock.steady() - self._source.heard_at)
            job = await due.act(tx, table, heard_until, min(heard_until, sure_until))
            waits.settle(table, tx.now)
            due_at = timers.next_due(table, tx.now)
            if turn_clock.run_out(table, heard_until) and not job:
                self._source.hurry()
                due_at = tx.changes.due_at = tx.now + PROOF_SECONDS
            # A look that changes nothing is not saved, but must still set the timer.
            await stored.set_due(tx.session, [table_id], due_at)
        if job:
            self._thinking.add(table_id)
            jobs.create_task(self._think(table_id, job))

    async def _think(self, table_id: int, job: due.ComputerJob) -> None:
        # After either error the computer's timer runs out, and the table falls due again.
        with suppress(Unavailable, TransactionFailed):
            try:
                ready_at = self._clock.steady() + job.least_seconds
                step = await self._run_aside(job)
                seconds = ready_at - self._clock.steady()
                if seconds > 0:
                    await self._clock.sleep(seconds)
                async with self._store.transaction() as tx:
                    if table := await tx.table(table_id):
                        await due.conclude(tx, table, job, step or job.fallback())
            finally:
                self._thinking.discard(table_id)

    async def _run_aside(self, job: due.ComputerJob) -> Step | None:
        pool = self._pool if job.hint_after is None else self._hints_pool
        try:
            return await pool.run(job.run)
        except Exception:
            logger.exception("A computer could not think, so it makes a quick move instead")
            pool.close()
            return None


class ProcessPool:
    """Other processes, started on first use. Threads would hold the event loop up on the GIL."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, task: Callable[[], T]) -> T:
        pool = self._pool
        try:
            pool = self._pool = pool or _start(self._size)
            return await asyncio.get_running_loop().run_in_executor(pool, task)
        except (BrokenExecutor, *NO_PROCESSES):
            logger.warning("A thinking process died or would not start, so a thread stands in")
            if self._pool is pool:
                self.close()
            return await asyncio.to_thread(task)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _start(size: int) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), _serve_parent)


def _serve_parent() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # Players' presses come first.
    serve_parent()
