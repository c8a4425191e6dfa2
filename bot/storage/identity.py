"""Queries on which bot the database belongs to, and whether it is a backup."""

from bot.storage.database import Session
from bot.storage.outbox import Kind


async def swap(session: Session, bot_id: int, username: str) -> tuple[int, str] | None:
    """Returns what was there before."""
    rows = await session.run("SELECT bot_id, username FROM identity FOR UPDATE")
    await session.run(
        """INSERT INTO identity VALUES (1, $1, $2)
        ON CONFLICT (id) DO UPDATE SET bot_id = $1, username = $2""",
        *(bot_id, username),
    )
    return (rows[0][0], rows[0][1]) if rows else None


async def forget_the_old_bot(session: Session) -> None:
    """Its private chats, message ids and update ids mean nothing to the new one."""
    await session.run("""UPDATE people SET data = REPLACE(data, ',"reachable":true', '')""")
    await session.run("DELETE FROM outbox WHERE chat_id > 0 OR kind <> $1", int(Kind.KEPT))
    await session.run("DELETE FROM screens")
    await session.run("DELETE FROM updates")
    await session.run("DELETE FROM inbox")


async def note_restored(session: Session) -> None:
    await session.run("INSERT INTO restores VALUES (1) ON CONFLICT DO NOTHING")


async def take_restored(session: Session) -> bool:
    """True once, after a backup has been restored. Two workers cannot both be told."""
    return bool(await session.run("DELETE FROM restores RETURNING id"))
