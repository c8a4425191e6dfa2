"""The checks that only look."""

from collections.abc import AsyncIterator
from urllib.parse import urlsplit

from telegram.error import InvalidToken, TelegramError

from bot.doctor.finding import Finding, Verdict
from bot.errors import Fatal
from bot.settings import Settings
from bot.storage import connect, documents, schema
from bot.storage import tables as stored
from bot.storage.database import Unavailable
from bot.telegram.api.client import Client, Json
from bot.telegram.api.errors import BAD_TOKEN, unreachable
from bot.telegram.screens import buttons


async def database(location: str) -> tuple[Finding, Finding | None]:
    """Its health, and what it holds."""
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
        remedy = "Check BOT_DATABASE, and that its server is up."
        return Finding(Verdict.FAIL, "Database", f"{error}. {remedy}"), None
    state = "is sound" if version == len(schema.MIGRATIONS) else "will be upgraded on start"
    return Finding(Verdict.OK, "Database", f"{place} {state}"), Finding(
        Verdict.OK, "So far", counts
    )


async def telegram(client: Client, settings: Settings) -> AsyncIterator[Finding]:
    reached = Finding(
        Verdict.OK, "Telegram", "reached" + " through BOT_PROXY" * bool(settings.proxy)
    )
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
    verdict, text = _webhook(webhook, settings.webhook_url)
    yield Finding(verdict, "Webhook", text)


def _webhook(info: Json, wanted: str | None) -> tuple[Verdict, str]:
    url = info.get("url") or None
    if url and url != wanted:
        host = urlsplit(url).hostname  # the rest may be its secret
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
