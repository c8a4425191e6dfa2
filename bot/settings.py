"""The operator's settings, from the environment or `.env`."""

import codecs
import difflib
import io
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from dotenv.parser import parse_stream

from bot.errors import Fatal
from locales import LANGUAGES

Address = tuple[str, int]

# Whatever an editor or a chat may have wrapped around a pasted value.
_WRAPPING = " \t\r\n\u00a0\u200b\ufeff\"'“”‘’«»"


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    database: str = field(default="koloda.db", repr=False)
    api_url: str = "https://api.telegram.org"
    proxy: str | None = field(default=None, repr=False)
    allowed_chats: frozenset[int] = frozenset()
    language: str = "en"
    turn_seconds: int = 60
    calls_per_second: int = 30
    webhook_url: str | None = None
    webhook_secret: str = field(default="", repr=False)
    listen: Address = ("127.0.0.1", 8080)
    metrics_listen: Address | None = None


def load() -> Settings:
    values = {}
    for variable, text in _raw().items():
        read, expected = _VARIABLES[variable]
        try:
            values[variable.removeprefix("BOT_").lower()] = read(text)
        except ValueError:
            # The value is left out, since it may be a secret in the wrong place.
            raise Fatal(f"{variable} is not valid. Set it to {expected}.") from None
    settings = Settings(**values)
    if settings.webhook_url and not settings.webhook_secret:
        expected = _VARIABLES["BOT_WEBHOOK_SECRET"][1]
        raise Fatal(f"BOT_WEBHOOK_URL needs BOT_WEBHOOK_SECRET. Set it to {expected}.")
    return settings


def token_is_absent() -> bool:
    """For `make run`. Settings that cannot be read are for `koloda` to report."""
    try:
        return "BOT_TOKEN" not in _raw()
    except Fatal:
        return False


def _raw() -> dict[str, str]:
    found: dict[str, str] = {}
    for source in (_read_dotenv(Path(".env")), os.environ):
        cleaned = {name: source.get(name, "").strip(_WRAPPING) for name in _VARIABLES}
        found |= {name: text for name, text in cleaned.items() if text}
    return found


def _read_dotenv(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    try:
        data = path.read_bytes()
    except OSError as error:
        raise Fatal(f"Cannot read .env: {error.strerror}. Check its permissions.") from None
    # Windows saves UTF-8 with a mark, UTF-16, or a code page that only comments will be using.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = data.decode(
        "utf-16" if wide else "utf-8-sig", "surrogateescape" if not wide else "replace"
    )
    # No setting needs an escape, and a Windows path in double quotes must keep its backslashes.
    text = re.sub(r'"[^"\n]*"', lambda quoted: quoted[0].replace("\\", "\\\\"), text)
    values = {}
    for binding in parse_stream(io.StringIO(text, newline=None)):
        name = (binding.key or "").strip(_WRAPPING).upper()
        where = f"Line {binding.original.line} of .env"
        if binding.error or (name and binding.value is None):
            raise Fatal(f"{where} cannot be read. Write it as NAME=value, and close any quote.")
        meant = difflib.get_close_matches(name, _VARIABLES, n=1, cutoff=0.85)
        if meant and name not in _VARIABLES:
            raise Fatal(f"{where} sets {name}, which is no setting. Did you mean {meant[0]}?")
        values[name] = binding.value or ""
    return values


def _matching(pattern: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError
        return text

    return read


def _between(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not low <= int(text) <= high:
            raise ValueError
        return int(text)

    return read


def _url(*schemes: str, needs_port: bool = False) -> Callable[[str], str]:
    def read(text: str) -> str:
        url = urlsplit(text)
        has_port = bool(url.port)
        if url.scheme not in schemes or not url.hostname or " " in text or needs_port > has_port:
            raise ValueError
        return text

    return read


def _address(text: str) -> Address:
    host, _, port = text.rpartition(":")
    return _matching(r"[\w.:-]+")(host.strip("[]")), _between(1, 65535)(port)


def _language(text: str) -> str:
    return _matching("|".join(LANGUAGES))(text.lower())


def _group_ids(text: str) -> frozenset[int]:
    if text.lower() == "all":
        return frozenset()
    return frozenset(map(_between(-(2**52), 2**52), re.split(r"[,;\s]+", text.strip(",; "))))


_VARIABLES: dict[str, tuple[Callable[[str], Any], str]] = {
    "BOT_TOKEN": (
        _matching(r"[0-9]+:[A-Za-z0-9_-]+"),
        "the token from @BotFather, like 123456:AbC",
    ),
    "BOT_DATABASE": (
        _matching(r"postgres(ql)?://.*|(?!.*://|:memory:).+"),
        "a file's path or a postgresql:// URL",
    ),
    "BOT_API_URL": (_url("http", "https"), "a scheme, host and port, like http://127.0.0.1:8081"),
    "BOT_PROXY": (
        _url("http", "socks5", "socks5h", needs_port=True),
        "http://host:port or socks5://host:port",
    ),
    "BOT_ALLOWED_CHATS": (_group_ids, "group ids with commas between, like -1001234,-1005678"),
    "BOT_LANGUAGE": (_language, " or ".join(LANGUAGES)),
    "BOT_TURN_SECONDS": (_between(30, 86_400), "a whole number from 30 to 86400"),
    "BOT_CALLS_PER_SECOND": (_between(1, 100_000), "a whole number from 1 to 100000"),
    "BOT_WEBHOOK_URL": (_url("https", "http"), "the public URL, like https://example.org/koloda"),
    "BOT_WEBHOOK_SECRET": (_matching(r"[A-Za-z0-9_-]{1,256}"), "up to 256 of A-Z a-z 0-9 _ -"),
    "BOT_LISTEN": (_address, "host:port, like 127.0.0.1:8080"),
    "BOT_METRICS_LISTEN": (_address, "host:port, like 127.0.0.1:9090"),
}
