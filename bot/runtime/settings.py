"""The operator's settings, from the environment or `.env`."""

import difflib
import os
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from types import GenericAlias
from typing import Annotated, Any
from urllib.parse import urlsplit

import msgspec
from babel.lists import format_list

from bot.runtime import console, env_file
from bot.runtime.errors import Fatal
from locales import LANGUAGES

Address = tuple[str, int]
# Faults are kept by setting, so that one mistake is not reported twice.
_Faults = dict[str, str]

ENV_FILE = Path(".env")
NOTEPAD_FILE = Path(".env.txt")
_PROXIES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY")
_ALLOW_LIST = "BOT_ALLOWED_CHATS"
# These patterns match names that are spelt nothing like a setting, but can hardly mean anything
# else.
_OTHER_NAMES = {
    _ALLOW_LIST: r"^(BOT|KOLODA)_.*(ALLOW|WHITE|CHATS|CHAT_IDS|GROUPS)|^(TG_|TELEGRAM_)?(BOT_)?"
    r"((ALLOW|WHITE).*(CHAT|GROUP|_IDS|USER)|(CHAT|GROUP).*(ALLOW|WHITE))",
    "BOT_DATABASE": r"^BOT_(DB|DATABASE)(_URL|_PATH|_FILE)?$",
}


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

    @property
    def is_public(self) -> bool:
        """Return whether the bot listens at `listen`, for a webhook or the live table."""
        return bool(self.webhook_url or self.web_url)


class Invalid(Fatal):
    """Bad settings. The message is only the first fault, since a failed start prints one line."""

    def __init__(self, faults: _Faults) -> None:
        first, *others = faults.values()
        super().__init__(console.text("more-faults", fault=first) if others else first)
        self.faults = faults


def load(changes: Mapping[str, str] | None = None) -> Settings:
    """Return the settings, as they would be after any `changes`. A blank change unsets one."""
    values: dict[str, Any] = {}
    faults: _Faults = {}
    for variable, text in _given_texts(faults, changes or {}).items():
        try:
            value = _PARSERS.get(variable, str)(text)
            values[variable.removeprefix("BOT_").lower()] = msgspec.convert(
                value, _VARIABLES[variable], strict=False
            )
        except (ValueError, RuntimeError):
            faults.setdefault(variable, _invalid(variable))
    settings = Settings(**values)
    if settings.webhook_url and not settings.webhook_secret:
        faults.setdefault("BOT_WEBHOOK_SECRET", console.text("needs-secret"))
    if settings.is_public and settings.listen == settings.metrics_listen:
        faults.setdefault("BOT_LISTEN", console.text("same-port"))
    if faults:
        raise Invalid(faults)
    return settings


def given_language() -> str:
    """Return BOT_LANGUAGE or "", whatever else is wrong, since it is needed to say what is."""
    with suppress(Fatal):
        return _given_texts({}, {}).get("BOT_LANGUAGE", "")
    return os.environ.get("BOT_LANGUAGE", "")


def token_is_absent() -> bool:
    """Return whether a token is plainly missing, which `make run` asks.

    If the settings cannot be read, the answer is False, so that `koloda` runs and reports them.
    """
    faults: _Faults = {}
    try:
        return not ("BOT_TOKEN" in _given_texts(faults, {}) or faults or NOTEPAD_FILE.exists())
    except Fatal:
        return False


def why_no_token() -> str:
    return notepad_advice() or console.text("no-token")


def notepad_advice() -> str:
    """Return what to do about a `.env.txt`, or "" if there is none."""
    if not NOTEPAD_FILE.exists():
        return ""
    return console.text("env-txt-beside" if ENV_FILE.exists() else "env-txt-alone")


def cautions(settings: Settings) -> Iterator[str]:
    """Yield a warning for each unused variable or file that looks as if it were meant for us."""
    # With no token, this is the fault itself.
    if settings.token and (advice := notepad_advice()):
        yield advice
    lines = env_file.read(ENV_FILE, os.environ)
    given = {line.name: line.value for line in lines} | dict(os.environ)
    for name in sorted(filter(given.get, given)):
        if _intended_setting(name) or (name.startswith("BOT_") and name not in _VARIABLES):
            meant = _intended_setting(name) or _intended_setting(name, likeness=0)
            yield console.text("ignored", name=name, meant=meant)
        elif name == "DATABASE_URL" and settings.database != given[name]:
            yield console.text("unused", name=name, line="BOT_DATABASE=${DATABASE_URL}")
        elif name == "PORT" and given[name] not in _ports(settings):
            yield console.text("unused-port", name=name, line="BOT_LISTEN=0.0.0.0:${PORT}")
        elif name.upper() in _PROXIES and not settings.proxy:
            yield console.text("unused", name=name, line=f"BOT_PROXY=${{{name}}}")


def _invalid(variable: str) -> str:
    """Say what a variable takes. Its value is left out, since it may be a misplaced secret."""
    key = f"expected-{variable.lower().replace('_', '-')}"
    languages = format_list(LANGUAGES, "or", console.language())
    return console.text("invalid", name=variable, expected=console.text(key, languages=languages))


def _ports(settings: Settings) -> list[str]:
    listen = settings.listen if settings.is_public else None
    return [str(address[1]) for address in (listen, settings.metrics_listen) if address]


def _given_texts(faults: _Faults, changes: Mapping[str, str]) -> dict[str, str]:
    """Return the text of each setting that has one. Where the intent is unclear, add a fault."""
    lines = [line for line in env_file.read(ENV_FILE, os.environ) if line.name not in changes]
    environment = {name: text.strip(env_file.WRAPPING) for name, text in os.environ.items()}
    environment |= changes
    found = _from_file([line for line in lines if not environment.get(line.name)], faults)
    found |= {name: environment[name] for name in _VARIABLES if environment.get(name)}
    if fault := _allow_list_fault(
        [line for line in lines if line.name == _ALLOW_LIST], environment
    ):
        faults.setdefault(_ALLOW_LIST, fault)
    places = {name: console.text("environment") for name, text in environment.items() if text}
    places |= {line.name: line.where for line in lines if line.written}
    for name, where in places.items():
        meant = _intended_setting(name)
        if meant and meant not in found:
            faults.setdefault(meant, console.text("misspelt", where=where, name=name, meant=meant))
    return found


def _from_file(lines: list[env_file.Line], faults: _Faults) -> dict[str, str]:
    found: dict[str, str] = {}
    for where, name, written, value, unset in lines:
        if not name:
            faults[where] = console.text("line-unreadable", where=where)
        elif name not in _VARIABLES:
            continue
        elif unset:
            faults[name] = console.text(
                "line-uses-unset", where=where, reference=f"${{{unset[0]}}}"
            )
        elif found.get(name, value) != value and f"${{{name}}}" not in written:
            faults[name] = console.text("second-value", where=where, name=name)
        elif value:
            found[name] = value
    return found


def _allow_list_fault(lines: list[env_file.Line], environment: dict[str, str]) -> str | None:
    """Return what makes the allow list unsafe to trust, if anything.

    A blank may be all that is left of a list, since Compose passes on only a name's last line.
    """
    in_file = lines[-1].value if lines else None
    given = {text for text in (environment.get(_ALLOW_LIST), in_file) if text}
    if len(given) > 1:
        return console.text("allow-list-differs")
    was_set = any(line.written for line in lines) if lines else _ALLOW_LIST in environment
    if was_set and not given:
        return console.text("allow-list-blank")
    return None


def _intended_setting(name: str, likeness: float = 0.81) -> str | None:
    """Return the setting for which this name seems to be a slip, if any."""
    if name in _VARIABLES:
        return None
    for setting, others in _OTHER_NAMES.items():
        if re.search(others, name.upper()):
            return setting
    # Without the prefix, a name such as WEBHOOK_URL is some other program's.
    likeness = likeness if name.upper().startswith("BOT") else 0.92
    return next(iter(difflib.get_close_matches(name.upper(), _VARIABLES, 1, likeness)), None)


def _matching(pattern: str) -> Any:
    return Annotated[str, msgspec.Meta(pattern=rf"\A(?:{pattern})\Z")]


def _within(low: int, high: int) -> Any:
    return Annotated[int, msgspec.Meta(ge=low, le=high)]


def _url(text: str) -> str:
    """Return the text if it is a URL with a host and a usable port, or else an empty string."""
    url = urlsplit(text)
    # Reading a bad port raises ValueError.
    return text if url.hostname and url.port != 0 else ""


def _database(text: str) -> str:
    # This raises for a path such as ~cards.db, which names nobody's home folder.
    Path(text).expanduser()
    return text


def _chat_ids(text: str) -> list[int]:
    if text.lower() == "all":
        return []
    return [int(each) for each in re.split(r"[,;\s]+", text.strip(",; "))]


def _folder_url(text: str) -> str:
    """Return the URL with one final slash, since the page's own links are relative."""
    return _url(text).rstrip("/") + "/"


def _host_and_port(text: str) -> tuple[str, str]:
    host, _, port = text.rpartition(":")
    return host.strip("[]"), port


_ADDRESS = GenericAlias(tuple, (_matching(r"[\w.:-]+"), _within(1, 65535)))
# Anything else that addresses a server would become a file's name, password and all.
_NOT_A_PATH = (
    r"(?i:.*(://|\$\{|(password|pwd)\W?[=:])|:memory:|[${]|postgres(ql)?:"
    r"|(.*[\s;])?\w+\s*=|[^@]*:[^/\\]*@)"
)
# Each variable has a type. The console's texts say the same in words, under `expected-`.
_VARIABLES: dict[str, Any] = {
    "BOT_TOKEN": _matching(r"[0-9]+:[A-Za-z0-9_-]+"),
    "BOT_DATABASE": _matching(rf"postgres(ql)?://(.*@)?[^?=]*(\?.*)?|(?!{_NOT_A_PATH}).+"),
    "BOT_API_URL": _matching(r"(?i:https?)://\S+"),
    "BOT_PROXY": _matching(r"(?i:http|socks5h?)://\S+:\d+(/\S*)?"),
    "BOT_ALLOWED_CHATS": GenericAlias(frozenset, (_within(-(2**52), 2**52),)),
    "BOT_LANGUAGE": _matching("|".join(LANGUAGES)),
    "BOT_TURN_SECONDS": _within(30, 86_400),
    "BOT_CALLS_PER_SECOND": _within(1, 100_000),
    "BOT_WEBHOOK_URL": _matching(r"(?i:https?)://\S+"),
    "BOT_WEBHOOK_SECRET": _matching(r"[A-Za-z0-9_-]{1,256}"),
    "BOT_WEB_URL": _matching(r"https://([\w-]+\.[\w.-]+|\[[\w.:]+\])(:\d+)?(/[\w.~-]*)*"),
    "BOT_LISTEN": _ADDRESS,
    "BOT_METRICS_LISTEN": _ADDRESS,
    "BOT_LOG_LEVEL": _matching("DEBUG|INFO|WARN|WARNING|ERROR|CRITICAL"),
}
# These turn what people type into what those types take.
_PARSERS: dict[str, Callable[[str], object]] = {
    "BOT_DATABASE": _database,
    "BOT_API_URL": _url,
    "BOT_PROXY": _url,
    "BOT_ALLOWED_CHATS": _chat_ids,
    "BOT_LANGUAGE": str.lower,
    "BOT_TURN_SECONDS": int,
    "BOT_CALLS_PER_SECOND": int,
    "BOT_WEBHOOK_URL": _url,
    "BOT_WEB_URL": _folder_url,
    "BOT_LISTEN": _host_and_port,
    "BOT_METRICS_LISTEN": _host_and_port,
    "BOT_LOG_LEVEL": str.upper,
}
