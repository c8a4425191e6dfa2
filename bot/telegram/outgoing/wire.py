"""A screen as the one call that sends it, or that edits a message into it."""

from typing import NamedTuple

import msgspec
from telegram import InputFile, InputMediaPhoto

from bot.telegram.api.client import Client, Json
from bot.telegram.screens.posts import NO_PREVIEW
from bot.telegram.screens.screen import Keyboard, Screen

# A photo is a picture's bytes, or the `file_id` under which Telegram already has it.
Photo = bytes | str


class Address(NamedTuple):
    chat_id: int
    topic: int = 0
    thread: int = 0


async def send(
    client: Client, to: Address, screen: Screen, photo: Photo | None, *, silent: bool
) -> Json:
    content: dict[str, object]
    if photo:
        method, content = "sendPhoto", {"photo": _upload(photo), "caption": str(screen.text)}
    elif screen.attachment:
        document = InputFile(screen.attachment.content, screen.attachment.name)
        method, content = "sendDocument", {"document": document, "caption": str(screen.text)}
    else:
        method, content = "sendMessage", {"text": str(screen.text)}
    reply = {"message_id": to.thread, "allow_sending_without_reply": True}
    message: Json = await client.call(
        method,
        chat_id=to.chat_id,
        message_thread_id=to.topic or None,
        reply_parameters=reply if to.thread else None,
        disable_notification=silent or None,
        parse_mode="HTML",
        reply_markup=_markup(screen.keyboard),
        **content,
    )
    return message


async def edit(
    client: Client, chat_id: int, message_id: int, screen: Screen, photo: Photo | None
) -> Json:
    """Edit a message. With no `photo`, a screen that has a picture keeps the one already there."""
    content: dict[str, object] = {"parse_mode": "HTML"}
    if photo:
        media = InputMediaPhoto(photo, str(screen.text), "HTML", filename="table.jpg")
        method, content = "editMessageMedia", {"media": media}
    elif screen.picture:
        method = "editMessageCaption"
        content["caption"] = str(screen.text)
    else:
        method = "editMessageText"
        content["text"] = str(screen.text)
    markup = _markup(screen.keyboard)
    message: Json = await client.call(
        method, chat_id=chat_id, message_id=message_id, reply_markup=markup, **content
    )
    return message


async def edit_post(client: Client, address: str, screen: Screen) -> None:
    await client.call(
        "editMessageText",
        inline_message_id=address,
        text=str(screen.text),
        parse_mode="HTML",
        link_preview_options=NO_PREVIEW,
        reply_markup=_markup(screen.keyboard),
    )


def _upload(photo: Photo) -> InputFile | str:
    return photo if isinstance(photo, str) else InputFile(photo, "table.jpg")


def _markup(keyboard: Keyboard) -> str:
    return msgspec.json.encode({"inline_keyboard": keyboard}).decode()
