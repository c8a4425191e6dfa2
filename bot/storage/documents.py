"""Queries on people and chats, each stored as one JSON document."""

from typing import Literal

from bot.storage.database import Reader, Session

DocumentTable = Literal["people", "chats"]


async def peek(reader: Reader, sql_table: DocumentTable, id_: int) -> str | None:
    """Return a document without locking it."""
    rows = await reader.run(f"SELECT data FROM {sql_table} WHERE id = $1", id_)
    return rows[0][0] if rows else None


async def lock(session: Session, sql_table: DocumentTable, id_: int, initial: str) -> str:
    """Lock the document, first storing `initial` if there is none."""
    while True:
        rows = await session.run(f"SELECT data FROM {sql_table} WHERE id = $1 FOR UPDATE", id_)
        if rows:
            return str(rows[0][0])
        await session.run(
            f"INSERT INTO {sql_table} VALUES ($1, $2) ON CONFLICT DO NOTHING", id_, initial
        )


async def save(session: Session, sql_table: DocumentTable, id_: int, data: str) -> None:
    await session.run(f"UPDATE {sql_table} SET data = $2 WHERE id = $1", id_, data)


async def delete(session: Session, sql_table: DocumentTable, id_: int) -> None:
    await session.run(f"DELETE FROM {sql_table} WHERE id = $1", id_)


async def count_groups(reader: Reader) -> int:
    """Count each group once, though one that became a supergroup has a document under each id."""
    sql = """SELECT COUNT(*) FROM chats WHERE id < 0 AND data NOT LIKE '%"moved_to":-%'"""
    return int((await reader.run(sql))[0][0])


async def count_people(reader: Reader) -> int:
    return int((await reader.run("SELECT COUNT(*) FROM people"))[0][0])
