"""What a backup may replace, and what follows when one is restored."""

import logging
import shutil
from pathlib import Path

import pytest

from bot.runtime.errors import Fatal
from bot.storage import transfer
from bot.storage.connect import open_database
from bot.tables.table import Phase
from tests.harness.ledger import Ledger
from tests.harness.marks import sqlite_only
from tests.harness.released import restore

RELEASED = Path(__file__).parent / "released"


async def test_a_restored_backup_closes_the_matches_whose_hands_have_been_seen(
    evening, server, database, tmp_path
):
    room, war = await evening.match("hundred", 3), await evening.match("war")
    await room.move(3)
    await evening.wait()
    if server:
        dump = server.dump(database)
    else:
        await transfer.back_up(Path(database), str(tmp_path / "backup.db"))
    await room.play_out()
    await evening.stop()
    await evening.ledger.close()
    if server:
        server.restore(dump, await server.emptied_database())
    else:
        shutil.copy(tmp_path / "backup.db", database)
    evening.is_rigged = True  # what was shown meanwhile is in no log
    await evening.start()
    await room.shows("restored from a backup")
    await room.guests[1].private.shows("restored from a backup")
    assert (await war.stored()).phase is Phase.PLAYING
    assert await evening.ledger.run("SELECT * FROM stats") == []

    await room.guests[1].tap(room.guests[1].private, "Rematch")
    await room.guests[0].tap(room, "Start")
    await evening.restart()
    table = await room.stored()
    assert (table.phase, len(table.owners)) == (Phase.PLAYING, 3)


@sqlite_only
async def test_a_new_database_is_announced_once(evening, caplog):
    await evening.restart()
    records = caplog.get_records("setup") + caplog.get_records("call")
    assert [each.levelno for each in records if "new, empty" in each.message] == [logging.INFO]


@pytest.mark.parametrize("made_before_the_upgrade", [False, True])
async def test_a_backup_never_replaces_that_of_another_database(tmp_path, made_before_the_upgrade):
    ours, backup = restore(RELEASED / "format-2.sql", tmp_path / "ours.db"), tmp_path / "backup.db"
    if not made_before_the_upgrade:
        await (await open_database(str(ours))).close()
    await transfer.back_up(ours, str(backup))
    kept = backup.read_bytes()

    (tmp_path / "empty.db").touch()
    await (await open_database(str(tmp_path / "fresh.db"))).close()
    await Ledger(restore(RELEASED / "format-2.sql", tmp_path / "twin.db")).run("DELETE FROM tables")
    for other in ("empty.db", "fresh.db", "twin.db"):
        with pytest.raises(Fatal, match="Check BOT_DATABASE"):
            await transfer.back_up(tmp_path / other, str(backup))
    assert backup.read_bytes() == kept

    await (await open_database(str(ours))).close()
    await Ledger(ours).run("UPDATE origin SET id = 'as after going back and upgrading again'")
    await Ledger(ours).run("DELETE FROM stats")
    await transfer.back_up(ours, str(backup))
    assert await Ledger(backup).run("SELECT * FROM stats") == []
