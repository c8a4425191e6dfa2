"""Work too long for the event loop: a hard computer's move, or a run of many tricks."""

import asyncio
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from games.workers import NO_PROCESSES, serve_parent

logger = logging.getLogger(__name__)

T = TypeVar("T")


class ProcessPool:
    """Other processes, started on first use. Threads would hold the event loop up on the GIL."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, task: Callable[[], T]) -> T:
        pool = self._pool
        try:
            pool = self._pool = pool or _start()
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


def _start() -> ProcessPoolExecutor:
    workers = max(1, min(4, (os.cpu_count() or 1) - 1))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _serve_parent)


def _serve_parent() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # presses come first
    serve_parent()
