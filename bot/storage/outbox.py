"""Queries on the messages waiting to be sent or deleted."""

from enum import IntEnum

from bot.storage.database import Reader, Session


class Kind(IntEnum):
    KEPT = 0  # a result: never merged or dropped, and ahead of replies
    REPLY = 1
    DELETION = 2


async def add(session: Session, chat_id: int, kind: Kind, merge_key: str, data: str) -> None:
    sql = "INSERT INTO outbox (chat_id, kind, merge_key, data) VALUES ($1, $2, $3, $4)"
    await session.run(sql, chat_id, int(kind), merge_key, data)


async def replies(reader: Reader, chat_id: int) -> dict[str, int]:
    """The id of the waiting reply under each merge key."""
    sql = "SELECT merge_key, id FROM outbox WHERE chat_id = $1 AND kind = $2"
    return {row[0]: row[1] for row in await reader.run(sql, chat_id, int(Kind.REPLY))}


async def next_few(reader: Reader, chat_id: int, *, deletions: bool) -> list[tuple[int, str]]:
    rows = await reader.run(
        """SELECT id, data FROM outbox WHERE chat_id = $1 AND (kind = $2) = $3
        ORDER BY kind, id LIMIT 12""",
        *(chat_id, int(Kind.DELETION), deletions),
    )
    return [(row[0], row[1]) for row in rows]


async def waiting(reader: Reader) -> list[tuple[int, Kind]]:
    rows = await reader.run("SELECT DISTINCT chat_id, kind FROM outbox")
    return [(row[0], Kind(row[1])) for row in rows]


async def remove(reader: Reader, letter_id: int) -> None:
    await reader.run("DELETE FROM outbox WHERE id = $1", letter_id)


async def move_chat(session: Session, old_id: int, new_id: int) -> None:
    # The old chat's message ids are void, so there is nothing left to delete.
    await session.run(
        "DELETE FROM outbox WHERE chat_id = $1 AND kind = $2", old_id, int(Kind.DELETION)
    )
    await session.run("UPDATE outbox SET chat_id = $2 WHERE chat_id = $1", old_id, new_id)
