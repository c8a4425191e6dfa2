"""The operator's settings, from the environment or `.env`."""

import difflib
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from bot import env_file
from bot.errors import Fatal
from locales import LANGUAGES

Address = tuple[str, int]

ENV_FILE = Path(".env")
NO_TOKEN = (
    "BOT_TOKEN is not set. Get a token from @BotFather and put BOT_TOKEN=... in .env, "
    "or try `koloda demo`, which needs none."
)
_PROXIES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY")
# A slip for one of these gets only a warning, since Koloda 1.0 started with it in .env.
_NEWER = ("BOT_LOG_LEVEL", "BOT_WEB_URL")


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
    log_level: str = "INFO"
    web_url: str | None = None
    # No variable sets this: it lets the demo's page frame the live table.
    demo_origins: tuple[str, ...] = ()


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


def cautions(settings: Settings) -> Iterator[str]:
    """About variables that look as if they were meant for us, and are not used."""
    lines = env_file.read(ENV_FILE, os.environ)
    given = {name: line.value for name, line in lines.items()} | dict(os.environ)
    for name in sorted(filter(given.get, given)):
        if _meant(name) or (name.startswith("BOT_") and name not in _VARIABLES):
            meant = _meant(name, likeness=0)
            yield f"{name} is no setting, and is ignored. Did you mean {meant}?"
        elif name == "DATABASE_URL" and settings.database != given[name]:
            yield f"{name} is not used. {_how('BOT_DATABASE', name)}"
        elif name == "PORT" and given[name] not in _ports(settings):
            yield (
                f"{name} is not used. {_how('BOT_LISTEN', name, '0.0.0.0:')} That opens only with "
                "a webhook or the live table; for health checks alone, set BOT_METRICS_LISTEN."
            )
        elif name.upper() in _PROXIES and not settings.proxy:
            yield f"{name} is not used. {_how('BOT_PROXY', name)}"


def _ports(settings: Settings) -> list[str]:
    listen = settings.listen if settings.webhook_url or settings.web_url else None
    return [str(address[1]) for address in (listen, settings.metrics_listen) if address]


def _how(setting: str, name: str, prefix: str = "") -> str:
    return f"To use it, put {setting}={prefix}${{{name}}} in .env."


def _raw() -> dict[str, str]:
    found = {name: os.environ.get(name, "").strip(env_file.WRAPPING) for name in _VARIABLES}
    lines = env_file.read(ENV_FILE, os.environ)
    if not found["BOT_DATABASE"]:
        _require_no_stray_database(lines.get("BOT_DATABASE"))
    for name, line in lines.items():
        if (meant := _meant(name)) and meant not in _NEWER:
            raise Fatal(f"{line.where} sets {name}, which is no setting. Did you mean {meant}?")
        if found.get(name) == "":
            if line.unset:
                raise Fatal(
                    f"{line.where} uses ${{{line.unset[0]}}}, which is not set. Set it first."
                )
            found[name] = line.value
    return {name: text for name, text in found.items() if text}


def _meant(name: str, likeness: float = 0.85) -> str | None:
    """The setting that this name is a slip for."""
    close = difflib.get_close_matches(name.upper(), _VARIABLES, n=1, cutoff=likeness)
    return close[0] if close and name not in _VARIABLES else None


def _require_no_stray_database(line: env_file.Line | None) -> None:
    """Koloda 1.0 took ${NAME} for a file's name."""
    is_variable = line and (line.written != line.value or line.written.startswith("$"))
    if line and is_variable and os.path.lexists(line.written):
        raise Fatal(
            f"There is a file named {line.written}, which may hold your games. To go on using it, "
            "rename it and any -wal file, and put the new name in BOT_DATABASE. Or move it away."
        )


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


def _database(text: str) -> str:
    try:
        Path(text).expanduser()
    except RuntimeError:  # as for ~cards.db, which names nobody's home
        raise ValueError from None
    return _matching(r"postgres(ql)?://.*|(?!.*://|:memory:|\$|.*\$\{).+")(text)


def _page_url(text: str) -> str:
    """With a final slash, since the page's own links are relative."""
    return _matching(r"https://[\w.:\[\]-]+(/[\w.~-]*)*")(_url("https")(text)).rstrip("/") + "/"


def _address(text: str) -> Address:
    host, _, port = text.rpartition(":")
    return _matching(r"[\w.:-]+")(host.strip("[]")), _between(1, 65535)(port)


def _language(text: str) -> str:
    return _matching("|".join(LANGUAGES))(text.lower())


def _log_level(text: str) -> str:
    return _matching("DEBUG|INFO|WARN|WARNING|ERROR|CRITICAL")(text.upper())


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
        _database,
        "a file's path or a postgresql:// URL. Only ${NAME} and ${NAME:-default} are expanded, "
        "and only in .env",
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
    "BOT_WEB_URL": (_page_url, "the page's public https:// address, like https://example.org/"),
    "BOT_LISTEN": (_address, "host:port, like 127.0.0.1:8080"),
    "BOT_METRICS_LISTEN": (_address, "host:port, like 127.0.0.1:9090"),
    "BOT_LOG_LEVEL": (_log_level, "debug, info, warning or error"),
}
