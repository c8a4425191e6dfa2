"""What follows when the bot wakes up with a new name, as another bot, or from a backup."""

import logging

from msgspec.structs import replace

from bot.storage import identity
from bot.storage import tables as stored
from bot.tables.policy import seats
from bot.tables.transaction import Transaction

logger = logging.getLogger(__name__)


async def note(tx: Transaction, bot_id: int, username: str) -> None:
    if await identity.take_restored(tx.session):
        await _close_known_deals(tx)
    before = await identity.swap(tx.session, bot_id, username)
    if before in (None, (bot_id, username)):
        return
    is_another = before is not None and before[0] != bot_id
    if is_another:
        logger.warning("BOT_TOKEN is another bot's now, so players must open its chat again")
        await identity.forget_the_old_bot(tx.session)
    for table in await tx.open_tables(await stored.all_open(tx.session)):
        table.post_again(tx.now)  # its links name the bot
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
            table.post_again(tx.now)  # the message that the backup knows may be long gone
