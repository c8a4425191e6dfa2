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
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name} | _present(optional)


@dataclass(frozen=True)
class File:
    id: str
    name: str
    content: bytes
    size: tuple[int, int] | None  # of a photo; a document has none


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
    thread: int | None = None  # outside a forum, the message at the root of its replies
    silent: bool = False
    notified: list[int] = field(default_factory=list)  # by its mentions, when it was sent
    id: int = 0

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
            "reply_markup": self.keyboard and {"inline_keyboard": self.keyboard},
            "reply_to_message": self._replied_to(),
        }
        if self.file is None:
            return _present(body | {"text": self.text, "entities": self.entities})
        file: Json = {"file_id": self.file.id, "file_unique_id": self.file.id}
        if self.file.size:
            body["photo"] = [file | {"width": self.file.size[0], "height": self.file.size[1]}]
        else:
            body["document"] = file | {"file_name": self.file.name}
        return _present(body | {"caption": self.text, "caption_entities": self.entities})

    def _replied_to(self) -> Json | None:
        if self.quotes:
            return replace(self.quotes, quotes=None, topic=None).to_json()
        if self.topic and self.chat.type != "private":  # as if to the topic's first message
            founder = next(iter(self.chat.members.values()), self.sender)
            return Message(self.chat, founder, self.date, "", id=self.topic).to_json()
        return None


@dataclass(eq=False)
class Chat:
    id: int
    type: str
    title: str
    members: dict[int, User] = field(default_factory=dict, repr=False)
    admins: set[int] = field(default_factory=set)
    hidden_admins: set[int] = field(default_factory=set)  # anonymous, so left out of lists
    hides_members: bool = False  # only an admin is sure to be told of them
    # Each topic of a forum or a private chat is "open", "closed" or "deleted".
    topics: dict[int, str] | None = None
    # With topics switched off, a send to one of them is either refused or lands in the main chat.
    refuses_topics: bool = False
    # The bot's standing: "member", or a key of _SHUT_OUT.
    bot_status: str = "stranger"
    bot_may_write: bool = True
    bot_may_send_photos: bool = True
    bot_may_send_files: bool = True
    # A code that the server has no words for, with which it refuses everything in this chat.
    refusal_code: str = ""
    slow_mode_seconds: float = 0
    slow_mode_refusals: int = 0
    twenty_a_minute: bool = False  # in private too
    bot_sent_at: float = -inf
    bot_posted_last: bool = False
    migrated_to: int | None = None
    messages: dict[int, Message] = field(default_factory=dict, repr=False)
    # Gone from a person's own history. The bot is not told, and its edits still succeed.
    cleared: dict[int, Message] = field(default_factory=dict, repr=False)
    deleted_but_cached: set[int] = field(default_factory=set)
    last_message_id: int = 0

    def to_json(self) -> Json:
        name = "first_name" if self.type == "private" else "title"
        forum = self.topics is not None and self.type != "private"
        return _present({"id": self.id, "type": self.type, name: self.title, "is_forum": forum})

    def append(self, message: Message) -> Message:
        # Only a supergroup has ids of its own. Elsewhere they are shared with other chats.
        gap = 1 if self.type == "supergroup" else 1 + len(message.text) % 5
        self.last_message_id = message.id = self.last_message_id + gap
        self.messages[message.id] = message
        return message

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
        if topic is not None and (state := (self.topics or {}).get(topic)) != "open":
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


def _present(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}
