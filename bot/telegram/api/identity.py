"""Keeping up with who the bot is: it can be renamed, or the token can be another bot's."""

import logging
from contextlib import suppress

from telegram.error import TelegramError

from bot.actions import identity
from bot.storage.database import Unavailable
from bot.tables.store import Store, TransactionFailed
from bot.telegram.api.client import Client

logger = logging.getLogger(__name__)

CHECK_SECONDS = 60
RETRY_SECONDS = 1


async def note(store: Store, client: Client) -> None:
    while True:
        try:
            with suppress(TransactionFailed):
                async with store.transaction() as tx:
                    await identity.note(tx, client.me["id"], client.username)
            return
        except Unavailable as error:
            logger.warning("Waiting for the database in BOT_DATABASE: %s", error)
            await store.clock.sleep(RETRY_SECONDS)


async def watch(store: Store, client: Client) -> None:
    while True:
        known_as = client.username
        await store.clock.sleep(CHECK_SECONDS)
        with suppress(TelegramError):  # whatever is wrong, the intake meets it too
            await client.identify()
        if client.username != known_as:
            logger.info("The bot is now @%s", client.username)
            await note(store, client)
