"""Counting results, and reading them back: `/stats`, `/top`, the day's tally and `/replay`."""

from datetime import UTC, datetime

from bot.storage import records, results
from bot.tables.answers import Answer, Refusal, Say
from bot.tables.model import Table
from bot.tables.notices import Leader, RecordFile, StatLine, Stats, Top
from bot.tables.people import Person
from bot.tables.visit import Visit
from bot.tables.work import Work, decode
from games.registry import GAMES

ALL_TIME = "all"
TOP_LENGTH = 10
TODAY_LENGTH = 8


def day_of(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%d")


def month_of(moment: float) -> str:
    return day_of(moment)[:7]


async def count(work: Work, table: Table) -> tuple[Leader, ...]:
    """Add a finished match to the sums, and return the group's leaders for the day."""
    drawn = max(table.places) == 1
    won = {
        seat.person.id: place == 1 and not drawn
        for seat, place in zip(table.seats, table.places, strict=True)
        if seat.person
    }
    solo = sum(not seat.robot for seat in table.seats) == 1
    await results.add_to_stats(work.session, table.game_name, solo, won)
    if not solo:
        periods = (ALL_TIME, month_of(work.now), day_of(work.now))
        await results.add_to_tallies(work.session, table.chat_id, periods, table.game_name, won)
    return await _leaders(work, table.chat_id, day_of(work.now), "", TODAY_LENGTH)


async def show_stats(visit: Visit) -> None:
    if visit.caller.anonymous:
        raise Refusal("anonymous")
    rows = await results.stats_of(visit.work.session, visit.user_id)
    lines = tuple(StatLine(game, bool(solo), *sums) for game, solo, *sums in rows)
    await visit.reply(Stats(visit.caller.sender.name, lines), personal=True)


async def show_top(visit: Visit, game: str = "", period: str = "month") -> None:
    if visit.caller.in_private:
        raise Refusal("groups-only")
    if game not in ("", *GAMES) or period not in ("month", ALL_TIME):
        raise Refusal("old-button")
    key = ALL_TIME if period == ALL_TIME else month_of(visit.now)
    leaders = await _leaders(visit.work, visit.caller.chat_id, key, game, TOP_LENGTH)
    await visit.reply(Top(game, period == ALL_TIME, leaders), in_place=True)


async def send_latest_record(visit: Visit) -> None:
    caller, session = visit.caller, visit.work.session
    table = await visit.table_here()
    if table and table.match:
        raise Refusal("record-not-yet")
    if caller.in_private:
        await _send(visit, await records.latest_of_person(session, visit.user_id))
    else:
        await _send(visit, await records.latest_in_chat(session, caller.chat_id, caller.topic))


async def send_record(visit: Visit, table_id: int) -> Answer:
    table = await visit.any_table(table_id)
    if table.is_open:
        raise Refusal("record-not-yet")
    if table.record_sent:  # or one bored finger could fill the group with files
        raise Refusal("record-already-sent")
    await _send(visit, await records.of_table(visit.work.session, table.id))
    table.record_sent = True
    return Say("record-on-its-way")


async def _send(visit: Visit, text: str | None) -> None:
    if text is None:
        raise Refusal("no-record")
    await visit.reply(RecordFile(text))


async def _leaders(
    work: Work, chat_id: int, period: str, game: str, limit: int
) -> tuple[Leader, ...]:
    rows = await results.leaders(work.session, chat_id, period, game, limit)
    people = ((decode(data, Person), wins, matches) for data, wins, matches in rows)
    return tuple(Leader(person.name, wins, matches) for person, wins, matches in people if person)
