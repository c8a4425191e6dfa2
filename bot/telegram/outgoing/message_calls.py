"""Sending and editing screens, with their pictures where that is possible."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

import msgspec
from cachetools import LRUCache, TLRUCache
from telegram import InputFile, InputMediaPhoto
from telegram.error import TelegramError

from bot.clock import Clock
from bot.telegram.api.client import Client, Json
from bot.telegram.api.errors import ErrorKind, kind_of
from bot.telegram.screens import pictures
from bot.telegram.screens.pictures import Picture
from bot.telegram.screens.screen import Keyboard, Screen

logger = logging.getLogger(__name__)

REMEMBERED_PICTURES = 4096
REMEMBERED_CHATS = 10_000
TEXT_SECONDS_WHEN_FORBIDDEN = 600
TEXT_SECONDS_AFTER_FAILURE = 60

# A picture's bytes, or the `file_id` under which Telegram already has it.
Photo = bytes | str


class UseText(Exception):
    """The picture did not go through. The same job will now be done without it."""


class MessageCalls:
    def __init__(self, client: Client, clock: Clock) -> None:
        self._client = client
        self._file_ids: LRUCache[Picture, str] = LRUCache(REMEMBERED_PICTURES)
        self._text_only: TLRUCache[int, float] = TLRUCache(
            REMEMBERED_CHATS, lambda _, seconds, now: now + seconds, clock.steady
        )
        # One at a time, off the event loop: fonts are shared, and hands must not wait.
        self._drawing = asyncio.Lock()

    def as_allowed(self, chat_id: int, screen: Screen) -> Screen:
        refused = screen.picture and chat_id in self._text_only
        return screen._replace(picture=None) if refused else screen

    async def send(self, chat_id: int, topic: int, screen: Screen, *, silent: bool) -> int:
        message = await self._with_picture(
            chat_id,
            screen.picture,
            lambda photo: self._send(chat_id, topic, screen, photo, silent=silent),
        )
        return int(message["message_id"])

    async def edit(
        self, chat_id: int, message_id: int, screen: Screen, shown: Picture | None = None
    ) -> None:
        try:
            await self._with_picture(
                chat_id,
                None if screen.picture == shown else screen.picture,
                lambda photo: self._edit(chat_id, message_id, screen, photo),
            )
        except TelegramError as error:
            if kind_of(error) is not ErrorKind.ALREADY_SO:
                raise

    async def delete(self, chat_id: int, message_id: int) -> None:
        await self._client.call("deleteMessage", chat_id=chat_id, message_id=message_id)

    async def _with_picture(
        self, chat_id: int, picture: Picture | None, call: Callable[[Photo | None], Awaitable[Json]]
    ) -> Json:
        if picture is None:
            return await call(None)
        photo = self._file_ids.get(picture) or await self._draw(chat_id, picture)
        try:
            message = await call(photo)
        except TelegramError as error:
            failure = kind_of(error)
            failed_upload = failure is ErrorKind.NETWORK and isinstance(photo, bytes)
            if failure is ErrorKind.NO_PHOTOS:
                self._text_only[chat_id] = TEXT_SECONDS_WHEN_FORBIDDEN
            elif failure is ErrorKind.REJECTED or failed_upload:
                self._file_ids.pop(picture, None)
                self._text_only[chat_id] = TEXT_SECONDS_AFTER_FAILURE
            else:
                raise
            logger.info("Chat %d gets text for now: a picture failed (%s)", chat_id, failure)
            raise UseText from None
        if sizes := message.get("photo"):
            self._file_ids[picture] = sizes[-1]["file_id"]
        return message

    async def _draw(self, chat_id: int, picture: Picture) -> bytes:
        try:
            async with self._drawing:
                return await asyncio.to_thread(pictures.draw, picture)
        except Exception:
            logger.exception("Chat %d gets text for now: drawing failed", chat_id)
            self._text_only[chat_id] = TEXT_SECONDS_WHEN_FORBIDDEN
            raise UseText from None

    async def _send(
        self, chat_id: int, topic: int, screen: Screen, photo: Photo | None, *, silent: bool
    ) -> Json:
        content: dict[str, object]
        if photo:
            method, content = "sendPhoto", {"photo": _upload(photo), "caption": str(screen.text)}
        elif screen.attachment:
            document = InputFile(screen.attachment.content, screen.attachment.name)
            method, content = "sendDocument", {"document": document, "caption": str(screen.text)}
        else:
            method, content = "sendMessage", {"text": str(screen.text)}
        message: Json = await self._client.call(
            method,
            chat_id=chat_id,
            message_thread_id=topic or None,
            disable_notification=silent or None,
            parse_mode="HTML",
            reply_markup=_markup(screen.keyboard),
            **content,
        )
        return message

    async def _edit(
        self, chat_id: int, message_id: int, screen: Screen, photo: Photo | None
    ) -> Json:
        """With no `photo`, a screen that has a picture keeps the one already there."""
        content: dict[str, object] = {"parse_mode": "HTML"}
        if photo:
            media = InputMediaPhoto(photo, str(screen.text), "HTML", filename="table.jpg")
            method, content = "editMessageMedia", {"media": media}
        elif screen.picture:
            method, content["caption"] = "editMessageCaption", str(screen.text)
        else:
            method, content["text"] = "editMessageText", str(screen.text)
        markup = _markup(screen.keyboard)
        message: Json = await self._client.call(
            method, chat_id=chat_id, message_id=message_id, reply_markup=markup, **content
        )
        return message


def _upload(photo: Photo) -> InputFile | str:
    return photo if isinstance(photo, str) else InputFile(photo, "table.jpg")


class _WireButton(msgspec.Struct, omit_defaults=True):
    text: str
    callback_data: str | None = None
    url: str | None = None
    style: str | None = None


def _markup(keyboard: Keyboard) -> str:
    return _json(
        {"inline_keyboard": [[_WireButton(*button) for button in row] for row in keyboard]}
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
