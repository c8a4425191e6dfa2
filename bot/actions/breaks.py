"""A break in a match, which the host calls and any player can end."""

from bot.actions import recall
from bot.actions.answers import Answer, Refusal, Say
from bot.actions.context import Context
from bot.tables.model import Phase
from bot.tables.policy import waits

# Or a host could call each break again as soon as someone had ended it.
SECONDS_BETWEEN_BREAKS = 5 * 60


async def call(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id)
    if table.phase is not Phase.PLAYING or table.is_private:
        raise Refusal("no-clock-to-stop")
    ctx.require_host(table)
    if not table.on_break and ctx.now - table.break_ended_at < SECONDS_BETWEEN_BREAKS:
        raise Refusal("break-too-soon")
    waits.set_break(table, True, ctx.now)
    return Say("break-called")


async def call_by_command(ctx: Context) -> Answer:
    if await recall.point_to_group(ctx):
        return None
    return await call(ctx, (await ctx.require_table_here()).id)


async def end(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id)
    if all(person.id != ctx.user_id for person in table.owners):
        ctx.require_host(table, "not-seated")
    if table.on_break:
        waits.set_break(table, False, ctx.now)
    return Say("break-over")
