"""Logging that cannot leak a token, a password, a seed or a card."""

import logging
import re
import traceback
from types import TracebackType

_SECRETS = re.compile(r"\d{3,}(?::|%3A)[\w-]{20,}|(?<=://)[^/\s]+(?=@)")

_ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class SafeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # another handler may have cached the unsafe form
        return redact(super().format(record))

    def formatException(self, exc_info: _ExcInfo) -> str:
        """Where and what, but not the message, which may quote any data at all."""
        parts = []
        error = exc_info[1]
        while error:
            parts.append("".join(traceback.format_tb(error.__traceback__)) + type(error).__name__)
            error = error.exceptions[0] if isinstance(error, ExceptionGroup) else error.__cause__
        return "\ncaused by:\n".join(parts)


def redact(text: str) -> str:
    return _SECRETS.sub("<secret>", text)


def set_up(level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter("%(asctime)s %(levelname)s %(message)s"))
    # Libraries stay at WARNING: below that they log whole requests, hands included.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(level)
