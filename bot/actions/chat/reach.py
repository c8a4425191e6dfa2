"""Noting that the bot cannot write to a chat, or that it can again."""

from bot.tables.blocks import Block
from bot.tables.happenings import Happening
from bot.tables.transaction import Transaction


async def set_reachable(tx: Transaction, chat_id: int, topic: int | None, reachable: bool) -> None:
    """Stop or start writing to a person, to a whole group, or to one topic of a group."""
    block = None if reachable else Block(tx.date)
    if chat_id > 0:
        person = await tx.peek_person(chat_id)
        if person and person.reachable != reachable:
            await tx.change_person(chat_id, block=block)
        return
    for table in await tx.tables_in(chat_id, topic):
        if table.group and table.group.reachable != reachable:
            table.group.block = block
            if reachable:
                table.note(Happening.RECONNECTED, tx.now)
    if reachable:
        await tx.outbox.release_held(chat_id)


async def begin_flood_wait(tx: Transaction, user_id: int, seconds: float) -> None:
    person = await tx.peek_person(user_id)
    if person and person.reachable:
        await tx.change_person(user_id, block=Block(tx.date, tx.date + seconds))


async def end_flood_wait(tx: Transaction, user_id: int) -> None:
    person = await tx.peek_person(user_id)
    if person and person.reachable:
        await tx.change_person(user_id, block=None)
