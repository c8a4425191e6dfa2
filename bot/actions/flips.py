"""Flip, Auto and Finish, for the games without choices."""

from bot.actions import play
from bot.actions.answers import Answer, Flipped, Refusal, Say
from bot.actions.context import Context
from bot.tables.model import Pace, Phase, Table
from bot.tables.policy import flips, turns
from bot.tables.scene import scene_of


async def flip(ctx: Context, table_id: int) -> Answer:
    table = await _flip_table(ctx, table_id)
    seat = table.seat_of(ctx.user_id)
    if seat is None:
        raise Refusal("not-seated")
    if table.on_break:
        raise Refusal("on-a-break")
    if not seat.player:
        raise Refusal("you-left")
    if 0 <= ctx.tx.date - seat.flip_date < flips.SECONDS_BETWEEN_FLIPS:
        raise Refusal("flip-too-soon")
    seat.flip_date = ctx.tx.date
    step = flips.flip_on(turns.position(table), 1, turns.Mover.PLAYER)
    await play.commit(ctx.tx, table, step)
    return Flipped(scene_of(table, None), step.events)


async def start_auto(ctx: Context, table_id: int) -> Answer:
    table = await _flip_table(ctx, table_id)
    ctx.require_host(table)
    if table.pace is Pace.BY_HAND:
        flips.set_pace(table, Pace.AUTO, ctx.now)
    return Say("auto-started")


async def pause_auto(ctx: Context, table_id: int) -> Answer:
    table = await _flip_table(ctx, table_id)
    seat = table.seat_of(ctx.user_id)
    # Nobody chose an Auto that began by itself, so any player may stop it.
    if not (table.pace is Pace.UNATTENDED and seat and seat.player):
        ctx.require_host(table)
    if table.pace is Pace.FINISH:
        return Say("finishing")
    flips.set_pace(table, Pace.BY_HAND, ctx.now)
    return Say("auto-paused")


async def finish(ctx: Context, table_id: int) -> Answer:
    table = await _flip_table(ctx, table_id)
    ctx.require_host(table)
    flips.set_pace(table, Pace.FINISH, ctx.now)
    return Say("finishing")


async def _flip_table(ctx: Context, table_id: int) -> Table:
    table = await ctx.table(table_id)
    if not table.game.only_move or table.phase is not Phase.PLAYING:
        raise Refusal("old-button")
    return table
