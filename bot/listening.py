"""Serving HTTP on an address that the operator chose."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from bot.errors import Fatal
from bot.settings import Address

DRAIN_SECONDS = 0.5
BACKLOG = 2048  # after a restart, every open page comes back at once


@asynccontextmanager
async def listening(
    application: web.Application, address: Address, setting: str
) -> AsyncIterator[None]:
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=DRAIN_SECONDS)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, *address, backlog=BACKLOG).start()
        except OSError as error:
            cause = str(error.strerror).rpartition(": ")[2]
            raise Fatal(
                f"Cannot listen on {address[0]}:{address[1]}: {cause}. Choose another {setting}."
            ) from None
        yield
    finally:
        await runner.cleanup()
