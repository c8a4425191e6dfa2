"""Queries on parties. A party's row is locked before any of its tables."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage.database import Reader, Session


class PartyRow(NamedTuple):
    id: int
    # This is the party's latest table.
    table_id: int
    code: str | None
    data: str


async def save(session: Session, row: PartyRow) -> None:
    await session.run(
        """INSERT INTO parties VALUES ($1, $2, $3, $4)
        ON CONFLICT (id) DO UPDATE SET table_id = $2, code = $3, data = $4""",
        *row,
    )


async def table_of(reader: Reader, code: str) -> int | None:
    """Return the latest table of the party that has this invitation code."""
    rows = await reader.run("SELECT table_id FROM parties WHERE code = $1", code)
    return rows[0][0] if rows else None


async def latest_tables(
    reader: Reader, chat_id: int, topic: int | None, ended_since: float
) -> Sequence[int]:
    """Return the latest table of each party in a chat, if it is open or ended since that date."""
    rows = await reader.run(
        """SELECT tables.id, topic FROM tables JOIN parties ON table_id = tables.id
        WHERE chat_id = $1 AND (ended_at IS NULL OR ended_at > $2) ORDER BY tables.id""",
        *(chat_id, ended_since),
    )
    return [row[0] for row in rows if topic in (None, row[1])]


async def latest_tables_of(reader: Reader, user_id: int, ended_since: float) -> Sequence[int]:
    """Return each party's latest table, if this person is at it and it is open or ended since."""
    rows = await reader.run(
        """SELECT tables.id FROM mentions JOIN tables ON tables.id = mentions.table_id
        JOIN parties ON parties.table_id = tables.id
        WHERE user_id = $1 AND (ended_at IS NULL OR ended_at > $2) ORDER BY tables.id""",
        *(user_id, ended_since),
    )
    return [row[0] for row in rows]


async def posted_by(reader: Reader, user_id: int) -> list[int]:
    """Return the latest table of each party that is keeping the host's place for this person."""
    sql = "SELECT table_id FROM parties WHERE data LIKE $1 OR data LIKE $2"
    rows = await reader.run(sql, f'%"poster":{user_id},%', f'%"poster":{user_id}}}%')
    return [row[0] for row in rows]


async def prune(session: Session) -> None:
    """Delete what was kept under the id of a party that is gone."""
    for name in ("tallies", "labels"):
        await session.run(
            f"""DELETE FROM {name} WHERE chat_id > 0
            AND NOT EXISTS (SELECT 1 FROM parties WHERE parties.id = {name}.chat_id)"""
        )
