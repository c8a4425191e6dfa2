"""SQLite: one process, with every commit flushed to disk.

Transactions share one connection. Reads have another, so they never wait for a flush, and see only
what is on disk.
"""

import logging
import os
import tempfile
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    asynccontextmanager,
    contextmanager,
    suppress,
)
from pathlib import Path
from typing import Self

import aiosqlite

from bot.runtime import console
from bot.runtime.errors import Fatal
from bot.storage import schema, service
from bot.storage import sqlite_files as files
from bot.storage.database import Busy, Check, OnSignal, Reader, Row, Session, Unavailable
from bot.storage.sqlite_errors import NO_ROOM, Full, translated_errors
from bot.storage.sqlite_session import GroupCommit, SQLiteSession

logger = logging.getLogger(__name__)

# The bot waits this long for another program that has the file locked.
BUSY_SECONDS = 0.05


class SQLite:
    def __init__(
        self, session: SQLiteSession, reader: Reader, watch: files.Watch, resources: AsyncExitStack
    ) -> None:
        self._session = session
        self._reader = reader
        self._watch = watch
        self._resources = resources
        self._commits = GroupCommit(session, self._check_file, watch.check)
        resources.push_async_callback(self._commits.finish)

    @classmethod
    async def open(cls, path: Path) -> Self:
        async with AsyncExitStack() as resources:
            with _at_start_up(path):
                path = path.resolve()
                resources.enter_context(files.sole_use(path))
                version = await files.checked_format(path)
                files.make_private(path)
                if 0 < version < len(schema.MIGRATIONS):
                    backup = Path(f"{path}.format-{version}.backup")
                    await files.copy(path, backup)
                    logger.info("Upgrading the database. Its backup is %s", backup)
                # This is closed last, since closing any descriptor of a file drops SQLite's locks.
                file = _open_binary(path, os.O_CREAT)
                resources.callback(os.close, file)
                session = await resources.enter_async_context(_connect(path))
                await _prepare(session)
                log = _open_binary(Path(f"{path}-wal"))
                resources.callback(os.close, log)
                watch = files.Watch(path, file, log)
                await session.run(f"PRAGMA user_version = {watch.mark}")
                await session.run("PRAGMA wal_checkpoint")
                watch.check()
                resources.push_async_callback(_empty_log, session, watch, log)
                reader = await resources.enter_async_context(_connect(path))
                await reader.run("PRAGMA query_only = ON")
            return cls(session, reader, watch, resources.pop_all())

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        return await self._reader.run(sql, *args)

    def transaction(self) -> AbstractAsyncContextManager[Session]:
        return self._commits.transaction()

    @asynccontextmanager
    async def dispatcher_lock(self) -> AsyncIterator[Check | None]:
        async def check() -> None:
            """Check that the file is still there. If it is, its lock is ours for good."""
            if not self._commits.is_idle:
                return  # The next flush checks it.
            if self._watch.was_written():
                async with self.transaction():
                    pass  # Beginning one checks the whole file.
            else:
                self._watch.check()

        yield check

    @asynccontextmanager
    async def listening(self, on_signal: OnSignal) -> AsyncIterator[Check | None]:
        yield None

    async def close(self) -> None:
        await self._resources.aclose()

    async def _check_file(self) -> None:
        # Another program may have done no more than tidy the file up.
        if self._watch.was_written():
            self._watch.check()
            await self._session.run("PRAGMA shrink_memory")
            await files.require_sound(self._session, self._session.path)


@asynccontextmanager
async def inspecting(path: Path) -> AsyncIterator[Reader | None]:
    """Open a database to read, even while the bot runs. Give None if one could be made there."""
    with _at_start_up(path):
        if path.is_dir():
            raise IsADirectoryError(0, console.text("cause-is-folder"))
        for each in files.existing(path := path.resolve()):
            if not os.access(each, os.R_OK | os.W_OK):
                raise PermissionError(0, console.text("cause-read-only", name=each.name))
            files.change_mode(each, each.stat().st_mode)  # The bot must be able to make it private.
        version = await files.checked_format(path)
        # Try the bot's own start on a file beside it, which is a copy if it is to be upgraded.
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            if 0 < version < len(schema.MIGRATIONS):
                await files.copy(path, Path(folder, path.name))
            await (await SQLite.open(Path(folder, path.name))).close()
    if not version:
        yield None
        return
    async with files.reading(path) as reader:
        yield reader


@asynccontextmanager
async def _connect(path: Path) -> AsyncIterator[SQLiteSession]:
    async with aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None) as connection:
        yield SQLiteSession(connection, path)


def _open_binary(path: Path, flags: int = 0) -> int:
    """Windows opens a file as text by default, and then takes the byte 0x1A for its end."""
    return os.open(path, os.O_RDWR | getattr(os, "O_BINARY", 0) | flags, 0o600)


async def _prepare(session: SQLiteSession) -> None:
    await session.run("PRAGMA synchronous = FULL")
    await session.run(files.FLUSH_FULLY)
    # An older release leaves the mark on a backup that it runs, but does switch it to WAL.
    sql = "SELECT application_id, journal_mode FROM pragma_application_id, pragma_journal_mode"
    is_backup = await session.run(sql) == [(files.BACKUP_MARK, "delete")]
    # If this fails the connection is closed, which undoes it.
    await session.run("BEGIN IMMEDIATE")
    await schema.migrate(session)
    if is_backup:
        await service.note_restored(session)
    await session.run("COMMIT")
    await session.run("PRAGMA journal_mode = WAL")
    await session.run("PRAGMA application_id = 0")


async def _empty_log(session: SQLiteSession, watch: files.Watch, log: int) -> None:
    """Move the log into the database's file, but never into one that was put in its place."""
    if not watch.file_and_log_match():
        os.ftruncate(log, 0)
    with suppress(Unavailable, Fatal):
        await session.run("PRAGMA wal_checkpoint(TRUNCATE)")


@contextmanager
def _at_start_up(path: Path) -> Iterator[None]:
    try:
        with translated_errors(path):
            yield
    except Busy:
        raise
    except (OSError, Unavailable) as error:
        if isinstance(error, Full) or getattr(error, "errno", 0) in NO_ROOM:
            raise Fatal(console.text("disk-full")) from None
        cause = console.cause(error) if isinstance(error, OSError) else error
        raise Fatal(console.text("database-unwritable", path=path, cause=cause)) from None
