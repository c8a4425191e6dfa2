"""Counting results, and reading them back: `/stats`, `/top`, the day's tally and `/replay`."""

from datetime import UTC, datetime

from bot.actions.context import Context, Refusal
from bot.storage import results
from bot.storage import tables as stored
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
    outright = [table.seats[seat].person for seat in scoring.outright_winners(table)]
    by_user = {
        user_id: results.Result(
            win=int(won and not contest),
            contest=int(user_id in contestants),
            loss=int(contest and user_id in losers),
            outright=int(won and any(person and person.id == user_id for person in outright)),
        )
        for user_id, won in scoring.wins(table).items()
    }
    await results.add_to_stats(tx.session, table.game.name, solo, by_user)
    if not solo:
        periods = (ALL_TIME, month_of(tx.date), day_of(tx.date))
        await results.add_to_tallies(
            tx.session, table.place.chat_id, periods, table.game.name, by_user
        )
    what = (table.game.name, "losses") if contest else ("", "outright")
    return await _leaders(tx, table.place.chat_id, day_of(tx.date), *what, TODAY_LENGTH)


async def show_stats(ctx: Context) -> None:
    if ctx.caller.anonymous:
        raise Refusal("anonymous")
    rows = await results.stats_of(ctx.tx.session, ctx.user_id)
    lines = tuple(StatLine(game, bool(solo), *sums) for game, solo, *sums in rows)
    caller = ctx.caller
    name = await ctx.tx.label(caller.chat_id, caller.sender) if lines else caller.sender.name
    await ctx.reply(Stats(name, lines))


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
        latest = await stored.latest_record_of(session, ctx.user_id)
    else:
        latest = await stored.latest_record_in(session, caller.chat_id, caller.topic)
    running = [table for table in await ctx.tables_meant() if table.match][:MAX_COMMITMENTS]
    for table in running:
        await ctx.reply(Commitment(table.game.name, table.dealt.commitment))
    if latest:
        await ctx.reply(RecordFile(*latest))
    elif not running:
        raise Refusal("no-record")


async def _leaders(
    tx: Transaction, chat_id: int, period: str, game: str, ranking: str, limit: int
) -> tuple[Leader, ...]:
    rows = await results.leaders(tx.session, chat_id, period, game, ranking, limit)
    people = ((decode(data, Person), wins, matches) for data, wins, matches in rows)
    return tuple([Leader(await tx.label(chat_id, each), *sums) for each, *sums in people if each])
