"""SQLite: one process, one connection, and every commit flushed to disk."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from pathlib import Path
from typing import Self

from bot.errors import Fatal
from bot.storage import schema
from bot.storage.database import Busy, Check, OnSignal, Row, Session, Unavailable
from bot.storage.sqlite_files import (
    CHOOSE_ANOTHER,
    back_up_before_migrating,
    require_own_log,
    sole_use,
    translated_errors,
    vet,
)

# For another program that has the file locked. Everything else waits meanwhile.
BUSY_SECONDS = 0.05


class SQLite:
    def __init__(self, session: "_Session", resources: AsyncExitStack, checked: bool) -> None:
        self._session = session
        self._resources = resources
        self._checked = checked
        # On a shared connection one task's commit would save another's half-done work.
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        async with AsyncExitStack() as resources:
            try:
                resources.enter_context(sole_use(path))
                require_own_log(path)
                checked = not path.exists() or await vet(path, thorough=False)
                await back_up_before_migrating(path)
                # Hands and seeds are in it, so it is for its owner alone.
                os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
                with translated_errors(path):
                    database = cls(_Session(path), resources, checked)
                resources.push_async_callback(database._session.close)
                await database.run("PRAGMA journal_mode = WAL")
                await database.run("PRAGMA synchronous = FULL")
                async with database.transaction() as session:
                    await schema.migrate(session)
            except Busy:
                raise
            except (OSError, Unavailable) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                raise Fatal(
                    f"Cannot write the database {path}: {cause}. {CHOOSE_ANOTHER}"
                ) from None
            database._resources = resources.pop_all()
            return database

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        async with self._turn:
            return await self._session.run(sql, *args)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        async with self._turn:
            try:
                await self._session.run("BEGIN IMMEDIATE")
                yield self._session
                await self._session.commit()
            except BaseException:
                await self._session.roll_back()
                raise

    @asynccontextmanager
    async def dispatcher_lease(self) -> AsyncIterator[Check | None]:
        async def held() -> None:
            """The file lock is ours until the process ends."""

        yield held

    @asynccontextmanager
    async def listening(self, on_signal: OnSignal) -> AsyncIterator[Check | None]:
        yield None

    async def watch_for_damage(self) -> None:
        if not self._checked:
            await vet(self._session.path, thorough=True)

    async def close(self) -> None:
        await self._resources.aclose()


class _Session:
    """Only a flush takes long enough to be worth a trip to another thread."""

    def __init__(self, path: Path) -> None:
        self._connection = sqlite3.connect(
            path, BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._thread = ThreadPoolExecutor(1)
        self.path = path

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        with translated_errors(self.path):
            return self._connection.execute(_dialect(sql), args).fetchall()

    async def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            with translated_errors(self.path):
                self._connection.executemany(_dialect(sql), rows)

    async def signal(self, message: str) -> None:
        """There is no other worker to tell."""

    async def commit(self) -> None:
        await self._aside(self._connection.commit)

    async def roll_back(self) -> None:
        await self._aside(self._connection.rollback)  # after any commit that is under way

    async def close(self) -> None:
        await self._aside(self._connection.close)
        self._thread.shutdown()

    async def _aside(self, work: Callable[[], None]) -> None:
        with translated_errors(self.path):
            await asyncio.get_running_loop().run_in_executor(self._thread, work)


@cache
def _dialect(sql: str) -> str:
    # A transaction here holds the whole database, so rows need no locks.
    sql = sql.replace(" FOR UPDATE", "").replace("$", "?")
    return sql.replace("SERIAL_KEY", "INTEGER PRIMARY KEY AUTOINCREMENT")
