"""Queries on the messages that show each table."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass

from bot.storage.database import Reader, Session

# The viewer of the message in the table's own chat.
EVERYONE = 0


@dataclass
class Posted:
    chat_id: int
    message_id: int
    posting: int
    is_photo: int
    # When this hand first showed its owner the turn that it last showed them.
    delivered_at: float


async def of_table(reader: Reader, table_id: int) -> dict[int, Posted]:
    rows = await reader.run(
        """SELECT viewer, chat_id, message_id, posting, is_photo, delivered_at
        FROM screens WHERE table_id = $1""",
        table_id,
    )
    return {viewer: Posted(*rest) for viewer, *rest in rows}


async def replace(session: Session, table_id: int, viewer: int, posted: Posted | None) -> None:
    await session.run("DELETE FROM screens WHERE table_id = $1 AND viewer = $2", table_id, viewer)
    if posted:
        # By way of `tables`, so that a table deleted meanwhile leaves nothing behind.
        await session.run(
            "INSERT INTO screens SELECT id, $2, $3, $4, $5, $6, $7 FROM tables WHERE id = $1",
            *(table_id, viewer, *astuple(posted)),
        )


async def mark_delivered(session: Session, moments: Mapping[tuple[int, int], float]) -> None:
    sql = "UPDATE screens SET delivered_at = $3 WHERE table_id = $1 AND viewer = $2"
    await session.run_many(sql, [(*screen, moment) for screen, moment in moments.items()])
