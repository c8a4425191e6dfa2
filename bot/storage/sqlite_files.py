"""A SQLite file from outside: locking, checking and copying it."""

import os
import secrets
import sqlite3
import stat
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import aiosqlite
import filelock

from bot.runtime import console
from bot.runtime.errors import Fatal, SecondCopy
from bot.storage import schema
from bot.storage.database import Reader
from bot.storage.sqlite_errors import damaged, translated_errors
from bot.storage.sqlite_session import SQLiteSession

OLDEST_SQLITE = (3, 35)  # This version brought RETURNING.
BACKUP_MARK = int.from_bytes(b"KBAK")  # A backup has this as its application id.
# On macOS an ordinary fsync leaves the data in the drive's cache.
FLUSH_FULLY = "PRAGMA fullfsync = ON"
SUFFIXES = ("", "-wal", "-shm", "-journal", ".lock")
_OUR_TABLES = {"migrations", "heartbeat"}


class Watch:
    """A check that the file is still ours, since SQLite would go on committing to a lost one."""

    def __init__(self, path: Path, file: int, log: int) -> None:
        self._names = (str(path), f"{path}-wal")
        self._inodes = [os.fstat(each).st_ino for each in (file, log)]
        self._path, self._file, self._log = path, file, log
        # As the file's user version, this tells it from any copy made before this run.
        self.mark = secrets.randbits(31)
        self._marks = {_head(file)[60:64], self.mark.to_bytes(4)}
        self._written_at = 0

    def was_written(self) -> bool:
        """Return whether another program has written to the file since the last check."""
        return os.fstat(self._file).st_mtime_ns != self._written_at

    def check(self) -> None:
        with suppress(FileNotFoundError, NotADirectoryError):
            found = [*map(os.stat, self._names)]
            self._written_at = found[0].st_mtime_ns
            if [each.st_ino for each in found] == self._inodes and self.file_and_log_match():
                return
        raise Fatal(console.text("database-replaced", path=self._path))

    def file_and_log_match(self) -> bool:
        header = _head(self._file)
        if header[60:64] == self.mark.to_bytes(4):  # The mark has reached the file from the log.
            self._marks = {header[60:64]}
        is_ours = header[18:20] == b"\x02\x02" and header[60:64] in self._marks
        return is_ours and not _head(self._log).startswith(b"\0")


def _head(file: int) -> bytes:
    os.lseek(file, 0, os.SEEK_SET)
    return os.read(file, 64)


@contextmanager
def sole_use(path: Path) -> Iterator[None]:
    if not path.parent.is_dir():
        raise FileNotFoundError(0, console.text("cause-no-folder"))
    if path.is_dir():
        raise IsADirectoryError(0, console.text("cause-is-folder"))
    try:
        lock = filelock.FileLock(f"{path}.lock", mode=0o600).acquire(blocking=False)
    except filelock.Timeout:
        raise SecondCopy(console.text("database-in-use", path=path)) from None
    with lock:
        yield


def existing(path: Path) -> list[Path]:
    """Return the database's file and those beside it that go with it."""
    return [each for suffix in SUFFIXES if (each := Path(f"{path}{suffix}")).exists()]


def make_private(path: Path) -> None:
    """Keep the database from other users, since hands and seeds are in it."""
    for each in existing(path):
        if each.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO):
            change_mode(each, 0o600)


def change_mode(path: Path, mode: int) -> None:
    # On Windows a mode keeps nobody out, and that of an open file may not be changed.
    if os.name != "posix":
        return
    try:
        path.chmod(mode)
    except PermissionError:
        raise Fatal(console.text("another-users-file", path=path)) from None


@asynccontextmanager
async def reading(path: Path) -> AsyncIterator[Reader]:
    async with _read_only(path) as connection:
        yield SQLiteSession(connection, path)


async def checked_format(path: Path) -> int:
    """Return a file's format, or 0 if it is empty, without writing to it.

    A file that is not ours, too new or damaged is refused.
    """
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise Fatal(console.text("sqlite-too-old", version=sqlite3.sqlite_version))
    if not path.exists():
        return 0
    _require_own_log(path)
    async with reading(path) as reader:
        if not (names := await table_names(reader)):
            return 0
        if not names >= _OUR_TABLES:
            raise Fatal(console.text("database-not-ours", path=path))
        schema.require_known(version := await schema.version_of(reader))
        await require_sound(reader, path)
        return version


async def require_sound(reader: Reader, path: Path) -> None:
    if (await reader.run("PRAGMA integrity_check(1)"))[0][0] != "ok":
        raise damaged(path)


async def copy(source: Path, target: Path) -> None:
    """Make a backup, which appears whole or not at all. This is safe while the bot runs."""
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
    """Return whether a file is ours and was never run on, which would have put it in WAL mode."""
    if not path.is_file() or not _has_plain_journal(path):
        return False
    try:
        async with reading(path) as reader:
            return await table_names(reader) >= _OUR_TABLES
    except Fatal:  # It is too damaged to tell whose it is.
        return False


async def table_names(reader: Reader) -> set[str]:
    return {row[0] for row in await reader.run("SELECT name FROM sqlite_master")}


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
    """Refuse a backup with a log beside it, which must be another's and would corrupt it."""
    log = Path(f"{path}-wal")
    if log.exists() and log.stat().st_size and _has_plain_journal(path):
        raise Fatal(console.text("stray-log", path=log))
