"""Emptying the outbox: results, replies, and old messages to delete."""

import logging
from collections.abc import Callable
from functools import partial

import msgspec
from telegram.error import TelegramError

from bot.storage import outbox
from bot.storage.outbox import Kind
from bot.tables.notices import Letter
from bot.tables.store import Store
from bot.telegram.api.errors import ErrorKind, kind_of
from bot.telegram.outgoing.giving_up import GIVE_UP, give_up, insist
from bot.telegram.outgoing.message_calls import MessageCalls
from bot.telegram.outgoing.queue import GROUP, REPLY, UNHURRIED, CallQueue
from bot.telegram.screens import letters
from bot.wording.texts import texts

logger = logging.getLogger(__name__)


class Outbox:
    def __init__(
        self, store: Store, queue: CallQueue, messages: MessageCalls, username: str
    ) -> None:
        self._store = store
        self._queue = queue
        self._messages = messages
        self._username = username
        # For each chat with letters waiting, what is to be done once they have all gone.
        self._afterwards: dict[int, dict[object, Callable[[], None]]] = {}

    def notice(self, chat_id: int, kind: Kind) -> None:
        run = partial(self._take_next, chat_id, kind)
        if kind is Kind.DELETION:
            self._queue.add((chat_id, "deletions"), chat_id, UNHURRIED, run)
        else:
            self._afterwards.setdefault(chat_id, {})
            self._queue.add((chat_id, "letters"), chat_id, REPLY if chat_id > 0 else GROUP, run)

    def postpone(self, chat_id: int, key: object, action: Callable[[], None]) -> bool:
        """If this chat has letters waiting, do `action` after the last of them."""
        if chat_id in self._afterwards:
            self._afterwards[chat_id][key] = action
        return chat_id in self._afterwards

    async def _take_next(self, chat_id: int, kind: Kind) -> bool:
        database, deletions = self._store.database, kind is Kind.DELETION
        waiting = await outbox.next_two(database, chat_id, deletions=deletions)
        if waiting:
            letter_id, data = waiting[0]
            await (self._delete if deletions else self._post)(chat_id, data)
            await insist(self._store.clock, partial(self._remove, letter_id))
        if len(waiting) > 1:
            self.notice(chat_id, kind)
        elif not deletions and (chat_id, "letters") not in self._queue:
            for action in self._afterwards.pop(chat_id, {}).values():
                action()
        return bool(waiting)

    async def _remove(self, letter_id: int) -> None:
        async with self._store.database.transaction() as session:
            await outbox.remove(session, letter_id)

    async def _delete(self, chat_id: int, message_id: str) -> None:
        try:
            await self._messages.delete(chat_id, int(message_id))
        except TelegramError as error:
            # A message that cannot be deleted is only clutter: its buttons are checked like any.
            if kind_of(error) in (ErrorKind.FLOOD, ErrorKind.NETWORK, ErrorKind.BAD_TOKEN):
                raise

    async def _post(self, chat_id: int, data: str) -> None:
        try:
            letter = msgspec.json.decode(data, type=Letter)
            screen = letters.letter(texts(letter.language), letter.notice, self._username)
        except Exception:
            logger.exception("A message for chat %d could not be written, and was dropped", chat_id)
            return
        screen = self._messages.as_allowed(chat_id, screen)
        menu = letter.replaces if letter.replaces and letter.replaces[0] == chat_id else None
        try:
            if menu:
                await self._messages.edit(*menu, screen)
            else:
                await self._messages.send(chat_id, letter.topic, screen, silent=True)
        except TelegramError as error:
            failure = kind_of(error)
            if failure is ErrorKind.MESSAGE_GONE and menu:
                async with self._store.transaction() as tx:
                    anew = msgspec.structs.replace(letter, replaces=None)
                    await tx.reply(chat_id, anew, f"instead of {menu[1]}")
            elif failure in GIVE_UP:
                await give_up(self._store, chat_id, letter.topic, error)
            else:
                raise
