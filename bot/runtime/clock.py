"""The only source of time, so that tests can supply their own; and play time."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from tenacity import AsyncRetrying

T = TypeVar("T")

BEAT_SECONDS = 5
# Play time runs on for this long after a heartbeat, and then stands still until the next.
RUNS_ON_SECONDS = 7


class Clock:
    def now(self) -> float:
        """Return the Unix time, for whatever is stored or shown."""
        return time.time()

    def steady(self) -> float:
        """Return a count of seconds that never jumps, for pacing."""
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], None]) -> asyncio.Handle:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def wait(self, event: asyncio.Event, seconds: float) -> None:
        """Wait for `event`, which is set for the caller once `seconds` have passed."""
        timer = self.call_later(seconds, event.set)
        try:
            await event.wait()
        finally:
            timer.cancel()

    @asynccontextmanager
    async def timeout(self, seconds: float) -> AsyncIterator[None]:
        async with asyncio.timeout(None) as limit:
            timer = self.call_later(seconds, lambda: limit.reschedule(0))
            try:
                yield
            finally:
                timer.cancel()

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), seconds)

    async def retrying(self, work: Callable[[], Awaitable[T]], **policy: Any) -> T:
        """Do `work`, and retry it as tenacity's `policy` says.

        Tenacity is costly to set up, so it is brought in only after a failure, which is then
        replayed as its first attempt.
        """
        try:
            return await work()
        except Exception as error:
            first_failure = [error]

        async def attempt() -> T:
            if first_failure:
                raise first_failure.pop()
            return await work()

        return await AsyncRetrying(self.sleep, reraise=True, **policy)(attempt)


class PlayClock:
    """Seconds that pass only while the bot can hear its players. Every wait is measured in them.

    It owes nothing to the system clock, and runs only a little past the last heartbeat, so neither
    a wrong date nor an outage can cost anyone a turn.
    """

    def __init__(self, clock: Clock, stored: float) -> None:
        self._clock = clock
        self._beat = stored
        self._beat_steady = clock.steady()

    def now(self) -> float:
        return self._beat + min(self._clock.steady() - self._beat_steady, RUNS_ON_SECONDS)

    def beat(self, stored: float) -> None:
        """Let the clock run on, after catching up with any worker that is ahead."""
        self._beat = max(self.now(), stored)
        self._beat_steady = self._clock.steady()
