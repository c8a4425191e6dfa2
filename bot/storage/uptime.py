"""Queries on when the bot was up, and on which updates it has seen."""

from bot.storage.database import Reader, Session


async def claim_update(session: Session, update_id: int, now: float) -> bool:
    """False if this update has been handled before."""
    sql = "INSERT INTO updates VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING id"
    return bool(await session.run(sql, update_id, now))


async def beat(session: Session, now: float, longest_gap: float) -> float:
    """Note that the bot is up. A longer gap since the last beat is stored as an outage."""
    await session.run("INSERT INTO heartbeat VALUES (1, $1) ON CONFLICT DO NOTHING", now)
    last: float = (await session.run("SELECT beat_at FROM heartbeat FOR UPDATE"))[0][0]
    await session.run("UPDATE heartbeat SET beat_at = $1", max(now, last))
    if now - last <= longest_gap:
        return 0
    await session.run("INSERT INTO outages VALUES ($1, $2)", now, last)
    return now - last


async def outages_since(reader: Reader, moment: float) -> list[tuple[float, float]]:
    rows = await reader.run("SELECT began_at, ended_at FROM outages WHERE ended_at > $1", moment)
    return [(row[0], row[1]) for row in rows]


async def prune(session: Session, *, updates_before: float, outages_before: float) -> None:
    await session.run("DELETE FROM updates WHERE seen_at < $1", updates_before)
    await session.run("DELETE FROM outages WHERE ended_at < $1", outages_before)
