"""`/table` and `/hand`: bringing a message back to the bottom of its chat."""

from bot.actions.answers import Refusal
from bot.actions.context import Context
from bot.tables.model import Table
from bot.tables.notices import Text

# Moving the table down costs two of the group's twenty calls a minute.
SECONDS_BETWEEN_MOVES = 10


async def table(ctx: Context) -> None:
    if here := await ctx.table_here():
        bring_down(here, ctx.now)
    elif not (ctx.caller.in_private and await _send_hands(ctx)):
        raise Refusal("no-table")


async def hand(ctx: Context) -> None:
    if await _send_hands(ctx):
        return
    here = await ctx.table_here()
    if not (here and here.seat_of(ctx.user_id) and (here.match or here.is_private)):
        raise Refusal("no-hand")
    bring_down(here, ctx.now)  # whatever cards they have are on the table


async def point_to_group(ctx: Context) -> bool:
    """Answer a command typed in private that can only be meant for a group's table."""
    if not ctx.caller.in_private or await ctx.table_here():
        return False
    for each in await ctx.tx.tables_of(ctx.user_id):
        if not each.is_private and each.mentions()[ctx.user_id]:
            await ctx.reply(Text("send-it-in-group", group=await ctx.link_to(each)))
            return True
    return False


def bring_down(table: Table, now: float) -> None:
    if table.hand_is_only_screen:
        for seat in table.seats:
            seat.send_hand_again(now)
    elif table.muted or now - table.posted_at >= SECONDS_BETWEEN_MOVES:
        table.muted = False
        table.post_again(now)


async def _send_hands(ctx: Context) -> bool:
    sent = False
    for table in await ctx.tx.tables_of(ctx.user_id):
        seat = table.seat_of(ctx.user_id)
        meant = ctx.caller.in_private or table.chat_id == ctx.caller.chat_id
        if meant and seat and seat.person and table.has_hands:
            if not seat.person.reachable:
                raise Refusal("hand-needs-private-chat")
            if ctx.caller.in_private:
                seat.topic = ctx.caller.topic
            seat.send_hand_again(ctx.now)
            sent = True
    return sent
