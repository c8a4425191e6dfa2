"""The doctor's checks that only look, and change nothing."""

import asyncio
import os
import re
import stat
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import aiohttp
from telegram.error import InvalidToken, TelegramError
from yarl import URL

from bot.runtime import env_file, listening
from bot.runtime.errors import Fatal
from bot.runtime.settings import Address, Settings
from bot.storage import connect, documents, schema
from bot.storage import tables as stored
from bot.storage.database import Unavailable
from bot.telegram.api.client import Client, Json
from bot.telegram.api.errors import BAD_TOKEN, unreachable
from bot.telegram.api.transport import cause_of, trusted_roots
from bot.telegram.screens import buttons

PAGE_SECONDS = 10
WEBHOOK_PORTS = (None, 443, 80, 88, 8443)


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FAIL = "FAIL"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    # A failure's text gives the cause and then the remedy.
    text: str


def secrets_file(path: Path) -> Iterator[Finding]:
    """Report a `.env` that holds secrets and that other users can read."""
    lines = env_file.read(path, os.environ)
    has_secrets = any(
        re.search("(TOKEN|SECRET|PASSWORD).*=.|@", f"{line.name}={line.written}") for line in lines
    )
    if has_secrets and (who := _other_readers(path)):
        verdict = Verdict.FAIL if who == "anyone" else Verdict.NOTE
        yield Finding(verdict, "Secrets", f"{who} here can read {path}. Run: chmod 600 {path}")


async def addresses(settings: Settings) -> AsyncIterator[Finding]:
    """Check that the bot can listen where it should, and that Telegram would take the webhook."""
    listen = settings.listen if settings.is_public else None
    wanted = {"BOT_LISTEN": listen, "BOT_METRICS_LISTEN": settings.metrics_listen}
    # The addresses are held together, as the bot would hold them.
    with ExitStack() as held:
        for name, address in wanted.items():
            try:
                if address and held.enter_context(listening.bound(address, name)):
                    yield Finding(Verdict.OK, name, "is free")
            except Fatal as error:
                if address and await _is_koloda(address):
                    yield Finding(Verdict.OK, name, "the running bot has it")
                else:
                    yield Finding(Verdict.FAIL, name, str(error))
    # A self-hosted Bot API server takes any address.
    if settings.webhook_url and settings.api_url == Settings.api_url:
        url = urlsplit(settings.webhook_url)
        if url.scheme != "https" or url.port not in WEBHOOK_PORTS:
            text = "Telegram takes only https://, on port 443, 80, 88 or 8443."
            yield Finding(Verdict.FAIL, "BOT_WEBHOOK_URL", text)


async def _is_koloda(address: Address) -> bool:
    """Return whether a running bot has this address.

    Binding the host first proves that it is this machine's, so no other machine is ever asked.
    """
    with suppress(Fatal, aiohttp.ClientError, TimeoutError), listening.bound((address[0], 0), ""):
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address[0], address[0])
        url = URL.build(scheme="http", host=host, port=address[1])
        asking = aiohttp.request("HEAD", url, allow_redirects=False)
        async with asyncio.timeout(2), asking as response:
            return response.headers.get("Server") == listening.SERVER
    return False


def audience(allowed: frozenset[int]) -> Finding:
    """Report whom the bot serves."""
    if not allowed:
        return Finding(Verdict.OK, "Serves", "anyone; BOT_ALLOWED_CHATS would narrow that")
    listed = f"only {', '.join(map(str, sorted(allowed)))}"
    if max(allowed) > 0:
        return Finding(Verdict.NOTE, "Serves", f"{listed}. An id with no minus is a person's")
    return Finding(Verdict.OK, "Serves", listed)


async def database(location: str) -> tuple[Finding, Finding | None]:
    """Return a finding on the database's health and, if it can be read, one on its contents."""
    place = connect.describe(location)
    try:
        async with connect.inspecting(location) as reader:
            if reader is None:
                return Finding(Verdict.OK, "Database", f"{place} will be set up on start"), None
            schema.require_known(version := await schema.version_of(reader))
            counts = (
                f"groups {await documents.count_groups(reader)}, "
                f"players {await documents.count_people(reader)}, "
                f"open tables {await stored.count_open(reader)}"
            )
    except Fatal as error:
        return Finding(Verdict.FAIL, "Database", str(error)), None
    except Unavailable as error:
        remedy = "Check BOT_DATABASE, and that its server is up and has room."
        return Finding(Verdict.FAIL, "Database", f"{error}. {remedy}"), None
    # The bot would stop on this error too.
    except Exception as error:
        text = f"It does not open here ({type(error).__name__}). Please report this line."
        return Finding(Verdict.FAIL, "Database", text), None
    state = "is sound" if version == len(schema.MIGRATIONS) else "will be upgraded on start"
    contents = Finding(Verdict.OK, "So far", counts)
    if not connect.is_postgres(location) and (who := _other_readers(Path(place))):
        state += f", but {who} here can read it until the bot starts. Run: chmod 600 {place}"
        return Finding(Verdict.NOTE, "Database", f"{place} {state}"), contents
    return Finding(Verdict.OK, "Database", f"{place} {state}"), contents


def _other_readers(path: Path) -> str:
    """Return who besides its owner has access to a file, or "" if nobody has."""
    mode = path.stat().st_mode if os.name == "posix" else 0
    if mode & stat.S_IRWXO:
        return "anyone"
    return "a group" if mode & stat.S_IRWXG else ""


async def telegram(client: Client, settings: Settings) -> AsyncIterator[Finding]:
    how = "reached through BOT_PROXY" if settings.proxy else "reached"
    reached = Finding(Verdict.OK, "Telegram", how)
    try:
        await client.identify()
        webhook = await client.call("getWebhookInfo")
    except InvalidToken:
        yield reached
        yield Finding(Verdict.FAIL, "Token", BAD_TOKEN)
        return
    except TelegramError as error:
        yield Finding(Verdict.FAIL, "Telegram", unreachable(error))
        return
    yield reached
    yield Finding(Verdict.OK, "Token", f"it is @{client.username}'s")
    if client.me.get("can_join_groups"):
        yield Finding(Verdict.OK, "Groups", f"add it at {buttons.group_link(client.username)}")
    else:
        remedy = "Send /setjoingroups to @BotFather and choose Enable."
        yield Finding(Verdict.FAIL, "Groups", f"The bot may not join groups. {remedy}")
    yield _inline_mode(client)
    verdict, text = _webhook(webhook, settings.webhook_url)
    yield Finding(verdict, "Webhook", text)
    if settings.web_url:
        yield await page(settings.web_url)
        yield _main_mini_app(client.me, settings.web_url)


async def page(url: str) -> Finding:
    """Open the live table from outside, as a phone would. A proxy must pass its socket too."""
    connector = aiohttp.TCPConnector(ssl=trusted_roots())
    # A trace hook refuses redirects, because `ws_connect` has no way to turn them off.
    redirects = aiohttp.TraceConfig()
    redirects.on_request_redirect.append(_refuse_redirect)
    try:
        async with (
            asyncio.timeout(PAGE_SECONDS),
            aiohttp.ClientSession(
                connector=connector, raise_for_status=True, trace_configs=[redirects]
            ) as session,
            session.get(url),
            session.ws_connect(f"{url}socket"),
        ):
            return Finding(Verdict.OK, "Live table", f"its page and socket answer at {url}")
    except Fatal as error:
        return Finding(Verdict.FAIL, "Live table", str(error))
    except (aiohttp.ClientError, TimeoutError) as error:
        cause = (
            f"HTTP {error.status}"
            if isinstance(error, aiohttp.ClientResponseError)
            else cause_of(error)
        )
        return Finding(
            Verdict.FAIL,
            "Live table",
            f"{url} does not serve it: {cause}. The bot must be running, and your tunnel or proxy "
            "must pass that address, with WebSockets, on to BOT_LISTEN.",
        )


async def _refuse_redirect(_: object, __: object, step: aiohttp.TraceRequestRedirectParams) -> None:
    """Refuse a redirect, since a browser's socket follows none.

    The page may also connect only to BOT_WEB_URL's host.
    """
    # The query is left out, since it may hold a secret.
    target = step.response.headers.get("Location", "").partition("?")[0]
    raise Fatal(
        f"{step.url} redirects to {target}. Set BOT_WEB_URL to the address that serves the page "
        "itself, with no redirect or login in front of it."
    )


def _inline_mode(client: Client) -> Finding:
    if client.has_inline_mode:
        return Finding(Verdict.OK, "Inline mode", f"@{client.username} lists the games in any chat")
    return Finding(
        Verdict.NOTE,
        "Inline mode",
        "It is off, so nobody can start a game by typing the bot's name in another chat. "
        "Send /setinline to @BotFather to switch it on.",
    )


def _main_mini_app(me: Json, url: str) -> Finding:
    if me.get("has_main_web_app"):
        return Finding(Verdict.OK, "Mini App", f"BotFather has one, whose URL must be {url}")
    return Finding(
        Verdict.FAIL,
        "Mini App",
        "Groups get no Open table button. In @BotFather choose /mybots, this bot, Bot Settings, "
        f"Configure Mini App, and give it {url}",
    )


def _webhook(info: Json, wanted: str | None) -> tuple[Verdict, str]:
    url = info.get("url") or None
    if url and url != wanted:
        # Only the host is shown, since the rest may be the webhook's secret.
        host = urlsplit(url).hostname
        return Verdict.FAIL, (
            f"Updates go to a webhook at {host}, which is not BOT_WEBHOOK_URL. Starting the bot "
            "takes them over, so first stop anything else that uses this token."
        )
    if not url:
        if wanted:
            return Verdict.NOTE, "not registered yet; the bot does that on start"
        return Verdict.OK, "none, so the bot polls"
    if info.get("pending_update_count") and (error := info.get("last_error_message")):
        return Verdict.FAIL, (
            f"Telegram cannot deliver updates: {error}. Check that the bot is running, and that "
            "your TLS proxy passes BOT_WEBHOOK_URL on to BOT_LISTEN."
        )
    return Verdict.OK, "registered, with nothing held up"
