"""An order of events that owes nothing to the machine's speed or to addresses in memory."""

import asyncio
import itertools
import random
from contextlib import asynccontextmanager, nullcontext

import aiohttp.connector
import asyncpg

from bot.storage.connect import is_postgres
from tests.harness.clock import VirtualClock

# How many passes of the loop a thread or a process may seem to take.
PASSES = (1, 3, 10, 30)
# A statement that takes this long may be waiting for a lock.
SLOW_SECONDS = 0.02
BLOCKED = """SELECT COUNT(*) FROM pg_stat_activity
    WHERE datname = current_database() AND pg_blocking_pids(pid) <> '{}'"""
_TRIPS_TO_POSTGRES = {
    asyncpg.Connection: ("execute", "executemany", "fetch", "fetchval", "close"),
    asyncpg.connection: ("connect",),  # as a pool calls it
    asyncpg: ("connect",),
}


@asynccontextmanager
async def clock(monkeypatch, seed, database):
    """A virtual clock under which the seed decides whatever would be a race."""
    loop = asyncio.get_running_loop()
    _time_executors_by_dice(loop, monkeypatch, random.Random(seed))
    _count_only_idle_time(loop, monkeypatch)
    _number_tasks(loop)
    in_turn = _statements_in_turn(loop, monkeypatch, database)
    async with in_turn if is_postgres(database) else nullcontext():
        yield VirtualClock(monkeypatch)  # last, so that it waits for those who wait their turn


def _time_executors_by_dice(loop, monkeypatch, dice):
    """The loop stands still for the work, and then runs on for a while without its result."""

    async def run(executor, work, *args):
        result = executor.submit(work, *args).result() if executor else work(*args)
        for _ in range(dice.choice(PASSES)):
            await asyncio.sleep(0)
        return result

    monkeypatch.setattr(loop, "run_in_executor", run)


def _count_only_idle_time(loop, monkeypatch):
    """Or on a slow machine a stopping bot would finish less, and more connections would expire."""
    idle, select = 0.0, loop._selector.select

    def timed_select(timeout):
        nonlocal idle
        if not (events := select(timeout)):
            idle += timeout or 0
        return events

    monkeypatch.setattr(loop._selector, "select", timed_select)
    monkeypatch.setattr(loop, "time", lambda: idle)
    monkeypatch.setattr(aiohttp.connector, "monotonic", lambda: 0)


def _number_tasks(loop):
    """A set of tasks, such as a TaskGroup's, is cancelled in the order of their hashes."""
    numbers = itertools.count()

    class Task(asyncio.Task):
        def __init__(self, *args, **options):
            self._number = next(numbers)
            super().__init__(*args, **options)

        def __hash__(self):
            return self._number

    loop.set_task_factory(lambda loop, work, **options: Task(work, loop=loop, **options))


@asynccontextmanager
async def _statements_in_turn(loop, monkeypatch, url):
    """One at a time, on a quiet loop. Transactions still overlap, and wait for each other."""
    onlooker = await asyncpg.connect(url)
    ask, close = onlooker.fetchval, onlooker.close  # before these too must take turns
    turn, sent = asyncio.Lock(), set()

    async def quiet():
        passes = 0
        while passes < 3:
            await asyncio.sleep(0)
            passes = 0 if loop._ready else passes + 1

    async def all_answered_or_blocked():
        while running := [each for each in sent if not each.done()]:
            _, running = await asyncio.wait(running, timeout=SLOW_SECONDS)
            if running and await ask(BLOCKED) == len(running):
                return

    def in_turn(function):
        async def call(*args, **options):
            statement = None
            try:
                while True:  # one that is blocked goes to the back of the queue
                    async with turn:
                        await quiet()
                        statement = statement or loop.create_task(function(*args, **options))
                        sent.add(statement)
                        await all_answered_or_blocked()
                        if statement.done():
                            return statement.result()
            finally:
                if statement:
                    statement.cancel()
                    sent.remove(statement)

        return call

    for owner, names in _TRIPS_TO_POSTGRES.items():
        for name in names:
            monkeypatch.setattr(owner, name, in_turn(getattr(owner, name)))
    try:
        yield
    finally:
        await close()


async def write_down(evening, path):
    """All that was shown and all that is stored, a line each, so that two runs can be compared."""
    lines = [
        repr((moment, message.chat.id, message.id, message.text, message.keyboard))
        for moment, message in evening.history
    ]
    names = await evening.ledger.run(
        "SELECT tablename FROM pg_tables WHERE schemaname = current_schema"
        if is_postgres(evening.ledger.location)
        else "SELECT name FROM sqlite_master WHERE type = 'table'"
    )
    for (name,) in sorted(names):
        if name != "origin":  # its purpose is to differ between any two databases
            rows = await evening.ledger.run(f"SELECT * FROM {name}")
            lines += sorted(f"{name} {row}" for row in rows)
    path.write_text("\n".join(lines) + "\n", "utf-8")
