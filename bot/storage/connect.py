"""Choosing the database that `BOT_DATABASE` names."""

from pathlib import Path

from bot.errors import Fatal
from bot.storage.database import Database
from bot.storage.sqlite import SQLite


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


async def open_database(location: str, *, alone: bool = False) -> Database:
    """Open it, creating or migrating it as needed."""
    if not is_postgres(location):
        return await SQLite.open(Path(location).expanduser())
    try:
        from bot.storage.postgres import Postgres
    except ModuleNotFoundError:
        raise Fatal(
            'PostgreSQL support is not installed. In the checkout, run: pip install ".[postgres]"'
        ) from None
    return await Postgres.open(location, alone=alone)
