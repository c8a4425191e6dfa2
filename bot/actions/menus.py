"""Dismissing a menu, and talk that was typed in the wrong chat."""

from bot.actions.answers import Refusal
from bot.actions.context import Context
from bot.tables.notices import Text


async def dismiss(ctx: Context, asker: int) -> None:
    if asker not in (0, ctx.user_id) and not ctx.caller.in_private and not ctx.is_admin:
        raise Refusal("not-your-menu")
    await take_down(ctx)


async def take_down(ctx: Context) -> None:
    if ctx.caller.pressed_message:
        await ctx.tx.delete_message(ctx.caller.chat_id, ctx.caller.pressed_message)


async def point_to_group(ctx: Context) -> None:
    in_groups = [table for table in await ctx.tx.tables_of(ctx.user_id) if not table.is_private]
    if in_groups:
        await ctx.reply(Text("talk-in-private", group=await ctx.link_to(in_groups[-1])))
    else:
        await ctx.reply(Text("talk-alone", new_game=not await ctx.table_here()))
