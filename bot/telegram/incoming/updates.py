"""Reading an update: who wants what, and where.

The structs hold only what we read of each type, since the library's own objects cost more to build
than a move does.
"""

import logging
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, field

from bot.actions import registry
from bot.actions.chat import groups, reach
from bot.actions.context import Answer, Caller, Context
from bot.actions.entry import Handler, Reply, Via
from bot.actions.table import invitations, seating
from bot.runtime.settings import Settings
from bot.tables.people import Person
from bot.telegram.api.client import Client
from bot.telegram.api.members import Member
from bot.telegram.incoming import commands
from bot.telegram.incoming.posts import PostPress, Posts
from bot.view.links import Links, link_in
from bot.wording import names
from locales import language_for

logger = logging.getLogger(__name__)

WANTED_UPDATES = ["message", "callback_query", "inline_query", "my_chat_member", "chat_member"]
STALE_COMMAND_SECONDS = 10 * 60
_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL)
_TABLE_ID = re.compile(r"\b[0-9]{15,18}\b")
# These delete the message that was pressed, so it must really have that button.
_DISMISSALS = ("close:", "withdraw:")

_OPENS_A_TABLE = ("new", "open:", "rematch:", "another:", "game:")

Id = Annotated[int, Meta(gt=-(2**63), le=2**63 - 1)]


class User(Struct):
    id: Id
    is_bot: bool = False
    first_name: str = ""
    last_name: str = ""
    language_code: str = ""

    def as_person(self, default_language: str) -> Person:
        name = names.clean(self.first_name) or names.clean(self.last_name)
        return Person(self.id, name, language_for(self.language_code, default_language))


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
    # The date is 0 if the message is too old for Telegram to give its content.
    date: int
    chat: Chat
    sender: User | None = field(name="from", default=None)
    sender_chat: Chat | None = None
    message_thread_id: Id = 0
    is_topic_message: bool = False
    text: str = ""
    caption: str = ""
    reply_markup: dict[str, Any] = {}
    reply_to_message: "Message | None" = None
    entities: list["Entity"] = []
    caption_entities: list["Entity"] = []
    migrate_to_chat_id: Id = 0
    migrate_from_chat_id: Id = 0
    left_chat_member: User | None = None
    forum_topic_closed: Any = None
    forum_topic_reopened: Any = None
    write_access_allowed: Any = None
    forward_origin: Any = None
    via_bot: Any = None
    # People send these in place of a few words.
    sticker: Any = None
    photo: Any = None
    voice: Any = None
    video: Any = None
    video_note: Any = None
    document: Any = None


class Entity(Struct):
    # This is someone with no username, who was mentioned by picking them from the list.
    user: User | None = None


class Press(Struct):
    id: str
    sender: User = field(name="from")
    message: Message | None = None
    data: str = ""
    # A press on a post has this in place of its message.
    inline_message_id: str = ""
    chat_instance: str = ""


class InlineQuery(Struct):
    id: str
    sender: User = field(name="from")
    query: str = ""
    chat_type: str = ""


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
    inline_query: InlineQuery | None = None
    my_chat_member: StatusChange | None = None
    # This is a change to someone else's status, of which only an admin is told.
    chat_member: StatusChange | None = None


class Reading(NamedTuple):
    caller: Caller
    action: Handler
    via: Via = Via.COMMAND
    # If this gives a reply, the action would change nothing, and is spared its transaction.
    shortcut: Callable[[], Awaitable[Reply | None]] | None = None


class Reader:
    def __init__(self, client: Client, posts: Posts, settings: Settings) -> None:
        self._client = client
        self._posts = posts
        self._default_language = settings.language
        self._links = Links(settings.token)

    def read(self, update: Update, *, in_time: bool = False) -> Reading | None:
        """Return who wants what, or None if the update is to be ignored.

        `in_time` is for an update that came promptly, however long we have had it since.
        """
        if update.callback_query and update.callback_query.inline_message_id:
            return self._press_on_post(update.callback_query)
        if update.callback_query:
            return self._press(update.callback_query)
        if update.my_chat_member:
            return self._own_status(update.my_chat_member)
        if update.chat_member:
            return self._member_status(update.chat_member)
        message = update.message
        if message is None or message.sender is None:
            return None
        caller = self._caller(message.sender, message.chat, message)
        if news := _service_handler(message):
            return Reading(caller, news, Via.NEWS)
        media = (
            message.sticker
            or message.photo
            or message.document
            or message.voice
            or message.video
            or message.video_note
        )
        # Anonymous admins and channels write as bots too, but with a chat behind them.
        is_from_bot = message.sender.is_bot and not message.sender_chat
        written = message.text or message.caption
        if is_from_bot or not (written or media):
            return None
        # A forward, or another bot's inline result, is not in the sender's own words.
        text = "" if message.forward_origin or message.via_bot else written
        # A link can lose its code on the way to the chat, so people paste the invitation instead.
        if caller.in_private and (code := invitations.code_in(written)):
            text = f"/start {code}"
        reading = self._command(_with_references(caller, message, self._client.me["id"]), text)
        age = 0 if in_time else self._client.age_of(message.date)
        # A newcomer's Start is the only sign that we may write to them, however late it comes.
        if age <= STALE_COMMAND_SECONDS or (caller.in_private and text.startswith("/start")):
            return reading
        return Reading(caller, commands.too_late) if reading and text.startswith("/") else None

    def _caller(
        self, user: User, chat: Chat, message: Message | None = None, pressed: int | None = None
    ) -> Caller:
        sender = user.as_person(self._default_language)
        # In a group, None means that the admins must be looked up if it matters.
        admin = False if chat.type == "private" else None
        if message and message.sender_chat and not pressed:
            sender = Person(message.sender_chat.id, "", sender.language)
            admin = sender.id == chat.id
        # Outside topics a thread is a chain of replies, such as a channel post's comments.
        thread = topic = 0
        if message and not message.is_topic_message:
            thread = message.message_thread_id
        elif message and not chat.topics_off:
            topic = message.message_thread_id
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
        if not _may_be_pressed(message, data):
            data = ""
        caller = self._caller(press.sender, message.chat, message, message.message_id or None)
        caller = replace(caller, chat_instance=press.chat_instance)
        return Reading(caller, partial(registry.perform, data), Via.PRESS)

    def _press_on_post(self, press: Press) -> Reading:
        caller = replace(self._caller(press.sender, Chat(press.sender.id)), is_chatless=True)
        pressed = PostPress.read(press.data, press.inline_message_id, press.chat_instance)
        shortcut = partial(self._posts.answer_by_reading, pressed, caller.sender)
        return Reading(caller, partial(self._posts.perform, pressed), Via.PRESS, shortcut)

    def _command(self, caller: Caller, text: str) -> Reading | None:
        found = _COMMAND.match(text.strip())
        if found and found[2] and found[2].lower() != self._client.username.lower():
            return None
        command = commands.COMMANDS.get(found[1].lower()) if found else None
        if command is None and not caller.in_private:
            return None
        command = command or (commands.unknown if found else commands.talk)
        argument = found[3].strip() if found else ""
        is_start = caller.in_private and command is commands.COMMANDS["start"]
        if is_start and (link := self._links.read(link_in(argument) or "")):
            caller = replace(caller, came_from=link.chat_id)

        async def action(ctx: Context) -> Answer:
            if is_start:
                # The link in a post's text may be followed before anyone has pressed on the post.
                await self._posts.open_party(ctx, argument)
            if caller.in_private:
                # Loading the person records that we can write to whoever has written to us.
                await ctx.person()
            return await command(ctx, argument)

        return Reading(caller, action)

    def _own_status(self, change: StatusChange) -> Reading | None:
        if change.chat.type == "channel":
            return None
        caller = self._caller(change.sender, change.chat)
        member = change.new_chat_member
        has_moved = member.is_in != change.old_chat_member.is_in and not caller.in_private
        added = has_moved and member.is_in
        can_write = member.is_in and member.can_send_messages
        if has_moved:
            logger.info("%s group %d", "Added to" if added else "Removed from", caller.chat_id)

        async def action(ctx: Context) -> None:
            if added:
                await groups.greet(ctx)
            await reach.set_reachable(ctx.tx, caller.chat_id, None, can_write)

        return Reading(caller, action, Via.COMMAND if added else Via.NEWS)

    def _member_status(self, change: StatusChange) -> Reading | None:
        """Read that someone has left. A service message may say so too, earlier, later or never."""
        chat, member = change.chat, change.new_chat_member
        removed = member.status == "kicked" or change.sender.id != member.user.id
        if chat.type == "channel" or member.is_in or not change.old_chat_member.is_in:
            return None
        return Reading(
            self._caller(change.sender, chat),
            lambda ctx: groups.member_left(ctx.tx, chat.id, member.user.id, removed=removed),
            Via.NEWS,
        )


def _may_be_pressed(message: Message, data: str) -> bool:
    if not message.date:
        # An old message comes without its topic, and a new table must not open in the wrong one.
        # It comes without its buttons too, so a dismissal is taken on trust.
        return not (message.chat.is_forum and data.startswith(_OPENS_A_TABLE))
    if not data.startswith(_DISMISSALS):
        return True
    rows = message.reply_markup.get("inline_keyboard", ())
    return any(button.get("callback_data") == data for row in rows for button in row)


def _with_references(caller: Caller, message: Message, bot_id: int) -> Caller:
    """Return the caller, with the person and the message that their command points to."""
    named = [
        entity.user.id for entity in message.entities + message.caption_entities if entity.user
    ]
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


def _service_handler(message: Message) -> Handler | None:
    """Return the handler for a service message, if it is of a kind that matters to the bot."""
    chat_id, topic = message.chat.id, message.message_thread_id
    if new_id := message.migrate_to_chat_id:
        return lambda ctx: groups.move_to_supergroup(ctx.tx, chat_id, new_id)
    if old_id := message.migrate_from_chat_id:
        return lambda ctx: groups.move_to_supergroup(ctx.tx, old_id, chat_id)
    if leaver := message.left_chat_member:
        removed = not message.sender or message.sender.id != leaver.id
        return lambda ctx: groups.member_left(ctx.tx, chat_id, leaver.id, removed=removed)
    if message.write_access_allowed is not None:
        return seating.hear_of_write_access
    closed = message.forum_topic_closed is not None
    if closed or message.forum_topic_reopened is not None:
        return lambda ctx: reach.set_reachable(ctx.tx, chat_id, topic, not closed)
    return None
