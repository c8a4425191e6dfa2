"""Queries on the heartbeat."""

from bot.storage.database import Reader, Session


async def last_beat(reader: Reader) -> float | None:
    rows = await reader.run("SELECT beat_at FROM heartbeat")
    return rows[0][0] if rows else None


async def beat(session: Session, now: float) -> float:
    """Store the play time, unless another worker's is ahead. Returns the later of the two."""
    rows = await session.run(
        """INSERT INTO heartbeat (id, beat_at) VALUES (1, $1) ON CONFLICT (id) DO UPDATE
        SET beat_at = CASE WHEN heartbeat.beat_at < $1 THEN $1 ELSE heartbeat.beat_at END
        RETURNING beat_at""",
        now,
    )
    return float(rows[0][0])


async def set_full(session: Session, until: float) -> None:
    await session.run("UPDATE heartbeat SET full_until = $1", until)


async def is_full(reader: Reader, now: float) -> bool:
    return bool(await reader.run("SELECT 1 FROM heartbeat WHERE full_until > $1", now))
