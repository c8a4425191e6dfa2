"""What SQLite's errors mean for the bot."""

import errno
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.runtime import console
from bot.runtime.errors import Fatal
from bot.storage.database import Busy, Unavailable

NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_PASSING = {
    *(sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_NOMEM),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY),
}


class Full(Unavailable):
    """The disk has no room, or none for this user."""


def _translated(error: sqlite3.Error, path: Path) -> Exception:
    """Return the error that the rest of the bot knows this one as, or else the same."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in _DAMAGE:
        return damaged(path)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return Busy(str(error))
    if code == sqlite3.SQLITE_FULL or (code in _PASSING and _is_full(path.parent)):
        return Full(console.text("cause-disk-full"))
    return Unavailable(str(error)) if code in _PASSING else error


@contextmanager
def translated_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise _translated(error, path) from None


def _is_full(folder: Path) -> bool:
    """Return whether a write fails for want of room, which SQLite often calls an I/O error."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(os.urandom(2**20))  # This is more than SQLite gave back when it failed.
    except OSError as error:
        return error.errno in NO_ROOM
    return False


def damaged(path: Path) -> Fatal:
    return Fatal(console.text("database-damaged", path=path))
