"""Opening, refusing, backing up and copying databases."""

import asyncio
import errno
import os
import shutil
import sqlite3
from pathlib import Path

import pytest

from bot.runtime.errors import Fatal
from bot.storage import parties, schema, transfer
from bot.storage import tables as stored
from bot.storage.connect import inspecting, open_database
from bot.storage.database import Unavailable
from tests.harness.ledger import Ledger
from tests.harness.marks import postgres_only, sqlite_only, unix_only
from tests.harness.released import restore

RELEASED = [Path(__file__).parent / "released" / "format-1.sql"]


async def write(storage, sql, *args):
    async with storage.transaction() as session:
        return await session.run(sql, *args)


async def test_a_failed_transaction_is_not_saved_by_anothers_commit(database):
    storage = await open_database(database)

    async def insert(id_, fail):
        async with storage.transaction() as session:
            await session.run("INSERT INTO people VALUES ($1, '')", id_)
            await asyncio.sleep(0)
            assert not fail

    await asyncio.gather(*(insert(n, n % 2) for n in range(6)), return_exceptions=True)
    assert [row[0] for row in await storage.run("SELECT id FROM people ORDER BY id")] == [0, 2, 4]
    await storage.close()


async def test_a_database_from_a_newer_version_is_refused(database):
    storage = await open_database(database)
    await write(storage, "INSERT INTO migrations VALUES (999)")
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
    await write(storage, "PRAGMA max_page_count = 1")
    with pytest.raises(Unavailable, match="full"):
        async with storage.transaction() as session:
            await session.run("INSERT INTO people VALUES (1, $1)", "x" * 100_000)
    await write(storage, "PRAGMA max_page_count = 1000")
    await write(storage, "INSERT INTO people VALUES (1, $1)", "x" * 100_000)
    await storage.close()


async def start(path):
    await (await open_database(str(path))).close()


async def inspect(path):
    async with inspecting(str(path)) as reader:
        return await schema.version_of(reader)


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


def sqlite_error(code):
    error = sqlite3.OperationalError("in SQLite's words")
    error.sqlite_errorcode = code
    return error


@pytest.mark.parametrize("use", [start, inspect])
@pytest.mark.parametrize(
    ("step", "error"),
    [
        ("filelock.FileLock", OSError(errno.ENOSPC, "")),
        ("tempfile.TemporaryDirectory", OSError(errno.EDQUOT, "")),
        ("aiosqlite.Connection.backup", sqlite_error(sqlite3.SQLITE_FULL)),
        ("aiosqlite.connect", sqlite_error(sqlite3.SQLITE_IOERR_SHMSIZE)),
        ("bot.storage.schema.migrate", sqlite_error(sqlite3.SQLITE_CANTOPEN)),
    ],
)
async def test_a_full_disk_is_called_so_at_each_step_of_a_start(
    tmp_path, monkeypatch, use, step, error
):
    path = restore(RELEASED[0], tmp_path / "koloda.db")
    monkeypatch.setattr(step, failing(error))
    monkeypatch.setattr("tempfile.TemporaryFile", failing(OSError(errno.ENOSPC, "")))
    with pytest.raises(Fatal, match=r"^The disk is full.*Free some space"):
        await use(path)


async def test_a_failing_disk_with_room_is_not_called_full(tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "migrate", failing(sqlite_error(sqlite3.SQLITE_IOERR)))
    with pytest.raises(Fatal, match="in SQLite's words"):
        await start(tmp_path / "koloda.db")


@pytest.mark.parametrize("use", [start, inspect])
async def test_an_old_sqlite_is_refused_before_a_database_is_made(tmp_path, monkeypatch, use):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Fatal, match=r"needs 3\.35"):
        await use(path := tmp_path / "koloda.db")
    assert not path.exists()


async def test_looking_at_a_database_leaves_its_folder_as_it_was(tmp_path):
    await start(path := tmp_path / "koloda.db")
    before = sorted(tmp_path.iterdir()), path.read_bytes()
    assert await inspect(path) == len(schema.MIGRATIONS)
    assert (sorted(tmp_path.iterdir()), path.read_bytes()) == before


async def test_looking_at_a_crashed_database_leaves_its_log_alone(tmp_path):
    storage = await open_database(str(tmp_path / "koloda.db"))
    await write(storage, "INSERT INTO people VALUES (1, '')")
    left = [
        shutil.copy(tmp_path / f"koloda.db{each}", tmp_path / f"crashed.db{each}")
        for each in ("", "-wal")
    ]
    await storage.close()
    before = [each.read_bytes() for each in left]
    await inspect(left[0])
    assert [each.read_bytes() for each in left] == before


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


async def test_one_zeroed_page_in_a_large_file_is_found_before_anything_is_written(tmp_path):
    await (await open_database(str(path := tmp_path / "koloda.db"))).close()
    for id_ in range(34):
        await Ledger(path).run("INSERT INTO people VALUES ($1, zeroblob(1048576))", id_)
    data = bytearray(path.read_bytes())
    data[2**24 : 2**24 + 4096] = bytes(4096)
    path.write_bytes(data)
    with pytest.raises(Fatal, match="damaged"):
        await open_database(str(path))
    assert path.read_bytes() == data


@unix_only("file modes")
async def test_a_file_that_others_can_read_is_made_private(tmp_path):
    path = restore(RELEASED[0], tmp_path / "koloda.db")
    path.chmod(0o644)
    storage = await open_database(str(path))
    assert {each.stat().st_mode & 0o777 for each in tmp_path.iterdir()} == {0o600}
    await storage.close()


removes_an_open_file = unix_only("way of removing a file that is open")


@pytest.mark.parametrize(
    "mishap",
    [
        pytest.param(lambda path, _: path.unlink(), marks=removes_an_open_file),
        lambda path, _: Path(f"{path}-wal").write_bytes(bytes(4096)),
        lambda path, _: path.write_bytes(b""),
        pytest.param(lambda path, copy: copy.replace(path), marks=removes_an_open_file),
        lambda path, copy: shutil.copy(copy, path),
    ],
    ids=["deleted", "log wiped", "emptied", "moved over", "copied over"],
)
@sqlite_only
async def test_a_file_that_is_gone_stops_the_bot_with_nothing_acknowledged(
    evening, database, mishap
):
    room, path = await evening.match("war"), Path(database)
    await evening.stop()
    copy = Path(shutil.copy(path, path.with_name("copy")))
    await evening.start()
    await room.guests[0].tap(room, "Flip")
    await evening.wait()
    mishap(path, copy)
    left_as = path.exists() and path.read_bytes()
    board, flip = room.find("Flip")
    press = evening.world.press(room.guests[0].user, board, flip["callback_data"])
    bot, evening.bot, evening.is_rigged = evening.bot, None, True
    await evening.until(bot.done, 2)
    assert isinstance(bot.exception(), Fatal) and "deleted or replaced" in str(bot.exception())
    assert evening.world.updates.is_pending(press.update_id)
    assert (path.exists() and path.read_bytes()) == left_as


@removes_an_open_file
@pytest.mark.parametrize("name", ["koloda.db", "koloda.db-wal"])
async def test_what_was_committed_outlives_a_file_that_was_only_moved(tmp_path, name):
    storage = await open_database(str(tmp_path / "koloda.db"))
    await write(storage, "INSERT INTO people VALUES (1, '')")
    (tmp_path / name).rename(tmp_path / f"moved-{name}")
    with pytest.raises(Fatal, match="deleted or replaced"):
        async with storage.transaction():
            pass
    await storage.close()
    (tmp_path / "moved-koloda.db-wal").unlink(missing_ok=True)
    assert await Ledger(next(tmp_path.glob("*koloda.db"))).run("SELECT id FROM people") == [(1,)]


async def test_a_stale_copy_from_the_same_run_is_noticed_and_tidying_up_is_not(tmp_path):
    storage = await open_database(str(path := tmp_path / "koloda.db"))
    stale = path.read_bytes()

    async def add(id_):
        async with storage.transaction() as session:
            await session.run("INSERT INTO people VALUES ($1, zeroblob(9999))", id_)

    await add(1)
    await Ledger(path).run("PRAGMA wal_checkpoint(TRUNCATE)")
    await add(2)
    path.write_bytes(stale)
    with pytest.raises(Fatal, match="damaged"):
        await add(3)
    await storage.close()


@postgres_only
async def test_a_worker_stops_if_its_database_is_emptied(database):
    storage, ledger = await open_database(database), Ledger(database)
    await ledger.run("DROP TABLE origin")
    with pytest.raises(Fatal, match="emptied or replaced"):
        async with storage.transaction():
            pass
    await ledger.close()
    await storage.close()


async def test_someone_elses_database_is_refused(tmp_path):
    await Ledger(tmp_path / "other.db").run("CREATE TABLE recipes (id INTEGER)")
    with pytest.raises(Fatal, match="not a Koloda database"):
        await open_database(str(tmp_path / "other.db"))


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


async def test_on_windows_the_file_and_its_log_are_opened_as_bytes(tmp_path, monkeypatch):
    binary, real_open, opened = 1 << 30, os.open, {}

    def note(path, flags, *rest):
        opened[Path(path).name] = bool(flags & binary)
        return real_open(path, flags & ~binary, *rest)

    monkeypatch.setattr(os, "O_BINARY", binary, raising=False)
    monkeypatch.setattr(os, "open", note)
    await (await open_database(str(tmp_path / "koloda.db"))).close()
    assert opened["koloda.db"] and opened["koloda.db-wal"]


async def test_a_commit_is_flushed_past_the_drives_cache(tmp_path):
    storage = await open_database(str(tmp_path / "koloda.db"))
    flags = [await write(storage, f"PRAGMA {name}") for name in ("synchronous", "fullfsync")]
    await storage.close()
    assert flags == [[(2,)], [(1,)]]


@postgres_only
async def test_a_tables_party_is_locked_before_the_table(database):
    storage = await open_database(database)
    async with storage.transaction() as session:
        await stored.insert(session, stored.TableRow(1, 2, 0, 0, 0, None, None, "table"))
        await parties.save(session, parties.PartyRow(2, 1, None, "party"))

    async def lock():
        async with storage.transaction() as session:
            return await stored.lock(session, 1)

    async with storage.transaction() as holder:
        await holder.run("SELECT 1 FROM parties FOR UPDATE")
        waiter = asyncio.create_task(lock())
        while not await storage.run("SELECT 1 FROM pg_locks WHERE NOT granted"):
            await asyncio.sleep(0.01)
        await holder.run("SELECT 1 FROM tables FOR UPDATE NOWAIT")
        await holder.run("UPDATE tables SET data = 'new table'")
        await holder.run("UPDATE parties SET data = 'new party'")
    assert await waiter == ("new table", 2, "new party")
    await storage.close()
