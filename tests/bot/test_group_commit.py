"""SQLite's transactions share flushes, on aiosqlite's real thread, and stay whole."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.storage.connect import open_database
from bot.storage.database import Unavailable
from bot.storage.sqlite_session import SQLiteSession


@pytest.fixture
def path(tmp_path):
    return tmp_path / "koloda.db"


@pytest.fixture
async def storage(path):
    database = await open_database(str(path))
    yield database
    await database.close()


@pytest.fixture
def statements(storage, monkeypatch):
    made, run = [], SQLiteSession.run

    async def noted(session, sql, *args):
        made.append(sql)
        return await run(session, sql, *args)

    monkeypatch.setattr(SQLiteSession, "run", noted)
    return made


def committed(path):
    """Return the ids that another connection can see."""
    with closing(sqlite3.connect(path)) as other:
        return [row[0] for row in other.execute("SELECT id FROM people ORDER BY id")]


async def write(storage, *ids, data=""):
    async with storage.transaction() as session:
        for id_ in ids:
            await session.run("INSERT INTO people VALUES ($1, $2)", id_, data)


async def test_those_who_wait_share_a_flush_and_none_goes_on_before_it(storage, path, statements):
    async def write_and_look(id_):
        await write(storage, id_)
        return id_ in committed(path)

    assert all(await asyncio.gather(*map(write_and_look, range(20))))
    assert sum(sql.startswith("RELEASE") for sql in statements) == 1


async def test_a_read_sees_nothing_that_is_not_on_disk_and_does_not_wait(storage):
    async with storage.transaction() as session:
        await session.run("INSERT INTO people VALUES (1, '')")
        assert await storage.run("SELECT id FROM people") == []
    assert await storage.run("SELECT id FROM people") == [(1,)]


@pytest.mark.parametrize("cancellations", [1, 2])
@pytest.mark.parametrize("position", [0, 1])
async def test_a_cancelled_transaction_leaves_nothing_half_done(
    storage, path, statements, cancellations, position
):
    outcomes = set()
    for step in range(1, 9):
        base, statements[:] = 10 * step, []
        work = [(base,), (base + 1,)]
        work.insert(position, (base + 5, base + 6, base + 7))
        tasks = [asyncio.create_task(write(storage, *ids)) for ids in work]
        while len(statements) < step:
            await asyncio.sleep(0)
        for _ in range(cancellations):
            tasks[position].cancel()
            await asyncio.sleep(0)
        results = await asyncio.gather(*tasks, return_exceptions=True)
        assert isinstance(results.pop(position), asyncio.CancelledError) and results == [None] * 2
        kept = tuple(id_ - base for id_ in committed(path) if id_ >= base)
        assert kept in ((0, 1), (0, 1, 5, 6, 7))
        outcomes.add(kept)
    assert len(outcomes) == 2


async def test_when_sqlite_undoes_a_whole_batch_nobody_is_told_that_theirs_was_saved(storage, path):
    async def undo_all():
        async with storage.transaction() as session:
            await session.run("INSERT OR ROLLBACK INTO people VALUES (1, '')")

    results = await asyncio.gather(
        write(storage, 1), undo_all(), write(storage, 3), return_exceptions=True
    )
    assert [type(each) for each in results] == [Unavailable, sqlite3.IntegrityError, Unavailable]
    await write(storage, 4)
    assert committed(path) == [4]


async def test_closing_waits_for_a_flush_that_nobody_else_is_waiting_for(path):
    storage = await open_database(str(path))
    is_written = asyncio.Event()

    async def write_and_say():
        async with storage.transaction() as session:
            await session.run("INSERT INTO people VALUES (1, '')")
            is_written.set()

    writer = asyncio.create_task(write_and_say())
    await is_written.wait()
    writer.cancel()
    await storage.close()
    assert committed(path) == [1]
