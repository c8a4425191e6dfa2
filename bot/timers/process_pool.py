"""Work too long for the event loop: a hard computer's move, or a run of many tricks."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from games.workers import serve_parent

T = TypeVar("T")


class ProcessPool:
    """Other processes, started on first use. Threads would hold the event loop up on the GIL."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, task: Callable[[], T]) -> T:
        if self._pool is None:
            workers = max(1, min(4, (os.cpu_count() or 1) - 1))
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(workers, context, initializer=_serve_parent)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, task)
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _serve_parent() -> None:
    if hasattr(os, "nice"):
        os.nice(10)  # presses come first
    serve_parent()
