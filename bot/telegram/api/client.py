"""The Bot API client."""

import os
import warnings
from typing import Any

from telegram import Bot
from telegram.error import TelegramError

from bot.monitoring import Monitor
from bot.settings import Settings
from bot.telegram.api.errors import kind_of
from bot.telegram.api.transport import Transport

# Opts in to `RetryAfter.retry_after` as a timedelta; without it every 429 prints a warning.
os.environ["PTB_TIMEDELTA"] = "1"

Json = dict[str, Any]


class Client:
    """JSON in and out: the library's own objects would cost ten times the CPU of the call."""

    def __init__(self, settings: Settings, monitor: Monitor) -> None:
        # The library urges its typed methods on every call.
        warnings.filterwarnings("ignore", "Please use 'Bot[.]")
        self._transport = transport = Transport(settings.proxy)
        base_url = f"{settings.api_url.rstrip('/')}/bot"
        # Never initialised, or it would report a rejected token as a missing method.
        self._bot = Bot(settings.token, base_url, request=transport, get_updates_request=transport)
        self._monitor = monitor
        self.me: Json = {}

    @property
    def username(self) -> str:
        return str(self.me["username"])

    async def identify(self) -> None:
        await self._transport.initialize()
        self.me = await self.call("getMe")

    async def close(self) -> None:
        await self._transport.shutdown()

    async def call(self, method: str, **parameters: object) -> Any:
        self._monitor.calls.labels(method).inc()
        given = {name: value for name, value in parameters.items() if value is not None}
        try:
            return await self._bot.do_api_request(method, given)
        except TelegramError as error:
            self._monitor.errors.labels(kind_of(error)).inc()
            raise
