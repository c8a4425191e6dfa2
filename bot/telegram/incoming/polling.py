"""Long polling that acknowledges an update only after its commit."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from telegram.error import Conflict, NetworkError, TelegramError

from bot.runtime import console
from bot.runtime.errors import SECOND_COPY_WAIT_SECONDS, SecondCopy
from bot.storage.database import Unavailable, insist
from bot.telegram.api.client import Client, until_answered_or_fatal
from bot.telegram.api.errors import seconds_to_wait, will_retry
from bot.telegram.incoming.intake import Intake
from bot.telegram.incoming.updates import WANTED_UPDATES
from bot.worker import Worker

logger = logging.getLogger(__name__)

POLL_SECONDS = 10
POLL_LIMIT = 100
# A poll that has been open this long would have brought anything that was waiting.
QUIET_SECONDS = 0.3
# Two copies cut each other's polls short in turn. One that has never had this long in peace is
# the newcomer, and gives way; the other plays on.
PEACE_SECONDS = 45


class Polling:
    def __init__(self, worker: Worker, client: Client, intake: Intake) -> None:
        self._client = client
        self._intake = intake
        self._clock = clock = worker.clock
        self._monitor = worker.monitor
        self._started_at = self._conflict_at = self._caught_up_at = clock.steady()
        self._polling_since: float | None = None
        self._is_newcomer = True
        self._poll_timeout: asyncio.Timeout | None = None
        self._in_a_hurry = False
        self.online = False
        self.heard_at = self._started_at

    def hurry(self) -> None:
        """Cut a quiet poll short and make a fresh one, since it may be on a dead line."""
        if self._poll_timeout and not self._in_a_hurry and not self.backlog_seconds():
            self._in_a_hurry = True
            self._poll_timeout.reschedule(0)

    def backlog_seconds(self) -> float:
        """Return how long ago the intake was last known to have handled every update."""
        now = self._clock.steady()
        if self._polling_since is not None and now - self._polling_since >= QUIET_SECONDS:
            return 0
        return now - self._caught_up_at

    async def run(self) -> None:
        remove_webhook = partial(self._client.call, "deleteWebhook")
        await until_answered_or_fatal(self._clock, remove_webhook, "BOT_API_URL")
        self._started_at = self._conflict_at = self._clock.steady()
        logger.info(console.text("is-running", username=self._client.username))
        offset = None
        while True:
            updates = await self._fetch(offset)
            fetched_at = self._clock.steady()
            for update in updates:
                await insist(self._clock, partial(self._handle, update))
            if len(updates) < POLL_LIMIT:
                self._caught_up_at = self.heard_at = fetched_at
            # With nothing to confirm the offset is dropped: after an idle week ids start afresh,
            # and an old offset would confirm new updates unseen.
            ids = [update.get("update_id") for update in updates if isinstance(update, dict)]
            offset = max((id_ + 1 for id_ in ids if isinstance(id_, int)), default=None)
            self.online = True
            self._monitor.pulse("intake")

    async def _fetch(self, offset: int | None) -> list[Any]:
        """Poll until Telegram answers, and return the updates."""
        failures = 0
        while True:
            try:
                updates = await self._poll(offset)
            except TimeoutError:
                continue  # `hurry` has cut the poll short.
            except TelegramError as error:
                self.online = False
                failures += 1
                seconds = seconds_to_wait(error, failures)
                if isinstance(error, Conflict):
                    await self._handle_conflict(error)
                elif failures == 1:
                    logger.warning(will_retry(error))
                await self._clock.sleep(seconds)
            else:
                if failures > 1:
                    logger.info("Telegram can be reached again")
                return updates

    async def _poll(self, offset: int | None) -> list[Any]:
        self._polling_since = self._clock.steady()
        try:
            async with asyncio.timeout(None) as self._poll_timeout:
                updates = await self._client.call(
                    "getUpdates",
                    offset=offset,
                    # While turn clocks stand still, we want to know at once that the line is back.
                    timeout=POLL_SECONDS if self.online and not self._in_a_hurry else 0,
                    allowed_updates=WANTED_UPDATES,
                )
            self._caught_up_at = self._clock.steady() - self.backlog_seconds()
            self._in_a_hurry = False
        finally:
            self._polling_since = self._poll_timeout = None
        if not isinstance(updates, list):
            raise NetworkError(console.text("cause-not-telegram"))
        return updates

    async def _handle_conflict(self, error: Conflict) -> None:
        if "webhook" in error.message.lower():
            await self._report_webhook()
            return
        now = self._clock.steady()
        if now - self._conflict_at >= PEACE_SECONDS:
            self._is_newcomer = False
        self._conflict_at = now
        if not self._is_newcomer:
            logger.error(console.text("second-copy"))
        elif now - self._started_at < SECOND_COPY_WAIT_SECONDS:
            logger.warning("Another copy is running with this BOT_TOKEN; waiting for it to stop")
        else:
            raise SecondCopy(console.text("second-copy"))

    async def _report_webhook(self) -> None:
        with suppress(TelegramError):
            if url := (await self._client.call("getWebhookInfo")).get("url"):
                # Only the host is logged, since the rest may be the webhook's secret.
                host = urlsplit(url).netloc.rpartition("@")[2]
                logger.error(
                    "Updates are going to a webhook at %s, which something else has set with this "
                    "BOT_TOKEN. Stop whatever set it and restart the bot, or get a new token.",
                    host,
                )

    async def _handle(self, update: Any) -> None:
        try:
            await self._intake.handle(update)
        except Unavailable:
            self.online = False
            raise
