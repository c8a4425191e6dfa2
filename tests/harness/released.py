"""Databases as released versions left them."""

import re
import sqlite3
from contextlib import closing

import asyncpg

from bot.storage import postgres, schema


def restore(dump, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text("utf-8"))
    return path


async def restore_to_postgres(dump, url):
    """Still in its own format, which `copy-db` would have upgraded on the way."""
    target = await asyncpg.connect(url)
    with closing(sqlite3.connect(":memory:")) as source:
        source.executescript(dump.read_text("utf-8"))
        ((version,),) = source.execute("SELECT MAX(version) FROM migrations")
        await target.execute("CREATE TABLE migrations (version INTEGER PRIMARY KEY)")
        for number, script in enumerate(schema.MIGRATIONS[:version], start=1):
            await target.execute(script.replace("SERIAL_KEY", "BIGSERIAL PRIMARY KEY"))
            if convert := schema._CONVERSIONS.get(number):
                await convert(postgres._Session(target))
        for name in re.findall(r"CREATE TABLE (\w+)", dump.read_text("utf-8")):
            rows = source.execute(f"SELECT * FROM {name}").fetchall()
            await target.copy_records_to_table(name, records=rows)
    await target.execute("SELECT setval('outbox_id_seq', 1000)")
    await target.close()
