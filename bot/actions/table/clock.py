"""A table's clock: its pace, a break, a night's sleep, and hurrying someone."""

from bot.actions.context import Answer, Context, Refusal, Say
from bot.actions.table import lobby
from bot.tables.action import Action
from bot.tables.policy import lineup, seats, turn_clock, turns, waits
from bot.tables.table import Table
from bot.tables.table_settings import NO_CLOCK, TURN_SECONDS

# Without this, a host could call each break again as soon as someone had ended it.
SECONDS_BETWEEN_BREAKS = 5 * 60


async def set_pace(ctx: Context, table_id: int, seconds: int) -> Answer:
    table = await lobby.hosted_lobby(ctx, table_id)
    if seconds not in (NO_CLOCK, table.settings.usual_seconds, *TURN_SECONDS):
        raise Refusal("old-button")
    table.settings.turn_seconds = seconds
    lineup.fit_length(table)
    return Say("saved")


async def call_break(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, Action.BREAK)
    if ctx.now - table.dealt.break_ended_at < SECONDS_BETWEEN_BREAKS:
        raise Refusal("break-too-soon")
    _note_back(ctx, table)
    waits.set_break(table, True, ctx.now)
    return Say("break-called")


async def end_break(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, Action.RESUME)
    _note_back(ctx, table)
    waits.set_break(table, False, ctx.now)
    return Say("break-over")


async def fall_asleep(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, Action.ASLEEP)
    index = table.seated_index(ctx.user_id)
    seconds = turn_clock.sleep_left(table.seats[index].sleep, ctx.now)
    if not seconds:
        raise Refusal("slept-already")
    turn_clock.fall_asleep(table, index, ctx.now)
    ctx.note_tap(table)
    return Say("good-night", alert=True, hours=max(1, round(seconds / 3600)))


async def wake_up(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, Action.AWAKE)
    turn_clock.wake_up(table, table.seated_index(ctx.user_id), ctx.now)
    ctx.note_tap(table)
    return Say("welcome-back")


async def decline_ahead(ctx: Context, table_id: int, stamp: int, on: int) -> Answer:
    """Note that the caller will pass for the rest of this stage, or take that back."""
    table = await ctx.table(table_id, Action.NO_MORE)
    if stamp != turns.stamp(table):
        raise Refusal("stale")
    seat = table.seats[table.seated_index(ctx.user_id)]
    seat.declines_in = stamp if on else None
    ctx.note_tap(table)
    return Say("no-more-noted" if on else "saved")


async def remind(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, Action.REMIND)
    own_seat = table.index_of(ctx.user_id)
    awake = [w for w in table.waits if w.seat != own_seat and not turn_clock.is_asleep(table, w)]
    if not awake:
        raise Refusal("nobody-to-remind")
    if all(wait.is_hurried for wait in awake):
        raise Refusal("reminded-already")
    for wait in awake:
        if not wait.is_hurried:
            waits.hurry(table, wait, ctx.now)
    return Say("reminded")


def _note_back(ctx: Context, table: Table) -> None:
    """Count the caller as here again, unless they have no seat or have given it up."""
    index = table.index_of(ctx.user_id)
    if index is not None and table.seats[index].owner:
        seats.come_back(table, index, ctx.now)
        ctx.note_tap(table)
