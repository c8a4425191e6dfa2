"""Users, chats and messages, and how the Bot API writes them."""

import asyncio
from dataclasses import dataclass, field

from bot.sandbox.errors import bad_request, forbidden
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
    silent: bool = False
    id: int = 0

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.keyboard for button in row]

    def to_json(self) -> Json:
        body: Json = {
            "message_id": self.id,
            "from": self.sender.to_json(),
            "chat": self.chat.to_json(),
            "date": int(self.date),
            "message_thread_id": self.topic,
            "is_topic_message": bool(self.topic),
            "reply_markup": self.keyboard and {"inline_keyboard": self.keyboard},
        }
        if self.file is None:
            return _present(body | {"text": self.text, "entities": self.entities})
        file: Json = {"file_id": self.file.id, "file_unique_id": self.file.id}
        if self.file.size:
            body["photo"] = [file | {"width": self.file.size[0], "height": self.file.size[1]}]
        else:
            body["document"] = file | {"file_name": self.file.name}
        return _present(body | {"caption": self.text, "caption_entities": self.entities})


@dataclass(eq=False)
class Chat:
    id: int
    type: str
    title: str
    members: dict[int, User] = field(default_factory=dict, repr=False)
    admins: set[int] = field(default_factory=set)
    # Each topic of a forum is "open", "closed" or "deleted".
    topics: dict[int, str] | None = None
    # The bot's standing: "member", or a key of _SHUT_OUT.
    bot_status: str = "stranger"
    bot_may_write: bool = True
    bot_may_send_photos: bool = True
    bot_posted_last: bool = False
    migrated_to: int | None = None
    messages: dict[int, Message] = field(default_factory=dict, repr=False)
    last_message_id: int = 0

    def to_json(self) -> Json:
        name = "first_name" if self.type == "private" else "title"
        forum = self.topics is not None
        return _present({"id": self.id, "type": self.type, name: self.title, "is_forum": forum})

    def append(self, message: Message) -> Message:
        self.last_message_id = message.id = self.last_message_id + 1
        self.messages[message.id] = message
        return message

    def require_bot(self) -> None:
        if self.bot_status == "stranger":
            raise bad_request("chat not found")
        if self.bot_status != "member":
            raise forbidden(_SHUT_OUT[self.bot_status].format(kind=self.type))

    def require_right_to_send(self, topic: int | None, *, photo: bool) -> None:
        if self.migrated_to:
            description = "group chat was upgraded to a supergroup chat"
            raise bad_request(description, migrate_to_chat_id=self.migrated_to)
        self.require_bot()
        if photo and not (self.bot_may_write and self.bot_may_send_photos):
            raise bad_request("not enough rights to send photos to the chat")
        if not self.bot_may_write:
            raise bad_request("not enough rights to send text messages to the chat")
        if topic is not None and (state := (self.topics or {}).get(topic)) != "open":
            raise bad_request(f"TOPIC_{state.upper()}" if state else "message thread not found")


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
