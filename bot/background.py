"""Tasks that nobody waits for, until it is time to stop."""

import asyncio
import logging
from collections.abc import Callable, Coroutine

from bot.errors import Fatal

logger = logging.getLogger(__name__)

Abort = Callable[[Fatal], None]


class Background:
    def __init__(self, abort: Abort) -> None:
        self._abort = abort
        self._tasks: set[asyncio.Task[None]] = set()

    def __len__(self) -> int:
        return len(self._tasks)

    def spawn(self, work: Coroutine[object, object, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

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

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Fatal):
            self._abort(error)
        elif error:
            logger.error("A background task failed", exc_info=error)
