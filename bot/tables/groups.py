"""What happens to a group as a whole: the bot is greeted, silenced, or moved to a supergroup."""

from bot.storage import outbox, records, results
from bot.storage import tables as stored
from bot.storage.outbox import Kind
from bot.tables import endings, preferences, seating
from bot.tables.notices import GameMenu
from bot.tables.visit import Visit
from bot.tables.work import Work

# Adding the bot by a link is reported twice: as a new member, and as `/start`.
SECONDS_BETWEEN_GREETINGS = 60


async def greet(visit: Visit) -> None:
    chat = await visit.chat()
    if visit.now - chat.greeted_at >= SECONDS_BETWEEN_GREETINGS:
        chat.greeted_at = visit.now
        await visit.reply(GameMenu("greeting"))


async def set_muted(work: Work, chat_id: int, topic: int | None, muted: bool) -> None:
    """Give up writing to a chat, or to one of its topics; or take it up again."""
    for table in await work.tables_in(chat_id):
        if topic in (None, table.topic) and table.muted != muted:
            table.muted = muted
            if not muted:
                table.post_again(work.now)


async def member_left(work: Work, chat_id: int, user_id: int) -> None:
    for table_id, place in (await stored.mentioning(work.session, user_id, ended_too=True)).items():
        table = await work.table(table_id) if place == chat_id else None
        if table and table.is_open:
            seating.remove(table, user_id, work.now)
        elif table and table.places and not table.rematched and user_id not in table.departed:
            table.departed.append(user_id)  # so that a rematch does not deal them in


async def follow(work: Work, old_id: int, new_id: int) -> None:
    """Move everything to the supergroup. The news comes up to three times, in any order."""
    known = await work.peek_chat(old_id)
    old = await work.chat(old_id, work.defaults.language)
    new = await work.chat(new_id, old.language)
    if known and not old.moved_to:
        new.language, new.turn_seconds, new.pictures = old.language, old.turn_seconds, old.pictures
        new.level, new.options = old.level, old.options
    old.moved_to, new.former_id, new.greeted_at = new_id, old_id, work.now
    for table in await work.tables_in(old_id):
        if rival := await work.table_in(new_id, table.topic):
            endings.close(rival if table.match else table, work.now, "closed-replaced")
        table.chat_id, table.muted = new_id, False
        preferences.apply_to(table, new, work)
    await results.move_chat(work.session, old_id, new_id)
    await records.move_chat(work.session, old_id, new_id)
    await outbox.move_chat(work.session, old_id, new_id)
    work.changes.mail.add((new_id, Kind.KEPT))


async def is_served(work: Work, chat_id: int, allowed: frozenset[int]) -> bool:
    """Whether a group is on the operator's list, or a person has played in one that is."""
    if not allowed or chat_id in allowed:
        return True
    if chat_id < 0:
        chat = await work.peek_chat(chat_id)
        return bool(chat and {chat.former_id, chat.moved_to} & allowed)
    chats = {played_in for played_in, _ in await results.played(work.session, chat_id)}
    chats |= set((await stored.mentioning(work.session, chat_id)).values())
    return any([await is_served(work, group, allowed) for group in chats if group < 0])
