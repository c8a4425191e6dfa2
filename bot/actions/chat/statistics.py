"""Adding up results, and showing them: the evening's tally, `/stats` and `/top`."""

from datetime import UTC, datetime, timedelta

from msgspec.structs import replace

from bot.actions.context import Answer, Context, Refusal, Say
from bot.storage import stats
from bot.storage import tables as stored
from bot.storage.database import Reader
from bot.storage.stats import EVENING, Sums
from bot.tables.notices import Leader, StatLine, Stats, Top
from bot.tables.party import NO_CHAT, PARTY_SECONDS
from bot.tables.people import Person, lookalike_key
from bot.tables.policy import scoring
from bot.tables.table import Table
from bot.tables.transaction import Transaction
from games.registry import GAMES

ALL_TIME = "all"
PERIODS = ("month", "last", ALL_TIME)
TOP_LENGTH = 10
TALLY_LENGTH = 5
# These numbers are stored for who the opponents were. Before levels were kept, all computers were
# 1.
_PEOPLE, _COMPUTERS = 0, 1
_OF_LEVEL = {"easy": 2, "normal": 3, "hard": 4}


def month_of(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m")


async def count(tx: Transaction, table: Table) -> tuple[Leader, ...]:
    """Add a finished match to the sums, before its record is kept. Return the evening's tally."""
    if table.dealt.is_practice:
        return ()
    session, game, scope = tx.session, table.game.name, table.stats_scope
    contest = scoring.has_a_loser(table)
    solo = not scoring.is_with_people(table)
    outcomes = scoring.outcomes(table)
    by_user = {
        user_id: stats.Result(
            win=int(outcome.won),
            contest=int(outcome.lost or outcome.escaped),
            loss=int(outcome.lost),
            points=len(outcome.ahead_of),
        )
        for user_id, outcome in outcomes.items()
    }
    beaten = {
        user_id: [seat.person.id for seat in outcome.ahead_of if seat.person]
        for user_id, outcome in outcomes.items()
    }
    level = _COMPUTERS if table.game.only_move else _OF_LEVEL.get(table.settings.level, _COMPUTERS)
    await stats.add_to_stats(session, game, level if solo else _PEOPLE, by_user)
    if solo:
        return ()
    dealt_on = table.dealt.dealt_at + table.date_offset if table.dealt.dealt_at else tx.date
    # A group's tally is shared by its parties, so it starts again after a long quiet.
    if table.group and dealt_on - await stored.last_finish(session, scope) >= PARTY_SECONDS:
        await stats.end_evening(session, scope)
    periods = (EVENING, ALL_TIME, month_of(tx.date)) if table.group else (EVENING,)
    await stats.add_to_tallies(session, scope, periods, game, by_user)
    await stats.add_to_duels(session, table.home.chat_id, beaten)

    if contest:
        ranking, games = "losses", [game]
    elif table.game.only_move:
        ranking, games = "wins", [game]
    else:
        ranking, games = "points", _games_with_choices()
    tally = [
        row for row in await stats.leaders(session, scope, EVENING, games, ranking) if row.figure
    ]
    seats = ((table.index_of(row.user_id), row.figure) for row in tally)
    own = tuple((seat, count) for seat, count in seats if seat is not None)
    table.dealt.tally = own[:TALLY_LENGTH]
    return await _named(tx, scope, tally, TALLY_LENGTH)


async def show_stats(ctx: Context, name: str) -> Answer:
    caller = ctx.caller
    if caller.anonymous:
        raise Refusal("anonymous")
    if name or caller.about not in (0, ctx.user_id):
        return await _show_duel(ctx, name)
    lines = await results_of(ctx.tx.session, ctx.user_id)
    await ctx.reply(Stats(await _name(ctx, caller.sender) if lines else caller.sender.name, lines))
    return None


async def results_of(reader: Reader, user_id: int) -> tuple[StatLine, ...]:
    rows = await stats.stats_of(reader, user_id)
    levels = {number: level for level, number in _OF_LEVEL.items()}
    return tuple(
        replace(StatLine(game, against != _PEOPLE, *sums), level=levels.get(against, ""))
        for game, against, *sums in rows
    )


async def show_top(ctx: Context, game: str = "", period: str = "month") -> None:
    if ctx.caller.in_private:
        raise Refusal("groups-only")
    if game not in ("", *GAMES) or period not in PERIODS:
        raise Refusal("old-button")
    tx, chat_id = ctx.tx, ctx.caller.chat_id
    first = datetime.fromtimestamp(tx.date, UTC).replace(day=1)
    months = {"month": first, "last": first - timedelta(days=1)}
    key = month_of(months[period].timestamp()) if period in months else ALL_TIME

    async def ranked(ranking: str, games: list[str]) -> tuple[Leader, ...]:
        rows = await stats.leaders(tx.session, chat_id, key, games, ranking)
        return await _named(tx, chat_id, rows, TOP_LENGTH, ctx.user_id)

    if game:
        leaders = await ranked("wins", [game])
        least_lost = await ranked("fewest-losses", [game])
    else:
        leaders = await ranked("points", _games_with_choices())
        least_lost = ()
    await ctx.reply(
        Top(game, period == ALL_TIME, leaders, least_lost, period == "last"), in_place=True
    )


async def _show_duel(ctx: Context, name: str) -> Answer:
    """Say how the caller has done against one person.

    In a private chat this covers all the tables that they came to by a link.
    """
    chat_id = NO_CHAT if ctx.caller.in_private else ctx.caller.chat_id
    for other_id, ahead, behind in await stats.duels(ctx.tx.session, chat_id, ctx.user_id):
        if ctx.caller.about not in (0, other_id):
            continue
        if other := await ctx.tx.peek_person(other_id):
            label = await _name(ctx, other)
            if ctx.caller.about or lookalike_key(label) == lookalike_key(" ".join(name.split())):
                own = await _name(ctx, ctx.caller.sender)
                return Say("duel", name=own or "…", other=label or "…", ahead=ahead, behind=behind)
    return Say("no-duel")


async def _name(ctx: Context, person: Person) -> str:
    return person.name if ctx.caller.in_private else await ctx.tx.label(ctx.caller.chat_id, person)


async def _named(
    tx: Transaction, scope: int, rows: list[Sums], most: int, asker: int = 0
) -> tuple[Leader, ...]:
    """Return the first few, and the asker wherever they stand. Equal figures share a place."""
    leaders = []
    places: dict[tuple[int, int], int] = {}
    for position, (user_id, count, out_of) in enumerate(rows, start=1):
        place = places.setdefault((count, out_of), position)
        if position > most and user_id != asker:
            continue
        if person := await tx.peek_person(user_id):
            leaders.append(Leader(await tx.label(scope, person), count, out_of, place))
    return tuple(leaders)


def _games_with_choices() -> list[str]:
    """Return the games that earn points. The others can be finished in a tap, so rank apart."""
    return [name for name, game in GAMES.items() if not game.only_move]
