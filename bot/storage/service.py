"""Queries on the bot itself: whose database this is, its heartbeat, and the updates it has had."""

import hashlib

from bot.storage.database import Reader, Session
from bot.storage.outbox import Kind


async def swap_identity(session: Session, bot_id: int, username: str) -> tuple[int, str] | None:
    """Store the bot's id and username, and return those that were stored before."""
    rows = await session.run("SELECT bot_id, username FROM identity FOR UPDATE")
    await session.run(
        """INSERT INTO identity VALUES (1, $1, $2)
        ON CONFLICT (id) DO UPDATE SET bot_id = $1, username = $2""",
        *(bot_id, username),
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def forget_the_old_bot(session: Session) -> None:
    """Forget the old bot's private chats and ids, which mean nothing to the new one."""
    await session.run("""UPDATE people SET data = REPLACE(data, ',"block":null', '')""")
    await session.run("DELETE FROM outbox WHERE chat_id > 0 OR kind <> $1", int(Kind.NEWS))
    await session.run("DELETE FROM deletions")
    await session.run("DELETE FROM expiring")
    await session.run("DELETE FROM screens")
    await session.run("DELETE FROM table_messages WHERE chat_id > 0")
    await session.run("DELETE FROM updates")
    await session.run("DELETE FROM inbox")


async def note_restored(session: Session) -> None:
    await session.run("INSERT INTO restores VALUES (1) ON CONFLICT DO NOTHING")


async def take_restored(session: Session) -> bool:
    """Return True once after a backup has been restored. Two workers cannot both be told."""
    return bool(await session.run("DELETE FROM restores RETURNING id"))


async def last_beat(reader: Reader) -> float | None:
    rows = await reader.run("SELECT beat_at FROM heartbeat")
    return rows[0][0] if rows else None


async def beat(session: Session, now: float) -> float:
    """Store the play time, unless another worker's is ahead, and return the later of the two."""
    rows = await session.run(
        """INSERT INTO heartbeat (id, beat_at) VALUES (1, $1) ON CONFLICT (id) DO UPDATE
        SET beat_at = CASE WHEN heartbeat.beat_at < $1 THEN $1 ELSE heartbeat.beat_at END
        RETURNING beat_at""",
        now,
    )
    return float(rows[0][0])


async def set_full(session: Session, until: float) -> None:
    """Mark the bot as too busy to open new tables, until that play time."""
    await session.run("UPDATE heartbeat SET full_until = $1", until)


async def is_full(reader: Reader, now: float) -> bool:
    return bool(await reader.run("SELECT 1 FROM heartbeat WHERE full_until > $1", now))


def id_to_claim(name: str) -> int:
    """Return an id for something other than an update. It is negative, as an update's never is."""
    return -1 - (int.from_bytes(hashlib.sha256(name.encode()).digest()[:8]) >> 1)


async def claim(session: Session, update_id: int, date: float) -> bool:
    """Mark an update as handled, and return False if it had been already."""
    sql = "INSERT INTO updates VALUES ($1, $2) ON CONFLICT DO NOTHING RETURNING id"
    return bool(await session.run(sql, update_id, date))


async def prune_claims(session: Session, before: float) -> None:
    await session.run("DELETE FROM updates WHERE seen_at < $1", before)


async def add_to_inbox(session: Session, update_id: int, date: float, data: str) -> None:
    """Store an update that must wait for a look-up, so that it can be acknowledged now."""
    sql = "INSERT INTO inbox VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
    await session.run(sql, update_id, date, data)


async def read_inbox(reader: Reader) -> list[str]:
    return [row[0] for row in await reader.run("SELECT data FROM inbox ORDER BY put_off_at, id")]


async def remove_from_inbox(session: Session, update_id: int) -> None:
    """Remove an update from the inbox."""
    await session.run("DELETE FROM inbox WHERE id = $1", update_id)
