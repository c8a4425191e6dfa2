"""One person's command or press: who they are, where they are, and what they may touch."""

import hashlib
from dataclasses import dataclass

from msgspec.structs import replace

from bot.actions.answers import Refusal
from bot.storage import bans, screens
from bot.tables.model import Table
from bot.tables.notices import GroupLink, Letter, Notice
from bot.tables.people import Chat, Person
from bot.tables.store import StartOver
from bot.tables.transaction import Transaction, encode

SECONDS_BETWEEN_TRIES_WHEN_MUTED = 30


class AdminsUnknown(StartOver):
    """Only Telegram knows, and there is no network inside a transaction."""


@dataclass(frozen=True)
class Caller:
    # As their app presents them. Someone writing as a group or channel has that chat's id.
    sender: Person
    chat_id: int
    topic: int
    title: str
    pressed_message: int | None = None
    admin: bool | None = None
    thread: int = 0
    # The live table shows neither that we may write to them, nor what they are called today.
    on_page: bool = False

    @property
    def in_private(self) -> bool:
        return self.chat_id > 0

    @property
    def anonymous(self) -> bool:
        return self.sender.id < 0


class Context:
    def __init__(self, tx: Transaction, caller: Caller) -> None:
        self.tx = tx
        self.caller = caller
        self.user_id = caller.sender.id
        self.now = tx.now

    @property
    def is_admin(self) -> bool:
        """Ask this last, and only if it matters: it may cost a call to Telegram."""
        if self.caller.admin is None:
            raise AdminsUnknown
        return self.caller.admin

    def require_host(self, table: Table, refusal: str = "host-only") -> None:
        if self.user_id != table.host_id and not self.is_admin:
            raise Refusal(refusal)

    async def require_not_banned(self) -> None:
        banned = await bans.holds(self.tx.session, self.caller.chat_id, self.user_id, self.now)
        if banned and not self.is_admin:
            raise Refusal("banned")

    async def chat(self) -> Chat:
        return await self.tx.chat(self.caller.chat_id, self.caller.sender.language)

    async def person(self) -> Person:
        """The caller as stored, brought up to date with what this request shows."""
        if self.caller.anonymous:
            raise Refusal("anonymous")
        known = await self.tx.person(self.caller.sender)
        if self.caller.on_page:
            return known
        reachable = known.reachable or self.caller.in_private
        person = replace(known, name=self.caller.sender.name, reachable=reachable)
        if person != known:
            await self.tx.save_person(person)
        return person

    async def own_language(self) -> str:
        return (await self.tx.peek_person(self.user_id) or self.caller.sender).language

    async def any_table(self, table_id: int) -> Table:
        """The table on a button, if the press came from its chat or from one of its hands."""
        table = await self.tx.table(table_id)
        if table and table.chat_id == self.caller.chat_id:
            return table
        if table and self.caller.in_private and table.seat_of(self.user_id):
            return table
        raise Refusal("old-button")

    async def table(self, table_id: int) -> Table:
        table = await self.any_table(table_id)
        if not table.is_open:
            raise Refusal("table-is-over")
        if table.chat_id == self.caller.chat_id:
            table.title = self.caller.title or table.title
        heard_from = table.muted and table.chat_id == self.caller.chat_id
        if heard_from and self.now - table.posted_at >= SECONDS_BETWEEN_TRIES_WHEN_MUTED:
            table.muted = False
            table.post_again(self.now)
            await self.tx.release_results(table.chat_id)
        return table

    async def table_here(self) -> Table | None:
        return await self.tx.table_in(self.caller.chat_id, self.caller.topic)

    async def link_to(self, table: Table) -> GroupLink | None:
        """From the private chat back to a table's message."""
        if not self.caller.in_private or table.is_private:
            return None
        posted = (await screens.of_table(self.tx.session, table.id)).get(screens.EVERYONE)
        return GroupLink(posted.chat_id, posted.message_id) if posted else None

    async def require_table_here(self) -> Table:
        if table := await self.table_here():
            return table
        raise Refusal("no-table")

    async def reply(self, notice: Notice, *, in_place: bool = False) -> None:
        """Answer in the chat. `in_place` turns the pressed message into the answer."""
        caller = self.caller
        chat = None if caller.in_private else await self.tx.peek_chat(caller.chat_id)
        language = chat.language if chat else await self.own_language()
        letter = Letter(notice, language, caller.topic, caller.thread, max(0, self.user_id))
        if in_place and caller.pressed_message:
            letter = replace(letter, replaces=(caller.chat_id, caller.pressed_message))
            merge_key = str(caller.pressed_message)
        else:
            # The same answer twice is one answer.
            merge_key = hashlib.sha256(encode(replace(letter, asker=0)).encode()).hexdigest()[:16]
        await self.tx.reply(caller.chat_id, letter, merge_key)
