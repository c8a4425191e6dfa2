"""Queries on what people are called in each chat."""

from bot.storage.database import Session


async def find(session: Session, chat_id: int, user_id: int, name: str) -> str | None:
    """Return a person's label if it was made from this name. Delete one made from another."""
    where = "FROM labels WHERE chat_id = $1 AND user_id = $2"
    rows = await session.run(f"SELECT name, label {where}", chat_id, user_id)
    if rows and rows[0][0] != name:
        await session.run(f"DELETE {where}", chat_id, user_id)
        return None
    return rows[0][1] if rows else None


async def claim(
    session: Session, chat_id: int, user_id: int, name: str, label: str, look: str
) -> None:
    """Give a person this label, unless someone in the chat has one with the same `look`."""
    sql = "INSERT INTO labels VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING"
    await session.run(sql, chat_id, user_id, name, label, look)


async def move_chat(session: Session, old_id: int, new_id: int) -> None:
    await session.run(
        """INSERT INTO labels SELECT CAST($2 AS BIGINT), user_id, name, label, look FROM labels
        WHERE chat_id = $1 ON CONFLICT DO NOTHING""",
        *(old_id, new_id),
    )
    await session.run("DELETE FROM labels WHERE chat_id = $1", old_id)


async def forget(session: Session, user_id: int) -> None:
    await session.run("DELETE FROM labels WHERE user_id = $1", user_id)
