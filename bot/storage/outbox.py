"""Queries on the messages waiting to be sent or deleted."""

from collections.abc import Sequence
from enum import IntEnum

from bot.storage.database import Reader, Row, Session


class Kind(IntEnum):
    KEPT = 0  # a result: never merged or dropped, and ahead of replies
    REPLY = 1
    DELETION = 2
    HELD = 3  # a result for a group that is out of reach, under its table's id as the merge key
    SENT = 4  # to be deleted once it is spent, under its message's id


MAX_HELD = 5  # a chat's latest, so that it is not flooded when it is back


async def add(session: Session, chat_id: int, kind: Kind, merge_key: str, data: str) -> None:
    sql = "INSERT INTO outbox (chat_id, kind, merge_key, data) VALUES ($1, $2, $3, $4)"
    await session.run(sql, chat_id, int(kind), merge_key, data)


async def replies(reader: Reader, chat_id: int) -> dict[str, int]:
    """The id of the waiting reply under each merge key."""
    sql = "SELECT merge_key, id FROM outbox WHERE chat_id = $1 AND kind = $2"
    return {row[0]: row[1] for row in await reader.run(sql, chat_id, int(Kind.REPLY))}


async def next_few(reader: Reader, chat_id: int, *, deletions: bool) -> Sequence[Row]:
    """Rows of an id, its data and its kind."""
    return await reader.run(
        """SELECT id, data, kind FROM outbox WHERE chat_id = $1 AND (kind = $2) = $3 AND kind < $4
        ORDER BY kind, id LIMIT 12""",
        *(chat_id, int(Kind.DELETION), deletions, int(Kind.HELD)),
    )


async def waiting(reader: Reader) -> list[tuple[int, Kind]]:
    sql = "SELECT DISTINCT chat_id, kind FROM outbox WHERE kind < $1"
    rows = await reader.run(sql, int(Kind.HELD))
    return [(row[0], Kind(row[1])) for row in rows]


async def remove(reader: Reader, letter_id: int) -> None:
    await reader.run("DELETE FROM outbox WHERE id = $1", letter_id)


async def rewrite(session: Session, letter_id: int, data: str) -> None:
    await session.run("UPDATE outbox SET data = $2 WHERE id = $1", letter_id, data)


async def sent(reader: Reader) -> list[tuple[int, int, str]]:
    rows = await reader.run(
        "SELECT chat_id, merge_key, data FROM outbox WHERE kind = $1", int(Kind.SENT)
    )
    return [(row[0], int(row[1]), row[2]) for row in rows]


async def forget_sent(session: Session, chat_id: int, message_id: int) -> bool:
    """Returns whether it was there."""
    sql = "DELETE FROM outbox WHERE chat_id = $1 AND kind = $2 AND merge_key = $3 RETURNING id"
    return bool(await session.run(sql, chat_id, int(Kind.SENT), str(message_id)))


async def hold(session: Session, letter_id: int) -> None:
    """Keep a copy of a letter, if it is a table's result."""
    await session.run(
        """INSERT INTO outbox (chat_id, kind, merge_key, data) SELECT chat_id, $2, merge_key, data
        FROM outbox WHERE id = $1 AND kind = $3 AND merge_key <> ''""",
        *(letter_id, int(Kind.HELD), int(Kind.KEPT)),
    )


async def release(session: Session, chat_id: int) -> bool:
    """Returns whether anything was held."""
    held = "SELECT id FROM outbox WHERE chat_id = $1 AND kind = $2"
    released = await session.run(
        f"UPDATE outbox SET kind = $3 WHERE id IN ({held} ORDER BY id DESC LIMIT $4) RETURNING id",
        *(chat_id, int(Kind.HELD), int(Kind.KEPT), MAX_HELD),
    )
    if released:
        await session.run(f"DELETE FROM outbox WHERE id IN ({held})", chat_id, int(Kind.HELD))
    return bool(released)


async def drop_held(session: Session, table_ids: Sequence[int]) -> None:
    sql = "DELETE FROM outbox WHERE kind = $1 AND merge_key = $2"
    await session.run_many(sql, [(int(Kind.HELD), str(table_id)) for table_id in table_ids])


async def move_chat(session: Session, old_id: int, new_id: int) -> None:
    # The old chat's message ids are void, so there is nothing left to delete.
    await session.run(
        "DELETE FROM outbox WHERE chat_id = $1 AND kind IN ($2, $3)",
        old_id,
        int(Kind.DELETION),
        int(Kind.SENT),
    )
    await session.run("UPDATE outbox SET chat_id = $2 WHERE chat_id = $1", old_id, new_id)
