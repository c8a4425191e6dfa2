"""Statements on a SQLite connection, and transactions that share their flushes to disk."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import cache
from pathlib import Path

import aiosqlite

from bot.runtime.errors import Fatal
from bot.storage.database import Row, Unavailable
from bot.storage.sqlite_errors import translated_errors


class SQLiteSession:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection = connection
        self.path = path

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        with translated_errors(self.path):
            return list(await self._connection.execute_fetchall(dialect(sql), named(args)))

    async def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        if not rows:
            return
        with translated_errors(self.path):
            cursor = await self._connection.executemany(dialect(sql), map(named, rows))
            await cursor.close()

    async def signal(self, message: str) -> None:
        """Do nothing, since there is no other worker to tell."""

    async def roll_back(self) -> None:
        with translated_errors(self.path):
            await self._connection.rollback()


class GroupCommit:
    """Transactions on one connection, one at a time, with one flush for all that were waiting.

    Each transaction is a savepoint, so it can be undone alone. The first of a batch is outermost,
    and releasing it commits them all. Nobody gets past a transaction before that commit is on disk.
    """

    def __init__(
        self,
        session: SQLiteSession,
        before_batch: Callable[[], Awaitable[None]],
        after_flush: Callable[[], None],
    ) -> None:
        self._session = session
        self._before_batch = before_batch
        self._after_flush = after_flush
        self._turn = asyncio.Lock()
        self._flush: asyncio.Task[Exception | None] | None = None
        self._batch_size = 0

    @property
    def is_idle(self) -> bool:
        return self._flush is None and not self._turn.locked()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[SQLiteSession]:
        async with self._turn:
            if self._flush is None:
                await self._before_batch()
                # The flush takes its turn behind everyone who is waiting now.
                self._flush = asyncio.create_task(self._commit())
            flush, savepoint = self._flush, f"part_{self._batch_size}"
            self._batch_size += 1
            try:
                await self._session.run(f"SAVEPOINT {savepoint}")
                yield self._session
            except BaseException:
                await self._undo(savepoint)
                raise
        if failure := await asyncio.shield(flush):
            raise failure

    async def finish(self) -> None:
        """Wait for any flush that is still to come."""
        if self._flush:
            await asyncio.shield(self._flush)

    async def _undo(self, savepoint: str) -> None:
        # aiosqlite queues this before it first waits, so a second cancellation cannot skip it.
        try:
            await self._session.run(f"ROLLBACK TO {savepoint}")
        except (sqlite3.Error, Unavailable):
            # SQLite gives up the whole batch on some errors, such as a full disk.
            await self._session.roll_back()

    async def _commit(self) -> Exception | None:
        """Commit the batch, and return whatever kept it from the disk."""
        async with self._turn:
            self._flush, self._batch_size = None, 0
            try:
                try:
                    await self._session.run("RELEASE part_0")
                except (sqlite3.Error, Unavailable):
                    await self._session.roll_back()
                    raise
                self._after_flush()
            except (Unavailable, Fatal) as error:
                return error
            except sqlite3.Error:
                return Unavailable("an error in another transaction undid this one")
            return None


@cache
def dialect(sql: str) -> str:
    """Return SQLite's form of a statement. Its transactions hold every row, so it has no locks."""
    return sql.replace(" FOR UPDATE", "").replace("SERIAL_KEY", "INTEGER PRIMARY KEY AUTOINCREMENT")


def named(args: Sequence[object]) -> dict[str, object]:
    """Return a statement's arguments as SQLite wants them: to it, `$1` is a name."""
    return {str(number): value for number, value in enumerate(args, start=1)}
