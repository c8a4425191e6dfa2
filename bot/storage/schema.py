"""Numbered migrations, applied once each and in order."""

import re
from importlib.resources import files

from bot.errors import Fatal
from bot.storage.database import Session

MIGRATIONS = tuple(
    script.read_text("utf-8")
    for script in sorted(files("bot.storage").joinpath("migrations").iterdir(), key=str)
    if script.name.endswith(".sql")
)


def require_known(version: int) -> None:
    if version > len(MIGRATIONS):
        raise Fatal(
            f"The database is from a newer Koloda (format {version}; this one reads up to "
            f"{len(MIGRATIONS)}). Upgrade Koloda, or restore a backup made by this version."
        )


async def migrate(session: Session) -> None:
    await session.run("CREATE TABLE IF NOT EXISTS migrations (version INTEGER PRIMARY KEY)")
    version = (await session.run("SELECT MAX(version) FROM migrations"))[0][0] or 0
    require_known(version)
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        for statement in re.sub(r"--.*", "", script).split(";"):
            if statement.strip():
                await session.run(statement)
        await session.run("INSERT INTO migrations VALUES ($1)", number)
