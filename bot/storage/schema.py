"""Numbered migrations, applied once each and in order."""

import re
from importlib.resources import files

from bot.runtime import console
from bot.runtime.errors import Fatal
from bot.storage.database import Reader, Session
from bot.storage.migrations import format_2, format_3, format_4

MIGRATIONS = tuple(
    script.read_text("utf-8")
    for script in sorted(files("bot.storage").joinpath("migrations").iterdir(), key=str)
    if script.name.endswith(".sql")
)
# Each conversion runs after the SQL of its format.
_CONVERSIONS = {2: format_2.convert, 3: format_3.convert, 4: format_4.convert}


def require_known(version: int) -> None:
    if version > len(MIGRATIONS):
        raise Fatal(console.text("database-too-new", found=version, known=len(MIGRATIONS)))


async def version_of(reader: Reader) -> int:
    return int((await reader.run("SELECT MAX(version) FROM migrations"))[0][0] or 0)


async def migrate(session: Session) -> None:
    await session.run("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)")
    version = await version_of(session)
    require_known(version)
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        for statement in re.sub(r"--.*", "", script).split(";"):
            if statement.strip():
                await session.run(statement)
        if number in _CONVERSIONS:
            await _CONVERSIONS[number](session)
        await session.run("INSERT INTO migrations VALUES ($1)", number)
