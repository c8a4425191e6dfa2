"""Queries on the records of finished matches. Each is read with the date on which it ended."""

from bot.storage.database import Reader, Session


async def replace_log(
    session: Session, table_id: int, chat_id: int, topic: int, ended_at: float, text: str
) -> None:
    sql = "INSERT INTO records VALUES ($1, $2, $3, $4, $5)"
    await session.run(sql, table_id, chat_id, topic, ended_at, text)
    await session.run("DELETE FROM moves WHERE table_id = $1", table_id)


async def latest_in_chat(reader: Reader, chat_id: int, topic: int) -> tuple[str, float] | None:
    sql = """SELECT text, ended_at FROM records WHERE chat_id = $1 AND topic = $2
    ORDER BY ended_at DESC LIMIT 1"""
    rows = await reader.run(sql, chat_id, topic)
    return (rows[0][0], rows[0][1]) if rows else None


async def latest_of_person(reader: Reader, user_id: int) -> tuple[str, float] | None:
    rows = await reader.run(
        """SELECT text, ended_at FROM mentions JOIN records USING (table_id)
        WHERE user_id = $1 ORDER BY ended_at DESC LIMIT 1""",
        user_id,
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def move_chat(session: Session, old_id: int, new_id: int) -> None:
    await session.run("UPDATE records SET chat_id = $2 WHERE chat_id = $1", old_id, new_id)
