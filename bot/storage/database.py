"""What the rest of the bot needs of a database. SQL is written in PostgreSQL's dialect."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol

Row = Any
OnSignal = Callable[[str], None]
# Raises Unavailable once the courier's lock is no longer ours.
LeaseCheck = Callable[[], Awaitable[None]]


class Unavailable(Exception):
    """The database is full, busy or away. The same work may succeed later."""


class Reader(Protocol):
    """A session, or the database itself, where each statement is a transaction of its own."""

    async def run(self, sql: str, *args: object) -> Sequence[Row]: ...


class Session(Reader, Protocol):
    async def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None: ...

    async def signal(self, message: str) -> None:
        """On commit, tell the courier, if that may be another process."""


class Database(Reader, Protocol):
    def transaction(self) -> AbstractAsyncContextManager[Session]: ...

    def courier_lease(self, on_signal: OnSignal) -> AbstractAsyncContextManager[LeaseCheck | None]:
        """Become the one courier, or get None because another worker is."""

    async def watch_for_damage(self) -> None:
        """Finish any check too slow for start-up. Raises Fatal if it fails."""

    async def close(self) -> None: ...
