"""Queries on updates: which have been handled, and which are stored until they can be."""

from bot.storage.database import Reader, Session


async def claim(session: Session, update_id: int, date: float) -> bool:
    """False if this update has been handled before."""
    sql = "INSERT INTO updates VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING id"
    return bool(await session.run(sql, update_id, date))


async def prune_claims(session: Session, before: float) -> None:
    await session.run("DELETE FROM updates WHERE seen_at < $1", before)


async def add(session: Session, update_id: int, date: float, data: str) -> None:
    sql = "INSERT INTO inbox VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
    await session.run(sql, update_id, date, data)


async def waiting(reader: Reader) -> list[tuple[int, str]]:
    rows = await reader.run("SELECT id, data FROM inbox ORDER BY put_off_at, id")
    return [(row[0], row[1]) for row in rows]


async def remove(session: Session, update_id: int) -> None:
    await session.run("DELETE FROM inbox WHERE id = $1", update_id)
