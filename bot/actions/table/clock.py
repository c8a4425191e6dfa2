"""A table's clock: its pace, a break, a night's sleep, and hurrying someone."""

from contextlib import suppress

from bot.actions.context import Answer, Context, Refusal, Say
from bot.actions.table import lobby, play, seating
from bot.tables import model
from bot.tables.model import NO_CLOCK, TURN_SECONDS, Presence, Table, WaitFor
from bot.tables.policy import floor, lineup, seats, turns, waits

# Or a host could call each break again as soon as someone had ended it.
SECONDS_BETWEEN_BREAKS = 5 * 60
SECONDS_BETWEEN_SLEEPS = 20 * 3600  # once a day, though bedtime varies


async def set_pace(ctx: Context, table_id: int, seconds: int) -> Answer:
    table = await lobby.hosted_lobby(ctx, table_id)
    if seconds not in (NO_CLOCK, table.terms.usual_seconds, *TURN_SECONDS):
        raise Refusal("old-button")
    await retime(ctx, table, seconds)
    return Say("saved")


async def retime(ctx: Context, table: Table, seconds: int) -> None:
    others, is_slow = await ctx.tx.beside(table), model.is_slow(seconds)
    if is_slow != table.terms.is_slow:
        if is_slow and not floor.has_room_for_slow(others):
            raise Refusal("slow-tables-taken", count=floor.MAX_SLOW_TABLES)
        for person in table.owners:
            if floor.busy_at(others, person.id, is_slow, ctx.now):
                raise Refusal("busy-at-that-pace", name=person.name or "…")
    table.terms.turn_seconds = seconds
    lineup.fit_length(table)


async def call_break(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, "break")
    if ctx.now - table.dealt.break_ended_at < SECONDS_BETWEEN_BREAKS:
        raise Refusal("break-too-soon")
    await _is_back(ctx, table)
    waits.set_break(table, True, ctx.now)
    return Say("break-called")


async def end_break(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, "unbreak")
    await _is_back(ctx, table)
    waits.set_break(table, False, ctx.now)
    return Say("break-over")


async def fall_asleep(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, "sleep")
    index = table.index_of(ctx.user_id) or 0
    if ctx.now - table.seats[index].slept_at < SECONDS_BETWEEN_SLEEPS:
        raise Refusal("slept-already")
    table.seats[index].slept_at = ctx.now
    waits.set_asleep(table, index, ctx.now + waits.SLEEP_SECONDS, ctx.now)
    return Say("good-night", alert=True)


async def wake_up(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, "wake")
    waits.set_asleep(table, table.index_of(ctx.user_id) or 0, 0, ctx.now)
    return Say("welcome-back")


async def decline_ahead(ctx: Context, table_id: int, stamp: int, on: int) -> Answer:
    table = await ctx.table(table_id, "no-more")
    if stamp != turns.stamp(table):
        raise Refusal("stale")
    table.seats[table.index_of(ctx.user_id) or 0].declines_in = stamp if on else None
    return Say("no-more-noted" if on else "saved")


async def remind(ctx: Context, table_id: int) -> Answer:
    """The answer is the same whoever is awaited, since that may be a secret."""
    table = await ctx.table(table_id, "remind")
    if ctx.now - table.dealt.reminded_at < waits.STALLED_SECONDS:
        raise Refusal("reminded-already")
    table.dealt.reminded_at = ctx.now
    for wait in table.waits:
        seat = table.seats[wait.seat or 0]
        if wait.what in waits.FOR_A_PLAYER and not seat.asleep_until:
            seat.post.send_again(ctx.now)
    return Say("reminded")


async def move_on(ctx: Context, table_id: int, stamp: int) -> Answer:
    """The computer takes the seat that owes a move. An offer is only declined."""
    table = await ctx.table(table_id, "move-on")
    if stamp != turns.stamp(table):
        raise Refusal("old-button")
    for wait in list(table.waits):
        if wait.seat is None or wait not in table.waits or table.seats[wait.seat].asleep_until:
            continue
        if wait.what is WaitFor.MOVE:
            seats.set_presence(table, wait.seat, Presence.AWAY, ctx.now)
        elif wait.what is WaitFor.OFFER:
            await play.commit(ctx.tx, table, next(turns.steps_on_time_out(table, wait)))
    return Say("done")


async def _is_back(ctx: Context, table: Table) -> None:
    index = table.index_of(ctx.user_id)
    if index is not None and table.seats[index].owner:
        with suppress(Refusal):
            await seating.require_free(ctx.tx, table, ctx.user_id)
            seats.come_back(table, index, ctx.now)
