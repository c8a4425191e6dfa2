"""Calls to Telegram that the bot cannot do without, and so waits for."""

import logging
from collections.abc import Awaitable, Callable
from itertools import count
from typing import TypeVar

from telegram.error import BadRequest, TelegramError

from bot.clock import Clock
from bot.errors import Fatal
from bot.telegram.api.errors import seconds_to_wait, unreachable

logger = logging.getLogger(__name__)

T = TypeVar("T")


async def until_answered(clock: Clock, call: Callable[[], Awaitable[T]], if_refused: str) -> T:
    failures = count(1)
    while True:
        try:
            return await call()
        except BadRequest as error:
            raise Fatal(f"Telegram refused: {error.message}. {if_refused}") from None
        except TelegramError as error:
            seconds = seconds_to_wait(error, failed := next(failures))
            if failed == 1:
                logger.warning("Waiting. %s", unreachable(error))
        await clock.sleep(seconds)
