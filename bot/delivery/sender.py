"""Sending and editing screens, with their pictures where that is possible."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from cachetools import LRUCache, TLRUCache
from telegram.error import TelegramError

from bot.clock import Clock
from bot.delivery.client import Client, Json, Photo
from bot.delivery.failures import Failure, diagnose
from bot.screens.pictures import Picture
from bot.screens.screen import Screen

logger = logging.getLogger(__name__)

REMEMBERED_PICTURES = 4096
REMEMBERED_CHATS = 10_000
TEXT_SECONDS_WHEN_FORBIDDEN = 600
TEXT_SECONDS_AFTER_FAILURE = 60


class UseText(Exception):
    """The picture did not go through. The same job will now be done without it."""


class Sender:
    def __init__(self, client: Client, clock: Clock) -> None:
        self._client = client
        self._file_ids: LRUCache[Picture, str] = LRUCache(REMEMBERED_PICTURES)
        self._text_only: TLRUCache[int, float] = TLRUCache(
            REMEMBERED_CHATS, lambda _, seconds, now: now + seconds, clock.steady
        )
        # One at a time, off the event loop: fonts are shared, and hands must not wait.
        self._easel = asyncio.Lock()

    def as_allowed(self, chat_id: int, screen: Screen) -> Screen:
        refused = screen.picture and chat_id in self._text_only
        return screen._replace(picture=None) if refused else screen

    async def send(self, chat_id: int, topic: int, screen: Screen, *, silent: bool) -> int:
        message = await self._with_picture(
            chat_id,
            screen.picture,
            lambda photo: self._client.send(chat_id, topic, screen, photo, silent=silent),
        )
        return int(message["message_id"])

    async def edit(
        self, chat_id: int, message_id: int, screen: Screen, shown: Picture | None = None
    ) -> None:
        try:
            await self._with_picture(
                chat_id,
                None if screen.picture == shown else screen.picture,
                lambda photo: self._client.edit(chat_id, message_id, screen, photo),
            )
        except TelegramError as error:
            if diagnose(error) is not Failure.ALREADY_SO:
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
            failure = diagnose(error)
            failed_upload = failure is Failure.NETWORK and isinstance(photo, bytes)
            if failure is Failure.NO_PHOTOS:
                self._text_only[chat_id] = TEXT_SECONDS_WHEN_FORBIDDEN
            elif failure is Failure.REJECTED or failed_upload:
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
            async with self._easel:
                return await asyncio.to_thread(picture.draw)
        except Exception:
            logger.exception("Chat %d gets text for now: drawing failed", chat_id)
            self._text_only[chat_id] = TEXT_SECONDS_WHEN_FORBIDDEN
            raise UseText from None
