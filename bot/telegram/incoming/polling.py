"""Long polling that acknowledges an update only after its commit."""

import logging
from functools import partial
from typing import Any

from telegram.error import Conflict, TelegramError

from bot.clock import Clock
from bot.errors import Fatal
from bot.monitoring import Monitor
from bot.storage.database import Unavailable
from bot.telegram.api.client import Client
from bot.telegram.api.errors import seconds_to_wait
from bot.telegram.api.retrying import until_answered
from bot.telegram.incoming.intake import Intake
from bot.telegram.incoming.updates import WANTED_UPDATES

logger = logging.getLogger(__name__)

POLL_SECONDS = 10
RETRY_SECONDS = 1
# Two copies cut each other's polls short in turn. The newcomer gives way; the other plays on.
NEWCOMER_SECONDS = 60
CONFLICTS_BEFORE_GIVING_WAY = 3
SECOND_COPY = (
    "Another copy of the bot is running with the same BOT_TOKEN. "
    "Stop that copy, or give this one a token of its own."
)


class Polling:
    def __init__(self, client: Client, intake: Intake, clock: Clock, monitor: Monitor) -> None:
        self._client = client
        self._intake = intake
        self._clock = clock
        self._monitor = monitor
        self._started_at = clock.steady()
        self._conflicts = 0
        self.online = False

    async def run(self) -> None:
        await until_answered(
            self._clock, partial(self._client.call, "deleteWebhook"), "Check BOT_API_URL."
        )
        logger.info("@%s is running, by long polling", self._client.username)
        offset = None
        while True:
            updates = await self._fetch(offset)
            for update in updates:
                await self._handle(update)
            # With nothing to confirm the offset is dropped: after an idle week ids start afresh,
            # and an old offset would confirm new updates unseen.
            ids = [update.get("update_id") for update in updates if isinstance(update, dict)]
            offset = max((id_ + 1 for id_ in ids if isinstance(id_, int)), default=None)
            self.online = True
            self._monitor.pulse("intake")

    async def _fetch(self, offset: int | None) -> list[Any]:
        failures = 0
        while True:
            try:
                updates: list[Any] = await self._client.call(
                    "getUpdates",
                    offset=offset,
                    # While turn clocks stand still, we want to know at once that the line is back.
                    timeout=POLL_SECONDS if self.online else 0,
                    allowed_updates=WANTED_UPDATES,
                )
            except TelegramError as error:
                self.online, failures = False, failures + 1
                seconds = seconds_to_wait(error, failures)
                if isinstance(error, Conflict):
                    self._meet_second_copy()
                elif failures == 1:
                    logger.warning("Telegram cannot be reached; retrying: %s", error.message)
                await self._clock.sleep(seconds)
            else:
                if failures > 1:
                    logger.info("Telegram can be reached again")
                return updates

    def _meet_second_copy(self) -> None:
        self._conflicts += 1
        newcomer = self._clock.steady() - self._started_at < NEWCOMER_SECONDS
        if newcomer and self._conflicts >= CONFLICTS_BEFORE_GIVING_WAY:
            raise Fatal(SECOND_COPY)
        if not newcomer:
            logger.error(SECOND_COPY)

    async def _handle(self, update: Any) -> None:
        while True:
            try:
                return await self._intake.handle(update)
            except Unavailable as error:
                if self.online:
                    logger.error("Updates are on hold until the database is back: %s", error)
                self.online = False
                await self._clock.sleep(RETRY_SECONDS)
