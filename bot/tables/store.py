"""Where transactions are begun and committed, and where a table that fails is set aside."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

import msgspec

from bot.runtime.clock import Clock, PlayClock
from bot.runtime.errors import Fatal
from bot.storage import tables as stored
from bot.storage.database import Database, Unavailable
from bot.tables.action import Action
from bot.tables.audiences import Recipient
from bot.tables.encoding import decode_party, decode_table
from bot.tables.feed import Feed
from bot.tables.notices import Text
from bot.tables.table import Table
from bot.tables.transaction import Defaults, Transaction

logger = logging.getLogger(__name__)


class TransactionFailed(Exception):
    """A transaction hit a bug or bad data. It was undone and logged, and must not be retried."""


class StartOver(Exception):
    """The transaction was undone on purpose, to be run again."""


@dataclass
class Store:
    database: Database
    clock: Clock
    play_clock: PlayClock
    _defaults: Defaults
    _entropy: Callable[[int], bytes]

    def __post_init__(self) -> None:
        self.feed = Feed(self.database, self.clock, self.peek)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        tx = None
        try:
            async with self.database.transaction() as session:
                tx = Transaction(
                    session, self.play_clock.now(), self.clock.now(), self._defaults, self._entropy
                )
                yield tx
                await tx.save()
                await self.feed.tell_others(session, tx.changes)
        except (Unavailable, Fatal, StartOver):
            raise
        except Exception:
            logger.exception("A transaction failed and was undone")
            if tx and tx.suspect:
                await self.set_aside(tx.suspect)
            raise TransactionFailed from None
        for line in tx.changes.for_the_log:
            logger.info(line)
        self.feed.publish(tx.changes)

    async def peek(self, table_id: int) -> Table | None:
        """Return a table without locking it. Changes to it are not saved."""
        row = await stored.peek(self.database, table_id)
        try:
            return decode_table(row[0], decode_party(row[1])) if row else None
        except (msgspec.DecodeError, LookupError):
            await self.set_aside(table_id)
            logger.exception("A stored table would not load")
            return None

    async def set_aside(self, table_id: int) -> None:
        """Close a table that cannot go on, keeping its data for whoever mends the bug."""
        async with self.transaction() as tx:
            tx.changes.dropped.append(table_id)
            if place := await stored.set_aside(tx.session, table_id, tx.date):
                chat_id, topic = place
                chat_ids = (
                    [chat_id] if chat_id else await stored.participant_ids(tx.session, table_id)
                )
                for each in chat_ids:
                    reader = (
                        await tx.peek_person(each) or await tx.peek_chat(each) or self._defaults
                    )
                    notice = Text("table-set-aside", buttons=(Action.NEW_GAME,))
                    await tx.outbox.send([Recipient(each, reader.language, topic)], notice)
        logger.error("Table %d was set aside", table_id)
