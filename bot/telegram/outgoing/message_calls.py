"""Sending and editing screens, with their pictures where that is possible; and giving up."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from math import inf

from cachetools import LRUCache, TLRUCache
from telegram.error import TelegramError

from bot.actions.chat import groups, reach
from bot.runtime.clock import Clock
from bot.tables.store import Store
from bot.telegram.api.client import Client, Json
from bot.telegram.api.errors import (
    ErrorKind,
    blames_a_link,
    kind_of,
    may_have_landed,
    seconds_to_wait,
)
from bot.telegram.outgoing import wire
from bot.telegram.outgoing.wire import Address, Photo
from bot.telegram.screens import pictures
from bot.telegram.screens.pictures import Picture
from bot.telegram.screens.screen import Screen

logger = logging.getLogger(__name__)

REMEMBERED_PICTURES = 4096
REMEMBERED_CHATS = 10_000
TEXT_SECONDS_WHEN_FORBIDDEN = 600
TEXT_SECONDS_AFTER_FAILURE = 60
SECONDS_WITHOUT_WEB_APP = 600
MAX_COPIES = 2
TRIES_AFTER_UNKNOWN_ERROR = 3
NO_TOPIC = (ErrorKind.TOPIC_SHUT, ErrorKind.TOPIC_GONE)
# After these errors, sending the same again would only fail again.
GIVE_UP = (ErrorKind.SHUT_OUT, *NO_TOPIC, ErrorKind.REJECTED, ErrorKind.NO_PHOTOS)


class TryAgain(Exception):
    """This way did not work, and the same job will now be done another way."""


class SendsHeld(Exception):
    """Nothing can be sent to this group for a while, as in slow mode. Edits may still work."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


class ProbablySent(Exception):
    """A message has gone unanswered twice while Telegram was up. A third copy would be litter."""


class MessageCalls:
    def __init__(self, client: Client, clock: Clock, note_calling: Callable[[int], None]) -> None:
        self.client = client
        self._clock = clock
        self._note_calling = note_calling
        self._web_app_refused_at = -inf
        self._file_ids: LRUCache[Picture, str] = LRUCache(REMEMBERED_PICTURES)
        self._text_only: TLRUCache[int, float] = TLRUCache(
            REMEMBERED_CHATS, lambda _, seconds, now: now + seconds, clock.steady
        )
        self._unanswered: LRUCache[Hashable, list[Screen]] = LRUCache(REMEMBERED_CHATS)
        self._lost_topics: LRUCache[Address, bool] = LRUCache(REMEMBERED_CHATS)
        # Pictures are drawn one at a time, since fonts are shared, and in a thread, since hands
        # must not wait.
        self._drawing = asyncio.Lock()

    @property
    def may_offer_web_app(self) -> bool:
        return self._clock.steady() - self._web_app_refused_at >= SECONDS_WITHOUT_WEB_APP

    def as_allowed(self, chat_id: int, screen: Screen) -> Screen:
        """Return the screen, without its picture if this chat gets only text for now."""
        refused = screen.picture and (chat_id in self._text_only or pictures.why_unavailable())
        return screen._replace(picture=None) if refused else screen

    async def send(self, to: Address, screen: Screen, key: Hashable, *, silent: bool) -> int:
        """Send a screen and return its message's id. `key` is the same for every attempt at it."""
        unanswered = self._unanswered.get(key, [])
        # An attempt that said something else is no copy, or the news would never be sent.
        copies = [
            each
            for each in unanswered
            if (each.text, each.keyboard) == (screen.text, screen.keyboard)
        ]
        if len(copies) >= MAX_COPIES:
            del self._unanswered[key]
            raise ProbablySent
        if unanswered:
            self._note_calling(to.chat_id)
            # This raises on a dead line, on which the one repeat must not be spent.
            await self.client.call("getMe")
        place = Address(to.chat_id) if to in self._lost_topics else to

        async def call(photo: Photo | None) -> Json:
            try:
                return await wire.send(self.client, place, screen, photo, silent=silent)
            except TelegramError as error:
                if may_have_landed(error):
                    self._unanswered[key] = [*copies, screen]
                if to.chat_id < 0 and kind_of(error) is ErrorKind.FLOOD:
                    raise SendsHeld(seconds_to_wait(error, 1)) from None
                if to.chat_id > 0 and place.topic and kind_of(error) in NO_TOPIC:
                    # The rest of the person's chat is still there.
                    self._lost_topics[to] = True
                    raise TryAgain from None
                self._try_without_web_app(screen, error)
                raise

        message = await self._with_picture(to.chat_id, screen.picture, call)
        self._unanswered.pop(key, None)
        return int(message["message_id"])

    async def edit(
        self, chat_id: int, message_id: int, screen: Screen, shown: Picture | None = None
    ) -> None:
        """Edit a message into this screen. `shown` is the picture that it has now, if known."""

        async def call(photo: Photo | None) -> Json:
            try:
                return await wire.edit(self.client, chat_id, message_id, screen, photo)
            except TelegramError as error:
                if kind_of(error) is ErrorKind.ALREADY_SO:
                    return {}
                self._try_without_web_app(screen, error)
                raise

        await self._with_picture(chat_id, None if screen.picture == shown else screen.picture, call)

    async def edit_post(self, chat_id: int, address: str, screen: Screen) -> None:
        self._note_calling(chat_id)
        try:
            await wire.edit_post(self.client, address, screen)
        except TelegramError as error:
            if kind_of(error) is not ErrorKind.ALREADY_SO:
                raise

    async def delete(self, chat_id: int, message_id: int) -> None:
        self._note_calling(chat_id)
        await self.client.call("deleteMessage", chat_id=chat_id, message_id=message_id)

    async def take_buttons_off(self, chat_id: int, message_id: int) -> None:
        self._note_calling(chat_id)
        await self.client.call("editMessageReplyMarkup", chat_id=chat_id, message_id=message_id)

    def _try_without_web_app(self, screen: Screen, error: TelegramError) -> None:
        """Raise TryAgain if the live table's button was refused, and leave it off for a while.

        Every hand has the same address, so one refusal stands for all.
        """
        if blames_a_link(error) and any(key.web_app for row in screen.keyboard for key in row):
            # Telegram's words quote the link, which lets its holder watch the table.
            logger.warning("Telegram refuses BOT_WEB_URL on a button, so hands go without it")
            self._web_app_refused_at = self._clock.steady()
            raise TryAgain from None

    async def _with_picture(
        self, chat_id: int, picture: Picture | None, call: Callable[[Photo | None], Awaitable[Json]]
    ) -> Json:
        """Make the call with the picture. If the picture is what fails, fall back to text."""
        if picture is None:
            self._note_calling(chat_id)
            return await call(None)
        photo = self._file_ids.get(picture) or await self._draw(chat_id, picture)
        self._note_calling(chat_id)
        try:
            message = await call(photo)
        except TelegramError as error:
            kind = kind_of(error)
            failed_upload = kind is ErrorKind.NETWORK and isinstance(photo, bytes)
            if kind is ErrorKind.NO_PHOTOS:
                self._text_only[chat_id] = TEXT_SECONDS_WHEN_FORBIDDEN
            elif kind in (ErrorKind.REJECTED, ErrorKind.UNKNOWN) or failed_upload:
                self._file_ids.pop(picture, None)
                self._text_only[chat_id] = TEXT_SECONDS_AFTER_FAILURE
            else:
                raise
            logger.info("Chat %d gets text for now: a picture failed (%s)", chat_id, kind)
            raise TryAgain from None
        if sizes := message.get("photo"):
            self._file_ids[picture] = sizes[-1]["file_id"]
        return message

    async def _draw(self, chat_id: int, picture: Picture) -> Photo:
        try:
            async with self._drawing:
                # Another table may have sent the same picture while this one waited.
                sent = self._file_ids.get(picture)
                return sent or await asyncio.to_thread(pictures.draw, picture)
        except Exception:
            logger.exception("Chat %d gets text for now: drawing failed", chat_id)
            self._text_only[chat_id] = TEXT_SECONDS_WHEN_FORBIDDEN
            raise TryAgain from None


def is_final(error: TelegramError, earlier: Counter[ErrorKind]) -> bool:
    """Return whether to give up after this error, given the chat's `earlier` ones in a row."""
    if kind_of(error) is ErrorKind.UNKNOWN:
        return earlier[ErrorKind.UNKNOWN] + 1 >= TRIES_AFTER_UNKNOWN_ERROR
    return kind_of(error) in GIVE_UP


async def give_up(store: Store, chat_id: int, topic: int, error: TelegramError) -> None:
    """Act on a final error: drop the message, leave the topic, or stop writing to the chat."""
    kind = kind_of(error)
    if kind in (ErrorKind.REJECTED, ErrorKind.NO_PHOTOS):
        logger.error("Telegram rejected a message for chat %d: %s", chat_id, error.message)
        return
    if kind is ErrorKind.TOPIC_GONE and chat_id < 0 and topic:
        logger.info("Chat %d has lost a topic, so we go on in its main chat", chat_id)
        async with store.transaction() as tx:
            await groups.leave_topic(tx, chat_id, topic)
        return
    level = logging.WARNING if kind is ErrorKind.UNKNOWN else logging.INFO
    logger.log(level, "Not writing to chat %d until we hear from it: %s", chat_id, error.message)
    where = None if kind is ErrorKind.SHUT_OUT else topic
    async with store.transaction() as tx:
        await reach.set_reachable(tx, chat_id, where, False)
