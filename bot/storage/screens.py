"""Queries on how each table is being shown: its messages, their deliveries, and pages' leases."""

from collections.abc import Collection, Mapping
from dataclasses import astuple, dataclass

from bot.storage.database import Reader, Row, Session

# The viewer of the message in the table's own chat.
EVERYONE = 0
Key = tuple[int, int]  # a table, and a person
# Rows are added by way of this, so that nothing is left of a table or person deleted meanwhile.
_STILL_THERE = """FROM tables WHERE id = $1 AND (CAST($2 AS BIGINT) = 0
OR EXISTS (SELECT 1 FROM mentions WHERE table_id = $1 AND user_id = $2))"""


@dataclass
class Posted:
    chat_id: int
    message_id: int
    posting: int
    is_photo: int


async def of_table(reader: Reader, table_id: int) -> dict[int, Posted]:
    rows = await reader.run(
        "SELECT viewer, chat_id, message_id, posting, is_photo FROM screens WHERE table_id = $1",
        table_id,
    )
    return {viewer: Posted(*rest) for viewer, *rest in rows}


async def replace(session: Session, table_id: int, viewer: int, posted: Posted | None) -> None:
    await session.run("DELETE FROM screens WHERE table_id = $1 AND viewer = $2", table_id, viewer)
    if posted:
        await session.run(
            f"INSERT INTO screens SELECT id, $2, $3, $4, $5, $6 {_STILL_THERE}",
            *(table_id, viewer, *astuple(posted)),
        )


async def forget(session: Session, table_id: int, viewer: int) -> None:
    for name in ("screens", "deliveries", "leases"):
        sql = f"DELETE FROM {name} WHERE table_id = $1 AND viewer = $2"
        await session.run(sql, table_id, viewer)


async def deliveries(reader: Reader, table_id: int) -> dict[tuple[int, float], Row]:
    """When, and whether it failed, by viewer and the start of their wait."""
    sql = "SELECT viewer, wait_since, at, failed FROM deliveries WHERE table_id = $1"
    return {(viewer, since): rest for viewer, since, *rest in await reader.run(sql, table_id)}


async def mark_delivered(session: Session, news: Mapping[Key, Row]) -> None:
    """By table and viewer. A wait keeps its first delivery, or failing that its first failure."""
    await session.run_many(
        f"""INSERT INTO deliveries SELECT id, $2, $3, $4, $5 {_STILL_THERE}
        ON CONFLICT (table_id, viewer) DO UPDATE
        SET wait_since = excluded.wait_since, at = excluded.at, failed = excluded.failed
        WHERE deliveries.wait_since <> excluded.wait_since
        OR deliveries.failed > excluded.failed""",
        [(*screen, *delivered) for screen, delivered in sorted(news.items())],
    )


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
