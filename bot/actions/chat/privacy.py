"""Deleting what is stored: one person's data on request, and old data as time passes."""

from bot.actions.chat import messages
from bot.actions.context import Answer, Context, Refusal, Say, StartLink
from bot.storage import bans, documents, labels, outbox, parties, screens, service, stats
from bot.storage import tables as stored
from bot.tables.notices import Confirm
from bot.tables.party import Link
from bot.tables.policy import members
from bot.tables.table import Table
from bot.tables.transaction import Transaction

DAY = 24 * 3600
RECORDS_KEPT_DAYS = 30
# Telegram keeps an update for a day, so no repeat can come later than this.
UPDATE_IDS_KEPT_DAYS = 2
PRUNE_BATCH = 200


async def offer_to_forget(ctx: Context) -> Answer:
    if not ctx.caller.in_private:
        # In a group, anyone might tap the button by mistake.
        return StartLink("privacy")
    await ctx.reply(Confirm(None), in_place=True)
    return None


async def forget(ctx: Context) -> Answer:
    if not ctx.caller.in_private:
        raise Refusal("old-button")
    await messages.delete_pressed(ctx)
    tx, user_id = ctx.tx, ctx.user_id
    await documents.delete(tx.session, "chats", user_id)
    await documents.delete(tx.session, "people", user_id)
    table_ids = await stored.with_participant(tx.session, user_id, ended_too=True)
    await outbox.drop_held(tx.session, list(table_ids))
    for table_id in table_ids:
        hand = (await screens.of_table(tx.session, table_id)).get(user_id)
        # A table that was set aside cannot be edited, so it goes whole, as a solo one does.
        table = await tx.table(table_id)
        if table is None or (table.is_alone and list(table.participants()) == [user_id]):
            await tx.delete(table_id)
            continue
        if hand and table.is_open:
            await tx.outbox.delete(hand.chat_id, hand.message_id)
        await screens.forget(tx.session, table_id, user_id)
        _erase(table, user_id, tx.now)
    for table_id in await parties.posted_by(tx.session, user_id):
        if (table := await tx.table(table_id)) and isinstance(table.home, Link):
            table.home.poster = 0
    await screens.forget_notices(tx.session, user_id)
    await labels.forget(tx.session, user_id)
    await stats.forget(tx.session, user_id)
    return Say("forgotten", alert=True)


async def prune(tx: Transaction) -> bool:
    """Delete one batch of what has outlived its use. Return whether there may be more."""
    cutoff = tx.date - RECORDS_KEPT_DAYS * DAY
    expired = await stored.ended_before(tx.session, cutoff, PRUNE_BATCH)
    await stored.delete(tx.session, expired)
    await outbox.drop_held(tx.session, expired)
    await parties.prune(tx.session)
    await service.prune_claims(tx.session, tx.date - UPDATE_IDS_KEPT_DAYS * DAY)
    await bans.prune(tx.session, tx.now)
    return len(expired) == PRUNE_BATCH


def _erase(table: Table, user_id: int, now: float) -> None:
    """Leave only an empty seat. A party keeps the bare id of someone whom it has removed."""
    index = table.index_of(user_id)
    if table.vote and index is not None and table.vote.target == index:
        members.remove_after_match(table, user_id)  # Being forgotten is no way out of a vote.
    if table.is_latest:
        members.leave(table, user_id, now)
    if seat := table.seat_of(user_id):
        seat.person = None
    if table.match:
        table.match.tally = tuple(each for each in table.match.tally if table.seats[each[0]].person)
    table.lobby.forget(user_id)
