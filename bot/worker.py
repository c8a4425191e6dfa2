"""What the parts of one running bot have in common, and their tasks that nobody waits for."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import dataclass, field

from bot.runtime.clock import Clock
from bot.runtime.errors import Fatal
from bot.runtime.monitoring import Monitor
from bot.runtime.settings import Settings
from bot.tables.store import Store

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Worker:
    """What every part of one running copy of the bot is given."""

    settings: Settings
    clock: Clock
    store: Store
    monitor: Monitor
    aborted: asyncio.Future[None] = field(default_factory=asyncio.Future)

    def abort(self, error: Fatal) -> None:
        """Stop the bot with this error, from a task whose own errors would not stop it."""
        if not self.aborted.done():
            self.aborted.set_exception(error)


class Background:
    """Tasks that nobody awaits. A `Fatal` in one stops the bot, and other errors are logged."""

    def __init__(self, worker: Worker) -> None:
        self._abort = worker.abort
        self._tasks: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._tasks)

    def spawn(self, work: Coroutine[object, object, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._on_done)

    async def drain(self, seconds: float) -> None:
        """Give what is under way a moment to finish, then cancel it."""
        try:
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=seconds)
        finally:
            for task in self._tasks:
                task.cancel()
        if self._tasks:
            await asyncio.wait(self._tasks)

    def _on_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Fatal):
            self._abort(error)
        elif error:
            logger.error("A background task failed", exc_info=error)
