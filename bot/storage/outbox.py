"""Queries on the notices that are waiting to be sent."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from bot.storage.database import Reader, Session

MAX_HELD = 5  # Only a chat's latest results are released, so that it is not flooded.


class Kind(IntEnum):
    NEWS = 0  # News is never merged or dropped, and goes ahead of replies.
    REPLY = 1
    HELD = 3  # This is a result for a group that is out of reach.


class Waiting(NamedTuple):
    id: int
    kind: Kind
    data: str


async def add(
    session: Session, chat_id: int, kind: Kind, reply_key: str, result_of: int, data: str
) -> None:
    """Queue a notice. `result_of` is the table whose result it is, or else 0."""
    await session.run(
        """INSERT INTO outbox (chat_id, kind, reply_key, result_of, data)
        VALUES ($1, $2, $3, $4, $5)""",
        *(chat_id, int(kind), reply_key, result_of, data),
    )


async def replies(reader: Reader, chat_id: int) -> dict[str, int]:
    """Return the id of each reply that is waiting for a chat, by its key."""
    sql = "SELECT reply_key, id FROM outbox WHERE chat_id = $1 AND kind = $2"
    return {row[0]: row[1] for row in await reader.run(sql, chat_id, int(Kind.REPLY))}


async def next_few(reader: Reader, chat_id: int) -> list[Waiting]:
    sql = """SELECT id, kind, data FROM outbox WHERE chat_id = $1 AND kind < $2
    ORDER BY kind, id LIMIT 12"""
    rows = await reader.run(sql, chat_id, int(Kind.HELD))
    return [Waiting(id_, Kind(kind), data) for id_, kind, data in rows]


async def chats_waiting(reader: Reader) -> list[tuple[int, Kind]]:
    sql = "SELECT DISTINCT chat_id, kind FROM outbox WHERE kind < $1"
    return [(chat_id, Kind(kind)) for chat_id, kind in await reader.run(sql, int(Kind.HELD))]


async def remove(session: Session, notice_id: int) -> None:
    await session.run("DELETE FROM outbox WHERE id = $1", notice_id)


async def rewrite(session: Session, notice_id: int, data: str) -> None:
    await session.run("UPDATE outbox SET data = $2 WHERE id = $1", notice_id, data)


async def hold(session: Session, notice_id: int) -> None:
    """Keep a copy of a notice that could not be sent, if it is a table's result."""
    await session.run(
        """INSERT INTO outbox (chat_id, kind, reply_key, result_of, data)
        SELECT chat_id, $2, '', result_of, data FROM outbox WHERE id = $1 AND result_of <> 0""",
        *(notice_id, int(Kind.HELD)),
    )


async def release(session: Session, chat_id: int) -> bool:
    """Turn a chat's held results into news, and return whether there were any."""
    held = "SELECT id FROM outbox WHERE chat_id = $1 AND kind = $2"
    released = await session.run(
        f"UPDATE outbox SET kind = $3 WHERE id IN ({held} ORDER BY id DESC LIMIT $4) RETURNING id",
        *(chat_id, int(Kind.HELD), int(Kind.NEWS), MAX_HELD),
    )
    if released:
        await session.run(f"DELETE FROM outbox WHERE id IN ({held})", chat_id, int(Kind.HELD))
    return bool(released)


async def drop_held(session: Session, table_ids: Sequence[int]) -> None:
    sql = "DELETE FROM outbox WHERE kind = $1 AND result_of = $2"
    await session.run_many(sql, [(int(Kind.HELD), table_id) for table_id in table_ids])


async def move_chat(session: Session, old_id: int, new_id: int) -> None:
    await session.run("UPDATE outbox SET chat_id = $2 WHERE chat_id = $1", old_id, new_id)
