"""Users, chats and messages, and how the Bot API writes them."""

import asyncio
from dataclasses import dataclass, field, replace
from math import inf

from bot.sandbox.errors import bad_request, forbidden, too_many_requests
from bot.sandbox.markup import Json, Keyboard


@dataclass
class User:
    id: int
    name: str
    language: str | None = "en"
    username: str | None = None
    is_bot: bool = False

    def to_json(self) -> Json:
        optional = {"language_code": self.language, "username": self.username}
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name} | _without_empty(
            optional
        )


@dataclass(frozen=True)
class File:
    id: str
    name: str
    content: bytes
    # A photo has a width and a height, and a document has none.
    size: tuple[int, int] | None


@dataclass(eq=False)
class Message:
    chat: "Chat" = field(repr=False)
    sender: User
    date: float
    text: str
    entities: list[Json] = field(default_factory=list)
    keyboard: Keyboard = field(default_factory=list)
    file: File | None = field(default=None, repr=False)
    topic: int | None = None
    # Outside a forum, a thread is the id of the message at the root of a chain of replies.
    thread: int | None = None
    silent: bool = False
    # These people were notified by the message's mentions when it was sent.
    notified: list[int] = field(default_factory=list)
    id: int = 0
    # The message is a post: a person has sent it through this bot.
    via_bot: User | None = None

    quotes: "Message | None" = field(default=None, repr=False)

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.keyboard for button in row]

    def to_json(self) -> Json:
        body: Json = {
            "message_id": self.id,
            "from": self.sender.to_json(),
            "chat": self.chat.to_json(),
            "date": int(self.date),
            "message_thread_id": self.topic or self.thread,
            "is_topic_message": bool(self.topic),
            "reply_markup": {"inline_keyboard": self.keyboard} if self.keyboard else None,
            "reply_to_message": self._replied_to(),
            "via_bot": self.via_bot.to_json() if self.via_bot else None,
        }
        if self.file is None:
            return _without_empty(body | {"text": self.text, "entities": self.entities})
        file: Json = {"file_id": self.file.id, "file_unique_id": self.file.id}
        if self.file.size:
            body["photo"] = [file | {"width": self.file.size[0], "height": self.file.size[1]}]
        else:
            body["document"] = file | {"file_name": self.file.name}
        return _without_empty(body | {"caption": self.text, "caption_entities": self.entities})

    def _replied_to(self) -> Json | None:
        if self.quotes:
            return replace(self.quotes, quotes=None, topic=None).to_json()
        # In a topic, a message that quotes nothing comes as a reply to the topic's first.
        if self.topic and self.chat.type != "private":
            founder = next(iter(self.chat.members.values()), self.sender)
            return Message(self.chat, founder, self.date, "", id=self.topic).to_json()
        return None


@dataclass(eq=False)
class Chat:
    id: int
    # Besides Telegram's types there is "pair", for two people's own chat, which no bot is in.
    type: str
    title: str
    members: dict[int, User] = field(default_factory=dict, repr=False)
    admins: set[int] = field(default_factory=set)
    # Anonymous admins are left out of lists.
    hidden_admins: set[int] = field(default_factory=set)
    # If members are hidden, only an admin is sure to be told of them.
    hides_members: bool = False
    # Each topic of a forum or a private chat is "open", "closed" or "deleted".
    topics: dict[int, str] | None = None
    # With topics switched off, a send to one of them is either refused or lands in the main chat.
    refuses_topics: bool = False
    # The bot is a "member", a "stranger", or one of the keys of _SHUT_OUT.
    bot_status: str = "stranger"
    bot_may_write: bool = True
    bot_may_send_photos: bool = True
    bot_may_send_files: bool = True
    # If this is set, the server refuses everything in the chat with this bare code.
    refusal_code: str = ""
    slow_mode_seconds: float = 0
    slow_mode_refusals: int = 0
    # This applies a group's limit of twenty calls a minute even to a private chat.
    twenty_a_minute: bool = False
    bot_sent_at: float = -inf
    bot_posted_last: bool = False
    migrated_to: int | None = None
    messages: dict[int, Message] = field(default_factory=dict, repr=False)
    # A person has cleared these from their own history. The bot is not told, and its edits still
    # succeed.
    cleared: dict[int, Message] = field(default_factory=dict, repr=False)
    deleted_but_cached: set[int] = field(default_factory=set)
    last_message_id: int = 0

    def to_json(self) -> Json:
        name = "first_name" if self.type == "private" else "title"
        forum = self.topics is not None and self.type != "private"
        return _without_empty(
            {"id": self.id, "type": self.type, name: self.title, "is_forum": forum}
        )

    def append(self, message: Message) -> Message:
        # Only a supergroup has ids of its own. Elsewhere they are shared with other chats.
        gap = 1 if self.type == "supergroup" else 1 + len(message.text) % 5
        self.last_message_id += gap
        message.id = self.last_message_id
        self.messages[message.id] = message
        return message

    def side_of(self, user: User) -> int:
        """Return whose copy of the chat a person sees. Each of a pair may have their own ids."""
        return user.id if self.type == "pair" else 0

    def holder_of(self, message_id: int) -> dict[int, Message]:
        return self.cleared if message_id in self.cleared else self.messages

    def require_bot(self) -> None:
        if self.bot_status == "stranger":
            raise bad_request("chat not found")
        if self.bot_status != "member":
            raise forbidden(_SHUT_OUT[self.bot_status].format(kind=self.type))
        if self.refusal_code:
            raise bad_request(self.refusal_code)

    def require_right_to_send(self, topic: int | None, file: File | None, now: float) -> None:
        if self.migrated_to:
            description = "group chat was upgraded to a supergroup chat"
            raise bad_request(description, migrate_to_chat_id=self.migrated_to)
        self.require_bot()
        if file and not file.size and not (self.bot_may_write and self.bot_may_send_files):
            raise bad_request("not enough rights to send documents to the chat")
        if file and file.size and not (self.bot_may_write and self.bot_may_send_photos):
            raise bad_request("not enough rights to send photos to the chat")
        if not self.bot_may_write:
            raise bad_request("not enough rights to send text messages to the chat")
        state = None if topic is None else (self.topics or {}).get(topic)
        if topic is not None and state != "open":
            raise bad_request(f"TOPIC_{state.upper()}" if state else "message thread not found")
        if now < self.bot_sent_at + self.slow_mode_seconds:
            self.slow_mode_refusals += 1
            raise too_many_requests(self.bot_sent_at + self.slow_mode_seconds - now)


_SHUT_OUT = {
    "never started": "bot can't initiate conversation with a user",
    "blocked": "bot was blocked by the user",
    "deactivated": "user is deactivated",
    "kicked": "bot was kicked from the {kind} chat",
    "left": "bot is not a member of the {kind} chat",
    "deleted": "the group chat was deleted",
}


@dataclass
class Press:
    """A tap on a button, and what the bot made of it."""

    id: str
    at: float
    update_id: int = 0
    answered: asyncio.Event = field(default_factory=asyncio.Event)
    answered_at: float | None = None
    toast: str = ""
    alert: bool = False
    url: str | None = None


def _without_empty(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}
