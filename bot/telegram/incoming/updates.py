"""Reading an update: who wants what, and where."""

import logging
import re
from dataclasses import dataclass
from functools import partial

from telegram import (
    CallbackQuery,
    Chat,
    ChatMember,
    ChatMemberRestricted,
    ChatMemberUpdated,
    Message,
    Update,
    User,
)

from bot.actions import verbs
from bot.actions.chat import groups
from bot.actions.context import Answer, Caller, Context
from bot.actions.entry import Action, Via
from bot.tables.people import Person
from bot.telegram.api.client import Client
from bot.telegram.incoming import commands
from bot.wording import names
from locales import LANGUAGES

logger = logging.getLogger(__name__)

WANTED_UPDATES = ["message", "callback_query", "my_chat_member"]


STALE_COMMAND_SECONDS = 10 * 60

_COMMAND = re.compile(r"/(\w+)(?:@(\w+))?(.*)", re.DOTALL)


@dataclass(frozen=True)
class Reading:
    caller: Caller
    action: Action
    via: Via = Via.COMMAND
    press_id: str | None = None


class Reader:
    def __init__(self, client: Client, default_language: str) -> None:
        self._client = client
        self._default_language = default_language

    def read(self, update: Update, *, in_time: bool = False) -> Reading | None:
        """`in_time` is for one that came promptly, however long we have had it since."""
        _require_ids(update.update_id)
        if update.callback_query:
            return self._press(update.callback_query)
        if update.my_chat_member:
            return self._own_status(update.my_chat_member)
        message = update.message
        if message is None or message.from_user is None:
            return None
        caller = self._caller(message.from_user, message.chat, message)
        if news := _news(message):
            return Reading(caller, news, Via.NEWS)
        # Anonymous admins and channels write as bots too, but with a chat behind them.
        from_a_bot = message.from_user.is_bot and not message.sender_chat
        if from_a_bot or not (message.text or message.effective_attachment):
            return None
        # A forward, or another bot's inline result, is not in the sender's own words.
        text = "" if message.forward_origin or message.via_bot else message.text or ""
        reading = self._command(caller, text)
        age = 0 if in_time else self._client.age_of(message.date.timestamp())
        # A newcomer's Start is the only sign that we may write to them, however late it comes.
        if age <= STALE_COMMAND_SECONDS or (caller.in_private and text.startswith("/start")):
            return reading
        return Reading(caller, commands.too_late) if reading and text.startswith("/") else None

    def _caller(
        self, user: User, chat: Chat, message: Message | None, pressed: int | None = None
    ) -> Caller:
        language = (user.language_code or "").partition("-")[0].lower()
        language = language if language in LANGUAGES else self._default_language
        sender = Person(
            user.id, names.clean(user.first_name) or names.clean(user.last_name or ""), language
        )
        admin = False if chat.type == Chat.PRIVATE else None
        if message and message.sender_chat and not pressed:
            sender, admin = (
                Person(message.sender_chat.id, "", language),
                message.sender_chat.id == chat.id,
            )
        # Outside topics a thread is a chain of replies, such as a channel post's comments.
        thread, topic = (message and message.message_thread_id) or 0, 0
        if message and message.is_topic_message:
            thread, topic = 0, thread
        _require_ids(sender.id, chat.id, topic, thread, pressed or 0)
        title = names.clean(chat.title or "", names.MAX_TITLE)
        return Caller(sender, chat.id, topic, title, pressed, admin, thread)

    def _press(self, query: CallbackQuery) -> Reading:
        source, data = query.message, query.data or ""
        if not isinstance(data, str) or not isinstance(query.id, str):
            raise TypeError
        if source is None:
            caller = self._caller(query.from_user, Chat(query.from_user.id, Chat.PRIVATE), None)
            return Reading(caller, partial(verbs.perform, ""), Via.PRESS, query.id)
        message = source if source.is_accessible and isinstance(source, Message) else None
        # An old message comes without its topic, and a new table must not open in the wrong one.
        if (
            message is None
            and source.chat.is_forum
            and data.startswith(("new", "open:", "rematch:"))
        ):
            data = ""
        caller = self._caller(query.from_user, source.chat, message, source.message_id)
        return Reading(caller, partial(verbs.perform, data), Via.PRESS, query.id)

    def _command(self, caller: Caller, text: str) -> Reading | None:
        found = _COMMAND.match(text.strip())
        if found and found[2] and found[2].lower() != self._client.username.lower():
            return None
        command = commands.COMMANDS.get(found[1].lower()) if found else None
        if command is None and not caller.in_private:
            return None

        async def action(ctx: Context) -> Answer:
            if caller.in_private:
                await ctx.person()  # whoever writes to us can be written to
            return await (command or (commands.unknown if found else commands.talk))(
                ctx, found[3].strip() if found else ""
            )

        return Reading(caller, action)

    def _own_status(self, change: ChatMemberUpdated) -> Reading | None:
        if change.chat.type == Chat.CHANNEL:
            return None
        caller, member = self._caller(change.from_user, change.chat, None), change.new_chat_member
        added = _is_in(member) and not _is_in(change.old_chat_member) and not caller.in_private
        restricted = isinstance(member, ChatMemberRestricted) and not member.can_send_messages
        can_write = _is_in(member) and not restricted
        if _is_in(member) != _is_in(change.old_chat_member) and not caller.in_private:
            logger.info("%s group %d", "Added to" if added else "Removed from", caller.chat_id)

        async def action(ctx: Context) -> None:
            if caller.in_private:
                await ctx.tx.set_reachable(caller.chat_id, can_write)
            elif added:
                await groups.greet(ctx)
            await groups.set_muted(ctx.tx, caller.chat_id, None, not can_write)

        return Reading(caller, action, Via.COMMAND if added else Via.NEWS)


def _require_ids(*values: object) -> None:
    """The library checks no types, and a table must not meet what the database cannot hold."""
    if not all(type(value) is int and abs(value) < 2**63 for value in values):
        raise TypeError


def _is_in(member: ChatMember) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def _news(message: Message) -> Action | None:
    chat_id, topic = message.chat.id, message.message_thread_id or 0
    _require_ids(message.migrate_to_chat_id or 0, message.migrate_from_chat_id or 0)
    if new_id := message.migrate_to_chat_id:
        return lambda ctx: groups.follow(ctx.tx, chat_id, new_id)
    if old_id := message.migrate_from_chat_id:
        return lambda ctx: groups.follow(ctx.tx, old_id, chat_id)
    if leaver := message.left_chat_member:
        _require_ids(leaver.id)
        removed = message.from_user != leaver
        return lambda ctx: groups.member_left(ctx.tx, chat_id, leaver.id, removed=removed)
    if message.forum_topic_closed or message.forum_topic_reopened:
        closed = message.forum_topic_closed is not None
        return lambda ctx: groups.set_muted(ctx.tx, chat_id, topic, closed)
    return None
