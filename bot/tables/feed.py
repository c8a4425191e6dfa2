"""The feed of commits, this worker's and the others'."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from bot.runtime.clock import Clock
from bot.storage.database import Database, Session, Unavailable
from bot.storage.outbox import Kind
from bot.tables.table import Table

RETRY_SECONDS = 1
CHECK_SECONDS = 3


@dataclass
class Changes:
    """What one transaction did that the feed's listeners may need to know."""

    # These chats have new messages of these kinds in the outbox.
    mail: set[tuple[int, Kind]] = field(default_factory=set)
    # These chats have messages to delete.
    deletions: set[int] = field(default_factory=set)
    tables: list[Table] = field(default_factory=list)
    # These are the ids of tables that were deleted or set aside.
    dropped: list[int] = field(default_factory=list)
    # A heartbeat stored this play time.
    beat: float | None = None
    # Someone has begun or stopped looking at a live table.
    open_pages: bool = False
    # Some commits may have gone unheard, so whoever keeps tables should read them again.
    missed: bool = False
    # The rest is filled in only for this worker's own commits.
    moves: int = 0
    for_the_log: list[str] = field(default_factory=list)
    due_at: float | None = None


Listener = Callable[[Changes], None]
# A listener says by this whether it wants to hear of other workers' changes to the table with an
# id.
Wants = Callable[[int], bool]


class Feed:
    def __init__(
        self, database: Database, clock: Clock, load: Callable[[int], Awaitable[Table | None]]
    ) -> None:
        self._database = database
        self._clock = clock
        self._load = load
        self._worker = secrets.token_hex(4)
        self._listeners: dict[Listener, Wants] = {}
        self._to_load: dict[int, None] = {}
        self._news = asyncio.Event()

    def subscribe(self, listener: Listener, wants: Wants = lambda _: False) -> None:
        self._listeners[listener] = wants

    def unsubscribe(self, listener: Listener) -> None:
        del self._listeners[listener]

    def publish(self, changes: Changes) -> None:
        for listener in list(self._listeners):
            listener(changes)

    async def tell_others(self, session: Session, changes: Changes) -> None:
        """Signal the changes to the other workers, who hear of them if the transaction commits."""
        signals = [
            *(f"mail {chat_id} {kind.value}" for chat_id, kind in changes.mail),
            *(f"deletions {chat_id}" for chat_id in changes.deletions),
            *(f"table {table.id}" for table in changes.tables),
            *(f"dropped {table_id}" for table_id in changes.dropped),
        ]
        if changes.beat:
            signals.append(f"beat {changes.beat}")
        if changes.open_pages:
            signals.append("open_pages")
        for news in signals:
            await session.signal(f"{self._worker} {news}")

    async def hear_others(self) -> None:
        """Publish the other workers' commits. Return at once if the database cannot have any."""
        while True:
            with suppress(Unavailable):
                async with self._database.listening(self._on_signal) as check:
                    if check is None:
                        return
                    self.publish(Changes(missed=True))
                    await self._follow(check)
            await self._clock.sleep(RETRY_SECONDS)

    async def _follow(self, check: Callable[[], Awaitable[None]]) -> None:
        while True:
            self._news.clear()
            if not self._to_load:
                await check()
            while self._to_load:
                table_id = next(iter(self._to_load))
                del self._to_load[table_id]
                if table := await self._load(table_id):
                    self.publish(Changes(tables=[table]))
            await self._clock.wait(self._news, CHECK_SECONDS)

    def _on_signal(self, message: str) -> None:
        match message.split():
            case [self._worker, *_]:
                pass
            case [_, "mail", chat_id, kind]:
                self.publish(Changes(mail={(int(chat_id), Kind(int(kind)))}))
            case [_, "deletions", chat_id]:
                self.publish(Changes(deletions={int(chat_id)}))
            case [_, "table", id_] if any(wants(int(id_)) for wants in self._listeners.values()):
                self._to_load[int(id_)] = None
                self._news.set()
            case [_, "dropped", table_id]:
                self.publish(Changes(dropped=[int(table_id)]))
            case [_, "open_pages"]:
                self.publish(Changes(open_pages=True))
            case [_, "beat", moment]:
                self.publish(Changes(beat=float(moment)))
