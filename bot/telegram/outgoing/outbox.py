"""Emptying the outbox: results, replies, and old messages to delete."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import msgspec
from msgspec.structs import replace
from telegram.error import TelegramError

from bot.storage import outbox, screens
from bot.storage.database import insist
from bot.storage.outbox import Kind
from bot.tables.notices import Letter, Mention, RecordFile, Standings, Text
from bot.tables.store import Store, TransactionFailed
from bot.tables.transaction import encode
from bot.telegram.api.errors import ErrorKind, kind_of
from bot.telegram.outgoing import expiry
from bot.telegram.outgoing.message_calls import (
    NO_TOPIC,
    MessageCalls,
    ProbablySent,
    TryAgain,
    give_up,
    is_final,
)
from bot.telegram.outgoing.queue import GROUP, GROUP_FIRST, REPLY, RESULT, TIDYING, CallQueue
from bot.telegram.outgoing.wire import Address
from bot.telegram.screens import notices
from bot.wording.texts import texts

logger = logging.getLogger(__name__)


class Outbox:
    def __init__(self, store: Store, queue: CallQueue, messages: MessageCalls) -> None:
        self._store = store
        self.queue = queue
        self.messages = messages
        # For each chat with letters waiting, what is to be done once they have all gone.
        self._afterwards: dict[int, dict[object, Callable[[], None]]] = {}
        self._undeletable: dict[int, int] = {}  # each chat's last such message

    def notice(self, chat_id: int, kind: Kind) -> None:
        if kind is Kind.DELETION:
            run = partial(self._delete_next, chat_id)
            self.queue.add((chat_id, "deletions"), chat_id, TIDYING, run)
            return
        self._afterwards.setdefault(chat_id, {})
        rank = REPLY if kind is Kind.REPLY else RESULT
        if chat_id < 0 and kind is Kind.KEPT:
            rank = GROUP_FIRST
        elif chat_id < 0 and not self.queue.backlogged:
            rank = GROUP  # or a flood of commands would starve the group's own table
        self.queue.add((chat_id, "letters"), chat_id, rank, partial(self._post_next, chat_id))

    def postpone(self, chat_id: int, key: object, action: Callable[[], None]) -> bool:
        """If this chat has letters waiting, do `action` after the last of them."""
        if chat_id in self._afterwards:
            self._afterwards[chat_id][key] = action
        return chat_id in self._afterwards

    async def tidy(self) -> None:
        """Have whatever is spent deleted."""
        for chat_id, message_id, data in await outbox.sent(self._store.database):
            if (letter := _read(data)) is None or await expiry.is_spent(self._store, letter):
                async with self._store.transaction() as tx:
                    await tx.spend(chat_id, message_id)

    async def _delete_next(self, chat_id: int) -> bool:
        waiting = await outbox.next_few(self._store.database, chat_id, deletions=True)
        if not waiting:
            return False
        message_id = int(waiting[0][1])
        stays = self._undeletable.get(chat_id) == message_id
        try:
            tidy = self.messages.take_buttons_off if stays else self.messages.delete
            await tidy(chat_id, message_id)
        except TelegramError as error:
            if kind_of(error) in (ErrorKind.FLOOD, ErrorKind.NETWORK, ErrorKind.BAD_TOKEN):
                raise
            if kind_of(error) in (ErrorKind.UNDELETABLE, ErrorKind.UNKNOWN) and not stays:
                self._undeletable[chat_id] = message_id
                raise TryAgain from None  # a second call must wait its turn
            # What is left is only clutter: its buttons are checked like any.
        self._undeletable.pop(chat_id, None)
        await insist(self._store.clock, partial(self._remove, waiting[0][0]))
        if len(waiting) > 1:
            self.notice(chat_id, Kind.DELETION)
        return True

    async def _post_next(self, chat_id: int) -> bool:
        rows = await outbox.next_few(self._store.database, chat_id, deletions=False)
        held_for = self.queue.sends_held_for(chat_id)
        waiting = ((letter_id, _read(data)) for letter_id, data, _ in rows)
        ready = next((each for each in waiting if not held_for or _edits(each[1], chat_id)), None)
        if ready:
            await self._post(chat_id, *ready)
            await insist(self._store.clock, partial(self._remove, ready[0]))
        if ready and len(rows) > 1:
            self.notice(chat_id, Kind.KEPT if chat_id > 0 else Kind(rows[1][2]))
        elif rows and not ready:
            self._store.clock.call_later(held_for, partial(self.notice, chat_id, Kind.KEPT))
        elif (chat_id, "letters") not in self.queue:
            for action in self._afterwards.pop(chat_id, {}).values():
                action()
        return bool(ready)

    async def _remove(self, letter_id: int) -> None:
        async with self._store.database.transaction() as session:
            await outbox.remove(session, letter_id)

    async def _post(self, chat_id: int, letter_id: int, letter: Letter | None) -> None:
        try:
            assert letter is not None
            t, username = texts(letter.language), self.messages.client.username
            screen = notices.letter(t, letter, username)
        except Exception:
            logger.exception("A message for chat %d could not be written, and was dropped", chat_id)
            return
        screen, silent = self.messages.as_allowed(chat_id, screen), not letter.rings
        if isinstance(letter.notice, Mention):
            if await expiry.is_spent(self._store, letter):
                return
            silent = letter.notice.silent
        try:
            if letter.replaces and _edits(letter, chat_id):
                await self.messages.edit(*letter.replaces, screen)
                await self._remember(*letter.replaces, letter)
            else:
                with suppress(ProbablySent):
                    to = Address(chat_id, letter.topic, letter.thread)
                    message_id = await self.messages.send(to, screen, letter_id, silent=silent)
                    if letter.table_id or expiry.will_be_spent(letter.notice):
                        await self._remember(chat_id, message_id, letter)
        except TelegramError as error:
            await self._find_another_way(chat_id, letter_id, letter, error)
        else:
            await self._note_reach(chat_id, letter, muted=False)

    async def _note_reach(self, chat_id: int, letter: Letter, *, muted: bool) -> None:
        """A finished table's own message is out of reach for as long as its standings are."""
        if chat_id > 0 or not isinstance(letter.notice, Standings):
            return
        table_id = letter.notice.table_id

        async def write() -> None:
            async with self._store.transaction() as tx:
                if (table := await tx.table(table_id)) and table.group and table.is_latest:
                    table.group.muted = muted

        with suppress(TransactionFailed):  # the letter has gone, and must not go again
            await insist(self._store.clock, write)

    async def _remember(self, chat_id: int, message_id: int, letter: Letter) -> None:
        data = encode(replace(letter, sent_at=self._store.play_clock.now()))

        async def write() -> None:
            async with self._store.database.transaction() as session:
                await outbox.forget_sent(session, chat_id, message_id)
                if letter.table_id:
                    await screens.note_notice(session, letter.table_id, chat_id, message_id)
                if expiry.will_be_spent(letter.notice):
                    await outbox.add(session, chat_id, Kind.SENT, str(message_id), data)

        await insist(self._store.clock, write)

    async def _find_another_way(
        self, chat_id: int, letter_id: int, letter: Letter, error: TelegramError
    ) -> None:
        failure, notice = kind_of(error), letter.notice
        if _edits(letter, chat_id) and failure in (ErrorKind.MESSAGE_GONE, ErrorKind.UNKNOWN):
            async with self._store.transaction() as tx:
                await tx.reply(chat_id, replace(letter, replaces=None), f"for {letter.replaces}")
        elif not is_final(error, self.queue.failures(chat_id)):
            raise error
        elif failure is ErrorKind.TOPIC_GONE and letter.topic:
            await give_up(self._store, chat_id, letter.topic, error)
            async with self._store.database.transaction() as session:
                moved = replace(letter, topic=0, replaces=None)
                await outbox.rewrite(session, letter_id, encode(moved))
            raise TryAgain
        elif isinstance(notice, RecordFile) and chat_id < 0:
            async with self._store.transaction() as tx:
                asker = await tx.peek_person(letter.asker)
                sent = asker is not None and await tx.tell(asker, notice)
                key = "record-sent-privately" if sent else "record-needs-private-chat"
                await tx.reply(chat_id, replace(letter, notice=Text(key)), key)
        elif failure is ErrorKind.UNKNOWN:  # it may be this letter's fault and not the chat's
            logger.warning("A message for chat %d was dropped: %s", chat_id, error.message)
        else:
            await give_up(self._store, chat_id, letter.topic, error)
            if failure in (ErrorKind.SHUT_OUT, *NO_TOPIC):
                await self._note_reach(chat_id, letter, muted=True)
                async with self._store.database.transaction() as session:
                    await outbox.hold(session, letter_id)


def _read(data: str) -> Letter | None:
    try:
        return msgspec.json.decode(data, type=Letter)
    except msgspec.DecodeError:
        return None


def _edits(letter: Letter | None, chat_id: int) -> bool:
    """After a move to a supergroup, the menu that it was to replace is gone."""
    return bool(letter and letter.replaces and letter.replaces[0] == chat_id)
