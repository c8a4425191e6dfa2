"""SQLite: one process, one connection, and every commit flushed to disk."""

import asyncio
import logging
import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import cache
from pathlib import Path
from typing import Self

import aiosqlite
import filelock

from bot.errors import Fatal, SecondCopy
from bot.storage import schema
from bot.storage.database import Busy, Check, OnSignal, Reader, Row, Session, Unavailable

logger = logging.getLogger(__name__)

# Reading every page of a larger file would hold up the start, so it is done alongside play.
CHECK_BEFORE_START_BYTES = 32 * 2**20

_CHOOSE_ANOTHER = "Set BOT_DATABASE to a file in a folder that this user can write to."
_OUR_TABLES = {"migrations", "heartbeat"}
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_PASSING = {
    *(sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_NOMEM),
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
                await _back_up_before_migrating(path)
                # Hands and seeds are in it, so it is for its owner alone.
                os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
                with _translated_errors(path):
                    connection = await aiosqlite.connect(path, isolation_level=None, timeout=1)
                resources.push_async_callback(connection.close)
                database = cls(_Session(connection, path), resources, checked)
                await database.run("PRAGMA journal_mode = WAL")
                await database.run("PRAGMA synchronous = FULL")
                async with database.transaction() as session:
                    await schema.migrate(session)
            except Busy:
                raise
            except (OSError, Unavailable) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                raise Fatal(
                    f"Cannot write the database {path}: {cause}. {_CHOOSE_ANOTHER}"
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
                await self._session.run("COMMIT")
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
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection = connection
        self.path = path

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        with _translated_errors(self.path):
            return list(await self._connection.execute_fetchall(_dialect(sql), args))

    async def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            with _translated_errors(self.path):
                await (await self._connection.executemany(_dialect(sql), rows)).close()

    async def signal(self, message: str) -> None:
        """There is no other worker to tell."""

    async def roll_back(self) -> None:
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
        raise SecondCopy(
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
        if not names >= _OUR_TABLES:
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


async def copy(source: Path, target: Path) -> None:
    """Safe while the bot runs. The target appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "backup")
        draft.touch(0o600)
        async with read_only(source) as original, aiosqlite.connect(draft) as backup:
            await original.backup(backup)
            await backup.execute_fetchall("PRAGMA journal_mode = DELETE")
        draft.replace(target)


async def is_backup(path: Path) -> bool:
    """Ours, and never run on: the bot would have put it in WAL mode."""
    if not path.is_file() or not _has_plain_journal(path):
        return False
    async with read_only(path) as connection:
        names = await connection.execute_fetchall("SELECT name FROM sqlite_master")
    return {row[0] for row in names} >= _OUR_TABLES


def _has_plain_journal(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(20)
    return header.startswith(b"SQLite format 3") and header.endswith(b"\x01\x01")


@asynccontextmanager
async def inspecting(path: Path) -> AsyncIterator[Reader | None]:
    """Safe while the bot runs. None if there is no database yet, but one could be made."""
    needed = (path, path.parent) if path.exists() else (path.parent,)
    if path.is_dir() or not all(os.access(each, os.W_OK) for each in needed):
        raise Fatal(f"Cannot write the database {path}. {_CHOOSE_ANOTHER}")
    if not path.exists() or not path.stat().st_size:
        yield None
        return
    _require_own_log(path)
    await vet(path, thorough=True)
    async with read_only(path) as connection:
        yield _Session(connection, path)


async def _back_up_before_migrating(path: Path) -> None:
    if path.exists():
        async with read_only(path) as connection:
            session = _Session(connection, path)
            is_new = not await session.run("SELECT name FROM sqlite_master")
            version = 0 if is_new else await schema.version_of(session)
        if 0 < version < len(schema.MIGRATIONS):
            await copy(path, backup := Path(f"{path}.format-{version}.backup"))
            logger.info("Upgrading the database. Its backup is %s", backup)


def _require_own_log(path: Path) -> None:
    """A backup is not in WAL mode, so a log beside it is another's, and would corrupt it."""
    log = Path(f"{path}-wal")
    if path.exists() and log.exists() and log.stat().st_size and _has_plain_journal(path):
        raise Fatal(f"{log} is left from another database. Delete it, and the -shm file.")


@contextmanager
def _translated_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGE:
            raise _damaged(path) from None
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise Busy(str(error)) from None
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
