"""Queries on who has played and won. Results are kept as running sums, so reading is quick."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.storage.database import Reader, Row, Session

_ADD_TO_TALLY = "ON CONFLICT (chat_id, period, game, user_id) DO UPDATE SET " + ", ".join(
    f"{name} = tallies.{name} + excluded.{name}"
    for name in ("matches", "wins", "contests", "losses", "points")
)
_ADD_TO_DUEL = (
    "ON CONFLICT (user_id, chat_id, other_id) DO UPDATE SET ahead = duels.ahead + excluded.ahead"
)
EVENING = "evening"

# Each ranking says what is counted, out of what, and in which order. Where the order begins with
# `played < 2`, one match is too few to come first.
RANKINGS = {
    "points": ("points", "matches", "counted DESC, played"),
    "wins": ("wins", "matches - contests", "played < 2, counted DESC, played"),
    "fewest-losses": ("losses", "contests", "played < 2, counted * 1.0 / played, played DESC"),
    "losses": ("losses", "contests", "counted DESC"),
}


class Sums(NamedTuple):
    user_id: int
    figure: int
    out_of: int


class Result(NamedTuple):
    """What one match adds to a person's sums. A contest is a match whose point is not to lose."""

    win: int
    contest: int
    loss: int
    points: int


async def note_played(
    session: Session, user_ids: Sequence[int], chat_id: int, game: str, date: float
) -> None:
    await session.run_many(
        """INSERT INTO played VALUES ($1, $2, $3, $4)
        ON CONFLICT (user_id, chat_id, game) DO UPDATE SET played_at = $4""",
        [(user_id, chat_id, game, date) for user_id in sorted(user_ids)],
    )


async def note_joined(session: Session, user_id: int, chat_id: int, date: float) -> None:
    """Record that a person has joined a party in a chat, as a row with no game."""
    await note_played(session, [user_id], chat_id, "", date)


async def note_gone(session: Session, user_id: int, chat_id: int) -> None:
    """Record that a person has left a group."""
    sql = "UPDATE played SET played_at = 0 WHERE user_id = $1 AND chat_id = $2"
    await session.run(sql, user_id, chat_id)


async def recent_players(reader: Reader, chat_id: int, since: float, limit: int) -> list[int]:
    rows = await reader.run(
        """SELECT user_id FROM played WHERE chat_id = $1 AND played_at > $2
        GROUP BY user_id ORDER BY MAX(played_at) DESC, user_id LIMIT $3""",
        *(chat_id, since, limit),
    )
    return [row[0] for row in rows]


async def games_of(reader: Reader, user_id: int) -> set[str]:
    return {
        row[0] for row in await reader.run("SELECT game FROM played WHERE user_id = $1", user_id)
    }


async def groups_of(reader: Reader, user_id: int) -> set[int]:
    """Return the groups in which a person has joined a party, and which they have not left."""
    sql = "SELECT chat_id FROM played WHERE user_id = $1 AND chat_id < 0 AND played_at > 0"
    return {row[0] for row in await reader.run(sql, user_id)}


async def add_to_stats(
    session: Session, game: str, against: int, by_user: Mapping[int, Result]
) -> None:
    """Add a match to each person's own sums. `against` is the kind of opponent."""
    await session.run_many(
        """INSERT INTO stats VALUES ($1, $2, $3, 1, $4, $4, $5, $6)
        ON CONFLICT (user_id, game, solo) DO UPDATE SET matches = stats.matches + 1,
        wins = stats.wins + $4, streak = (stats.streak + 1) * $4,
        contests = stats.contests + $5, losses = stats.losses + $6""",
        [
            (id_, game, against, result.win, result.contest, result.loss)
            for id_, result in sorted(by_user.items())
        ],
    )


async def add_to_tallies(
    session: Session, chat_id: int, periods: Sequence[str], game: str, by_user: Mapping[int, Result]
) -> None:
    """Add a match to a chat's sums, in each of these periods."""
    await session.run_many(
        f"INSERT INTO tallies VALUES ($1, $2, $3, $4, 1, $5, $6, $7, $8) {_ADD_TO_TALLY}",
        [(chat_id, each, game, id_, *by_user[id_]) for id_ in sorted(by_user) for each in periods],
    )


async def stats_of(reader: Reader, user_id: int) -> Sequence[Row]:
    return await reader.run(
        """SELECT game, solo, matches, wins, streak, contests, losses FROM stats
        WHERE user_id = $1 ORDER BY game, solo""",
        user_id,
    )


async def leaders(
    reader: Reader, chat_id: int, period: str, games: Sequence[str], ranking: str
) -> list[Sums]:
    counted, played, order = RANKINGS[ranking]
    marks = ", ".join(f"${number}" for number in range(3, 3 + len(games)))
    rows = await reader.run(
        f"""SELECT user_id, counted, played FROM (
            SELECT user_id, SUM({counted}) AS counted, SUM({played}) AS played FROM tallies
            WHERE chat_id = $1 AND period = $2 AND game IN ({marks}) GROUP BY user_id
        ) AS sums WHERE played > 0 ORDER BY {order}, user_id""",
        *(chat_id, period, *games),
    )
    return [Sums(*row) for row in rows]


async def end_evening(session: Session, chat_id: int) -> None:
    await session.run("DELETE FROM tallies WHERE chat_id = $1 AND period = $2", chat_id, EVENING)


async def add_to_duels(session: Session, chat_id: int, beaten: Mapping[int, Sequence[int]]) -> None:
    """Count, for each person, everyone whom they finished ahead of."""
    rows = [(user_id, chat_id, other, 1) for user_id in beaten for other in beaten[user_id]]
    await session.run_many(
        f"INSERT INTO duels VALUES ($1, $2, $3, $4) {_ADD_TO_DUEL}", sorted(rows)
    )


async def duels(reader: Reader, chat_id: int, user_id: int) -> Sequence[Row]:
    """Return each rival, with how often this person finished ahead of them, and behind."""
    return await reader.run(
        """SELECT rival, SUM(won), SUM(lost) FROM (
            SELECT other_id AS rival, ahead AS won, 0 AS lost FROM duels
            WHERE user_id = $2 AND chat_id = $1
            UNION ALL SELECT user_id, 0, ahead FROM duels WHERE other_id = $2 AND chat_id = $1
        ) AS both_ways GROUP BY rival ORDER BY SUM(won + lost) DESC, rival""",
        *(chat_id, user_id),
    )


async def move_chat(session: Session, old_id: int, new_id: int) -> None:
    await session.run(
        f"""INSERT INTO tallies SELECT CAST($2 AS BIGINT), period, game, user_id, matches, wins,
        contests, losses, points FROM tallies WHERE chat_id = $1 {_ADD_TO_TALLY}""",
        *(old_id, new_id),
    )
    await session.run(
        f"""INSERT INTO duels SELECT user_id, CAST($2 AS BIGINT), other_id, ahead FROM duels
        WHERE chat_id = $1 {_ADD_TO_DUEL}""",
        *(old_id, new_id),
    )
    await session.run(
        """INSERT INTO played SELECT user_id, CAST($2 AS BIGINT), game, played_at FROM played
        WHERE chat_id = $1 ON CONFLICT DO NOTHING""",
        *(old_id, new_id),
    )
    for name in ("tallies", "duels", "played"):
        await session.run(f"DELETE FROM {name} WHERE chat_id = $1", old_id)


async def forget(session: Session, user_id: int) -> None:
    for name in ("played", "stats", "tallies", "duels"):
        await session.run(f"DELETE FROM {name} WHERE user_id = $1", user_id)
    await session.run("DELETE FROM duels WHERE other_id = $1", user_id)
