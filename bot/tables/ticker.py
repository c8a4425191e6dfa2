"""The loop that acts on tables as they fall due, keeps the heartbeat, and prunes."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from math import inf

from bot.storage import tables as stored
from bot.storage import uptime
from bot.storage.database import Unavailable
from bot.tables import due, privacy
from bot.tables.desk import Desk, Mishap
from bot.tables.thinking import Thinker
from bot.tables.work import Changes

logger = logging.getLogger(__name__)

BEAT_SECONDS = 5
OUTAGE_SECONDS = 7
RETRY_SECONDS = 1
PRUNE_SECONDS = 600
BATCH = 20


class Ticker:
    def __init__(
        self, desk: Desk, is_online: Callable[[], bool], pulse: Callable[[], None]
    ) -> None:
        self._desk = desk
        self._clock = desk.clock
        self._is_online = is_online
        self._pulse = pulse
        self._thinker = Thinker()
        self._thinking: set[int] = set()
        self._wake = asyncio.Event()
        self._wake_at = inf
        self._beat_at: float | None = None
        self._prune_at = self._clock.now() + BEAT_SECONDS

    def on_commit(self, changes: Changes) -> None:
        for table in changes.tables:
            if table.due_at is not None and table.due_at < self._wake_at:
                self._wake.set()

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as thoughts:
                while True:
                    self._wake.clear()
                    self._wake_at = inf
                    self._wake_at = await self._try_tick(thoughts)
                    await self._clock.wait(self._wake, self._wake_at - self._clock.now())
        finally:
            self._thinker.close()

    async def _try_tick(self, thoughts: asyncio.TaskGroup) -> float:
        """Returns when to tick next."""
        try:
            # Nobody loses a turn for a press that could not have reached us.
            if self._is_online():
                next_tick = await self._tick(thoughts)
                self._pulse()
                return next_tick
        except Unavailable as error:
            logger.warning("The turn clock is waiting for the database: %s", error)
        except Mishap:
            self._prune_at = self._clock.now() + PRUNE_SECONDS
        return self._clock.now() + RETRY_SECONDS

    async def _tick(self, thoughts: asyncio.TaskGroup) -> float:
        next_beat = await self._beat_if_due()
        if self._clock.now() >= self._prune_at:
            async with self._desk.work() as work:
                more = await privacy.prune(work)
            self._prune_at = self._clock.now() + (0 if more else PRUNE_SECONDS)
        soonest = await stored.soonest_due(self._desk.database, BATCH + len(self._thinking))
        for table_id, due_at in soonest:
            if due_at > self._clock.now():
                return min(next_beat, due_at)
            if table_id not in self._thinking:
                await self._beat_if_due()
                with suppress(Mishap):
                    await self._act(table_id, thoughts)
        return self._clock.now() if len(soonest) >= BATCH + len(self._thinking) else next_beat

    async def _beat_if_due(self) -> float:
        if self._beat_at is None or abs(self._clock.now() - self._beat_at) >= BEAT_SECONDS:
            # After a start, any gap at all was spent down.
            gap = OUTAGE_SECONDS if self._beat_at else 0
            async with self._desk.work() as work:
                outage = await uptime.beat(work.session, work.now, gap)
            self._beat_at = work.now
            if outage > OUTAGE_SECONDS:
                logger.info("Turn clocks stood still for %d s while the bot was away", outage)
        return self._beat_at + BEAT_SECONDS

    async def _act(self, table_id: int, thoughts: asyncio.TaskGroup) -> None:
        async with self._desk.work() as work:
            table = await work.table(table_id)
            # A press, or another worker, may have got there first.
            if table is None or table.due_at is None or table.due_at > work.now:
                return
            thought = await due.act(work, table)
        if thought:
            self._thinking.add(table_id)
            thoughts.create_task(self._think(table_id, thought))

    async def _think(self, table_id: int, thought: due.Thought) -> None:
        # After any of these the lease runs out, and the table falls due again.
        with suppress(Unavailable, Mishap):
            try:
                advance = await self._thinker.run(thought)
            except (BrokenExecutor, OSError):
                logger.warning("A thinking process died or would not start; trying another")
            except Exception:
                logger.exception("Thinking failed")
                await self._desk.set_aside(table_id)
            else:
                async with self._desk.work() as work:
                    if table := await work.table(table_id):
                        await due.conclude(work, table, advance)
            finally:
                self._thinking.discard(table_id)
