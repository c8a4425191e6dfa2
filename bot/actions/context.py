"""One person's command or press: who they are, what they may touch, and what they are told."""

import dataclasses
from dataclasses import dataclass

from msgspec.structs import replace

from bot.storage import bans, screens
from bot.storage.database import Reader
from bot.tables.action import Action
from bot.tables.audiences import Recipient
from bot.tables.happenings import Happening
from bot.tables.notices import GroupLink, Notice
from bot.tables.people import Chat, Person
from bot.tables.policy import rights
from bot.tables.policy.rights import Role, Who
from bot.tables.scene import Scene
from bot.tables.store import StartOver
from bot.tables.table import Phase, Table
from bot.tables.transaction import Transaction

SECONDS_BETWEEN_TRIES_WHEN_UNREACHABLE = 30


class AdminsUnknown(StartOver):
    """An action needs the group's admins, and cannot ask Telegram from inside a transaction."""


@dataclass(frozen=True)
class Caller:
    """Who made a request, and from where."""

    # This is the person as their app presents them. Someone who writes as a group or a channel has
    # that chat's id.
    sender: Person
    chat_id: int
    topic: int
    title: str
    pressed_message: int | None = None
    # This is None until Telegram has been asked whether they are an admin.
    admin: bool | None = None
    thread: int = 0
    # The request came from the live table or from a post. There is no chat to reply in, and it is
    # no proof that the bot may write to them.
    is_chatless: bool = False
    # On this date Telegram told the page that the bot may write to them.
    reachable_on: float = 0
    # They belong to that chat. A link to its table does not prove it.
    is_member: bool = True
    # They replied to this message of the bot's.
    quoted_message: int = 0
    # These ids are on that message's buttons.
    quoted_ids: tuple[int, ...] = ()
    # They mentioned this person, or replied to them.
    about: int = 0
    # Without this, the sender's language is only the operator's default.
    has_language: bool = False
    # The chat is a supergroup that is no forum now, whatever it was before.
    topics_off: bool = False
    # Only a press has this. It is all that a post reveals of the chat that it is in.
    chat_instance: str = ""
    # They pressed Open table in this group, which has led them to the private chat.
    came_from: int = 0

    @property
    def in_private(self) -> bool:
        return self.chat_id > 0

    @property
    def anonymous(self) -> bool:
        return self.sender.id < 0

    def as_if_in_private(self) -> "Caller":
        """Return this caller as if they had asked in their private chat."""
        return Caller(self.sender, self.sender.id, 0, "")

    def refreshed(self, known: Person) -> Person:
        """Return the stored person with the name and the language that this request shows."""
        follows_app = known.follows_app and self.has_language
        language = self.sender.language if follows_app else known.language
        return replace(known, name=self.sender.name, language=language)


async def who_at(reader: Reader, table: Table, user_id: int, is_member: bool, now: float) -> Who:
    seat = table.seat_of(user_id)
    chat_id = table.home.chat_id
    banned = not (seat and seat.owner) and await bans.is_banned(reader, chat_id, user_id, now)
    return Who(user_id, Role.MEMBER if is_member else Role.OUTSIDER, banned)


class Context:
    """One request inside its transaction, as every action is given it."""

    def __init__(self, tx: Transaction, caller: Caller) -> None:
        self.tx = tx
        self.caller = caller
        self.user_id = caller.sender.id
        self.now = tx.now
        # An answer is taken to be about this table.
        self.subject: Table | None = None

    def as_typed(self) -> "Context":
        """Return the same request as a command, whose answer does not replace what was pressed."""
        return Context(self.tx, dataclasses.replace(self.caller, pressed_message=None))

    @property
    def is_admin(self) -> bool:
        """Return whether the caller is an admin. Ask this last: it may cost a call to Telegram."""
        if self.caller.admin is None:
            raise AdminsUnknown
        return self.caller.admin

    def is_inside(self, table: Table) -> bool:
        """Return whether the request comes from a member of the table's own chat, in that chat."""
        return self.caller.is_member and self.caller.chat_id == table.home.chat_id

    async def who(self, table: Table) -> Who:
        return await who_at(self.tx.session, table, self.user_id, self.is_inside(table), self.now)

    async def require(self, action: Action, table: Table) -> Table:
        """Return the table if the caller may ask it for this action, or else raise Refusal."""
        self.subject = table
        who = await self.who(table)
        if key := rights.objection(action, table, who):
            as_admin = rights.objection(action, table, who._replace(role=Role.ADMIN))
            if as_admin or not self.is_admin:
                raise Refusal(key, seats=table.capacity)
        return table

    async def require_not_banned(self) -> None:
        banned = await bans.is_banned(self.tx.session, self.caller.chat_id, self.user_id, self.now)
        if banned and not self.is_admin:
            raise Refusal("banned")

    async def chat(self) -> Chat:
        caller = self.caller
        language = caller.sender.language if caller.has_language else await self.own_language()
        return await self.tx.chat(caller.chat_id, language)

    async def person(self) -> Person:
        """Lock and return the caller as stored, brought up to date with what this request shows."""
        if self.caller.anonymous:
            raise Refusal("anonymous")
        known = await self.tx.person(replace(self.caller.sender, follows_app=True))
        if self.caller.is_chatless:
            person = known
            can_write = known.block is None or self.caller.reachable_on > known.block.since
        else:
            person = self.caller.refreshed(known)
            can_write = self.caller.in_private
        if can_write and not known.reachable:
            person = replace(person, block=None)
        if person != known:
            await self.tx.save_person(person)
        return person

    async def own_language(self) -> str:
        return (await self.tx.peek_person(self.user_id) or self.caller.sender).language

    def may_see(self, table: Table) -> bool:
        """Return whether a button of this table can have been in the caller's chat."""
        is_theirs = self.user_id in table.participants() or table.party.member(self.user_id)
        is_here = table.home.chat_id == self.caller.chat_id
        return is_here or (self.caller.in_private and bool(is_theirs))

    async def table(self, table_id: int, action: Action = Action.RULES) -> Table:
        """Return the table on a button that came from its chat, its page or one of its hands."""
        table = await self.tx.table(table_id)
        if table is None or not self.may_see(table):
            raise Refusal("old-button")
        await self._hear_from_group(table)
        return await self.require(action, table)

    async def party_table(self, table_id: int, action: Action) -> Table:
        """Return the latest table of the party whose button this is.

        An earlier table's button may let someone wait or stop waiting, but never touches a match.
        """
        table = await self.tx.latest(await self.table(table_id))
        if table is None:
            raise Refusal("party-is-over")
        is_about_waiting = (
            action in (Action.JOIN, Action.LEAVE) and table.seat_of(self.user_id) is None
        )
        if table.id != table_id and table.is_running and not is_about_waiting:
            raise Refusal("table-is-over")
        return await self.require(action, table)

    async def _hear_from_group(self, table: Table) -> None:
        """Learn a group's title from a press there, and that the bot may be able to write to it."""
        group, caller = table.group, self.caller
        if group is None or group.chat_id != caller.chat_id or caller.is_chatless:
            return
        if table.is_open:
            group.title = caller.title or group.title
            group.instance = caller.chat_instance or group.instance
            seconds = SECONDS_BETWEEN_TRIES_WHEN_UNREACHABLE
            has_tried = table.happened_within(Happening.RECONNECTED, seconds, self.now)
            if not (group.reachable or has_tried):
                group.block = None
                table.note(Happening.RECONNECTED, self.now)
                await self.tx.outbox.release_held(caller.chat_id)
        elif table.phase is Phase.CLOSED and table.is_latest:
            # A closed table sends no standings, whose arrival would show that the bot can write.
            group.block = None

    def note_tap(self, table: Table) -> None:
        """Note that they are looking at their own screen, which need not ring but must not lag."""
        if self.caller.in_private and (seat := table.seat_of(self.user_id)):
            seat.pressed_at = self.now
            table.note(Happening.REQUESTED, self.now, seat)

    def note_topic(self, table: Table) -> None:
        """Note which topic of their private chat the caller is in, so their hand goes there."""
        is_in_chat = self.caller.in_private and not self.caller.is_chatless
        if is_in_chat and (seat := table.seat_of(self.user_id)):
            seat.topic = self.caller.topic

    async def link_to(self, table: Table) -> GroupLink | None:
        """Return a link from the private chat back to the table's message in its group."""
        if not self.caller.in_private or not table.group:
            return None
        posted = (await screens.of_table(self.tx.session, table.id)).get(screens.EVERYONE)
        return GroupLink(posted.chat_id, posted.message_id) if posted else None

    async def reply(
        self, notice: Notice, *, in_place: bool = False, about: Table | None = None
    ) -> None:
        """Answer where they asked. `in_place` turns the pressed message into the answer."""
        caller = self.caller
        if caller.is_chatless:
            self.tx.chatless_reply = notice
            return
        chat = None if caller.in_private else await self.tx.peek_chat(caller.chat_id)
        language = chat.language if chat else await self.own_language()
        to = Recipient(
            caller.chat_id,
            language,
            caller.topic,
            caller.thread,
            about=about,
            asker=max(0, self.user_id),
            replaces=caller.pressed_message if in_place else None,
        )
        await self.tx.outbox.send([to], notice)

    async def expire_pressed(self) -> None:
        """Delete the menu that was pressed, which has now served its purpose."""
        if self.caller.pressed_message:
            await self.tx.outbox.expire(self.caller.chat_id, self.caller.pressed_message)


class Say:
    """A short text: a toast after a press, a reply after a command."""

    # A reply links to this message.
    group: GroupLink | None = None

    def __init__(self, key: str, *, alert: bool = False, **args: int | str) -> None:
        self.key = key
        self.alert = alert
        self.args = args


class Refusal(Exception):
    """A request is refused, with the key of the text that says why.

    Raise it before changing anything, because the transaction is still committed. An empty key
    means that the caller has been answered already.
    """

    def __init__(self, key: str, *, group: GroupLink | None = None, **args: int | str) -> None:
        super().__init__(key)
        self.say = Say(key, alert=False, **args)
        self.say.group = group


@dataclass(frozen=True)
class StartLink:
    """An answer that leads to the private chat, where Start sends the bot this payload."""

    payload: str

    @classmethod
    def to_join(cls, table_id: int, user_id: int) -> "StartLink":
        return cls(f"join-{table_id}-{user_id}")


@dataclass(frozen=True)
class About:
    """An answer whose words depend on the table, such as its short rules or why a move fails."""

    key: str
    scene: Scene


Answer = Say | StartLink | About | None
