"""Opening, refusing, backing up and copying databases."""

import asyncio
import shutil
import sqlite3
from pathlib import Path

import pytest

from bot.errors import Fatal
from bot.storage import schema, sqlite_files, transfer
from bot.storage.connect import open_database
from bot.storage.database import Unavailable
from tests.harness.ledger import Ledger
from tests.harness.marks import postgres_only, sqlite_only
from tests.harness.released import restore

RELEASED = [Path(__file__).parent / "released" / "format-1.sql"]


async def test_a_failed_transaction_is_not_saved_by_anothers_commit(database):
    storage = await open_database(database)

    async def write(id_, fail):
        async with storage.transaction() as session:
            await session.run("INSERT INTO people VALUES ($1, '')", id_)
            await asyncio.sleep(0)
            assert not fail

    await asyncio.gather(*(write(n, n % 2) for n in range(6)), return_exceptions=True)
    assert [row[0] for row in await storage.run("SELECT id FROM people ORDER BY id")] == [0, 2, 4]
    await storage.close()


async def test_a_database_from_a_newer_version_is_refused(database):
    storage = await open_database(database)
    await storage.run("INSERT INTO migrations VALUES (999)")
    await storage.close()
    with pytest.raises(Fatal, match="newer Koloda"):
        await open_database(database)


async def test_a_later_migration_runs_once_and_a_failed_one_leaves_nothing(database, monkeypatch):
    await (await open_database(database)).close()
    released, addition = (
        schema.MIGRATIONS,
        "CREATE TABLE extra (id INTEGER); INSERT INTO extra VALUES (1)",
    )
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, f"{addition}; nonsense"))
    with pytest.raises((Fatal, sqlite3.OperationalError)):
        await open_database(database)
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, addition))
    for _ in range(2):
        storage = await open_database(database)
        assert len(await storage.run("SELECT * FROM extra")) == 1
        await storage.close()


@postgres_only
async def test_workers_that_start_together_migrate_once(database):
    workers = await asyncio.gather(*(open_database(database) for _ in range(4)))
    assert len(await workers[0].run("SELECT * FROM migrations")) == len(schema.MIGRATIONS)
    for worker in workers:
        await worker.close()


@sqlite_only
async def test_a_full_disk_is_a_passing_failure(database):
    storage = await open_database(database)
    await storage.run("PRAGMA max_page_count = 1")
    with pytest.raises(Unavailable, match="full"):
        async with storage.transaction() as session:
            await session.run("INSERT INTO people VALUES (1, $1)", "x" * 100_000)
    await storage.run("PRAGMA max_page_count = 1000")
    await storage.run("INSERT INTO people VALUES (1, $1)", "x" * 100_000)
    await storage.close()


def scribbled(data):
    return data[:-12_000] + b"\xff" * 8000 + data[-4000:]


@pytest.mark.parametrize(
    "damage", [lambda data: b"hello" * 100, lambda data: data[:50_000], scribbled]
)
async def test_a_damaged_file_is_refused_and_left_untouched(tmp_path, damage):
    path = restore(RELEASED[0], tmp_path / "koloda.db")
    path.write_bytes(damaged := damage(path.read_bytes()))
    with pytest.raises(Fatal, match="damaged"):
        await open_database(str(path))
    assert path.read_bytes() == damaged


async def test_a_large_file_is_checked_alongside_play(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite_files, "CHECK_BEFORE_START_BYTES", 0)
    path = restore(RELEASED[0], tmp_path / "koloda.db")
    await (await open_database(str(path))).close()
    path.write_bytes(scribbled(path.read_bytes()))
    storage = await open_database(str(path))
    with pytest.raises(Fatal, match="damaged"):
        await storage.watch_for_damage()
    await storage.close()


async def test_someone_elses_database_is_refused(tmp_path):
    await Ledger(tmp_path / "other.db").run("CREATE TABLE recipes (id INTEGER)")
    with pytest.raises(Fatal, match="not a Koloda database"):
        await open_database(str(tmp_path / "other.db"))


@sqlite_only
async def test_a_backup_made_mid_game_restores_and_plays_on(evening, database, tmp_path):
    room = await evening.match("hundred", 3)
    await room.move(3)
    await evening.wait()
    await transfer.back_up(Path(database), tmp_path / "backup.db")
    await evening.stop()
    for path in tmp_path.glob("koloda.db*"):
        path.unlink()
    shutil.copy(tmp_path / "backup.db", database)
    await evening.start()
    assert await room.number() == 3
    await room.play_out()


@sqlite_only
async def test_running_games_move_to_postgres_and_their_buttons_still_work(
    evening, database, postgres_server
):
    finished = await evening.match("war")
    await finished.play_out()
    room = await evening.match("hundred", 3)
    await room.move(3)
    url = await postgres_server.new_database()
    with pytest.raises(Fatal, match="Another copy"):
        await transfer.copy_to_postgres(Path(database), url)
    await room.admin.say(room, "/help")
    await evening.stop()
    assert (await transfer.copy_to_postgres(Path(database), url))["tables"] == 2
    with pytest.raises(Fatal, match="not empty"):
        await transfer.copy_to_postgres(Path(database), url)
    evening.ledger = Ledger(url)
    await evening.start(database=url)
    await room.play_out()
    assert (await finished.admin.ask(finished, "/replay")).file
    await evening.ledger.check_results()


async def test_a_copy_that_differs_is_not_kept(tmp_path, postgres_server, monkeypatch):
    monkeypatch.setattr(transfer, "BATCH_ROWS", 3)
    url = await postgres_server.new_database()
    await (await open_database(url)).close()
    ledger = Ledger(url)
    await ledger.run("CREATE RULE lossy AS ON INSERT TO screens DO INSTEAD NOTHING")
    with pytest.raises(Fatal, match="'screens' differs"):
        await transfer.copy_to_postgres(restore(RELEASED[0], tmp_path / "koloda.db"), url)
    assert await ledger.run("SELECT * FROM people") == []
    await ledger.close()


async def test_a_backup_restored_beside_a_dead_databases_log_is_refused(tmp_path):
    path = restore(RELEASED[0], tmp_path / "koloda.db")
    Path(f"{path}-wal").write_bytes(b"left by a crash")
    with pytest.raises(Fatal, match="left from another database"):
        await open_database(str(path))


async def test_a_target_with_another_programs_tables_is_refused(tmp_path, postgres_server):
    ledger = Ledger(url := await postgres_server.new_database())
    await ledger.run("CREATE TABLE orders (id INTEGER)")
    await ledger.close()
    with pytest.raises(Fatal, match="not empty"):
        await transfer.copy_to_postgres(restore(RELEASED[0], tmp_path / "koloda.db"), url)


@postgres_only
async def test_losing_the_right_to_write_is_an_outage_and_not_a_bug(database):
    storage = await open_database(database)
    with pytest.raises(Unavailable):
        async with storage.transaction() as session:
            await session.run("SET LOCAL ROLE pg_monitor")
            await session.run("INSERT INTO people VALUES (1, '')")
    await storage.close()
