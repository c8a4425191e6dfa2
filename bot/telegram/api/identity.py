"""Keeping up with who the bot is: it can be renamed, or the token can be another bot's."""

import logging
from contextlib import suppress

from msgspec.structs import replace
from telegram.error import TelegramError

from bot.storage import service
from bot.storage import tables as stored
from bot.storage.database import insist
from bot.tables.policy import seats
from bot.tables.store import Store, TransactionFailed
from bot.tables.transaction import Transaction
from bot.telegram.api.client import Client

logger = logging.getLogger(__name__)

CHECK_SECONDS = 60


async def note(store: Store, client: Client) -> None:
    with suppress(TransactionFailed):
        async with store.transaction() as tx:
            await note_identity(tx, client.me["id"], client.username)


async def watch(store: Store, client: Client) -> None:
    while True:
        known_as = client.username
        await store.clock.sleep(CHECK_SECONDS)
        with suppress(TelegramError):  # whatever is wrong, the intake meets it too
            await client.identify()
        if client.username != known_as:
            logger.info("The bot is now @%s", client.username)
            await insist(store.clock, lambda: note(store, client))


async def note_identity(tx: Transaction, bot_id: int, username: str) -> None:
    if await service.take_restored(tx.session):
        await _close_known_deals(tx)
    before = await service.swap(tx.session, bot_id, username)
    if before in (None, (bot_id, username)):
        return
    is_another = before is not None and before[0] != bot_id
    if is_another:
        logger.warning("BOT_TOKEN is another bot's now, so players must open its chat again")
        await service.forget_the_old_bot(tx.session)
    for table in await tx.open_tables(await stored.all_open(tx.session)):
        table.post.send_again(tx.now)  # its links name the bot
        for person in list(table.people()) if is_another else ():
            seats.update_person(table, replace(person, reachable=False), tx.now)


async def _close_known_deals(tx: Transaction) -> None:
    """Play went on after the backup was made, so people have seen what is in these hands."""
    logger.warning("This database is a restored backup, so its matches with hands are closed")
    for table in await tx.open_tables(await stored.all_open(tx.session)):
        if table.has_hands:
            seats.close(table, tx.now, "closed-restored")
            for seat in table.seats:
                seat.send_hand_again(tx.now)
        else:
            table.post.send_again(tx.now)  # the message that the backup knows may be long gone
