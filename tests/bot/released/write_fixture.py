"""Writes the fixture of a new format, before its release: `pytest <this file>`.

The name keeps it out of the suite, since a released format's fixture is never written again.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.storage import schema
from bot.tables.table_settings import DAYTIME_SECONDS
from games.registry import GAMES
from tests.harness.marks import sqlite_only

ALL_DAY = [f"pace:{DAYTIME_SECONDS}"]


@sqlite_only
async def test_write_the_fixture(evening, database):
    finished = await evening.friends("war", 2)
    await finished.play_out()
    await finished.guests[0].tap(finished, "rematch:")
    for name, game in GAMES.items():
        room = await evening.match(name, max(3, game.min_seats), options=ALL_DAY)
        if game.has_hands:
            await room.move(4)
    by_link = await evening.friends("hundred", 3, options=ALL_DAY)
    await by_link.move(4)
    await by_link.guests[0].say(by_link, "/stop")
    await evening.wait()
    assert (await by_link.stored()).vote
    await evening.stop()
    with closing(sqlite3.connect(database)) as connection:
        dump = "\n".join(connection.iterdump()) + "\n"
    Path(__file__).with_name(f"format-{len(schema.MIGRATIONS)}.sql").write_text(dump, "utf-8")
