"""Deleting the bot's own messages once they are of no more use."""

from functools import partial

import msgspec
from telegram.error import TelegramError

from bot.storage import deletions
from bot.storage.database import insist
from bot.tables.notices import Envelope
from bot.tables.store import Store
from bot.telegram.api.errors import ErrorKind, kind_of
from bot.telegram.outgoing.message_calls import MessageCalls
from bot.telegram.outgoing.queue import DELETION, UNHURRIED, CallQueue

_WORTH_ANOTHER_TRY = (ErrorKind.FLOOD, ErrorKind.NETWORK, ErrorKind.BAD_TOKEN)


class Deleter:
    def __init__(self, store: Store, queue: CallQueue, calls: MessageCalls) -> None:
        self._store = store
        self._queue = queue
        self._calls = calls

    def schedule(self, chat_id: int) -> None:
        delete = partial(self._delete_next, chat_id)
        self._queue.add((chat_id, "deletions"), chat_id, DELETION, delete)

    async def queue_expired(self) -> None:
        for chat_id, message_id, data in await deletions.expiring(self._store.database):
            envelope = read_envelope(data)
            if envelope is None or await has_expired(self._store, envelope):
                async with self._store.transaction() as tx:
                    await tx.outbox.expire(chat_id, message_id)

    async def _delete_next(self, chat_id: int) -> bool:
        waiting = await deletions.next_few(self._store.database, chat_id)
        if not waiting:
            return False
        message_id = waiting[0]
        try:
            await self._calls.delete(chat_id, message_id)
        except TelegramError as error:
            if kind_of(error) in _WORTH_ANOTHER_TRY:
                raise
            if kind_of(error) in (ErrorKind.UNDELETABLE, ErrorKind.UNKNOWN):
                edit = partial(self._take_buttons_off, chat_id, message_id)
                self._queue.add((chat_id, "buttons", message_id), chat_id, UNHURRIED, edit)
        await insist(self._store.clock, partial(self._remove, chat_id, message_id))
        if len(waiting) > 1:
            self.schedule(chat_id)
        return True

    async def _take_buttons_off(self, chat_id: int, message_id: int) -> bool:
        """Strip a message that cannot be deleted. If that fails too, its buttons do no harm."""
        try:
            await self._calls.take_buttons_off(chat_id, message_id)
        except TelegramError as error:
            if kind_of(error) in _WORTH_ANOTHER_TRY:
                raise
        return True

    async def _remove(self, chat_id: int, message_id: int) -> None:
        async with self._store.database.transaction() as session:
            await deletions.remove(session, chat_id, message_id)


async def has_expired(store: Store, envelope: Envelope) -> bool:
    notice = envelope.notice
    if notice.lasts_while_open:
        table = await store.peek(notice.lasts_while_open)
        return table is None or not notice.is_open_at(table)
    age = store.play_clock.now() - envelope.sent_at if envelope.sent_at else 0
    return age >= notice.lifetime


def read_envelope(data: str) -> Envelope | None:
    try:
        return msgspec.json.decode(data, type=Envelope)
    except msgspec.DecodeError:
        return None
