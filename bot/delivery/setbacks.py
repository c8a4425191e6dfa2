"""What the painter and the postman both do when a call or a write cannot be made."""

import logging
from collections.abc import Awaitable, Callable

from telegram.error import TelegramError

from bot.clock import Clock
from bot.delivery.failures import Failure, diagnose
from bot.storage.database import Unavailable
from bot.tables import groups, profiles
from bot.tables.desk import Desk

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1
# Sending the same again would only fail again.
GIVE_UP = (Failure.SHUT_OUT, Failure.TOPIC_SHUT, Failure.REJECTED, Failure.NO_PHOTOS)


async def give_up(desk: Desk, chat_id: int, topic: int, error: TelegramError) -> None:
    failure = diagnose(error)
    if failure not in (Failure.SHUT_OUT, Failure.TOPIC_SHUT):
        logger.error("Telegram rejected a message for chat %d: %s", chat_id, error.message)
        return
    logger.info("Not writing to chat %d until we hear from it: %s", chat_id, error.message)
    async with desk.work() as work:
        if chat_id > 0:
            await profiles.set_reachable(work, chat_id, False)
        await groups.set_muted(
            work, chat_id, topic if failure is Failure.TOPIC_SHUT else None, True
        )


async def insist(clock: Clock, write: Callable[[], Awaitable[None]]) -> None:
    """Record a call that has been made. Giving up would mean making it again."""
    while True:
        try:
            return await write()
        except Unavailable:
            await clock.sleep(RETRY_SECONDS)
