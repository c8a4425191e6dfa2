"""SQLite: one process, one connection, and every commit flushed to disk."""

import asyncio
import logging
import os
import sqlite3
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Self

from bot.runtime.errors import Fatal
from bot.storage import schema, service
from bot.storage import sqlite_files as files
from bot.storage.database import Busy, Check, OnSignal, Reader, Row, Session, Unavailable
from bot.storage.sqlite_files import dialect, named, translated_errors

logger = logging.getLogger(__name__)

# For another program that has the file locked. Everything else waits meanwhile.
BUSY_SECONDS = 0.05


class SQLite:
    def __init__(self, session: "_Session", watch: files.Watch, resources: AsyncExitStack) -> None:
        self._session = session
        self._watch = watch
        self._resources = resources
        # On a shared connection one task's commit would save another's half-done work.
        self._turn = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        async with AsyncExitStack() as resources:
            with _at_start_up(path):
                resources.enter_context(files.sole_use(path := path.resolve()))
                version = await files.vet(path)
                files.make_private(path)
                if 0 < version < len(schema.MIGRATIONS):
                    await files.copy(path, backup := Path(f"{path}.format-{version}.backup"))
                    logger.info("Upgrading the database. Its backup is %s", backup)
                # Closed last, since closing any descriptor of a file drops SQLite's locks on it.
                resources.callback(os.close, file := _open_binary(path, os.O_CREAT))
                session = _Session(path)
                resources.push_async_callback(session.close)
                await _prepare(session)
                resources.callback(os.close, log := _open_binary(Path(f"{path}-wal")))
                watch = files.Watch(path, file, log)
                await session.run(f"PRAGMA user_version = {watch.mark}")
                await session.run("PRAGMA wal_checkpoint")
                watch.check()
                resources.push_async_callback(_empty_log, session, watch, log)
            return cls(session, watch, resources.pop_all())

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        async with self._turn:
            return await self._session.run(sql, *args)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        async with self._turn:
            await self._check_file()
            async with self._session.transaction():
                yield self._session
            self._watch.check()

    @asynccontextmanager
    async def dispatcher_lock(self) -> AsyncIterator[Check | None]:
        async def held() -> None:
            """The file lock is ours until the process ends, if the file is still there."""
            if not self._turn.locked():
                await self._check_file()
                self._watch.check()

        yield held

    @asynccontextmanager
    async def listening(self, on_signal: OnSignal) -> AsyncIterator[Check | None]:
        yield None

    async def close(self) -> None:
        await self._resources.aclose()

    async def _check_file(self) -> None:
        if self._watch.was_written():  # perhaps only to tidy it up
            self._watch.check()
            await self._session.run("PRAGMA shrink_memory")
            await files.require_sound(self._session, self._session.path)


@asynccontextmanager
async def inspecting(path: Path) -> AsyncIterator[Reader | None]:
    """Safe while the bot runs. None if there is no database yet, but one could be made."""
    with _at_start_up(path):
        if path.is_dir():
            raise IsADirectoryError(0, "it is a folder")
        for each in files.existing(path := path.resolve()):
            if not os.access(each, os.R_OK | os.W_OK):
                raise PermissionError(0, f"this user may not change {each.name}")
            files.change_mode(each, each.stat().st_mode)  # as the bot would, to make it private
        version = await files.vet(path)
        # The bot's own start, on a stand-in beside it: a copy if it is to be upgraded.
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            if 0 < version < len(schema.MIGRATIONS):
                await files.copy(path, Path(folder, path.name))
            await (await SQLite.open(Path(folder, path.name))).close()
    if not version:
        yield None
        return
    async with files.reading(path) as reader:
        yield reader


class _Session:
    """Only a flush takes long enough to be worth a trip to another thread."""

    def __init__(self, path: Path) -> None:
        self._connection = sqlite3.connect(
            path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
        )
        self._thread = ThreadPoolExecutor(1)
        self.path = path

    async def run(self, sql: str, *args: object) -> Sequence[Row]:
        with translated_errors(self.path):
            return self._connection.execute(dialect(sql), named(args)).fetchall()

    async def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            with translated_errors(self.path):
                self._connection.executemany(dialect(sql), map(named, rows))

    async def signal(self, message: str) -> None:
        """There is no other worker to tell."""

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        try:
            await self.run("BEGIN IMMEDIATE")
            yield
            await self._aside(self._connection.commit)
        except BaseException:
            await self._aside(self._connection.rollback)  # after any commit that is under way
            raise

    async def close(self) -> None:
        await self._aside(self._connection.close)
        self._thread.shutdown()

    async def _aside(self, work: Callable[[], None]) -> None:
        with translated_errors(self.path):
            await asyncio.get_running_loop().run_in_executor(self._thread, work)


def _open_binary(path: Path, flags: int = 0) -> int:
    """Windows opens a file as text by default, and then takes the byte 0x1A for its end."""
    return os.open(path, os.O_RDWR | getattr(os, "O_BINARY", 0) | flags, 0o600)


async def _prepare(session: _Session) -> None:
    await session.run("PRAGMA synchronous = FULL")
    await session.run(files.FLUSH_FULLY)
    # An older release leaves the mark on a backup that it runs, but does switch it to WAL.
    sql = "SELECT application_id, journal_mode FROM pragma_application_id, pragma_journal_mode"
    is_backup = await session.run(sql) == [(files.BACKUP_MARK, "delete")]
    async with session.transaction():
        await schema.migrate(session)
        if is_backup:
            await service.note_restored(session)
    await session.run("PRAGMA journal_mode = WAL")
    await session.run("PRAGMA application_id = 0")


async def _empty_log(session: _Session, watch: files.Watch, log: int) -> None:
    """Into the file, wherever that is now; but never into one that has been put in its place."""
    if not watch.fit_together():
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
        if isinstance(error, files.Full) or getattr(error, "errno", 0) in files.NO_ROOM:
            raise Fatal(
                "The disk is full, so the database cannot be written. Free some space on the disk "
                "that holds BOT_DATABASE. An upgrade needs room for a copy of the file."
            ) from None
        cause = error.strerror if isinstance(error, OSError) else error
        raise Fatal(f"Cannot write the database {path}: {cause}. {files.CHOOSE_ANOTHER}") from None
