"""Counting results, and reading them back: `/stats`, `/top`, the day's tally and `/replay`."""

from datetime import UTC, datetime

from bot.actions.answers import Answer, Refusal, Say
from bot.actions.context import Context
from bot.storage import records, results
from bot.tables.model import Table
from bot.tables.notices import Leader, RecordFile, StatLine, Stats, Top
from bot.tables.people import Person
from bot.tables.policy import scoring
from bot.tables.transaction import Transaction, decode
from games.registry import GAMES

ALL_TIME = "all"
TOP_LENGTH = 10
TODAY_LENGTH = 8


def day_of(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%d")


def month_of(moment: float) -> str:
    return day_of(moment)[:7]


async def count(tx: Transaction, table: Table) -> tuple[Leader, ...]:
    """Add a finished match to the sums, and return the group's leaders for the day."""
    won, solo = scoring.wins(table), scoring.is_solo(table)
    await results.add_to_stats(tx.session, table.game_name, solo, won)
    if not solo:
        periods = (ALL_TIME, month_of(tx.date), day_of(tx.date))
        await results.add_to_tallies(tx.session, table.chat_id, periods, table.game_name, won)
    return await _leaders(tx, table.chat_id, day_of(tx.date), "", TODAY_LENGTH)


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
    leaders = await _leaders(ctx.tx, ctx.caller.chat_id, key, game, TOP_LENGTH)
    await ctx.reply(Top(game, period == ALL_TIME, leaders), in_place=True)


async def send_latest_record(ctx: Context) -> None:
    caller, session = ctx.caller, ctx.tx.session
    table = await ctx.table_here()
    if table and table.match:
        raise Refusal("record-not-yet")
    if caller.in_private:
        await _send(ctx, await records.latest_of_person(session, ctx.user_id))
    else:
        await _send(ctx, await records.latest_in_chat(session, caller.chat_id, caller.topic))


async def send_record(ctx: Context, table_id: int) -> Answer:
    table = await ctx.any_table(table_id)
    if table.is_open:
        raise Refusal("record-not-yet")
    if table.record_sent:  # or one bored finger could fill the group with files
        raise Refusal("record-already-sent")
    await _send(ctx, await records.of_table(ctx.tx.session, table.id))
    table.record_sent = True
    return Say("record-on-its-way")


async def _send(ctx: Context, text: str | None) -> None:
    if text is None:
        raise Refusal("no-record")
    await ctx.reply(RecordFile(text, 0 if ctx.caller.anonymous else ctx.user_id))


async def _leaders(
    tx: Transaction, chat_id: int, period: str, game: str, limit: int
) -> tuple[Leader, ...]:
    rows = await results.leaders(tx.session, chat_id, period, game, limit)
    people = ((decode(data, Person), wins, matches) for data, wins, matches in rows)
    return tuple(Leader(person.name, wins, matches) for person, wins, matches in people if person)
