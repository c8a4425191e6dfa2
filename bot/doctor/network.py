"""The doctor's checks of Telegram and of the live table's address. They change nothing."""

import asyncio
from collections.abc import AsyncIterator
from urllib.parse import urlsplit

import aiohttp
from telegram.error import InvalidToken, TelegramError

from bot.doctor.findings import Finding, fail, note, ok
from bot.runtime import console
from bot.runtime.errors import Fatal
from bot.runtime.settings import Settings
from bot.telegram.api.client import Client, Json
from bot.telegram.api.errors import unreachable
from bot.telegram.api.transport import cause_of, trusted_roots
from bot.telegram.screens import buttons

PAGE_SECONDS = 10


async def telegram(client: Client, settings: Settings) -> AsyncIterator[Finding]:
    reached = ok("telegram-by-proxy" if settings.proxy else "telegram-reached")
    try:
        await client.identify()
        info = await client.call("getWebhookInfo")
    except InvalidToken:
        yield reached
        yield fail("token-rejected")
        return
    except TelegramError as error:
        yield fail("about", subject="Telegram", text=unreachable(error))
        return
    yield reached
    yield ok("token-good", username=client.username)
    if client.me.get("can_join_groups"):
        yield ok("groups-on", url=buttons.group_link(client.username))
    else:
        yield fail("groups-off")
    yield inline_mode(client)
    yield _webhook(info, settings.webhook_url)
    if settings.web_url and client.has_main_app:
        yield ok("main-app-on", url=settings.web_url)
    elif settings.web_url:
        yield note("main-app-off", url=settings.web_url)


def inline_mode(client: Client) -> Finding:
    if client.has_inline_mode:
        return ok("inline-on", username=client.username)
    return note("inline-off")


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
            return ok("page-answers", url=url)
    except Fatal as error:
        return fail("about-page", text=error)
    except aiohttp.ClientResponseError as error:
        return fail("page-silent", url=url, cause=f"HTTP {error.status}")
    except (aiohttp.ClientError, TimeoutError) as error:
        return fail("page-silent", url=url, cause=cause_of(error))


async def _refuse_redirect(_: object, __: object, step: aiohttp.TraceRequestRedirectParams) -> None:
    """Refuse a redirect, since a browser's socket follows none.

    The page may also connect only to BOT_WEB_URL's host.
    """
    # The query is left out, since it may hold a secret.
    target = step.response.headers.get("Location", "").partition("?")[0]
    raise Fatal(console.text("page-redirects", url=step.url, target=target))


def _webhook(info: Json, wanted: str | None) -> Finding:
    url = info.get("url") or None
    if url and url != wanted:
        # Only the host is shown, since the rest may be the webhook's secret.
        return fail("webhook-foreign", host=urlsplit(url).hostname)
    if not url:
        return note("webhook-not-yet") if wanted else ok("webhook-none")
    if info.get("pending_update_count") and (error := info.get("last_error_message")):
        return fail("webhook-failing", said=error)
    return ok("webhook-working")
