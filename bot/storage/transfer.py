"""Copying a SQLite database: to a backup file, or into PostgreSQL."""

import hashlib
import os
import shutil
import sqlite3
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack
from pathlib import Path

from bot.runtime.errors import Fatal
from bot.storage import sqlite, sqlite_files
from bot.storage.connect import is_postgres, open_database
from bot.storage.database import Reader, Row, Unavailable

BATCH_ROWS = 2000


async def back_up(source: Path, name: str) -> None:
    _require_file(source)
    target = Path(name)
    if name == "-":
        raise Fatal("A backup cannot go to standard output. Name a file, such as backup.db.")
    if target.is_dir() or name.endswith(("/", os.sep)):
        raise Fatal(f"{name} is a folder. Name a file, such as {target / 'backup.db'}.")
    if any(str(target.resolve()) == f"{source.resolve()}{each}" for each in sqlite_files.SUFFIXES):
        raise Fatal(f"Cannot back up to {target}. Name a file other than the database's own.")
    if Path(f"{target}-wal").exists():
        raise Fatal(f"{target} is a database in use. Back up to another file.")
    try:
        if not await sqlite_files.checked_format(source):
            raise Fatal(f"{source} is empty. Check BOT_DATABASE and its volume.")
        if target.exists():
            await _require_earlier_backup(source, target)
        await sqlite_files.copy(source, target)
    except (OSError, sqlite3.Error, Unavailable) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise Fatal(
            f"Cannot write {target}: {cause}. Choose a writable folder with room."
        ) from None


async def copy_to_postgres(source: Path, url: str) -> dict[str, int]:
    """Copy everything in one transaction, and return the number of rows in each SQL table."""
    if not is_postgres(url):
        raise Fatal("The target must be a postgresql:// URL. Usage: koloda copy-db FILE URL")
    _require_file(source)
    async with AsyncExitStack() as stack:
        # A backup is copied first, because opening it would turn it into a live database.
        if await sqlite_files.is_backup(source):
            source = Path(shutil.copy(source, stack.enter_context(tempfile.TemporaryDirectory())))
        # Opening the database takes its lock, so no bot can move a card during the copy.
        origin = await sqlite.SQLite.open(source)
        stack.push_async_callback(origin.close)
        target = await open_database(url, alone=True)
        stack.push_async_callback(target.close)
        session = await stack.enter_async_context(target.transaction())
        keys = await _primary_keys(origin)
        await session.run(f"LOCK TABLE {', '.join(keys)}")
        await session.run("DELETE FROM origin")
        for name in keys:
            if await session.run(f"SELECT 1 FROM {name} LIMIT 1"):
                raise Fatal("The target database is not empty. Create a new one and copy into it.")
        counts = {}
        for name, key in keys.items():
            async for rows in _batches(origin, name, key):
                marks = ", ".join(f"${n + 1}" for n in range(len(rows[0])))
                await session.run_many(f"INSERT INTO {name} VALUES ({marks})", rows)
            expected = await _fingerprint(origin, name, key)
            counts[name] = expected[0]
            if await _fingerprint(session, name, key) != expected:
                raise Fatal(f"The copy of '{name}' differs from the original, so none was kept.")
        await session.run("SELECT setval('outbox_id_seq', COALESCE(MAX(id), 1)) FROM outbox")
        from bot.storage import postgres

        await postgres.stamp(session)
        return counts


async def _require_earlier_backup(source: Path, target: Path) -> None:
    """Refuse to overwrite anything but an earlier backup of the same database."""
    if not await sqlite_files.is_backup(target):
        raise Fatal(f"{target} is not a Koloda backup, so it was left alone. Name a new file.")
    async with sqlite_files.reading(source) as now, sqlite_files.reading(target) as then:
        # No two databases give themselves, or a table, the same id. A database has had an id of its
        # own only since format 3.
        ours, theirs = await _ids(now), await _ids(then)
    is_ours = any(ours[name] & theirs[name] for name in ("origin", "tables"))
    # A backup with neither kind of id is taken for ours if all of its people are here.
    is_part = not (theirs["origin"] or theirs["tables"]) and theirs["people"] <= ours["people"]
    if not (is_ours or is_part):
        raise Fatal(
            f"{target} is a backup of another database than {source}, so it was left alone. "
            "Check BOT_DATABASE and its volume, or name a new file."
        )


async def _ids(reader: Reader) -> defaultdict[str, set[Row]]:
    names = await sqlite_files.table_names(reader) & {"origin", "tables", "people"}
    return defaultdict(set, {n: {*await reader.run(f"SELECT id FROM {n}")} for n in names})


def _require_file(source: Path) -> None:
    if not source.is_file():
        raise Fatal(f"There is no SQLite database at {source}. Check the path or BOT_DATABASE.")


async def _primary_keys(origin: Reader) -> dict[str, dict[str, int]]:
    """Return, for each SQL table, its key's columns with their positions in a row."""
    rows = await origin.run(
        """SELECT master.name, columns.name, columns.cid
        FROM sqlite_master AS master, pragma_table_info(master.name) AS columns
        WHERE master.type = 'table' AND master.name != 'migrations' AND columns.pk > 0
        ORDER BY master.name, columns.pk"""
    )
    keys: dict[str, dict[str, int]] = {}
    for name, column, position in rows:
        keys.setdefault(name, {})[column] = position
    return keys


async def _batches(reader: Reader, name: str, key: dict[str, int]) -> AsyncIterator[Sequence[Row]]:
    columns, marks = ", ".join(key), ", ".join(f"${n + 1}" for n in range(len(key)))
    order = f"ORDER BY {columns} LIMIT {BATCH_ROWS}"
    rows = await reader.run(f"SELECT * FROM {name} {order}")
    while rows:
        yield rows
        last = [rows[-1][position] for position in key.values()]
        rows = await reader.run(
            f"SELECT * FROM {name} WHERE ({columns}) > ({marks}) {order}", *last
        )


async def _fingerprint(reader: Reader, name: str, key: dict[str, int]) -> tuple[int, int]:
    """Return the number of rows, and a checksum of them.

    The checksum ignores their order, since the two databases sort text differently.
    """
    count = checksum = 0
    async for rows in _batches(reader, name, key):
        count += len(rows)
        for row in rows:
            checksum += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())
    return count, checksum
