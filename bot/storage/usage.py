"""Queries on the matches that have ended, with only the facts that `koloda stats` needs."""

from collections.abc import Sequence

from bot.storage.database import Reader, Row, Session


async def note(
    session: Session, table_id: int, chat_id: int, game: str, date: float, *, finished: bool
) -> None:
    sql = "INSERT INTO matches VALUES ($1, $2, $3, $4, $5)"
    await session.run(sql, table_id, chat_id, game, date, int(finished))


async def matches(reader: Reader) -> Sequence[Row]:
    return await reader.run("SELECT table_id, chat_id, game, ended_at, finished FROM matches")


async def people(reader: Reader) -> Sequence[Row]:
    return await reader.run("SELECT table_id, user_id FROM mentions")
