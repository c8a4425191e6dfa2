"""Reading an update: who wants what, and where."""

import logging
import re
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, field

from bot.actions import registry
from bot.actions.chat import groups, reach
from bot.actions.context import Answer, Caller, Context
from bot.actions.entry import Handler, Via
from bot.actions.table import seating
from bot.tables.people import Person
from bot.telegram.api.client import Client
from bot.telegram.api.members import Member
from bot.telegram.incoming import commands
from bot.wording import names
from bot.wording.texts import language_for

logger = logging.getLogger(__name__)

WANTED_UPDATES = ["message", "callback_query", "my_chat_member", "chat_member"]
STALE_COMMAND_SECONDS = 10 * 60
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL)
_TABLE_ID = re.compile(r"\b[0-9]{15,18}\b")
# These delete the message that was pressed, so it must really have that button.
_DISMISSALS = ("close:", "withdraw:")

# Only what we read of each type: the library's own objects cost more to build than a move does.
Id = Annotated[int, Meta(gt=-(2**63), le=2**63 - 1)]


class User(Struct):
    id: Id
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    language_code: str = ""


class Chat(Struct):
    id: Id
    type: str = "private"
    title: str = ""
    is_forum: bool = False

    @property
    def topics_off(self) -> bool:
        return self.type == "supergroup" and not self.is_forum


class Message(Struct):
    message_id: Id
    date: int  # 0 if it is too old for Telegram to give its content
    chat: Chat
    sender: User | None = field(name="from", default=None)
    sender_chat: Chat | None = None
    message_thread_id: Id = 0
    is_topic_message: bool = False
    text: str = ""
    reply_markup: dict[str, Any] = {}
    reply_to_message: "Message | None" = None
    entities: list["Entity"] = []
    migrate_to_chat_id: Id = 0
    migrate_from_chat_id: Id = 0
    left_chat_member: User | None = None
    forum_topic_closed: Any = None
    forum_topic_reopened: Any = None
    write_access_allowed: Any = None
    forward_origin: Any = None
    via_bot: Any = None
    # What people send in place of a few words.
    sticker: Any = None
    photo: Any = None
    voice: Any = None
    video: Any = None
    video_note: Any = None
    document: Any = None


class Entity(Struct):
    user: User | None = None  # someone with no username, picked from the list


class Press(Struct):
    id: str
    sender: User = field(name="from")
    message: Message | None = None
    data: str = ""


class Membership(Member, kw_only=True):
    user: User


class StatusChange(Struct):
    chat: Chat
    old_chat_member: Member
    new_chat_member: Membership
    sender: User = field(name="from")


class Update(Struct):
    update_id: Id
    message: Message | None = None
    callback_query: Press | None = None
    my_chat_member: StatusChange | None = None
    chat_member: StatusChange | None = None  # someone else's, which only an admin is told


class Reading(NamedTuple):
    caller: Caller
    action: Handler
    via: Via = Via.COMMAND


class Reader:
    def __init__(self, client: Client, default_language: str) -> None:
        self._client = client
        self._default_language = default_language

    def read(self, update: Update, *, in_time: bool = False) -> Reading | None:
        """`in_time` is for one that came promptly, however long we have had it since."""
        if update.callback_query:
            return self._press(update.callback_query)
        if update.my_chat_member:
            return self._own_status(update.my_chat_member)
        if update.chat_member:
            return self._members_status(update.chat_member)
        message = update.message
        if message is None or message.sender is None:
            return None
        caller = self._caller(message.sender, message.chat, message)
        if news := _news(message):
            return Reading(caller, news, Via.NEWS)
        media = message.sticker or message.photo or message.document
        media = media or message.voice or message.video or message.video_note
        # Anonymous admins and channels write as bots too, but with a chat behind them.
        if (message.sender.is_bot and not message.sender_chat) or not (message.text or media):
            return None
        # A forward, or another bot's inline result, is not in the sender's own words.
        text = "" if message.forward_origin or message.via_bot else message.text
        reading = self._command(_replying(caller, message, self._client.me["id"]), text)
        age = 0 if in_time else self._client.age_of(message.date)
        # A newcomer's Start is the only sign that we may write to them, however late it comes.
        if age <= STALE_COMMAND_SECONDS or (caller.in_private and text.startswith("/start")):
            return reading
        return Reading(caller, commands.too_late) if reading and text.startswith("/") else None

    def _caller(
        self, user: User, chat: Chat, message: Message | None = None, pressed: int | None = None
    ) -> Caller:
        language = language_for(user.language_code, self._default_language)
        name = names.clean(user.first_name) or names.clean(user.last_name)
        sender, admin = Person(user.id, name, language), False if chat.type == "private" else None
        if message and message.sender_chat and not pressed:
            sender = Person(message.sender_chat.id, "", language)
            admin = sender.id == chat.id
        # Outside topics a thread is a chain of replies, such as a channel post's comments.
        thread, topic = message.message_thread_id if message else 0, 0
        if message and message.is_topic_message:
            thread, topic = 0, 0 if chat.topics_off else thread
        title = names.clean(chat.title, names.MAX_TITLE)
        return Caller(
            sender,
            chat.id,
            topic,
            title,
            pressed,
            admin,
            thread,
            has_language=bool(user.language_code),
            topics_off=chat.topics_off,
        )

    def _press(self, press: Press) -> Reading:
        message = press.message or Message(0, 0, Chat(press.sender.id))
        data = press.data if press.message else ""
        # An old message comes without its topic, and a new table must not open in the wrong one.
        is_lost = message.chat.is_forum and not message.date
        rows = message.reply_markup.get("inline_keyboard", ())
        # It comes without its buttons too, so there a dismissal is taken on trust.
        if (is_lost and data.startswith(("new", "open:", "rematch:", "another:", "game:"))) or (
            message.date
            and data.startswith(_DISMISSALS)
            and all(button.get("callback_data") != data for row in rows for button in row)
        ):
            data = ""
        caller = self._caller(press.sender, message.chat, message, message.message_id or None)
        return Reading(caller, partial(registry.perform, data), Via.PRESS)

    def _command(self, caller: Caller, text: str) -> Reading | None:
        found = _COMMAND.match(text.strip())
        if found and found[2] and found[2].lower() != self._client.username.lower():
            return None
        command = commands.COMMANDS.get(found[1].lower()) if found else None
        if command is None and not caller.in_private:
            return None
        command = command or (commands.unknown if found else commands.talk)

        async def action(ctx: Context) -> Answer:
            if caller.in_private:
                await ctx.person()  # whoever writes to us can be written to
            return await command(ctx, found[3].strip() if found else "")

        return Reading(caller, action)

    def _own_status(self, change: StatusChange) -> Reading | None:
        if change.chat.type == "channel":
            return None
        caller, member = self._caller(change.sender, change.chat), change.new_chat_member
        has_moved = member.is_in != change.old_chat_member.is_in and not caller.in_private
        added, can_write = has_moved and member.is_in, member.is_in and member.can_send_messages
        if has_moved:
            logger.info("%s group %d", "Added to" if added else "Removed from", caller.chat_id)

        async def action(ctx: Context) -> None:
            if added:
                await groups.greet(ctx)
            await reach.set_reachable(ctx.tx, caller.chat_id, None, can_write)

        return Reading(caller, action, Via.COMMAND if added else Via.NEWS)

    def _members_status(self, change: StatusChange) -> Reading | None:
        """A service message may say the same, before or after, or never come."""
        chat, member = change.chat, change.new_chat_member
        removed = member.status == "kicked" or change.sender.id != member.user.id
        if chat.type == "channel" or member.is_in or not change.old_chat_member.is_in:
            return None
        return Reading(
            self._caller(change.sender, chat),
            lambda ctx: groups.member_left(ctx.tx, chat.id, member.user.id, removed=removed),
            Via.NEWS,
        )


def _replying(caller: Caller, message: Message, bot_id: int) -> Caller:
    named = [entity.user.id for entity in message.entities if entity.user]
    quoted = message.reply_to_message
    # In a topic, a message that replies to nothing comes as a reply to the topic's first.
    if not quoted or (message.is_topic_message and quoted.message_id == message.message_thread_id):
        return replace(caller, about=named[0]) if named else caller
    rows = quoted.reply_markup.get("inline_keyboard", ())
    data = ":".join(str(button.get("callback_data", "")) for row in rows for button in row)
    if quoted.sender and not (quoted.sender.is_bot or quoted.sender_chat):
        named.append(quoted.sender.id)
    ids = tuple(dict.fromkeys(map(int, re.findall(_TABLE_ID, data))))
    return replace(
        caller,
        quoted_message=quoted.message_id if quoted.sender and quoted.sender.id == bot_id else 0,
        quoted_ids=ids,
        about=named[0] if named else 0,
    )


def _news(message: Message) -> Handler | None:
    chat_id, topic = message.chat.id, message.message_thread_id
    if new_id := message.migrate_to_chat_id:
        return lambda ctx: groups.follow(ctx.tx, chat_id, new_id)
    if old_id := message.migrate_from_chat_id:
        return lambda ctx: groups.follow(ctx.tx, old_id, chat_id)
    if leaver := message.left_chat_member:
        removed = not message.sender or message.sender.id != leaver.id
        return lambda ctx: groups.member_left(ctx.tx, chat_id, leaver.id, removed=removed)
    if message.write_access_allowed is not None:
        return seating.hear_of_write_access
    closed = message.forum_topic_closed is not None
    if closed or message.forum_topic_reopened is not None:
        return lambda ctx: reach.set_reachable(ctx.tx, chat_id, topic, not closed)
    return None
