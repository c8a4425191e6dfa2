"""Logging that cannot leak a token, a password, a seed or a card."""

import logging
import re
import traceback
from types import TracebackType

from cachetools import TTLCache

REPEAT_SECONDS = 60

_SECRETS = re.compile(r"\d{3,}(?::|%3A)[\w-]{20,}|(?<=:/)\S+(?=@)")

_ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class SafeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # Another handler may have cached the unsafe form.
        record.exc_text = None
        return redact(super().format(record))

    def formatException(self, exc_info: _ExcInfo) -> str:
        """Return the traceback and type of an error, but not its message, which may quote data."""
        parts = []
        error = exc_info[1]
        while error:
            parts.append("".join(traceback.format_tb(error.__traceback__)) + type(error).__name__)
            error = error.exceptions[0] if isinstance(error, ExceptionGroup) else error.__cause__
        return "\ncaused by:\n".join(parts)


class NoRepeats(logging.Filter):
    """A filter that lets the same warning through once a minute.

    Every retry of every part meets an outage, and would otherwise fill the log.
    """

    def __init__(self) -> None:
        super().__init__()
        self._recent: TTLCache[str, bool] = TTLCache(256, REPEAT_SECONDS)

    def filter(self, record: logging.LogRecord) -> bool:
        # A lower level tells of an event, which may well happen twice.
        if record.levelno < logging.WARNING:
            return True
        error = record.exc_info[1] if record.exc_info else None
        places = traceback.walk_tb(error.__traceback__ if error else None)
        key = repr((record.getMessage(), type(error), [line for _, line in places]))
        if key in self._recent:
            return False
        self._recent[key] = True
        return True


def is_worth_telling(record: logging.LogRecord) -> bool:
    """Return False for the libraries' errors that the operator can do nothing about."""
    error = record.exc_info[1] if record.exc_info else None
    if record.name == "aiohttp.server" and type(error).__module__ == "aiohttp.http_exceptions":
        # Anyone can send us something that is not HTTP.
        return False
    # asyncpg leaves this error behind whenever we cancel an attempt to connect.
    return not (record.name == "asyncio" and str(error) == "unexpected connection_lost() call")


def redact(text: str) -> str:
    return _SECRETS.sub("<secret>", text)


def set_up(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter("%(asctime)s %(levelname)s %(message)s"))
    handler.addFilter(NoRepeats())
    handler.addFilter(is_worth_telling)
    # Libraries stay at WARNING: below that they log whole requests, hands included.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(level)
