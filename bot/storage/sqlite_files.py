"""A SQLite file from outside: locking, checking and copying it, and what its errors mean."""

import errno
import os
import secrets
import sqlite3
import stat
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import cache
from pathlib import Path

import aiosqlite
import filelock

from bot.runtime.errors import Fatal, SecondCopy
from bot.storage import schema
from bot.storage.database import Busy, Reader, Row, Unavailable

CHOOSE_ANOTHER = "Set BOT_DATABASE to a file in a folder that this user can write to."
OLDEST_SQLITE = (3, 35)  # for RETURNING
NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
BACKUP_MARK = int.from_bytes(b"KBAK")  # as the file's application id
# On macOS an ordinary fsync leaves the data in the drive's cache.
FLUSH_FULLY = "PRAGMA fullfsync = ON"
SUFFIXES = ("", "-wal", "-shm", "-journal", ".lock")
_OUR_TABLES = {"migrations", "heartbeat"}
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_PASSING = {
    *(sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_NOMEM),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY),
}


class Full(Unavailable):
    """The disk has no room, or none for this user."""


class _Reader:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        return list(await self._connection.execute_fetchall(dialect(sql), named(args)))


class Watch:
    """SQLite goes on committing to a file that has been deleted, moved or written over."""

    def __init__(self, path: Path, file: int, log: int) -> None:
        self._names = (str(path), f"{path}-wal")
        self._inodes = [os.fstat(each).st_ino for each in (file, log)]
        self._path, self._file, self._log = path, file, log
        # As the file's user version, this tells it from any copy made before this run.
        self.mark = secrets.randbits(31)
        self._marks = {_head(file)[60:64], self.mark.to_bytes(4)}
        self._written_at = 0

    def was_written(self) -> bool:
        """Since the last check, and so by another program."""
        return os.fstat(self._file).st_mtime_ns != self._written_at

    def check(self) -> None:
        with suppress(FileNotFoundError, NotADirectoryError):
            found = [*map(os.stat, self._names)]
            self._written_at = found[0].st_mtime_ns
            if [each.st_ino for each in found] == self._inodes and self.fit_together():
                return
        raise Fatal(
            f"The database {self._path}, or its -wal file, was deleted or replaced while in use. "
            "Put the right file there if it is not, and start the bot again."
        )

    def fit_together(self) -> bool:
        header = _head(self._file)
        if header[60:64] == self.mark.to_bytes(4):  # it has reached the file from the log
            self._marks = {header[60:64]}
        is_ours = header[18:20] == b"\x02\x02" and header[60:64] in self._marks
        return is_ours and not _head(self._log).startswith(b"\0")


def _head(file: int) -> bytes:
    os.lseek(file, 0, os.SEEK_SET)
    return os.read(file, 64)


@cache
def dialect(sql: str) -> str:
    # A transaction here holds the whole database, so rows need no locks.
    return sql.replace(" FOR UPDATE", "").replace("SERIAL_KEY", "INTEGER PRIMARY KEY AUTOINCREMENT")


def named(args: Sequence[object]) -> dict[str, object]:
    """To SQLite, `$1` is a parameter with the name 1."""
    return {str(number): value for number, value in enumerate(args, start=1)}


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    if not path.parent.is_dir():
        raise FileNotFoundError(0, "there is no such folder")
    if path.is_dir():
        raise IsADirectoryError(0, "it is a folder")
    try:
        lock = filelock.FileLock(f"{path}.lock", mode=0o600).acquire(blocking=False)
    except filelock.Timeout:
        raise SecondCopy(
            f"Another copy of Koloda is already using {path}. "
            "Stop that copy first, or give this one another BOT_DATABASE."
        ) from None
    with lock:
        yield


def existing(path: Path) -> list[Path]:
    """The database, and the files beside it that go with it."""
    return [each for suffix in SUFFIXES if (each := Path(f"{path}{suffix}")).exists()]


def make_private(path: Path) -> None:
    """Hands and seeds are in it, so it is for its owner alone."""
    for each in existing(path):
        if each.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
            change_mode(each, 0o600)


def change_mode(path: Path, mode: int) -> None:
    try:
        path.chmod(mode)
    except PermissionError:
        raise Fatal(f"{path} is another user's. Give it to the bot's user, with chown.") from None


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[Reader]:
    async with _read_only(path) as connection:
        yield _Reader(connection)


async def vet(path: Path) -> int:
    """Refuse a file that is not ours, too new or damaged, without writing to it.

    Returns its format, or 0 if there is nothing in it.
    """
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Fatal(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Koloda needs 3.35 or later. "
            "Use a newer system or Python, or the Docker image."
        )
    if not path.exists():
        return 0
    _require_own_log(path)
    async with reading(path) as reader:
        if not (names := await table_names(reader)):
            return 0
        if not names >= _OUR_TABLES:
            raise Fatal(f"{path} is not a Koloda database. Set BOT_DATABASE to another file.")
        schema.require_known(version := await schema.version_of(reader))
        await require_sound(reader, path)
        return version


async def require_sound(reader: Reader, path: Path) -> None:
    if (await reader.run("PRAGMA integrity_check(1)"))[0][0] != "ok":
        raise _damaged(path)


async def copy(source: Path, target: Path) -> None:
    """Safe while the bot runs. The target appears whole or not at all, marked as a backup."""
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        draft = Path(folder, "backup")
        draft.touch(0o600)
        async with _read_only(source) as original, aiosqlite.connect(draft) as backup:
            await backup.execute_fetchall(FLUSH_FULLY)
            await original.backup(backup)
            await backup.execute_fetchall("PRAGMA journal_mode = DELETE")
            await backup.execute_fetchall(f"PRAGMA application_id = {BACKUP_MARK}")
        draft.replace(target)


async def is_backup(path: Path) -> bool:
    """Ours, and never run on: the bot would have put it in WAL mode."""
    if not path.is_file() or not _has_plain_journal(path):
        return False
    try:
        async with reading(path) as reader:
            return await table_names(reader) >= _OUR_TABLES
    except Fatal:  # too damaged to tell whose it is
        return False


async def table_names(reader: Reader) -> set[str]:
    return {row[0] for row in await reader.run("SELECT name FROM sqlite_master")}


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
        if code == sqlite3.SQLITE_FULL or (code in _PASSING and _is_full(path.parent)):
            raise Full("the disk is full") from None
        if code in _PASSING:
            raise Unavailable(str(error)) from None
        raise


def _is_full(folder: Path) -> bool:
    """SQLite often calls it an I/O error. Only a write meets quotas and a lack of inodes too."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(os.urandom(2**20))  # more than SQLite gave back when it failed
    except OSError as error:
        return error.errno in NO_ROOM
    return False


@asynccontextmanager
async def _read_only(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    # Only a connection that may write removes the -wal and -shm files that it made. But it would
    # also empty a log that was there already into the file.
    mode = "ro" if Path(f"{(path := path.resolve())}-wal").exists() else "rw"
    with translated_errors(path):
        async with aiosqlite.connect(f"{path.as_uri()}?mode={mode}", uri=True) as connection:
            try:
                await connection.execute_fetchall("PRAGMA query_only = ON")
                yield connection
            finally:
                await connection.interrupt()


def _has_plain_journal(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(20)
    return header.startswith(b"SQLite format 3") and header.endswith(b"\x01\x01")


def _require_own_log(path: Path) -> None:
    """A backup is not in WAL mode, so a log beside it is another's, and would corrupt it."""
    log = Path(f"{path}-wal")
    if log.exists() and log.stat().st_size and _has_plain_journal(path):
        raise Fatal(f"{log} is left from another database. Delete it, and the -shm file.")


def _damaged(path: Path) -> Fatal:
    return Fatal(
        f"The database {path} is damaged, or is not a database. "
        "Restore a backup, or move the file away to start afresh."
    )
