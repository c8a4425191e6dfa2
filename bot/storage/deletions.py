"""Queries on the bot's own messages that are to be deleted, now or once they have expired."""

from bot.storage.database import Reader, Session


async def add(session: Session, chat_id: int, message_id: int) -> None:
    sql = "INSERT INTO deletions VALUES ($1, $2) ON CONFLICT DO NOTHING"
    await session.run(sql, chat_id, message_id)


async def next_few(reader: Reader, chat_id: int) -> list[int]:
    """Return the next message to delete and, to show whether more wait, the one after it."""
    sql = "SELECT message_id FROM deletions WHERE chat_id = $1 ORDER BY message_id LIMIT 2"
    return [row[0] for row in await reader.run(sql, chat_id)]


async def chats_waiting(reader: Reader) -> list[int]:
    return [row[0] for row in await reader.run("SELECT DISTINCT chat_id FROM deletions")]


async def remove(session: Session, chat_id: int, message_id: int) -> None:
    sql = "DELETE FROM deletions WHERE chat_id = $1 AND message_id = $2"
    await session.run(sql, chat_id, message_id)


async def add_expiring(session: Session, chat_id: int, message_id: int, data: str) -> None:
    await session.run("INSERT INTO expiring VALUES ($1, $2, $3)", chat_id, message_id, data)


async def expiring(reader: Reader) -> list[tuple[int, int, str]]:
    """Return the chat, the id and the envelope of each message that will expire."""
    rows = await reader.run("SELECT chat_id, message_id, data FROM expiring")
    return [(row[0], row[1], row[2]) for row in rows]


async def cancel_expiry(session: Session, chat_id: int, message_id: int) -> bool:
    """Stop watching a message, and return whether it was going to expire."""
    sql = "DELETE FROM expiring WHERE chat_id = $1 AND message_id = $2 RETURNING message_id"
    return bool(await session.run(sql, chat_id, message_id))


async def forget_chat(session: Session, chat_id: int) -> None:
    for name in ("deletions", "expiring"):
        await session.run(f"DELETE FROM {name} WHERE chat_id = $1", chat_id)
