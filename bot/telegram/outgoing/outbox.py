"""Sending the notices that wait in the outbox."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from telegram.error import TelegramError

from bot.storage import deletions, outbox, screens
from bot.storage.database import insist
from bot.storage.outbox import Kind
from bot.tables import audiences
from bot.tables.blocks import Block
from bot.tables.notices import Envelope, RecordFile, Standings, Text
from bot.tables.store import Store, TransactionFailed
from bot.tables.transaction import encode
from bot.telegram.api.errors import ErrorKind, kind_of
from bot.telegram.outgoing.expiry import has_expired, read_envelope
from bot.telegram.outgoing.message_calls import (
    NO_TOPIC,
    MessageCalls,
    ProbablySent,
    TryAgain,
    give_up,
    is_final,
)
from bot.telegram.outgoing.queue import GROUP, GROUP_FIRST, REPLY, RESULT, CallQueue, Rank
from bot.telegram.outgoing.renderer import Renderer
from bot.telegram.outgoing.wire import Address

logger = logging.getLogger(__name__)


class NoticeSender:
    def __init__(
        self, store: Store, queue: CallQueue, calls: MessageCalls, renderer: Renderer
    ) -> None:
        self._store = store
        self._queue = queue
        self._calls = calls
        self._renderer = renderer
        # Each chat with notices waiting has a list of what to do once they have all gone.
        self._afterwards: dict[int, dict[object, Callable[[], None]]] = {}

    def schedule(self, chat_id: int, kind: Kind) -> None:
        self._afterwards.setdefault(chat_id, {})
        send = partial(self._send_next, chat_id)
        self._queue.add((chat_id, "notices"), chat_id, self._rank(chat_id, kind), send)

    def postpone(self, chat_id: int, key: object, action: Callable[[], None]) -> bool:
        """Do `action` after the chat's last waiting notice. Return False if it has none."""
        if chat_id in self._afterwards:
            self._afterwards[chat_id][key] = action
        return chat_id in self._afterwards

    def _rank(self, chat_id: int, kind: Kind) -> Rank:
        if kind is Kind.NEWS:
            return GROUP_FIRST if chat_id < 0 else RESULT
        # In a group, replies take turns with the table, or a flood of commands would starve it.
        return GROUP if chat_id < 0 and not self._queue.backlogged else REPLY

    async def _send_next(self, chat_id: int) -> bool:
        """Send the chat's next notice that can go now, and return whether there was one."""
        rows = await outbox.next_few(self._store.database, chat_id)
        held_for = self._queue.sends_held_for(chat_id)
        waiting = ((row.id, read_envelope(row.data)) for row in rows)
        ready = next((each for each in waiting if not held_for or _edits(each[1], chat_id)), None)
        if ready:
            await self._send(chat_id, *ready)
            await insist(self._store.clock, partial(self._remove, ready[0]))
        if ready and len(rows) > 1:
            self.schedule(chat_id, Kind.NEWS if chat_id > 0 else rows[1].kind)
        elif rows and not ready:
            self._store.clock.call_later(held_for, partial(self.schedule, chat_id, Kind.NEWS))
        elif (chat_id, "notices") not in self._queue:
            for action in self._afterwards.pop(chat_id, {}).values():
                action()
        return bool(ready)

    async def _remove(self, notice_id: int) -> None:
        async with self._store.database.transaction() as session:
            await outbox.remove(session, notice_id)

    async def _send(self, chat_id: int, notice_id: int, envelope: Envelope | None) -> None:
        try:
            assert envelope is not None
            screen = self._renderer.render_notice(envelope)
        except Exception:
            logger.exception("A message for chat %d could not be written, and was dropped", chat_id)
            return
        if envelope.notice.is_reminder and await has_expired(self._store, envelope):
            return
        screen = self._calls.as_allowed(chat_id, screen)
        try:
            if envelope.replaces and _edits(envelope, chat_id):
                await self._calls.edit(*envelope.replaces, screen)
                await self._remember(*envelope.replaces, envelope)
            else:
                with suppress(ProbablySent):
                    to = Address(chat_id, envelope.topic, envelope.thread)
                    silent = not envelope.rings
                    message_id = await self._calls.send(to, screen, notice_id, silent=silent)
                    if envelope.table_id or envelope.notice.expires:
                        await self._remember(chat_id, message_id, envelope)
        except TelegramError as error:
            await self._find_another_way(chat_id, notice_id, envelope, error)
        else:
            await self._note_reach(chat_id, envelope, None)

    async def _note_reach(self, chat_id: int, envelope: Envelope, block: Block | None) -> None:
        """Hold a finished table's own message back for as long as its standings cannot be sent."""
        if chat_id > 0 or not isinstance(envelope.notice, Standings):
            return
        table_id = envelope.notice.table_id

        async def write() -> None:
            async with self._store.transaction() as tx:
                table = await tx.table(table_id)
                if table and table.group and table.is_latest:
                    table.group.block = block

        with suppress(TransactionFailed):  # The notice has gone, and must not go again.
            await insist(self._store.clock, write)

    async def _remember(self, chat_id: int, message_id: int, envelope: Envelope) -> None:
        """Store which table a message is about, and that it will expire if it is of that kind."""
        data = encode(replace(envelope, sent_at=self._store.play_clock.now()))

        async def write() -> None:
            async with self._store.database.transaction() as session:
                await deletions.cancel_expiry(session, chat_id, message_id)
                if envelope.table_id:
                    await screens.note_notice(session, envelope.table_id, chat_id, message_id)
                if envelope.notice.expires:
                    await deletions.add_expiring(session, chat_id, message_id, data)

        await insist(self._store.clock, write)

    async def _find_another_way(
        self, chat_id: int, notice_id: int, envelope: Envelope, error: TelegramError
    ) -> None:
        failure = kind_of(error)
        notice = envelope.notice
        if _edits(envelope, chat_id) and failure in (ErrorKind.MESSAGE_GONE, ErrorKind.UNKNOWN):
            await self._try_instead(notice_id, replace(envelope, replaces=None))
        elif not is_final(error, self._queue.failures(chat_id)):
            raise error
        elif failure is ErrorKind.TOPIC_GONE and envelope.topic:
            await give_up(self._store, chat_id, envelope.topic, error)
            await self._try_instead(notice_id, replace(envelope, topic=0, replaces=None))
        elif isinstance(notice, RecordFile) and chat_id < 0:
            key = "record-needs-private-chat"
            async with self._store.transaction() as tx:
                asker = await tx.peek_person(envelope.asker)
                if asker and asker.reachable:
                    await tx.outbox.send(audiences.person(asker), notice)
                    key = "record-sent-privately"
            await self._try_instead(notice_id, replace(envelope, notice=Text(key)))
        elif failure is ErrorKind.UNKNOWN:  # The fault may be this notice's and not the chat's.
            logger.warning("A message for chat %d was dropped: %s", chat_id, error.message)
        else:
            await give_up(self._store, chat_id, envelope.topic, error)
            if failure in (ErrorKind.SHUT_OUT, *NO_TOPIC):
                await self._note_reach(chat_id, envelope, Block(self._store.clock.now()))
                async with self._store.database.transaction() as session:
                    await outbox.hold(session, notice_id)

    async def _try_instead(self, notice_id: int, envelope: Envelope) -> None:
        """Put this envelope in the notice's place, and have the job run again."""
        async with self._store.database.transaction() as session:
            await outbox.rewrite(session, notice_id, encode(envelope))
        raise TryAgain


def _edits(envelope: Envelope | None, chat_id: int) -> bool:
    """Return whether a notice replaces a menu. A move to a supergroup leaves that menu behind."""
    return bool(envelope and envelope.replaces and envelope.replaces[0] == chat_id)
