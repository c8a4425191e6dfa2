"""The messenger as people use it. Whatever they do here becomes an update for the bot."""

import re
from collections.abc import Callable
from itertools import count
from urllib.parse import parse_qs, urlsplit

from bot.runtime.clock import Clock
from bot.sandbox.faults import Faults
from bot.sandbox.inline import Inline, Query, Result, chat_instance
from bot.sandbox.markup import Json, tappable
from bot.sandbox.model import Chat, File, Message, Press, User
from bot.sandbox.updates import Updates

BOT = User(7_000_000_001, "Koloda", None, "koloda_bot", is_bot=True)
ANONYMOUS_ADMIN = User(1087968824, "Group", None, "GroupAnonymousBot", is_bot=True)
CHANNEL = User(136817688, "Channel", None, "Channel_Bot", is_bot=True)
LINKED_CHANNEL = User(777000, "Telegram", None)

_RIGHTS = """
    can_send_audios can_send_documents can_send_videos can_send_video_notes can_send_voice_notes
    can_send_polls can_send_other_messages can_add_web_page_previews can_react_to_messages
    can_edit_tag can_change_info can_invite_users can_pin_messages can_manage_topics
"""


class World:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.bot = BOT
        self.faults = Faults()
        self.updates = Updates(clock, self.faults)
        self.inline = Inline(clock, self.updates, self.new_id)
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, File] = {}
        self.open_presses: dict[str, Press] = {}
        self.menus: dict[tuple[str, str], list[Json]] = {}
        self.descriptions: dict[tuple[str, str], str] = {}
        self.menu_button: Json = {"type": "commands"}
        self.may_join_groups = True
        # This is the main Mini App's URL, as given to BotFather.
        self.main_web_app: str | None = None
        # Each watcher is told when the bot has "sent", "edited" or "deleted" a message or a post.
        self.watchers: list[Callable[[str, Message], None]] = []
        # Real ids do not fit in 32 bits.
        self._ids = count(5_000_000_001)

    def new_id(self) -> str:
        return str(next(self._ids))

    def add_user(self, name: str, language: str | None = "en") -> User:
        user = User(next(self._ids), name, language)
        self.chats[user.id] = Chat(user.id, "private", name, {user.id: user})
        return user

    def add_group(
        self, title: str, members: list[User], *, forum: bool = False, supergroup: bool = False
    ) -> Chat:
        """Create a group, whose first member owns it."""
        kind = "supergroup" if forum or supergroup else "group"
        chat_id = -next(self._ids) - (10**12 if kind == "supergroup" else 0)
        chat = Chat(chat_id, kind, title, {user.id: user for user in members}, {members[0].id})
        chat.topics = {} if forum else None
        self.chats[chat.id] = chat
        for user in members:
            if self.chats[user.id].bot_status == "stranger":
                self.chats[user.id].bot_status = "never started"
        return chat

    def add_pair(self, one: User, other: User) -> Chat:
        """Create two people's own chat, which Telegram may hold to a group's twenty calls."""
        members = {one.id: one, other.id: other}
        chat = Chat(next(self._ids), "pair", "", members, twenty_a_minute=True)
        self.chats[chat.id] = chat
        return chat

    def add_channel(self, title: str, readers: list[User]) -> Chat:
        chat = self.add_group(title, readers, supergroup=True)
        chat.type = "channel"
        return chat

    def say(
        self,
        user: User,
        chat: Chat,
        text: str,
        topic: int | None = None,
        thread: int | None = None,
        quotes: Message | None = None,
    ) -> Message:
        message = Message(
            chat, user, self.clock.now(), text, tappable(text, []), topic=topic, thread=thread
        )
        chat.append(message).quotes = quotes
        if chat.type == "private" and chat.bot_status != "member":
            was_blocked = chat.bot_status == "blocked"
            chat.bot_status = "member"
            if was_blocked:
                self._announce_status(chat, user, _status("kicked"), _status("member"))
        if _reaches_bot(chat, text, self.bot):
            in_disguise = user in (ANONYMOUS_ADMIN, CHANNEL, LINKED_CHANNEL)
            channel = {"id": -1009, "type": "channel", "title": "Channel"}
            disguise = chat.to_json() if user == ANONYMOUS_ADMIN else channel
            extra = {"sender_chat": disguise} if in_disguise else {}
            self.updates.push("message", message.to_json() | extra, chat.id)
        return message

    def post(self, query: Query, result: Result) -> Message:
        """Send one of the bot's results. The bot hears of it only if it is in that chat."""
        chat, content = query.chat, (result.text, result.entities, result.keyboard)
        post = chat.append(Message(chat, query.user, self.clock.now(), *content, via_bot=self.bot))
        if chat.bot_status == "member":
            self.updates.push("message", post.to_json(), chat.id)
        self.tell_watchers("sent", post)
        return post

    def tell_watchers(self, what: str, message: Message) -> None:
        for watcher in self.watchers:
            watcher(what, message)

    def forward(self, user: User, chat: Chat, original: Message) -> Message:
        copy = chat.append(Message(chat, user, self.clock.now(), original.text, original.entities))
        if all("url" in button for button in original.buttons):
            copy.keyboard = original.keyboard
        origin = {
            "type": "user",
            "date": int(original.date),
            "sender_user": original.sender.to_json(),
        }
        if _reaches_bot(chat, copy.text, self.bot):
            self.updates.push("message", copy.to_json() | {"forward_origin": origin}, chat.id)
        return copy

    def edit(self, message: Message, text: str) -> None:
        message.text, message.entities = text, tappable(text, [])
        self.updates.push("edited_message", message.to_json(), message.chat.id)

    def press(self, user: User, message: Message, data: str, *, accessible: bool = True) -> Press:
        """Press a button. `data` need not be on the message: a modified app can send anything."""
        press = Press(self.new_id(), self.clock.now())
        self.open_presses[press.id] = press
        stub = {"chat": message.chat.to_json(), "message_id": message.id, "date": 0}
        query: Json = {
            "id": press.id,
            "from": user.to_json(),
            "chat_instance": chat_instance(message.chat, user),
            "data": data,
        }
        if message.via_bot:
            query["inline_message_id"] = self.inline.address(message, user)
        else:
            query["message"] = message.to_json() if accessible else stub
        press.update_id = self.updates.push("callback_query", query, ("press", user.id))
        return press

    def follow_link(self, user: User, url: str) -> None:
        """Open a start link and press Start."""
        payload = parse_qs(urlsplit(url).query).get("start", [""])[0]
        self.say(user, self.chats[user.id], f"/start {payload}".strip())

    def share(self, sender: User, url: str, to: User) -> Message:
        """Send what a share button has drafted. The bot hears nothing of it.

        It is shown in the chat that `to` has with the bot, since most people have no chat with each
        other here.
        """
        # An iPhone reads a plus as a plus, and not as a space.
        draft = parse_qs(urlsplit(url).query.replace("+", "%2B"))
        text = "\n".join(draft["url"][:1] + draft.get("text", [])[:1])
        chat = self.chats[to.id]
        return chat.append(Message(chat, sender, self.clock.now(), text, tappable(text, [])))

    def allow_writing(self, user: User) -> None:
        """Grant a Mini App's request to write. If the bot could already, it is not told."""
        chat = self.chats[user.id]
        if chat.bot_status != "member":
            chat.bot_status = "member"
            self._service_message(chat, user, write_access_allowed={"from_request": True})

    def block_bot(self, user: User) -> None:
        self.chats[user.id].bot_status = "blocked"
        self._announce_status(self.chats[user.id], user, _status("member"), _status("kicked"))

    def add_bot(self, chat: Chat, by: User) -> None:
        chat.bot_status = "member"
        self._announce_status(chat, by, _status("left"), _status("member"))
        self._service_message(chat, by, new_chat_members=[BOT.to_json()])

    def remove_bot(self, chat: Chat, by: User) -> None:
        chat.bot_status = "kicked"
        self._announce_status(chat, by, _status("member"), _status("kicked"))

    def restrict_bot(self, chat: Chat, by: User, *, write: bool, photos: bool) -> None:
        before = _rights(chat)
        chat.bot_may_write, chat.bot_may_send_photos = write, photos
        self._announce_status(chat, by, before, _rights(chat))

    def delete(self, message: Message) -> None:
        """Delete a message as an admin would, before the Bot API server has noticed."""
        del message.chat.messages[message.id]
        message.chat.deleted_but_cached.add(message.id)

    def change_bot(self, bot: User) -> None:
        """Put another bot in this one's place in its groups. Nobody has opened its chat yet."""
        self.bot = bot
        for chat in self.chats.values():
            if chat.type == "private":
                chat.bot_status = "never started"
                chat.messages = {}

    def clear_history(self, user: User) -> None:
        chat = self.chats[user.id]
        chat.cleared = chat.cleared | chat.messages
        chat.messages = {}

    def quit_group(
        self, user: User, chat: Chat, removed_by: User | None = None, *, quietly: bool = False
    ) -> None:
        """Take someone out of a group.

        A large group may do so `quietly`, with no service message. The bot is told in any case only
        if it is an admin.
        """
        del chat.members[user.id]
        by = removed_by or user
        status = "kicked" if removed_by else "left"
        if self.bot.id in chat.admins:
            self._announce_status(chat, by, _status("member", user), _status(status, user))
        if not quietly:
            self._service_message(chat, by, left_chat_member=user.to_json())

    def switch_topics_off(self, chat: Chat) -> None:
        """Move every topic's messages to the main chat, without telling the bot."""
        chat.topics = None
        for message in chat.messages.values():
            message.topic = None

    def set_topic(self, chat: Chat, by: User, topic: int, state: str) -> None:
        assert chat.topics is not None
        was_closed = chat.topics.get(topic) == "closed"
        chat.topics[topic] = state
        where = {"message_thread_id": topic, "is_topic_message": True}
        if state == "closed":
            self._service_message(chat, by, forum_topic_closed={}, **where)
        elif state == "open" and was_closed:
            self._service_message(chat, by, forum_topic_reopened={}, **where)
        elif state == "deleted":
            chat.messages = {
                id_: kept for id_, kept in chat.messages.items() if kept.topic != topic
            }

    def upgrade(self, old: Chat, by: User, *, announce: tuple[str, ...] = ("old", "new")) -> Chat:
        """Make a supergroup of a group. The two announcements may come in either order."""
        new = Chat(-(10**12) - next(self._ids), "supergroup", old.title, old.members, old.admins)
        self.chats[new.id] = new
        new.bot_status, new.bot_posted_last = old.bot_status, old.bot_posted_last
        old.migrated_to = new.id
        for side in announce:
            if side == "old":
                self._service_message(old, by, migrate_to_chat_id=new.id)
            else:
                self._service_message(new, by, migrate_from_chat_id=old.id)
        return new

    def _service_message(self, chat: Chat, by: User, **content: object) -> None:
        chat.last_message_id += 1
        message = Message(chat, by, self.clock.now(), "", id=chat.last_message_id)
        self.updates.push("message", message.to_json() | content, chat.id)

    def _announce_status(self, chat: Chat, by: User, old: Json, new: Json) -> None:
        change = {"chat": chat.to_json(), "from": by.to_json(), "date": int(self.clock.now())}
        members = {"old_chat_member": old, "new_chat_member": new}
        kind = "my_chat_member" if new["user"]["id"] == BOT.id else "chat_member"
        self.updates.push(kind, change | members, chat.id)


def _reaches_bot(chat: Chat, text: str, bot: User) -> bool:
    """Return whether the bot is sent this message. In a group it is in privacy mode."""
    if chat.type == "private":
        return True
    command = re.match(r"/\w+(?:@(\w+))?", text)
    if not command or chat.bot_status != "member":
        return False
    return chat.bot_posted_last or (command[1] or "").lower() == bot.username


def _status(status: str, user: User = BOT) -> Json:
    return {"user": user.to_json(), "status": status} | (
        {"until_date": 0} if status == "kicked" else {}
    )


def _rights(chat: Chat) -> Json:
    if chat.bot_may_write and chat.bot_may_send_photos:
        return _status("member")
    return {
        **_status("restricted"),
        **dict.fromkeys(_RIGHTS.split(), chat.bot_may_write),
        "is_member": True,
        "until_date": 0,
        "can_send_messages": chat.bot_may_write,
        "can_send_photos": chat.bot_may_send_photos,
    }
