"""One person's command or press: who they are, what they may touch, and what they are told."""

import hashlib
from dataclasses import dataclass

from msgspec.structs import replace

from bot.storage import bans, screens
from bot.storage.database import Reader
from bot.tables.model import Phase, Table
from bot.tables.notices import GroupLink, Letter, Notice, TableName, WhichTable
from bot.tables.people import Chat, Person
from bot.tables.policy import rights
from bot.tables.policy.rights import Standing, Who
from bot.tables.scene import Scene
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
    on_page: bool = False  # which does not show what they are called today
    reachable_on: float = 0  # the date on which Telegram told the page that we may write to them
    is_member: bool = True  # of that chat, which a link to its table does not prove
    # What the message that they replied to is about: the ids on its buttons, or who wrote it.
    quoted: frozenset[int] = frozenset()
    about: int = 0
    has_language: bool = False  # or the sender's is only the operator's default
    topics_off: bool = False  # a supergroup that is no forum now, whatever it was before

    @property
    def in_private(self) -> bool:
        return self.chat_id > 0

    @property
    def anonymous(self) -> bool:
        return self.sender.id < 0

    def at_home(self) -> "Caller":
        """As if they had asked in their private chat."""
        return Caller(self.sender, self.sender.id, 0, "")

    def refreshed(self, known: Person) -> Person:
        """With the name and the language that this request shows."""
        language = (self.sender if known.follows_app and self.has_language else known).language
        return replace(known, name=self.sender.name, language=language)


async def who_at(reader: Reader, table: Table, user_id: int, is_member: bool, now: float) -> Who:
    seat, chat_id = table.seat_of(user_id), table.place.chat_id
    banned = not (seat and seat.owner) and await bans.holds(reader, chat_id, user_id, now)
    return Who(user_id, Standing.MEMBER if is_member else Standing.OUTSIDER, banned)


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

    def is_inside(self, table: Table) -> bool:
        return self.caller.is_member and self.caller.chat_id == table.place.chat_id

    async def who(self, table: Table) -> Who:
        return await who_at(self.tx.session, table, self.user_id, self.is_inside(table), self.now)

    async def require(self, verb: str, table: Table) -> Table:
        who = await self.who(table)
        if key := rights.objection(verb, table, who):
            as_admin = rights.objection(verb, table, who._replace(standing=Standing.ADMIN))
            if as_admin or not self.is_admin:
                raise Refusal(key, seats=table.capacity)
        return table

    async def require_not_banned(self) -> None:
        banned = await bans.holds(self.tx.session, self.caller.chat_id, self.user_id, self.now)
        if banned and not self.is_admin:
            raise Refusal("banned")

    async def chat(self) -> Chat:
        caller = self.caller
        language = caller.sender.language if caller.has_language else await self.own_language()
        return await self.tx.chat(caller.chat_id, language)

    async def person(self) -> Person:
        """The caller as stored, brought up to date with what this request shows."""
        if self.caller.anonymous:
            raise Refusal("anonymous")
        known = await self.tx.person(replace(self.caller.sender, follows_app=True))
        if self.caller.on_page:
            person, is_open = known, self.caller.reachable_on > known.cut_off_on
        else:
            person, is_open = self.caller.refreshed(known), self.caller.in_private
        person = replace(person, reachable=known.reachable or is_open)
        if person != known:
            await self.tx.save_person(person)
        return person

    async def own_language(self) -> str:
        return (await self.tx.peek_person(self.user_id) or self.caller.sender).language

    async def table(self, table_id: int, verb: str = "gist") -> Table:
        """The table on a button that came from its chat, its page or one of its hands."""
        table, caller = await self.tx.table(table_id), self.caller
        is_here = table is not None and table.place.chat_id == caller.chat_id
        if table is None or not (
            is_here or (caller.in_private and self.user_id in table.mentions())
        ):
            raise Refusal("old-button")
        if is_here and table.is_open and not caller.on_page:
            table.place.title = caller.title or table.place.title
            if table.place.muted and table.post.send_again(
                self.now, SECONDS_BETWEEN_TRIES_WHEN_MUTED
            ):
                table.place.muted = False
                await self.tx.release_results(caller.chat_id)
        elif is_here and table.place.muted and table.phase is Phase.CLOSED and not caller.on_page:
            table.place.muted = False  # it has no standings whose arrival would show this
            await self.tx.repaint(table)
        return await self.require(verb, table)

    async def tables_here(self) -> list[Table]:
        """Those of this group or topic, or in private, the sender's own that have no group."""
        if not self.caller.in_private:
            return await self.tx.tables_in(self.caller.chat_id, self.caller.topic)
        return [table for table in await self._own_tables() if not table.in_group]

    async def tables_meant(self) -> list[Table]:
        """What a command could be about: the table that it replies to, or else the sender's own."""
        tables = await (self._own_tables() if self.caller.in_private else self.tables_here())
        quoted = [table for table in tables if table.id in self.caller.quoted]
        own = [table for table in tables if table.mentions().get(self.user_id)]
        playing = [t for t in own if any(person.id == self.user_id for person in t.players)]
        return quoted or (own if self.caller.in_private else playing or own) or tables

    async def table_meant(self, command: str, *, from_afar: bool = False) -> Table:
        """Asks which, if it must. Unless `from_afar`, a group's is only pointed to from private."""
        tables = await self.tables_meant()
        if not tables:
            raise Refusal("no-table")
        if self.caller.in_private and not from_afar:
            first, tables = tables[0], [table for table in tables if not table.in_group]
            if not tables:
                raise Refusal("send-it-in-group", group=await self.link_to(first))
        if tables[1:]:
            await self.reply(WhichTable(command, tuple(map(self._name_of, tables))))
            raise Refusal("")
        return tables[0]

    def note_topic(self, table: Table) -> None:
        """Their own screen goes to the topic of their private chat in which they are."""
        is_in_chat = self.caller.in_private and not self.caller.on_page
        if is_in_chat and (seat := table.seat_of(self.user_id)):
            seat.post.topic = self.caller.topic

    async def _own_tables(self) -> list[Table]:
        return [t for t in await self.tx.tables_of(self.user_id) if t.mentions().get(self.user_id)]

    def _name_of(self, table: Table) -> TableName:
        others = [person.name for person in table.owners if person.id != self.user_id]
        is_away = table.in_group and self.caller.in_private
        where = table.place.title if is_away else ", ".join(others[:2])
        return TableName(table.id, table.game.name, table.place.shown_number, where)

    async def link_to(self, table: Table) -> GroupLink | None:
        """From the private chat back to a table's message."""
        if not self.caller.in_private or not table.in_group:
            return None
        posted = (await screens.of_table(self.tx.session, table.id)).get(screens.EVERYONE)
        return GroupLink(posted.chat_id, posted.message_id) if posted else None

    async def reply(
        self, notice: Notice, *, in_place: bool = False, about: Table | None = None
    ) -> None:
        """Answer where they asked. `in_place` turns the pressed message into the answer."""
        caller = self.caller
        if caller.on_page:
            self.tx.for_the_page = notice
            return
        chat = None if caller.in_private else await self.tx.peek_chat(caller.chat_id)
        language = chat.language if chat else await self.own_language()
        letter = Letter(notice, language, caller.topic, caller.thread, max(0, self.user_id))
        if about:
            letter = replace(letter, table_number=about.place.shown_number)
        if in_place and caller.pressed_message:
            letter = replace(letter, replaces=(caller.chat_id, caller.pressed_message))
            merge_key = str(caller.pressed_message)
        else:
            # The same answer twice is one answer.
            merge_key = hashlib.sha256(encode(replace(letter, asker=0)).encode()).hexdigest()[:16]
        await self.tx.reply(caller.chat_id, letter, merge_key)


class Say:
    """A short text: a toast after a press, a reply after a command."""

    group: GroupLink | None = None  # that a reply links to

    def __init__(self, key: str, *, alert: bool = False, **args: int | str) -> None:
        self.key = key
        self.alert = alert
        self.args = args


class Refusal(Exception):
    """Raised before anything has been changed, for the transaction is still committed.

    With no key, they have been answered already.
    """

    def __init__(self, key: str, *, group: GroupLink | None = None, **args: int | str) -> None:
        super().__init__(key)
        self.say = Say(key, alert=False, **args)
        self.say.group = group


@dataclass(frozen=True)
class StartLink:
    """Go on in the private chat, where Start will bring us this."""

    payload: str

    @classmethod
    def to_join(cls, table_id: int, user_id: int) -> "StartLink":
        return cls(f"join-{table_id}-{user_id}")


@dataclass(frozen=True)
class About:
    """Words that depend on the table: its "gist", their "cards", a "trick", or why not a move."""

    key: str
    scene: Scene


Answer = Say | StartLink | About | None
