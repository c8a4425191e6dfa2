"""What live messages and the outbox both do when a call or a write cannot be made."""

import logging
from collections import Counter
from collections.abc import Awaitable, Callable

from telegram.error import TelegramError

from bot.actions import groups
from bot.clock import Clock
from bot.storage.database import Unavailable
from bot.tables.store import Store
from bot.telegram.api.errors import ErrorKind, kind_of

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1
TRIES_AT_THE_UNKNOWN = 3
# Sending the same again would only fail again.
GIVE_UP = (ErrorKind.SHUT_OUT, ErrorKind.TOPIC_SHUT, ErrorKind.REJECTED, ErrorKind.NO_PHOTOS)


def is_final(error: TelegramError, earlier: Counter[ErrorKind]) -> bool:
    if kind_of(error) is ErrorKind.UNKNOWN:
        return earlier[ErrorKind.UNKNOWN] + 1 >= TRIES_AT_THE_UNKNOWN
    return kind_of(error) in GIVE_UP


async def give_up(store: Store, chat_id: int, topic: int, error: TelegramError) -> None:
    failure = kind_of(error)
    if failure in (ErrorKind.REJECTED, ErrorKind.NO_PHOTOS):
        logger.error("Telegram rejected a message for chat %d: %s", chat_id, error.message)
        return
    level = logging.WARNING if failure is ErrorKind.UNKNOWN else logging.INFO
    logger.log(level, "Not writing to chat %d until we hear from it: %s", chat_id, error.message)
    async with store.transaction() as tx:
        if chat_id > 0:
            await tx.set_reachable(chat_id, False)
        await groups.set_muted(tx, chat_id, None if failure is ErrorKind.SHUT_OUT else topic, True)


async def insist(clock: Clock, write: Callable[[], Awaitable[None]]) -> None:
    """Record a call that has been made. Giving up would mean making it again."""
    while True:
        try:
            return await write()
        except Unavailable:
            await clock.sleep(RETRY_SECONDS)
