"""Queries on the links that lead to tables with no group."""

from bot.storage.database import Reader, Session


async def point(session: Session, evening: int, code: str, table_id: int) -> None:
    await session.run(
        """INSERT INTO invitations VALUES ($1, $2, $3)
        ON CONFLICT (evening) DO UPDATE SET code = $2, table_id = $3""",
        *(evening, code, table_id),
    )


async def table_of(reader: Reader, code: str) -> int | None:
    rows = await reader.run("SELECT table_id FROM invitations WHERE code = $1", code)
    return rows[0][0] if rows else None


async def prune(session: Session) -> None:
    """What was kept under an evening's id goes with its last table."""
    for name in ("tallies", "labels"):
        await session.run(
            f"""DELETE FROM {name} WHERE chat_id > 0
            AND NOT EXISTS (SELECT 1 FROM invitations WHERE evening = {name}.chat_id)"""
        )
