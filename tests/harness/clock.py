"""A clock that moves only when told to, and only once everything else has come to rest."""

import asyncio
import heapq
import itertools
import socket
import sys

import aiosqlite
import asyncpg

from bot.runtime.clock import Clock

NOON = 1_798_200_000.0  # 2026-12-25 12:00 UTC
TICK = 1e-6  # every timer moves time on a little, as real ones do

# Whatever waits on a thread or on another process. Loopback sockets need no such care: what one
# side writes, the event loop sees on its next pass, so long as the kernel does not pace them.
_OUTSIDE_WORK = {
    asyncpg.Connection: ("execute", "executemany", "fetch", "fetchval", "close", "add_listener"),
    asyncpg.Pool: ("_acquire", "release"),
    asyncpg: ("connect",),
}


def _unpaced(create):
    """BBR, which some systems have by default, may hold packets back even on loopback."""

    def unpaced(self, *args, **kwargs):
        create(self, *args, **kwargs)
        if (self.family, self.type) == (socket.AF_INET, socket.SOCK_STREAM):
            self.setsockopt(socket.IPPROTO_TCP, socket.TCP_CONGESTION, b"reno")

    return unpaced


class _SameThread:
    """In place of aiosqlite's thread and its queue, whose speed would decide races.

    A statement runs at once, and its caller still waits a pass of the loop for the answer.
    """

    def __init__(self, **_):
        pass

    def start(self):
        pass

    def put_nowait(self, work):
        future, function = work
        try:
            answer = aiosqlite.core.set_result, future, function()
        except Exception as error:
            answer = aiosqlite.core.set_exception, future, error
        if future:
            future.get_loop().call_soon(*answer)


class _Timer:
    def __init__(self, callback):
        self.callback = callback

    def cancel(self):
        self.callback = None


class VirtualClock(Clock):
    def __init__(self, monkeypatch):
        self._now = NOON
        self.error = 0  # of the system's date, as the bot sees it
        self._timers = []
        self._order = itertools.count()
        self._outside = 0
        self._all_back = asyncio.Event()
        self._loop = asyncio.get_running_loop()
        for owner, names in {**_OUTSIDE_WORK, self._loop: ("run_in_executor",)}.items():
            for name in names:
                monkeypatch.setattr(owner, name, self._counted(getattr(owner, name)))
        monkeypatch.setattr(aiosqlite.core, "SimpleQueue", _SameThread)
        monkeypatch.setattr(aiosqlite.core, "Thread", _SameThread)
        if sys.platform == "linux":
            monkeypatch.setattr(socket.socket, "__init__", _unpaced(socket.socket.__init__))

    def now(self):
        return self._now

    steady = now

    def call_later(self, seconds, callback):
        timer = _Timer(callback)
        heapq.heappush(self._timers, (self._now + max(0, seconds) + TICK, next(self._order), timer))
        return timer

    async def settle(self):
        quiet_passes = 0
        while quiet_passes < 3:
            if self._outside:
                self._all_back.clear()
                await self._all_back.wait()
            await asyncio.sleep(0)
            quiet_passes = 0 if self._loop._ready or self._outside else quiet_passes + 1

    async def advance(self, seconds, until=lambda: None):
        """Let time pass, stopping early with the value of `until` if that becomes true."""
        end = self._now + seconds
        await self.settle()
        while not (result := until()) and self._timers and self._timers[0][0] <= end:
            moment, _, timer = heapq.heappop(self._timers)
            if timer.callback:
                self._now = max(self._now, moment)
                timer.callback()
                await self.settle()
        if not result:
            self._now = max(self._now, end)
        return result

    def for_the_bot(self):
        """The same, but Telegram does not share its mistakes about the date."""
        own = Clock()
        own.now, own.steady, own.call_later = (
            lambda: self._now + self.error,
            self.now,
            self.call_later,
        )
        return own

    def jump(self, seconds):
        """Skip ahead at once, as if the machine had been asleep."""
        self._now += seconds

    def _counted(self, function):
        async def counted(*args, **kwargs):
            self._outside += 1
            try:
                return await function(*args, **kwargs)
            finally:
                self._outside -= 1
                if not self._outside:
                    self._all_back.set()

        return counted
