"""Counting results, and reading them back: `/stats`, `/top`, the day's tally and `/replay`."""

from datetime import UTC, datetime

from bot.actions.answers import Answer, Refusal, Say
from bot.actions.context import Context
from bot.storage import records, results
from bot.tables.model import Table
from bot.tables.notices import Commitment, Leader, RecordFile, StatLine, Stats, Top
from bot.tables.people import Person
from bot.tables.policy import scoring
from bot.tables.transaction import Transaction, decode
from games.registry import GAMES

ALL_TIME = "all"
TOP_LENGTH = 10
TODAY_LENGTH = 5
MAX_COMMITMENTS = 3


def day_of(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%d")


def month_of(moment: float) -> str:
    return day_of(moment)[:7]


async def count(tx: Transaction, table: Table) -> tuple[Leader, ...]:
    """Add a finished match to the sums, and return the group's tally for the day."""
    contest, solo = scoring.has_a_loser(table), scoring.is_solo(table)
    contestants, losers = scoring.contestants(table), scoring.losers(table)
    by_user = {
        user_id: results.Result(
            win=int(won and not contest),
            contest=int(user_id in contestants),
            loss=int(contest and user_id in losers),
            outright=int(won and table.places.count(1) == 1),
        )
        for user_id, won in scoring.wins(table).items()
    }
    await results.add_to_stats(tx.session, table.game_name, solo, by_user)
    if not solo:
        periods = (ALL_TIME, month_of(tx.date), day_of(tx.date))
        await results.add_to_tallies(tx.session, table.chat_id, periods, table.game_name, by_user)
    what = (table.game_name, "losses") if contest else ("", "outright")
    return await _leaders(tx, table.chat_id, day_of(tx.date), *what, TODAY_LENGTH)


async def show_stats(ctx: Context) -> None:
    if ctx.caller.anonymous:
        raise Refusal("anonymous")
    rows = await results.stats_of(ctx.tx.session, ctx.user_id)
    lines = tuple(StatLine(game, bool(solo), *sums) for game, solo, *sums in rows)
    await ctx.reply(Stats(ctx.caller.sender.name, lines))


async def show_top(ctx: Context, game: str = "", period: str = "month") -> None:
    if ctx.caller.in_private:
        raise Refusal("groups-only")
    if game not in ("", *GAMES) or period not in ("month", ALL_TIME):
        raise Refusal("old-button")
    key = ALL_TIME if period == ALL_TIME else month_of(ctx.tx.date)
    where = (ctx.tx, ctx.caller.chat_id, key, game)
    leaders = await _leaders(*where, "wins" if game else "outright", TOP_LENGTH)
    least_lost = await _leaders(*where, "fewest-losses", TOP_LENGTH) if game else ()
    await ctx.reply(Top(game, period == ALL_TIME, leaders, least_lost), in_place=True)


async def send_latest_record(ctx: Context) -> None:
    """Along with the commitment of any match that is under way."""
    caller, session = ctx.caller, ctx.tx.session
    if caller.in_private:
        tables = await ctx.tx.tables_of(ctx.user_id)
        latest = await records.latest_of_person(session, ctx.user_id)
    else:
        tables = [here] if (here := await ctx.table_here()) else []
        latest = await records.latest_in_chat(session, caller.chat_id, caller.topic)
    running = [table for table in tables if table.match][-MAX_COMMITMENTS:]
    for table in running:
        await ctx.reply(Commitment(table.game_name, table.dealt.commitment))
    if latest or not running:
        await _send(ctx, latest)


async def send_record(ctx: Context, table_id: int) -> Answer:
    table = await ctx.any_table(table_id)
    if table.is_open:
        raise Refusal("record-not-yet")
    if table.record_sent:  # or one bored finger could fill the group with files
        raise Refusal("record-already-sent")
    await _send(ctx, await records.of_table(ctx.tx.session, table.id))
    table.record_sent = True
    return Say("record-on-its-way")


async def _send(ctx: Context, record: tuple[str, float] | None) -> None:
    if record is None:
        raise Refusal("no-record")
    await ctx.reply(RecordFile(*record))


async def _leaders(
    tx: Transaction, chat_id: int, period: str, game: str, ranking: str, limit: int
) -> tuple[Leader, ...]:
    rows = await results.leaders(tx.session, chat_id, period, game, ranking, limit)
    people = ((decode(data, Person), wins, matches) for data, wins, matches in rows)
    return tuple(Leader(person.name, wins, matches) for person, wins, matches in people if person)
