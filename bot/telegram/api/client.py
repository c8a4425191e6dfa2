"""The Bot API client, and retrying a call until Telegram answers it."""

import logging
import os
import warnings
from collections.abc import Awaitable, Callable
from email.utils import mktime_tz, parsedate_tz
from math import inf
from typing import Any, Self, TypeVar

from telegram import Bot
from telegram.error import BadRequest, TelegramError, TimedOut
from tenacity import RetryCallState, retry_if_exception

from bot.runtime import console
from bot.runtime.clock import Clock
from bot.runtime.errors import Fatal
from bot.runtime.monitoring import Monitor
from bot.runtime.settings import Settings
from bot.telegram.api.errors import ErrorKind, kind_of, seconds_to_wait, will_retry
from bot.telegram.api.transport import Transport

logger = logging.getLogger(__name__)

# This opts in to `RetryAfter.retry_after` as a timedelta. Without it every 429 prints a warning.
os.environ["PTB_TIMEDELTA"] = "1"

# The server may sleep off a flood wait for eight seconds before it answers.
TIMEOUT_SECONDS = 20
# A send cannot be repeated without the risk of a second copy, so it is worth a longer wait.
SEND_TIMEOUT_SECONDS = 45

Json = dict[str, Any]
T = TypeVar("T")
_UNANSWERED = retry_if_exception(
    lambda e: isinstance(e, TelegramError) and type(e) is not BadRequest
)


class Client:
    """A client that takes and returns plain JSON.

    The library's own objects would cost ten times the CPU of the call.
    """

    def __init__(self, settings: Settings, clock: Clock, monitor: Monitor) -> None:
        # The library urges its typed methods on every call.
        warnings.filterwarnings("ignore", "Please use 'Bot[.]")
        self._transport = transport = Transport(
            settings.proxy, secure=settings.api_url.startswith("https")
        )
        base_url = f"{settings.api_url.rstrip('/')}/bot"
        # The Bot is never initialised, or it would report a rejected token as a missing method.
        self._bot = Bot(settings.token, base_url, request=transport, get_updates_request=transport)
        self._clock = clock
        self._monitor = monitor
        self.me: Json = {}

    @property
    def username(self) -> str:
        return str(self.me["username"])

    @property
    def has_inline_mode(self) -> bool:
        return bool(self.me.get("supports_inline_queries"))

    @property
    def has_main_app(self) -> bool:
        return bool(self.me.get("has_main_web_app"))

    async def identify(self) -> None:
        """Connect if need be, and ask Telegram who the bot is."""
        await self._transport.initialize()
        self.me = await self.call("getMe")

    def age_of(self, date: float) -> float:
        """Return a date's age by our clock or Telegram's, whichever is less: ours may be wrong."""
        theirs = parsedate_tz(self._transport.server_date)
        return min(self._clock.now(), mktime_tz(theirs) if theirs else inf) - date

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._transport.shutdown()

    async def call(self, method: str, **parameters: object) -> Any:
        self._monitor.calls.labels(method).inc()
        logger.debug("Calling %s for chat %s", method, parameters.get("chat_id", "none"))
        # As text, a number is spared the library's search for files and dates in it.
        given = {
            name: str(value) if type(value) is int else value
            for name, value in parameters.items()
            if value is not None
        }
        try:
            return await self._request(method, given)
        except TelegramError as error:
            kind = kind_of(error)
            # The manual counts unknown errors among the rejected.
            label = ErrorKind.REJECTED if kind is ErrorKind.UNKNOWN else kind
            self._monitor.errors.labels(label).inc()
            raise

    async def _request(self, method: str, parameters: Json) -> Any:
        seconds = SEND_TIMEOUT_SECONDS if method.startswith("send") else TIMEOUT_SECONDS
        try:
            async with self._clock.timeout(seconds):
                return await self._bot.do_api_request(method, parameters)
        except TimeoutError:
            raise TimedOut(console.text("cause-no-answer", seconds=seconds)) from None


async def until_answered(clock: Clock, call: Callable[[], Awaitable[T]], within: float = inf) -> T:
    """Retry a call until Telegram answers, or `within` runs out. A refusal is raised at once."""
    give_up_at = clock.steady() + within

    def pause(state: RetryCallState) -> float:
        error = state.outcome.exception() if state.outcome else None
        assert isinstance(error, TelegramError)
        seconds = seconds_to_wait(error, state.attempt_number)
        if state.attempt_number == 1 and within == inf:
            logger.warning(will_retry(error))
        return seconds

    return await clock.retrying(
        call,
        retry=_UNANSWERED,
        wait=pause,
        stop=lambda state: clock.steady() + state.upcoming_sleep > give_up_at,
    )


async def until_answered_or_fatal(
    clock: Clock, call: Callable[[], Awaitable[T]], suspects: str
) -> T:
    """Retry a call until Telegram answers, and blame a refusal on the settings in `suspects`."""
    try:
        return await until_answered(clock, call)
    except BadRequest as error:
        raise Fatal(console.text("telegram-refused", said=error.message, names=suspects)) from None
