"""What the rest of the bot needs of a database. SQL is written in PostgreSQL's dialect."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any, Protocol, TypeVar

from tenacity import RetryCallState, wait_fixed

from bot.runtime.clock import Clock

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1

T = TypeVar("T")
Row = Any
OnSignal = Callable[[str], None]
# A check raises Unavailable once its connection is lost.
Check = Callable[[], Awaitable[None]]


class Unavailable(Exception):
    """The database is full, busy or away. The same work may succeed later."""


class Busy(Unavailable):
    """Another program has the database locked."""


class Reader(Protocol):
    """A session, or the database itself, which reads only what has been committed."""

    async def run(self, sql: str, *args: object) -> Sequence[Row]: ...


class Session(Reader, Protocol):
    async def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None: ...

    async def signal(self, message: str) -> None:
        """Tell any other workers, if the transaction commits."""


class Database(Reader, Protocol):
    def transaction(self) -> AbstractAsyncContextManager[Session]: ...

    def dispatcher_lock(self) -> AbstractAsyncContextManager[Check | None]:
        """Become the one dispatcher, or get None because another worker is."""

    def listening(self, on_signal: OnSignal) -> AbstractAsyncContextManager[Check | None]:
        """Hear every worker's signals, or get None because there can be no other worker."""

    async def close(self) -> None: ...


async def insist(clock: Clock, work: Callable[[], Awaitable[T]]) -> T:
    """Do the work once the database is back, however long that takes."""
    return await clock.retrying(work, retry=_is_away, wait=wait_fixed(RETRY_SECONDS))


def _is_away(state: RetryCallState) -> bool:
    error = state.outcome and state.outcome.exception()
    if isinstance(error, Unavailable):
        logger.warning("Waiting for the database in BOT_DATABASE: %s", error)
    return isinstance(error, Unavailable)
