"""Queries on how each table is being shown: its messages, their receipts, and open pages."""

from collections.abc import Collection, Mapping
from dataclasses import astuple, dataclass

from bot.storage.database import Reader, Row, Session

# This stands for the viewer of the message in the table's own chat.
EVERYONE = 0
# A key is a table's id and a viewer's.
Key = tuple[int, int]
# Rows are inserted through this clause, so that nothing is left of a table or a person that was
# deleted meanwhile.
_STILL_THERE = """FROM tables WHERE id = $1 AND (CAST($2 AS BIGINT) = 0
OR EXISTS (SELECT 1 FROM mentions WHERE table_id = $1 AND user_id = $2))"""


@dataclass
class Posted:
    """A viewer's message in Telegram, with the table's version when it was sent."""

    chat_id: int
    message_id: int
    version: int
    is_photo: int


async def of_table(reader: Reader, table_id: int) -> dict[int, Posted]:
    """Return a table's messages, by viewer."""
    rows = await reader.run(
        "SELECT viewer, chat_id, message_id, version, is_photo FROM screens WHERE table_id = $1",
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
    for name in ("screens", "receipts", "open_pages"):
        sql = f"DELETE FROM {name} WHERE table_id = $1 AND viewer = $2"
        await session.run(sql, table_id, viewer)


async def note_notice(session: Session, table_id: int, chat_id: int, message_id: int) -> None:
    """Record which table a notice is about, so that a reply to it can find the table."""
    await session.run(
        """INSERT INTO table_messages SELECT CAST($2 AS BIGINT), CAST($3 AS BIGINT), id FROM tables
        WHERE id = $1 ON CONFLICT (chat_id, message_id) DO UPDATE SET table_id = $1""",
        *(table_id, chat_id, message_id),
    )


async def forget_notices(session: Session, chat_id: int) -> None:
    await session.run("DELETE FROM table_messages WHERE chat_id = $1", chat_id)


async def table_shown_in(reader: Reader, chat_id: int, message_id: int) -> int | None:
    """Return the table that one of the bot's messages shows, or is about."""
    rows = await reader.run(
        """SELECT table_id FROM screens WHERE chat_id = $1 AND message_id = $2
        UNION SELECT table_id FROM table_messages WHERE chat_id = $1 AND message_id = $2""",
        *(chat_id, message_id),
    )
    return rows[0][0] if rows else None


async def receipts(reader: Reader, table_id: int) -> dict[int, Row]:
    """Return when each wait was shown and whether that failed, by the wait's id."""
    sql = "SELECT wait_id, at, failed FROM receipts WHERE table_id = $1"
    return {wait_id: rest for wait_id, *rest in await reader.run(sql, table_id)}


async def add_receipts(session: Session, news: Mapping[Key, Row]) -> None:
    """Store receipts. A wait keeps its first delivery or, failing that, its first failure."""
    await session.run_many(
        f"""INSERT INTO receipts SELECT id, $2, $3, $4, $5 {_STILL_THERE}
        ON CONFLICT (table_id, viewer) DO UPDATE
        SET wait_id = excluded.wait_id, at = excluded.at, failed = excluded.failed
        WHERE receipts.wait_id < excluded.wait_id
        OR (receipts.wait_id = excluded.wait_id AND receipts.failed > excluded.failed)""",
        [(*screen, *receipt) for screen, receipt in sorted(news.items())],
    )


async def renew_open_pages(
    session: Session, worker: str, new: Collection[Key], now: float, until: float
) -> None:
    """Record newly opened pages, renew this worker's others, and delete any that have run out."""
    await session.run("UPDATE open_pages SET until = $2 WHERE worker = $1", worker, until)
    await session.run_many(
        "INSERT INTO open_pages VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        [(*key, worker, until) for key in new],
    )
    await session.run("DELETE FROM open_pages WHERE until < $1", now)


async def close_open_pages(session: Session, worker: str, keys: Collection[Key]) -> None:
    """Record that this worker no longer has these pages open."""
    sql = "DELETE FROM open_pages WHERE table_id = $1 AND viewer = $2 AND worker = $3"
    await session.run_many(sql, [(*key, worker) for key in keys])


async def open_pages(reader: Reader, now: float) -> set[Key]:
    """Return the table and viewer of every open page, on any worker."""
    rows = await reader.run("SELECT table_id, viewer FROM open_pages WHERE until > $1", now)
    return {(row[0], row[1]) for row in rows}
