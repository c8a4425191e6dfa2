"""The Bot API methods that the stand-in knows. Any other method or parameter is an error."""

import inspect
import io
import json
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any

from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.limits import Limits
from bot.sandbox.markup import (
    START_PAYLOAD,
    Json,
    Keyboard,
    notified_by,
    read_keyboard,
    read_menu_button,
    read_text,
    width,
)
from bot.sandbox.model import Chat, File, Message
from bot.sandbox.world import World

ANSWER_WITHIN_SECONDS = 15
DELETE_WITHIN_SECONDS = 48 * 3600
MAX_TOAST = 200
MAX_DESCRIPTION, MAX_SHORT_DESCRIPTION = 512, 120

_TEXT_PARAMETERS = {
    *("text", "caption", "parse_mode", "photo", "document"),
    *("url", "secret_token", "callback_query_id", "language_code"),
    *("description", "short_description", "inline_query_id", "inline_message_id"),
}
_ADMIN_RIGHTS = """
    can_be_edited is_anonymous can_manage_chat can_delete_messages can_manage_video_chats
    can_restrict_members can_promote_members can_change_info can_invite_users can_post_stories
    can_edit_stories can_delete_stories
"""


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes


def decode_parameters(form: Json) -> Json:
    """A form holds only strings; whatever is not text is JSON inside them."""
    try:
        decoded = {
            name: json.loads(value)
            if isinstance(value, str) and name not in _TEXT_PARAMETERS
            else value
            for name, value in form.items()
        }
    except ValueError:
        raise bad_request("can't parse JSON object") from None
    for holder, key in ((decoded.get("media", {}), "media"), (decoded, "photo")):
        if (name := str(holder.get(key))).startswith("attach://"):
            holder[key] = decoded.pop(name.removeprefix("attach://"), "")
    return decoded


def _keyboard_for(chat: Chat, markup: Json | None) -> Keyboard:
    return read_keyboard(markup, in_private=chat.type == "private")


def _size_of(photo: bytes) -> tuple[int, int]:
    # The demo must start where Pillow will not load, and the bot sends no photos there.
    from PIL import Image

    try:
        return Image.open(io.BytesIO(photo)).size
    except OSError:
        raise bad_request("IMAGE_PROCESS_FAILED") from None


class Methods:
    def __init__(self, world: World, calls_per_second: int) -> None:
        self._world = world
        self._limits = Limits(calls_per_second)
        self._by_name: dict[str, tuple[Callable[..., Awaitable[Any]], inspect.Signature]] = {
            name.replace("_", ""): (method, inspect.signature(method))
            for name, method in inspect.getmembers(self, inspect.iscoroutinefunction)
            if name != "call"
        }

    async def call(self, name: str, parameters: Json) -> Any:
        if name.lower() not in self._by_name:
            raise ApiError(404, "Not Found")
        method, signature = self._by_name[name.lower()]
        try:
            signature.bind(**parameters)
        except TypeError as error:
            raise bad_request(str(error)) from None
        return await method(**parameters)

    async def get_me(self) -> Json:
        return self._world.bot.to_json() | {
            "can_join_groups": self._world.may_join_groups,
            "can_read_all_group_messages": False,
            "has_main_web_app": bool(self._world.main_web_app),
            "supports_inline_queries": self._world.inline.is_on,
        }

    async def get_updates(
        self,
        offset: int = 0,
        limit: int = 100,
        timeout: float = 0,
        allowed_updates: list[str] | None = None,
    ) -> list[Json]:
        if allowed_updates is not None:
            self._world.updates.allowed = allowed_updates
        return await self._world.updates.poll(offset, min(limit, 100), timeout)

    async def set_webhook(
        self, url: str, secret_token: str | None = None, allowed_updates: list[str] | None = None
    ) -> bool:
        if secret_token is not None and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret_token):
            raise bad_request("secret token contains unallowed characters")
        if allowed_updates is not None:
            self._world.updates.allowed = allowed_updates
        await self._world.updates.set_webhook(url, secret_token)
        return True

    async def get_webhook_info(self) -> Json:
        return self._world.updates.webhook_info()

    async def delete_webhook(self) -> bool:
        return await self.set_webhook("")

    async def set_my_commands(
        self, commands: list[Json], scope: Json | None = None, language_code: str = ""
    ) -> bool:
        for command in commands:
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
                raise bad_request("BOT_COMMAND_INVALID")
            if not 0 < len(command["description"]) <= 256:
                raise bad_request("BOT_COMMAND_DESCRIPTION_INVALID")
        self._world.menus[scope["type"] if scope else "default", language_code] = commands
        return True

    async def get_chat_menu_button(self) -> Json:
        return self._world.menu_button

    async def set_chat_menu_button(self, menu_button: Json) -> bool:
        self._world.menu_button = read_menu_button(menu_button)
        return True

    async def get_my_description(self, language_code: str = "") -> Json:
        return {"description": self._world.descriptions.get(("long", language_code), "")}

    async def get_my_short_description(self, language_code: str = "") -> Json:
        return {"short_description": self._world.descriptions.get(("short", language_code), "")}

    async def set_my_description(self, description: str = "", language_code: str = "") -> bool:
        if width(description) > MAX_DESCRIPTION:
            raise bad_request("BOT_DESC_INVALID")
        self._world.descriptions["long", language_code] = description
        return True

    async def set_my_short_description(
        self, short_description: str = "", language_code: str = ""
    ) -> bool:
        if width(short_description) > MAX_SHORT_DESCRIPTION:
            raise bad_request("BOT_SHARETEXT_INVALID")
        self._world.descriptions["short", language_code] = short_description
        return True

    async def get_chat_administrators(self, chat_id: int) -> list[Json]:
        chat = self._chat(chat_id)
        chat.require_bot()
        rights = dict.fromkeys(_ADMIN_RIGHTS.split(), False)
        admins = (
            user for user in chat.members.values() if user.id in chat.admins - chat.hidden_admins
        )
        return [{"status": "administrator", "user": user.to_json()} | rights for user in admins]

    async def get_chat_member(self, chat_id: int, user_id: int) -> Json:
        chat = self._chat(chat_id)
        chat.require_bot()
        if chat.hides_members or user_id not in self._world.chats:
            raise bad_request("member not found")
        user = self._world.chats[user_id].members[user_id]
        return {"status": "member" if user_id in chat.members else "left", "user": user.to_json()}

    async def answer_callback_query(
        self,
        callback_query_id: str,
        text: str = "",
        show_alert: bool = False,
        url: str | None = None,
    ) -> bool:
        now, press = self._world.clock.now(), self._world.open_presses.get(callback_query_id)
        if press is None or now - press.at > ANSWER_WITHIN_SECONDS:
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        if width(text) > MAX_TOAST:
            raise bad_request("MESSAGE_TOO_LONG")
        link = rf"(https://)?t\.me/{self._world.bot.username}\?start={START_PAYLOAD.pattern}"
        if url is not None and not re.fullmatch(link, url):
            raise bad_request("URL_INVALID")
        url = None if text else url  # apps open it only if there is no text to show
        del self._world.open_presses[press.id]
        press.toast, press.alert, press.url, press.answered_at = text, show_alert, url, now
        press.answered.set()
        return True

    async def answer_inline_query(
        self,
        inline_query_id: str,
        results: list[Json],
        cache_time: int = 300,
        is_personal: bool = False,
        button: Json | None = None,
    ) -> bool:
        self._world.inline.answer(inline_query_id, results, button, cache_time, is_personal)
        return True

    async def send_message(self, chat_id: int, text: str, **options: Any) -> Json:
        return self._send(chat_id, text, None, **options)

    async def send_photo(
        self, chat_id: int, photo: str | Upload, caption: str = "", **options: Any
    ) -> Json:
        return self._send(chat_id, caption, self._file(photo, photo=True), **options)

    async def send_document(
        self, chat_id: int, document: str | Upload, caption: str = "", **options: Any
    ) -> Json:
        return self._send(chat_id, caption, self._file(document, photo=False), **options)

    async def edit_message_text(
        self,
        text: str,
        chat_id: int = 0,
        message_id: int = 0,
        inline_message_id: str = "",
        parse_mode: str | None = None,
        link_preview_options: Json | None = None,
        reply_markup: Json | None = None,
    ) -> Json | bool:
        if inline_message_id:
            post = self._post(inline_message_id)
            read_keyboard(reply_markup, in_private=False)
            self._edit(post, text, parse_mode, reply_markup, None)
            return True
        message = self._editable(chat_id, message_id)
        if message.file:
            raise bad_request("there is no text in the message to edit")
        return self._edit(message, text, parse_mode, reply_markup, None)

    async def edit_message_caption(
        self,
        chat_id: int,
        message_id: int,
        caption: str = "",
        parse_mode: str | None = None,
        reply_markup: Json | None = None,
    ) -> Json:
        message = self._editable(chat_id, message_id)
        if not message.file:
            raise bad_request("there is no caption in the message to edit")
        return self._edit(message, caption, parse_mode, reply_markup, message.file)

    async def edit_message_media(
        self, chat_id: int, message_id: int, media: Json, reply_markup: Json | None = None
    ) -> Json:
        message = self._editable(chat_id, message_id)
        if not message.chat.bot_may_send_photos:
            raise bad_request("not enough rights to send photos to the chat")
        file = self._file(media["media"], photo=media["type"] == "photo")
        caption, parse_mode = media.get("caption", ""), media.get("parse_mode")
        return self._edit(message, caption, parse_mode, reply_markup, file)

    async def edit_message_reply_markup(
        self, chat_id: int, message_id: int, reply_markup: Json | None = None
    ) -> Json:
        old = self._editable(chat_id, message_id)
        return self._change(old, replace(old, keyboard=_keyboard_for(old.chat, reply_markup)))

    async def delete_message(self, chat_id: int, message_id: int) -> bool:
        message = self._existing(chat_id, message_id, "delete")
        too_old = self._world.clock.now() - message.date >= DELETE_WITHIN_SECONDS
        if too_old or (message.sender.id != self._world.bot.id and message.chat.type != "private"):
            raise bad_request("message can't be deleted")
        del message.chat.holder_of(message_id)[message_id]
        self._world.tell_watchers("deleted", message)
        return True

    def _chat(self, chat_id: int) -> Chat:
        if chat_id not in self._world.chats:
            raise bad_request("chat not found")
        return self._world.chats[chat_id]

    def _send(
        self,
        chat_id: int,
        source: str,
        file: File | None,
        parse_mode: str | None = None,
        reply_markup: Json | None = None,
        message_thread_id: int | None = None,
        disable_notification: bool = False,
        reply_parameters: Json | None = None,
        **unknown: Any,
    ) -> Json:
        if unknown:
            raise bad_request(f"unknown parameters: {', '.join(unknown)}")
        chat, now = self._chat(chat_id), self._world.clock.now()
        self._limits.admit(chat_id, now, like_a_group=chat.twenty_a_minute)
        topic = None if chat.topics is None and not chat.refuses_topics else message_thread_id
        chat.require_right_to_send(topic, file, now)
        reply = reply_parameters or {}
        replied_to = chat.messages.get(reply.get("message_id", 0))
        if reply and not replied_to and not reply.get("allow_sending_without_reply"):
            raise bad_request("message to be replied not found")
        text, entities = read_text(source, parse_mode, caption=file is not None)
        message = Message(
            chat, self._world.bot, now, text, entities, _keyboard_for(chat, reply_markup), file
        )
        message.topic, message.silent = topic, disable_notification
        message.notified = notified_by(entities)
        if replied_to and chat.type == "supergroup" and not topic:
            message.thread = replied_to.thread or replied_to.id
        chat.bot_posted_last, chat.bot_sent_at = True, now
        self._world.tell_watchers("sent", chat.append(message))
        return message.to_json()

    def _existing(self, chat_id: int, message_id: int, verb: str) -> Message:
        chat = self._chat(chat_id)
        if verb == "delete":
            self._limits.admit_deletion(self._world.clock.now())
        else:
            self._limits.admit(chat_id, self._world.clock.now(), like_a_group=chat.twenty_a_minute)
        chat.require_bot()
        if message_id in chat.deleted_but_cached:
            raise bad_request("MESSAGE_ID_INVALID")
        if chat.migrated_to or message_id not in chat.holder_of(message_id):
            raise bad_request(f"message to {verb} not found")
        return chat.holder_of(message_id)[message_id]

    def _post(self, address: str) -> Message:
        """Return a post. An edit needs no rights in its chat, but counts against its limits."""
        chat, message_id = self._world.inline.place_of(address)
        self._limits.admit(chat.id, self._world.clock.now(), like_a_group=chat.twenty_a_minute)
        if message_id not in chat.messages:
            raise bad_request("MESSAGE_ID_INVALID")
        return chat.messages[message_id]

    def _editable(self, chat_id: int, message_id: int) -> Message:
        message = self._existing(chat_id, message_id, "edit")
        if message.sender.id != self._world.bot.id:
            raise bad_request("message can't be edited")
        if not message.chat.bot_may_write:
            raise bad_request("have no write access to the chat")
        if message.topic and (message.chat.topics or {})[message.topic] == "closed":
            raise bad_request("TOPIC_CLOSED")
        return message

    def _edit(
        self, old: Message, source: str, mode: str | None, markup: Json | None, file: File | None
    ) -> Json:
        text, entities = read_text(source, mode, caption=file is not None)
        new = replace(
            old, text=text, entities=entities, keyboard=_keyboard_for(old.chat, markup), file=file
        )
        return self._change(old, new)

    def _change(self, old: Message, new: Message) -> Json:
        if vars(new) == vars(old):
            raise bad_request(
                "message is not modified: specified new message content and reply markup are "
                "exactly the same as a current content and reply markup of the message"
            )
        # A new object, so that whoever holds the old one still sees its buttons.
        old.chat.holder_of(old.id)[old.id] = new
        self._world.tell_watchers("edited", new)
        return new.to_json()

    def _file(self, source: str | Upload, *, photo: bool) -> File:
        files = self._world.files
        if isinstance(source, str):
            if source not in files:
                raise bad_request("wrong file identifier/HTTP URL specified")
            return files[source]
        size = _size_of(source.content) if photo else None
        file = File(self._world.new_id(), source.name, source.content, size)
        files[file.id] = file
        return file
