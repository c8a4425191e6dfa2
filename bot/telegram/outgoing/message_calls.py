"""Sending and editing screens, with their pictures where that is possible."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

import msgspec
from cachetools import LRUCache, TLRUCache
from telegram import InputFile, InputMediaPhoto
from telegram.error import TelegramError

from bot.clock import Clock
from bot.telegram.api.client import Client, Json
from bot.telegram.api.errors import ErrorKind, kind_of, may_have_landed, seconds_to_wait
from bot.telegram.screens import pictures
from bot.telegram.screens.pictures import Picture
from bot.telegram.screens.screen import Keyboard, Screen

logger = logging.getLogger(__name__)

REMEMBERED_PICTURES = 4096
REMEMBERED_CHATS = 10_000
TEXT_SECONDS_WHEN_FORBIDDEN = 600
TEXT_SECONDS_AFTER_FAILURE = 60
MAX_COPIES = 2

# A picture's bytes, or the `file_id` under which Telegram already has it.
Photo = bytes | str


class TryAgain(Exception):
    """This way did not work, and the same job will now be done another way."""


class SendsHeld(Exception):
    """Nothing can be sent to this group for a while, as in slow mode. Edits may still work."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class ProbablySent(Exception):
    """It has gone unanswered twice while Telegram was there. A third copy would only be litter."""


class Address(NamedTuple):
    chat_id: int
    topic: int = 0
    thread: int = 0


class MessageCalls:
    def __init__(self, client: Client, clock: Clock) -> None:
        self._client = client
        self._file_ids: LRUCache[Picture, str] = LRUCache(REMEMBERED_PICTURES)
        self._text_only: TLRUCache[int, float] = TLRUCache(
            REMEMBERED_CHATS, lambda _, seconds, now: now + seconds, clock.steady
        )
        self._unanswered: LRUCache[Hashable, int] = LRUCache(REMEMBERED_CHATS)
        self._lost_topics: LRUCache[Address, bool] = LRUCache(REMEMBERED_CHATS)
        # One at a time, off the event loop: fonts are shared, and hands must not wait.
        self._drawing = asyncio.Lock()

    def as_allowed(self, chat_id: int, screen: Screen) -> Screen:
        refused = screen.picture and chat_id in self._text_only
        return screen._replace(picture=None) if refused else screen

    async def send(self, to: Address, screen: Screen, key: Hashable, *, silent: bool) -> int:
        """`key` is the same for every attempt at one message."""
        if (unanswered := self._unanswered.get(key, 0)) >= MAX_COPIES:
            del self._unanswered[key]
            raise ProbablySent
        if unanswered:
            await self._client.call("getMe")  # the one repeat is not to be spent on a dead line
        place = Address(to.chat_id) if to in self._lost_topics else to

        async def call(photo: Photo | None) -> Json:
            try:
                return await self._send(place, screen, photo, silent=silent)
            except TelegramError as error:
                if may_have_landed(error):
                    self._unanswered[key] = unanswered + 1
                if to.chat_id < 0 and kind_of(error) is ErrorKind.FLOOD:
                    raise SendsHeld(seconds_to_wait(error, 1)) from None
                if to.chat_id > 0 and place.topic and kind_of(error) is ErrorKind.TOPIC_SHUT:
                    self._lost_topics[to] = True  # the rest of their chat is still there
                    raise TryAgain from None
                raise

        message = await self._with_picture(to.chat_id, screen.picture, call)
        self._unanswered.pop(key, None)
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
            elif failure is ErrorKind.REJECTED or failed_upload or (failure is ErrorKind.UNKNOWN):
                self._file_ids.pop(picture, None)
                self._text_only[chat_id] = TEXT_SECONDS_AFTER_FAILURE
            else:
                raise
            logger.info("Chat %d gets text for now: a picture failed (%s)", chat_id, failure)
            raise TryAgain from None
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
            raise TryAgain from None

    async def _send(
        self, to: Address, screen: Screen, photo: Photo | None, *, silent: bool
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
        message: Json = await self._client.call(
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
