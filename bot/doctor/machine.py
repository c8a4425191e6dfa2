"""The doctor's checks of this machine. They only look, and change nothing."""

import asyncio
import os
import re
import stat
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, suppress
from pathlib import Path

import aiohttp
from yarl import URL

from bot.doctor.findings import Finding, fail, note, ok
from bot.runtime import console, env_file, listening
from bot.runtime.errors import Fatal
from bot.runtime.settings import Address, Settings
from bot.storage import connect, documents, schema
from bot.storage import tables as stored
from bot.storage.database import Unavailable
from bot.telegram.screens import pictures

WEBHOOK_PORTS = (443, 80, 88, 8443)


def secrets_file(path: Path) -> Iterator[Finding]:
    """Report a `.env` that holds secrets and that other users can read."""
    lines = env_file.read(path, os.environ)
    has_secrets = any(
        re.search("(TOKEN|SECRET|PASSWORD).*=.|@", f"{line.name}={line.written}") for line in lines
    )
    if has_secrets and (who := _other_readers(path)):
        found = fail if who == "anyone" else note
        yield found("secrets-readable", who=who, path=path)


async def addresses(settings: Settings) -> AsyncIterator[Finding]:
    """Check that the bot can listen where it should, and that Telegram would take the webhook."""
    listen = settings.listen if settings.is_public else None
    wanted = {"BOT_LISTEN": listen, "BOT_METRICS_LISTEN": settings.metrics_listen}
    # The addresses are held together, as the bot would hold them.
    with ExitStack() as held:
        for name, address in wanted.items():
            if address:
                yield await listener(address, name, held)
    # A self-hosted Bot API server takes any address.
    if settings.webhook_url and settings.api_url == Settings.api_url:
        url = URL(settings.webhook_url)
        if url.scheme != "https" or url.port not in WEBHOOK_PORTS:
            yield fail("webhook-port")


async def listener(address: Address, name: str, held: ExitStack) -> Finding:
    """Check that an address is free or is the running bot's. A free one is kept in `held`."""
    try:
        held.enter_context(listening.bound(address, name))
    except Fatal as error:
        if await _is_koloda(address):
            return ok("address-ours", name=name)
        return fail("about", subject=name, text=error)
    return ok("address-free", name=name)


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
        return ok("serves-anyone")
    chats = ", ".join(map(str, sorted(allowed)))
    if max(allowed) > 0:
        return note("serves-a-person", chats=chats)
    return ok("serves-only", chats=chats)


def drawing() -> Finding:
    if cause := pictures.why_unavailable():
        return note("pictures-off", cause=cause)
    return ok("pictures-on")


async def database(location: str) -> tuple[Finding, Finding | None]:
    """Return a finding on the database's health and, if it can be read, one on its contents."""
    place = connect.describe(location)
    try:
        async with connect.inspecting(location) as reader:
            if reader is None:
                return ok("database-new", place=place), None
            schema.require_known(version := await schema.version_of(reader))
            contents = ok(
                "so-far",
                groups=await documents.count_groups(reader),
                players=await documents.count_people(reader),
                tables=await stored.count_open(reader),
            )
    except Fatal as error:
        return fail("about-database", text=error), None
    except Unavailable as error:
        return fail("database-away", cause=error), None
    # The bot would stop on this error too.
    except Exception as error:
        return fail("database-strange", cause=type(error).__name__), None
    key = "database-sound" if version == len(schema.MIGRATIONS) else "database-old"
    if not connect.is_postgres(location) and (who := _other_readers(Path(place))):
        state = console.text(key, place=place)
        return note("database-readable", state=state, who=who, place=place), contents
    return ok(key, place=place), contents


def _other_readers(path: Path) -> str:
    """Return who besides its owner has access to a file: "anyone", "group" or ""."""
    mode = path.stat().st_mode if os.name == "posix" else 0
    if mode & stat.S_IRWXO:
        return "anyone"
    return "group" if mode & stat.S_IRWXG else ""
