"""Deleting what is stored: one person's data on request, and old data as time passes."""

from bot.storage import documents, results, screens, uptime
from bot.storage import tables as stored
from bot.tables import seating, standings
from bot.tables.answers import Answer, PrivacyLink, Say
from bot.tables.model import Presence, Table
from bot.tables.visit import Visit
from bot.tables.work import Work

DAY = 24 * 3600
RECORDS_KEPT_DAYS = 30
# Telegram keeps an update for a day, so no repeat can come later than this.
UPDATE_IDS_KEPT_DAYS = 2
PRUNE_BATCH = 200


async def forget(visit: Visit) -> Answer:
    if not visit.caller.in_private:
        return PrivacyLink()  # in a group, anyone might tap it by mistake
    work, user_id = visit.work, visit.user_id
    await documents.delete(work.session, "chats", user_id)
    await documents.delete(work.session, "people", user_id)
    mentioning = await stored.mentioning(work.session, user_id, ended_too=True)
    for table_id, chat_id in mentioning.items():
        hand = (await screens.of_table(work.session, table_id)).get(user_id)
        # A table that was set aside cannot be edited, so it goes whole, as a private one does.
        table = None if chat_id == user_id else await work.table(table_id)
        if table is None:
            await stored.delete(work.session, [table_id])
            work.changes.dropped.append(table_id)
            continue
        if hand and table.is_open:
            await work.delete_message(hand.chat_id, hand.message_id)
        await screens.replace(work.session, table_id, user_id, None)
        _erase(table, user_id, work.now)
    await results.forget(work.session, user_id)
    return Say("forgotten", alert=True)


async def prune(work: Work) -> bool:
    """Delete one batch of what has outlived its use. Returns whether there may be more."""
    cutoff = work.now - RECORDS_KEPT_DAYS * DAY
    expired = await stored.ended_before(work.session, cutoff, PRUNE_BATCH)
    await stored.delete(work.session, expired)
    await results.prune_days(work.session, standings.day_of(work.now - DAY))
    updates_before = work.now - UPDATE_IDS_KEPT_DAYS * DAY
    await uptime.prune(work.session, updates_before=updates_before, outages_before=cutoff)
    return len(expired) == PRUNE_BATCH


def _erase(table: Table, user_id: int, now: float) -> None:
    if table.is_open:
        seating.remove(table, user_id, now)
    table.strike_from_lists(user_id)
    if seat := table.seat_of(user_id):
        seat.person, seat.presence = None, Presence.LEFT
        table.departed = [id_ for id_ in table.departed if id_ != user_id]
        if table.is_open:
            table.departed.append(user_id)  # until the match ends, or they could see a second hand
    if table.opener == user_id:
        table.opener = None
    if table.motion and user_id in (table.motion.by, table.motion.target):
        table.motion = None
    # `kicked` keeps the bare id, or being forgotten would undo a kick.
