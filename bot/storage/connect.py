"""Choosing the database that `BOT_DATABASE` names."""

from contextlib import AbstractAsyncContextManager
from importlib.util import find_spec
from pathlib import Path

from bot.runtime import console
from bot.runtime.errors import Fatal
from bot.storage import sqlite, sqlite_files
from bot.storage.database import Database, Reader


def is_postgres(location: str) -> bool:
    return location.startswith(("postgresql://", "postgres://"))


def describe(location: str) -> str:
    """Return where the database is, without the user, password or parameters of a URL."""
    if is_postgres(location):
        place = location.partition("://")[2].rpartition("@")[2].partition("?")[0]
        return "PostgreSQL" if "password=" in location else f"PostgreSQL at {place}"
    return str(Path(location).expanduser().resolve())


async def open_database(location: str, *, alone: bool = False) -> Database:
    """Open the database, creating or migrating it as needed.

    With `alone`, a PostgreSQL database that holds another program's tables is refused.
    """
    if not is_postgres(location):
        return await sqlite.SQLite.open(Path(location).expanduser())
    _require_driver()
    from bot.storage import postgres

    return await postgres.Postgres.open(location, alone=alone)


def inspecting(location: str) -> AbstractAsyncContextManager[Reader | None]:
    """Check the database and open it as it is, for reading. An unused one gives None."""
    if not is_postgres(location):
        return sqlite.inspecting(Path(location).expanduser())
    _require_driver()
    from bot.storage import postgres

    return postgres.inspecting(location)


def reading(location: str) -> AbstractAsyncContextManager[Reader]:
    """Open the database without `inspecting`'s checks, which are slow and need to write."""
    if not is_postgres(location):
        return sqlite_files.reading(Path(location).expanduser().resolve())
    _require_driver()
    from bot.storage import postgres

    return postgres.reading(location)


def _require_driver() -> None:
    if not find_spec("asyncpg"):
        raise Fatal(console.text("postgres-no-driver"))
