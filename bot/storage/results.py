"""Queries on who has played and won. Results are kept as running sums, so reading is quick."""

from collections.abc import Mapping, Sequence

from bot.storage.database import Reader, Row, Session

_ADD_TO_TALLY = """ON CONFLICT (chat_id, period, game, user_id) DO UPDATE
    SET matches = tallies.matches + excluded.matches, wins = tallies.wins + excluded.wins"""


async def note_played(session: Session, user_ids: Sequence[int], chat_id: int, game: str) -> None:
    rows = [(user_id, chat_id, game) for user_id in sorted(user_ids)]
    await session.run_many("INSERT INTO played VALUES ($1, $2, $3) ON CONFLICT DO NOTHING", rows)


async def played(reader: Reader, user_id: int) -> list[tuple[int, str]]:
    rows = await reader.run("SELECT chat_id, game FROM played WHERE user_id = $1", user_id)
    return [(row[0], row[1]) for row in rows]


async def add_to_stats(session: Session, game: str, solo: bool, won: Mapping[int, bool]) -> None:
    await session.run_many(
        """INSERT INTO stats VALUES ($1, $2, $3, 1, $4, $4)
        ON CONFLICT (user_id, game, solo) DO UPDATE SET matches = stats.matches + 1,
        wins = stats.wins + excluded.wins, streak = (stats.streak + 1) * excluded.wins""",
        [(user_id, game, int(solo), int(won[user_id])) for user_id in sorted(won)],
    )


async def add_to_tallies(
    session: Session, chat_id: int, periods: Sequence[str], game: str, won: Mapping[int, bool]
) -> None:
    await session.run_many(
        f"INSERT INTO tallies VALUES ($1, $2, $3, $4, 1, $5) {_ADD_TO_TALLY}",
        [(chat_id, period, game, id_, int(won[id_])) for id_ in sorted(won) for period in periods],
    )


async def stats_of(reader: Reader, user_id: int) -> Sequence[Row]:
    sql = "SELECT game, solo, matches, wins, streak FROM stats WHERE user_id = $1 ORDER BY game"
    return await reader.run(sql, user_id)


async def leaders(
    reader: Reader, chat_id: int, period: str, game: str, limit: int
) -> Sequence[Row]:
    """Rows of a person's document, wins and matches. An empty `game` means all of them."""
    return await reader.run(
        """SELECT people.data, won, played FROM (
            SELECT user_id, SUM(wins) AS won, SUM(matches) AS played FROM tallies
            WHERE chat_id = $1 AND period = $2 AND $3 IN ('', game) GROUP BY user_id
        ) AS sums JOIN people ON id = user_id ORDER BY won DESC, played, user_id LIMIT $4""",
        *(chat_id, period, game, limit),
    )


async def move_chat(session: Session, old_id: int, new_id: int) -> None:
    await session.run(
        f"""INSERT INTO tallies SELECT CAST($2 AS BIGINT), period, game, user_id, matches, wins
        FROM tallies WHERE chat_id = $1 {_ADD_TO_TALLY}""",
        old_id,
        new_id,
    )
    await session.run("DELETE FROM tallies WHERE chat_id = $1", old_id)


async def forget(session: Session, user_id: int) -> None:
    for name in ("played", "stats", "tallies"):
        await session.run(f"DELETE FROM {name} WHERE user_id = $1", user_id)


async def prune_days(session: Session, before_day: str) -> None:
    await session.run("DELETE FROM tallies WHERE length(period) = 10 AND period < $1", before_day)
