"""Where work is begun and committed, and where a table that fails is set aside."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bot.clock import Clock
from bot.errors import Fatal
from bot.storage import tables as stored
from bot.storage.database import Database, Unavailable
from bot.tables.notices import Letter, Text
from bot.tables.work import Changes, Defaults, Work

logger = logging.getLogger(__name__)


class Mishap(Exception):
    """The work hit a bug or bad data. It was undone and logged, and must not be tried again."""


class StartOver(Exception):
    """The work was undone on purpose, to be run again."""


class Desk:
    def __init__(
        self, database: Database, clock: Clock, defaults: Defaults, entropy: Callable[[int], bytes]
    ) -> None:
        self.database = database
        self.clock = clock
        self.listeners: list[Callable[[Changes], None]] = []
        self._defaults = defaults
        self._entropy = entropy

    @asynccontextmanager
    async def work(self) -> AsyncIterator[Work]:
        work = None
        try:
            async with self.database.transaction() as session:
                work = Work(session, self.clock.now(), self._defaults, self._entropy)
                yield work
                await work.save()
                # The same news as below, for a courier in another process.
                for chat_id, kind in work.changes.mail:
                    await session.signal(f"mail {chat_id} {kind.value}")
                for table in work.changes.tables:
                    await session.signal(f"table {table.id} {table.version}")
                for table_id in work.changes.dropped:
                    await session.signal(f"dropped {table_id}")
        except (Unavailable, Fatal, StartOver):
            raise
        except Exception:
            logger.exception("A transaction failed and was undone")
            if work and work.suspect:
                await self.set_aside(work.suspect)
            raise Mishap from None
        for listener in self.listeners:
            listener(work.changes)

    async def set_aside(self, table_id: int) -> None:
        """Close a table that cannot go on, keeping its data for whoever mends the bug."""
        async with self.work() as work:
            work.changes.dropped.append(table_id)
            if place := await stored.set_aside(work.session, table_id, work.now):
                chat_id, topic = place
                chat = await work.peek_chat(chat_id)
                reader = await work.peek_person(chat_id) or chat or self._defaults
                notice = Text("table-set-aside", new_game=True)
                await work.announce(chat_id, Letter(notice, reader.language, topic))
        logger.error("Table %d was set aside", table_id)
