"""SQLite: one process, one connection, and every commit flushed to disk."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Self

import aiosqlite
import filelock

from bot.errors import Fatal
from bot.storage import schema
from bot.storage.database import LeaseCheck, OnSignal, Row, Session, Unavailable

# Reading every page of a larger file would hold up the start, so it is done alongside play.
CHECK_BEFORE_START_BYTES = 32 * 2**20

_Statement = tuple[str, Sequence[object]]

_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_PASSING = {
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_NOMEM),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY),
}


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
                _require_own_log(path)
                checked = not path.exists() or await vet(path, thorough=False)
                # Hands and seeds are in it, so it is for its owner alone.
                os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
                with _translated_errors(path):
                    connect = partial(sqlite3.connect, path, isolation_level=None, timeout=1)
                    connection = _Connection(connect, iter_chunk_size=64)
                    await connection
                resources.push_async_callback(connection.close)
                database = cls(_Session(connection, path), resources, checked)
                await database.run("PRAGMA journal_mode = WAL")
                await database.run("PRAGMA synchronous = FULL")
                async with database.transaction() as session:
                    await schema.migrate(session)
            except (OSError, Unavailable) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                raise Fatal(
                    f"Cannot write the database {path}: {cause}. "
                    "Set BOT_DATABASE to a file in a folder that this user can write to."
                ) from None
            database._resources = resources.pop_all()
            return database

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        async with self._turn:
            rows = await self._session.run(sql, *args)
            return await self._session.flush() if _is_plain_write(sql) else rows

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        async with self._turn:
            try:
                await self._session.run("BEGIN IMMEDIATE")
                yield self._session
                await self._session.run("COMMIT")
            except BaseException:
                await self._session.roll_back()
                raise

    @asynccontextmanager
    async def courier_lease(self, on_signal: OnSignal) -> AsyncIterator[LeaseCheck | None]:
        async def held() -> None:
            """The file lock is ours until the process ends."""

        yield held

    async def watch_for_damage(self) -> None:
        if not self._checked:
            await vet(self._session.path, thorough=True)

    async def close(self) -> None:
        await self._resources.aclose()


class _Connection(aiosqlite.Connection):
    async def run_together(self, statements: list[_Statement]) -> list[Row]:
        """In one trip to the connection's thread. Returns the rows of the last statement."""

        def run() -> list[Row]:
            rows = []
            for sql, args in statements:
                rows = self._conn.execute(sql, args).fetchall()
            return rows

        rows: list[Row] = await self._execute(run)  # type: ignore[no-untyped-call]
        return rows


class _Session:
    """A trip to the thread costs more than a statement, so writes ride with the next read."""

    def __init__(self, connection: _Connection, path: Path) -> None:
        self._connection = connection
        self._waiting: list[_Statement] = []
        self.path = path

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        self._waiting.append((_dialect(sql), args))
        return [] if _is_plain_write(sql) else await self.flush()

    async def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        self._waiting += [(_dialect(sql), row) for row in rows]

    async def signal(self, message: str) -> None:
        """The courier is always in this process, and has been told directly."""

    async def flush(self) -> Sequence[Row]:
        statements, self._waiting = self._waiting, []
        with _translated_errors(self.path):
            return await self._connection.run_together(statements)

    async def roll_back(self) -> None:
        self._waiting = []
        with _translated_errors(self.path):
            await self._connection.rollback()


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    if not path.parent.is_dir():
        raise FileNotFoundError(0, "there is no such folder")
    if path.is_dir():
        raise IsADirectoryError(0, "it is a folder")
    try:
        lock = filelock.FileLock(f"{path.resolve()}.lock").acquire(blocking=False)
    except filelock.Timeout:
        raise Fatal(
            f"Another copy of Koloda is already using {path}. "
            "Stop that copy first, or give this one another BOT_DATABASE."
        ) from None
    with lock:
        yield


@asynccontextmanager
async def read_only(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    with _translated_errors(path):
        async with aiosqlite.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True) as connection:
            try:
                yield connection
            finally:
                await connection.interrupt()


async def vet(path: Path, *, thorough: bool) -> bool:
    """Refuse a file that is not ours, too new or damaged, without writing to it.

    Returns whether every page was read.
    """
    async with read_only(path) as connection:
        names = {
            row[0] for row in await connection.execute_fetchall("SELECT name FROM sqlite_master")
        }
        if not names:
            return True
        if not {"migrations", "heartbeat"} <= names:
            raise Fatal(f"{path} is not a Koloda database. Set BOT_DATABASE to another file.")
        ((version,),) = await connection.execute_fetchall("SELECT MAX(version) FROM migrations")
        schema.require_known(version or 0)
        large = path.stat().st_size > CHECK_BEFORE_START_BYTES
        if large and version == len(schema.MIGRATIONS) and not thorough:
            return False
        ((verdict,), *_) = await connection.execute_fetchall("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise _damaged(path)
        return True


def _require_own_log(path: Path) -> None:
    """A backup is not in WAL mode, so a log beside it is another's, and would corrupt it."""
    log = Path(f"{path}-wal")
    if path.exists() and log.exists() and log.stat().st_size:
        with path.open("rb") as file:
            if file.read(20)[18:] == b"\x01\x01":
                raise Fatal(f"{log} is left from another database. Delete it, and the -shm file.")


@contextmanager
def _translated_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGE:
            raise _damaged(path) from None
        if code in _PASSING:
            raise Unavailable(str(error)) from None
        raise


def _damaged(path: Path) -> Fatal:
    return Fatal(
        f"The database {path} is damaged, or is not a database. "
        "Restore a backup, or move the file away to start afresh."
    )


@cache
def _dialect(sql: str) -> str:
    # A transaction here holds the whole database, so rows need no locks.
    sql = sql.replace(" FOR UPDATE", "").replace("$", "?")
    return sql.replace("SERIAL_KEY", "INTEGER PRIMARY KEY AUTOINCREMENT")


@cache
def _is_plain_write(sql: str) -> bool:
    return sql.startswith(("BEGIN", "INSERT", "UPDATE", "DELETE")) and "RETURNING" not in sql
