"""A lobby, up to the deal."""

from math import ceil

from bot.actions.context import Answer, Context, Refusal, Say, StartLink
from bot.actions.table import play, seating
from bot.storage import bans, stats
from bot.tables import audiences
from bot.tables.action import Action
from bot.tables.happenings import Happening
from bot.tables.notices import Mention, Text, players_of
from bot.tables.policy import lineup, waits
from bot.tables.table import Table
from games.core import CannotDeal

LATELY_SECONDS = 30 * 24 * 3600
MAX_CALLED = 30
MAX_ARRIVING_NAMED = 5
MENTIONS_THAT_NOTIFY = 5  # Telegram notifies only of a message's first few mentions.
# Without this, one lobby after another would ring everyone's phones all evening.
SECONDS_BETWEEN_CALLS = 10 * 60
SECONDS_BETWEEN_SWAP_NOTES = 60  # It may take several taps to find the right partner.


async def call_players(ctx: Context, table_id: int) -> Answer:
    """Mention those who have lately played in the group, and are not at this table."""
    chat = await ctx.chat()
    table = await ctx.table(table_id, Action.CALL)
    seconds = chat.called_at + SECONDS_BETWEEN_CALLS - ctx.now
    if seconds > 0:
        raise Refusal("call-too-soon", minutes=ceil(seconds / 60))
    session = ctx.tx.session
    since = ctx.tx.date - LATELY_SECONDS
    people = {}
    for user_id in await stats.recent_players(session, chat.id, since, MAX_CALLED):
        person = await ctx.tx.peek_person(user_id)
        wanted = not table.participants().get(user_id) and user_id not in table.party.removed
        if not (person and person.callable and wanted):
            continue
        if not await bans.is_banned(session, chat.id, user_id, ctx.now):
            people[user_id] = await ctx.tx.label(chat.id, person)
    if not people:
        raise Refusal("nobody-to-call")
    table.lobby.called_players = True
    chat.called_at = ctx.now
    called = list(people.items())
    for start in range(0, len(called), MENTIONS_THAT_NOTIFY):
        some = dict(called[start : start + MENTIONS_THAT_NOTIFY])
        call = Mention("calling-players", some, table.game.name)
        await ctx.tx.outbox.send(audiences.everyone(table, rings=True), call)
    table.note(Happening.PLAYERS_CALLED, ctx.now)
    return Say("done")


async def add_computer(ctx: Context, table_id: int) -> Answer:
    table = await hosted_lobby(ctx, table_id, Action.ADD_COMPUTER)
    table.settings.fills_up = False
    lineup.seat_computer(table)
    return Say("computers-now", count=sum(bool(seat.robot) for seat in table.seats))


async def remove_computer(ctx: Context, table_id: int) -> Answer:
    table = await hosted_lobby(ctx, table_id)
    table.settings.fills_up = False
    lineup.unseat_computer(table)
    return Say("computers-now", count=sum(bool(seat.robot) for seat in table.seats))


async def change_sides(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, Action.CHANGE_SIDES)
    index = table.seated_index(ctx.user_id)
    name = players_of(table)[index].name
    moved = lineup.change_sides(table, index)
    was_told = table.happened_within(Happening.MOVED, SECONDS_BETWEEN_SWAP_NOTES, ctx.now, moved)
    if moved.owner and not was_told:
        table.note(Happening.MOVED, ctx.now, moved)
        note = Text("sides-swapped", {"name": name or "…"})
        await ctx.tx.outbox.send(audiences.person(moved.owner, about=table), note)
    return Say("sides-changed")


async def start(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, Action.START)
    if any(person.id == ctx.user_id for person in table.arriving):
        return StartLink.to_join(table.id, ctx.user_id)
    if any(person.id not in table.lobby.warned_of for person in table.arriving):
        table.lobby.warned_of = [person.id for person in table.arriving]
        names = ", ".join(person.name or "…" for person in table.arriving[:MAX_ARRIVING_NAMED])
        if len(table.arriving) > MAX_ARRIVING_NAMED:
            names += "…"
        return Say("still-arriving", alert=True, names=names)
    if not (table.group or await seating.is_served(ctx.tx, ctx.user_id)):
        raise Refusal("not-served", id=str(ctx.user_id))
    if not table.owners:
        raise Refusal("nobody-seated")
    missing = table.game.seats_missing(table.settings.options, len(table.seats))
    if missing and table.teams:
        raise Refusal("teams-need-more", count=missing)
    if missing == 1 and len(table.seats) > 1:  # Two friends need not look for a third.
        lineup.seat_computer(table)
    try:
        options = table.game.configure(lineup.options_for_deal(table), len(table.seats))
    except CannotDeal as refusal:
        raise Refusal(f"cannot-deal-{refusal.reason}", count=table.game.min_seats) from None
    table.lobby.warned_of = []
    await play.deal(ctx.tx, table, options)
    if held := play.flood_wait_alert(ctx, table):
        return held
    return Say("dealt" if table.game.has_hands and table.group else "dealt-here")


async def hosted_lobby(ctx: Context, table_id: int, action: Action = Action.OPTIONS) -> Table:
    """Return the lobby that the caller is about to change as its host, and note the activity."""
    table = await ctx.table(table_id, action)
    waits.note_lobby_activity(table, None, ctx.now)
    return table
