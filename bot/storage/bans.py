"""Queries on those who are kept away from a chat's tables."""

from bot.storage.database import Reader, Session


async def add(session: Session, chat_id: int, user_id: int, until: float) -> None:
    await session.run(
        """INSERT INTO bans VALUES ($1, $2, $3)
        ON CONFLICT (chat_id, user_id) DO UPDATE SET until = $3""",
        *(chat_id, user_id, until),
    )


async def is_banned(reader: Reader, chat_id: int, user_id: int, now: float) -> bool:
    """Return whether a person is banned from a chat's tables at this moment."""
    sql = "SELECT 1 FROM bans WHERE chat_id = $1 AND user_id = $2 AND until > $3"
    return bool(await reader.run(sql, chat_id, user_id, now))


async def lift(session: Session, chat_id: int, user_id: int) -> None:
    await session.run("DELETE FROM bans WHERE chat_id = $1 AND user_id = $2", chat_id, user_id)


async def move_chat(session: Session, old_id: int, new_id: int) -> None:
    await session.run(
        """INSERT INTO bans SELECT CAST($2 AS BIGINT), user_id, until FROM bans WHERE chat_id = $1
        ON CONFLICT DO NOTHING""",
        *(old_id, new_id),
    )
    await session.run("DELETE FROM bans WHERE chat_id = $1", old_id)


async def prune(session: Session, now: float) -> None:
    await session.run("DELETE FROM bans WHERE until <= $1", now)
