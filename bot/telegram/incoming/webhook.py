"""A webhook that answers 200 only after the commit."""

import asyncio
import hmac
import logging
from functools import partial
from urllib.parse import unquote, urlsplit

from aiohttp import web
from telegram.error import BadRequest, TelegramError
from tenacity import RetryCallState, wait_fixed

from bot.runtime import console
from bot.runtime.errors import Fatal
from bot.runtime.listening import Connection
from bot.storage.database import Unavailable
from bot.telegram.api.client import Client, until_answered_or_fatal
from bot.telegram.api.errors import seconds_to_wait, will_retry
from bot.telegram.api.transport import read_json
from bot.telegram.incoming.intake import Intake
from bot.telegram.incoming.updates import WANTED_UPDATES
from bot.worker import Worker

logger = logging.getLogger(__name__)

MAX_BODY_BYTES = 2**20
BODY_SECONDS = 10
PROBE_SECONDS = 5
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook:
    def __init__(self, worker: Worker, client: Client, intake: Intake) -> None:
        self._worker = worker
        self._client = client
        self._intake = intake
        self._clock = clock = worker.clock
        self._settings = settings = worker.settings
        self._path = unquote(urlsplit(settings.webhook_url or "").path) or "/"
        # Updates were last known to be getting through at this time.
        self._flowing_at = clock.steady()
        # This holds the time of arrival of each update that is being handled.
        self._handling: list[float] = []
        self._probe_now = asyncio.Event()
        self.online = False
        self.heard_at = self._flowing_at

    def hurry(self) -> None:
        self._probe_now.set()

    def backlog_seconds(self) -> float:
        return self._clock.steady() - self._handling[0] if self._handling else 0

    async def run(self) -> None:
        await until_answered_or_fatal(self._clock, self._register, "BOT_WEBHOOK_URL")
        username, address = self._client.username, "{}:{}".format(*self._settings.listen)
        logger.info(console.text("is-running-by-webhook", username=username, address=address))
        while True:
            seconds = await self._probe()
            self._probe_now.clear()
            await self._clock.wait(self._probe_now, seconds)

    async def _register(self) -> None:
        register = partial(
            self._client.call,
            "setWebhook",
            url=self._settings.webhook_url,
            secret_token=self._settings.webhook_secret,
            allowed_updates=WANTED_UPDATES,
        )
        await self._clock.retrying(
            register, retry=self._is_unresolved, wait=wait_fixed(PROBE_SECONDS)
        )

    def _is_unresolved(self, state: RetryCallState) -> bool:
        """Return whether Telegram could not resolve the webhook's host, which is worth a retry.

        A new name, such as a tunnel's, can take minutes to reach Telegram's DNS.
        """
        error = state.outcome.exception() if state.outcome else None
        if not (isinstance(error, BadRequest) and "failed to resolve" in error.message.lower()):
            return False
        self.online = False
        logger.warning(
            "Retrying. Telegram cannot resolve the host in BOT_WEBHOOK_URL yet. "
            "If this lasts, check its spelling and its DNS record."
        )
        return True

    async def _probe(self) -> float:
        """Ask Telegram how the webhook is doing, and return the seconds until the next probe.

        Silence could be a quiet evening or a dead line, and turn clocks must know which.
        """
        try:
            info = await self._client.call("getWebhookInfo")
            if info.get("url") != self._settings.webhook_url:
                logger.warning("Another copy with this BOT_TOKEN took the webhook; taking it back")
                await self._register()
        except TelegramError as error:
            seconds = seconds_to_wait(error, 1)
            self.online = False
            logger.warning(will_retry(error))
            return seconds
        if not info.get("pending_update_count"):
            self._flowing_at = self._clock.steady()
        error_age = self._client.age_of(info.get("last_error_date", 0))
        flowing_age = self._clock.steady() - self._flowing_at
        self.online = not info.get("pending_update_count") or error_age >= flowing_age
        if self.online:
            # While updates wait at Telegram, only one that gets through shows that they can.
            self.heard_at = self._flowing_at
            self._worker.monitor.pulse("intake")
        else:
            logger.warning("Telegram cannot reach the webhook: %s", info.get("last_error_message"))
        return PROBE_SECONDS

    async def receive(self, request: web.Request) -> web.Response:
        if request.path != self._path:
            raise web.HTTPNotFound
        secret = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(secret, self._settings.webhook_secret.encode()):
            self._worker.monitor.errors.labels("wrong_secret").inc()
            raise web.HTTPForbidden
        Connection.of(request).vouch(metered=False)
        if (request.content_length or 0) > MAX_BODY_BYTES:
            return web.Response(status=413)
        try:
            async with asyncio.timeout(BODY_SECONDS):
                update = read_json(await request.read())
        except (ValueError, RecursionError, TimeoutError, ConnectionError):
            raise web.HTTPBadRequest(text="The body must be JSON.") from None
        received_at = self._clock.steady()
        self._handling.append(received_at)
        try:
            await self._intake.handle(update)
        except Unavailable as error:
            logger.warning("An update was turned back until the database returns: %s", error)
            raise web.HTTPServiceUnavailable from None
        except Fatal as error:
            self._worker.abort(error)
            raise web.HTTPServiceUnavailable from None
        finally:
            self._handling.remove(received_at)
        self._flowing_at = self._clock.steady()
        return web.Response()
