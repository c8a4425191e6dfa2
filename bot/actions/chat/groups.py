"""What happens to whole groups: the bot is greeted, silenced, moved, or comes back changed."""

import logging

from msgspec.structs import replace

from bot.actions.chat import preferences
from bot.actions.context import Context
from bot.actions.table import moderation
from bot.storage import bans, deletions, labels, outbox, screens, service, stats
from bot.storage import tables as stored
from bot.storage.outbox import Kind
from bot.tables.blocks import Block
from bot.tables.happenings import Happening
from bot.tables.notices import Greeting
from bot.tables.party import PARTY_SECONDS
from bot.tables.policy import members, seats
from bot.tables.transaction import Transaction

logger = logging.getLogger(__name__)

# Adding the bot by a link is reported twice: as a new member, and as `/start`.
SECONDS_BETWEEN_GREETINGS = 60


async def greet(ctx: Context) -> None:
    chat = await ctx.chat()
    if ctx.now - chat.greeted_at >= SECONDS_BETWEEN_GREETINGS:
        chat.greeted_at = ctx.now
        await ctx.reply(Greeting("greeting"))


async def hear_from(ctx: Context) -> None:
    """Learn from a request in a group whether it still has topics, and that it can be reached."""
    tx, caller = ctx.tx, ctx.caller
    topics = await stored.open_topics(tx.session, caller.chat_id)
    if caller.topics_off:
        for topic in filter(None, topics):
            await leave_topic(tx, caller.chat_id, topic)
    # A press at an open table is left to `Context.table`, which does not try at every one.
    if not (caller.pressed_message and topics):
        await tx.outbox.release_held(caller.chat_id)


async def leave_topic(tx: Transaction, chat_id: int, topic: int) -> None:
    """Move a topic's tables to the main chat, once it is deleted or topics are switched off."""
    for table in await tx.parties_in(chat_id, topic, PARTY_SECONDS):
        table.party.home = replace(table.home, topic=0, block=None)
        if table.is_open:
            table.note(Happening.RECONNECTED, tx.now)
    await stored.move_to_main_chat(tx.session, chat_id, topic)
    await tx.number_tables(chat_id, 0)
    await tx.outbox.release_held(chat_id)


async def member_left(tx: Transaction, chat_id: int, user_id: int, *, removed: bool) -> None:
    known_here = chat_id in await stats.groups_of(tx.session, user_id)
    await stats.note_gone(tx.session, user_id, chat_id)
    tables = [table for table in await tx.parties_of(user_id) if table.home.chat_id == chat_id]
    if removed and known_here:
        await moderation.ban(tx, chat_id, user_id)
    for table in tables:
        members.leave(table, user_id, tx.now)
        if table.is_running and (seat := table.seat_of(user_id)):
            seat.left_group = True


async def move_to_supergroup(tx: Transaction, old_id: int, new_id: int) -> None:
    """Move everything to the supergroup. The news comes up to three times, in any order."""
    known = await tx.peek_chat(old_id)
    old = await tx.chat(old_id, tx.defaults.language)
    new = await tx.chat(new_id, old.language)
    if known and not old.moved_to:
        new = replace(old, id=new_id)
        tx.replace_chat(new)
    old.moved_to = new_id
    new.former_id = old_id
    new.greeted_at = tx.now
    for table in await tx.parties_in(old_id, None, PARTY_SECONDS):
        table.party.home = replace(table.home, chat_id=new_id, block=None)
        if table.is_open:
            # Their messages are left behind in the old chat.
            table.opened_from = table.vote = None
            preferences.apply_to(table, new, tx)
    await stored.move_chat(tx.session, old_id, new_id)
    await tx.number_tables(new_id, 0)
    await stats.move_chat(tx.session, old_id, new_id)
    await labels.move_chat(tx.session, old_id, new_id)
    await bans.move_chat(tx.session, old_id, new_id)
    await screens.forget_notices(tx.session, old_id)
    await deletions.forget_chat(tx.session, old_id)  # The old chat's message ids are void.
    await outbox.move_chat(tx.session, old_id, new_id)
    tx.changes.mail.add((new_id, Kind.NEWS))


async def check_after_start(tx: Transaction, bot_id: int, username: str) -> None:
    """Adjust the open tables if the bot has a new name, is another bot, or runs on a backup."""
    restored = await service.take_restored(tx.session)
    before = await service.swap_identity(tx.session, bot_id, username) or (bot_id, username)
    if restored:
        logger.warning("This database is a restored backup, so its matches with hands are closed")
    elif before == (bot_id, username):
        return
    is_another_bot = before[0] != bot_id
    if is_another_bot:
        logger.warning("BOT_TOKEN is another bot's now, so players must open its chat again")
        await service.forget_the_old_bot(tx.session)
    for table in await tx.open_tables(await stored.all_open(tx.session)):
        # Its links name the bot, and a backup's messages may be long gone.
        table.note(Happening.RECONNECTED, tx.now)
        if is_another_bot:
            for person in list(table.people()):
                members.update_person(table, replace(person, block=Block()), tx.now)
        # Play went on after the backup was made, so people have seen what is in these hands.
        if restored and table.has_hands:
            seats.close(table, tx.now, "closed-restored")
            for seat in table.seats:
                table.note(Happening.RECONNECTED, tx.now, seat)
