"""Queries on tables: their participants, their logs, and their records.

Participants are kept in the SQL table `mentions`.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.storage.database import Reader, Session

_KEYED_BY_TABLE = (
    *("parties", "mentions", "moves", "records", "matches"),
    *("screens", "receipts", "table_messages"),
)


class TableRow(NamedTuple):
    id: int
    party_id: int
    chat_id: int
    topic: int
    version: int
    due_at: float | None
    ended_at: float | None
    data: str


async def peek(reader: Reader, table_id: int) -> tuple[str, str | None] | None:
    """Return the table's data, and its party's."""
    rows = await reader.run(
        """SELECT tables.data, parties.data FROM tables LEFT JOIN parties ON parties.id = party_id
        WHERE tables.id = $1 AND set_aside = 0""",
        table_id,
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def chat_of(reader: Reader, table_id: int) -> int | None:
    rows = await reader.run("SELECT chat_id FROM tables WHERE id = $1", table_id)
    return rows[0][0] if rows else None


async def lock(session: Session, table_id: int) -> tuple[str, int, str | None] | None:
    """Lock a table and its party, and return the table's data, the party's id and its data."""
    # PostgreSQL works out a row's columns before it locks the row, so the party is locked first.
    rows = await session.run(
        """SELECT data, party_id, (SELECT data FROM parties WHERE id = party_id FOR UPDATE)
        FROM tables WHERE id = $1 AND set_aside = 0 FOR UPDATE""",
        table_id,
    )
    return (rows[0][0], rows[0][1], rows[0][2]) if rows else None


async def insert(session: Session, row: TableRow) -> None:
    await session.run(
        """INSERT INTO tables (id, party_id, chat_id, topic, version, due_at, ended_at, data)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8)""",
        *row,
    )


async def update(session: Session, row: TableRow) -> None:
    # Naming a column rewrites its indexes, so a move names as few as it can.
    sql = "UPDATE tables SET version = $2, due_at = $3, data = $4, behind = 1 WHERE id = $1"
    await session.run(sql, row.id, row.version, row.due_at, row.data)
    if row.ended_at is not None:
        await session.run("UPDATE tables SET ended_at = $2 WHERE id = $1", row.id, row.ended_at)


async def move_chat(session: Session, old_id: int, new_id: int) -> None:
    for name in ("tables", "records"):
        await session.run(f"UPDATE {name} SET chat_id = $2 WHERE chat_id = $1", old_id, new_id)


async def move_to_main_chat(session: Session, chat_id: int, topic: int) -> None:
    for name in ("tables", "records"):
        sql = f"UPDATE {name} SET topic = 0 WHERE chat_id = $1 AND topic = $2"
        await session.run(sql, chat_id, topic)


async def amend(session: Session, table_id: int, data: str) -> None:
    """Change a table that has ended, leaving its screens as they are."""
    await session.run("UPDATE tables SET data = $2 WHERE id = $1", table_id, data)


async def set_aside(session: Session, table_id: int, now: float) -> tuple[int, int] | None:
    """Close a table without reading its data, and return its chat and topic if it was open."""
    rows = await session.run(
        """UPDATE tables SET set_aside = 1, behind = 0, due_at = NULL,
        ended_at = COALESCE(ended_at, $2) WHERE id = $1 AND set_aside = 0
        RETURNING chat_id, topic, ended_at""",
        table_id,
        now,
    )
    await session.run("UPDATE mentions SET active = 0 WHERE table_id = $1", table_id)
    return (rows[0][0], rows[0][1]) if rows and rows[0][2] == now else None


async def delete(session: Session, table_ids: Sequence[int]) -> None:
    keys = [(table_id,) for table_id in table_ids]
    await session.run_many("DELETE FROM tables WHERE id = $1", keys)
    for name in _KEYED_BY_TABLE:
        await session.run_many(f"DELETE FROM {name} WHERE table_id = $1", keys)


async def open_in_chat(reader: Reader, chat_id: int, topic: int | None = None) -> list[int]:
    """Return the open tables in a topic or, if none is given, in the whole chat."""
    sql = "SELECT id, topic FROM tables WHERE chat_id = $1 AND ended_at IS NULL ORDER BY id"
    return [row[0] for row in await reader.run(sql, chat_id) if topic in (None, row[1])]


async def open_topics(reader: Reader, chat_id: int) -> list[int]:
    """Return the topic of each open table, where 0 is the main chat."""
    sql = "SELECT topic FROM tables WHERE chat_id = $1 AND ended_at IS NULL ORDER BY id"
    return [row[0] for row in await reader.run(sql, chat_id)]


async def all_open(reader: Reader) -> list[int]:
    rows = await reader.run("SELECT id FROM tables WHERE ended_at IS NULL ORDER BY id")
    return [row[0] for row in rows]


async def count_open(reader: Reader) -> int:
    return int((await reader.run("SELECT COUNT(*) FROM tables WHERE ended_at IS NULL"))[0][0])


async def soonest_due(reader: Reader, limit: int) -> list[tuple[int, float]]:
    sql = "SELECT id, due_at FROM tables WHERE due_at IS NOT NULL ORDER BY due_at LIMIT $1"
    return [(row[0], row[1]) for row in await reader.run(sql, limit)]


async def set_due(session: Session, table_ids: Sequence[int], due_at: float | None) -> None:
    sql = "UPDATE tables SET due_at = $2 WHERE id = $1 AND ended_at IS NULL"
    await session.run_many(sql, [(table_id, due_at) for table_id in sorted(table_ids)])


async def ended_before(reader: Reader, moment: float, limit: int) -> list[int]:
    sql = "SELECT id FROM tables WHERE ended_at < $1 LIMIT $2"
    return [row[0] for row in await reader.run(sql, moment, limit)]


async def behind(reader: Reader) -> dict[int, int]:
    """Return the version of each table whose screens may be out of date."""
    rows = await reader.run("SELECT id, version FROM tables WHERE behind = 1")
    return {row[0]: row[1] for row in rows}


async def mark_painted(session: Session, versions: Mapping[int, int]) -> None:
    """Record that these tables' screens are up to date, unless they have changed again."""
    # The rows go in order of id, as they do wherever several tables are locked.
    sql = "UPDATE tables SET behind = 0 WHERE id = $1 AND version = $2"
    await session.run_many(sql, sorted(versions.items()))


async def save_participants(session: Session, table_id: int, active: Mapping[int, bool]) -> None:
    """Replace a table's participants. `active` says whose open tables it counts among."""
    await session.run("DELETE FROM mentions WHERE table_id = $1", table_id)
    rows = [(table_id, user_id, int(is_active)) for user_id, is_active in active.items()]
    await session.run_many("INSERT INTO mentions VALUES ($1, $2, $3)", rows)


async def participant_ids(reader: Reader, table_id: int) -> list[int]:
    rows = await reader.run("SELECT user_id FROM mentions WHERE table_id = $1", table_id)
    return [row[0] for row in rows]


async def count_active(reader: Reader, user_id: int) -> int:
    sql = "SELECT COUNT(*) FROM mentions WHERE user_id = $1 AND active = 1"
    return int((await reader.run(sql, user_id))[0][0])


async def with_participant(
    reader: Reader, user_id: int, *, ended_too: bool = False
) -> dict[int, int]:
    """Return the chat of each table at which this person is a participant, by table."""
    rows = await reader.run(
        """SELECT id, chat_id FROM mentions JOIN tables ON id = table_id
        WHERE user_id = $1 AND (ended_at IS NULL OR $2) ORDER BY id""",
        user_id,
        ended_too,
    )
    return {row[0]: row[1] for row in rows}


async def log_move(session: Session, table_id: int, number: int, move: str, times: int) -> None:
    await session.run("INSERT INTO moves VALUES ($1, $2, $3, $4)", table_id, number, move, times)


async def read_log(reader: Reader, table_id: int) -> tuple[str, ...]:
    sql = "SELECT move, times FROM moves WHERE table_id = $1 ORDER BY number"
    return tuple(move for move, times in await reader.run(sql, table_id) for _ in range(times))


async def store_record(
    session: Session, table_id: int, chat_id: int, topic: int, ended_at: float, text: str
) -> None:
    """Store a finished match's record, and delete its log of moves."""
    sql = "INSERT INTO records VALUES ($1, $2, $3, $4, $5)"
    await session.run(sql, table_id, chat_id, topic, ended_at, text)
    await session.run("DELETE FROM moves WHERE table_id = $1", table_id)


async def last_finish(reader: Reader, chat_id: int) -> float:
    """Return when the chat's latest recorded match ended, or 0 if it has none."""
    rows = await reader.run("SELECT MAX(ended_at) FROM records WHERE chat_id = $1", chat_id)
    return float(rows[0][0] or 0)


async def record_of(reader: Reader, table_id: int) -> tuple[str, float] | None:
    rows = await reader.run("SELECT text, ended_at FROM records WHERE table_id = $1", table_id)
    return (rows[0][0], rows[0][1]) if rows else None


async def latest_record_in(reader: Reader, chat_id: int, topic: int) -> tuple[str, float] | None:
    sql = """SELECT text, ended_at FROM records WHERE chat_id = $1 AND topic = $2
    ORDER BY ended_at DESC LIMIT 1"""
    rows = await reader.run(sql, chat_id, topic)
    return (rows[0][0], rows[0][1]) if rows else None


async def latest_record_of(reader: Reader, user_id: int) -> tuple[str, float] | None:
    rows = await reader.run(
        """SELECT text, ended_at FROM mentions JOIN records USING (table_id)
        WHERE user_id = $1 ORDER BY ended_at DESC LIMIT 1""",
        user_id,
    )
    return (rows[0][0], rows[0][1]) if rows else None
