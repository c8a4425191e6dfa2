"""A SQLite file from outside: locking, checking and copying it, and what its errors mean."""

import logging
import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import aiosqlite
import filelock

from bot.errors import Fatal, SecondCopy
from bot.storage import schema
from bot.storage.database import Busy, Reader, Row, Unavailable

logger = logging.getLogger(__name__)

# Reading every page of a larger file would hold up the start, so it is done alongside play.
CHECK_BEFORE_START_BYTES = 32 * 2**20

CHOOSE_ANOTHER = "Set BOT_DATABASE to a file in a folder that this user can write to."
_OUR_TABLES = {"migrations", "heartbeat"}
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_PASSING = {
    *(sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_NOMEM),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY),
}


class _Reader:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        return list(await self._connection.execute_fetchall(sql.replace("$", "?"), args))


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
    with translated_errors(path):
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


def belongs_to(database: Path, path: Path) -> bool:
    """Whether SQLite or our lock would use this name, though nothing may have it now."""
    suffixes = ("", "-wal", "-shm", "-journal", ".lock")
    return any(path.resolve() == Path(f"{database.resolve()}{each}") for each in suffixes)


async def is_backup(path: Path) -> bool:
    """Ours, and never run on: the bot would have put it in WAL mode."""
    if not path.is_file() or not _has_plain_journal(path):
        return False
    try:
        async with read_only(path) as connection:
            names = await connection.execute_fetchall("SELECT name FROM sqlite_master")
    except Fatal:  # too damaged to tell whose it is
        return False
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
        raise Fatal(f"Cannot write the database {path}. {CHOOSE_ANOTHER}")
    if not path.exists() or not path.stat().st_size:
        yield None
        return
    require_own_log(path)
    await vet(path, thorough=True)
    async with read_only(path) as connection:
        yield _Reader(connection)


async def back_up_before_migrating(path: Path) -> None:
    if path.exists():
        async with read_only(path) as connection:
            session = _Reader(connection)
            is_new = not await session.run("SELECT name FROM sqlite_master")
            version = 0 if is_new else await schema.version_of(session)
        if 0 < version < len(schema.MIGRATIONS):
            await copy(path, backup := Path(f"{path}.format-{version}.backup"))
            logger.info("Upgrading the database. Its backup is %s", backup)


def require_own_log(path: Path) -> None:
    """A backup is not in WAL mode, so a log beside it is another's, and would corrupt it."""
    log = Path(f"{path}-wal")
    if path.exists() and log.exists() and log.stat().st_size and _has_plain_journal(path):
        raise Fatal(f"{log} is left from another database. Delete it, and the -shm file.")


@contextmanager
def translated_errors(path: Path) -> Iterator[None]:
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
