"""Queries on who is looking at a live table."""

from collections.abc import Collection

from bot.storage.database import Reader, Session

Key = tuple[int, int]  # a table, and a person


async def hold(
    session: Session, worker: str, new: Collection[Key], now: float, until: float
) -> None:
    """Take the new ones, renew this worker's others, and clear away any that have run out."""
    await session.run("UPDATE leases SET until = $2 WHERE worker = $1", worker, until)
    await session.run_many(
        "INSERT INTO leases VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        [(*key, worker, until) for key in new],
    )
    await session.run("DELETE FROM leases WHERE until < $1", now)


async def give_up(session: Session, worker: str, keys: Collection[Key]) -> None:
    sql = "DELETE FROM leases WHERE table_id = $1 AND viewer = $2 AND worker = $3"
    await session.run_many(sql, [(*key, worker) for key in keys])


async def held(reader: Reader, now: float) -> set[Key]:
    rows = await reader.run("SELECT table_id, viewer FROM leases WHERE until > $1", now)
    return {(row[0], row[1]) for row in rows}
