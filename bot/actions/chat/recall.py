"""Finding and tidying messages: `/table`, `/hand`, a menu to dismiss, talk in the wrong chat."""

from bot.actions.context import Context, Refusal
from bot.storage import screens
from bot.storage import tables as stored
from bot.tables.model import Table
from bot.tables.notices import Text

# Moving the table down costs two of the group's twenty calls a minute.
SECONDS_BETWEEN_MOVES = 10


async def show_table(ctx: Context) -> None:
    if here := await ctx.table_here():
        bring_down(here, ctx.now)
    elif not (ctx.caller.in_private and await _send_hands(ctx)):
        raise Refusal("no-table")


async def show_hand(ctx: Context) -> None:
    if await _send_hands(ctx):
        return
    here = await ctx.table_here()
    if not (here and here.seat_of(ctx.user_id) and (here.match or not here.in_group)):
        raise Refusal("no-hand")
    bring_down(here, ctx.now)  # whatever cards they have are on the table


def bring_down(table: Table, now: float) -> None:
    if not table.has_board:
        for seat in table.seats:
            seat.send_hand_again(now)
    elif table.post.send_again(now, 0 if table.place.muted else SECONDS_BETWEEN_MOVES):
        table.place.muted = False


async def _send_hands(ctx: Context) -> bool:
    sent = False
    for table in await ctx.tx.tables_of(ctx.user_id):
        seat = table.seat_of(ctx.user_id)
        meant = ctx.caller.in_private or table.place.chat_id == ctx.caller.chat_id
        if meant and seat and seat.person and table.has_hands:
            if not seat.person.reachable:
                raise Refusal("hand-needs-private-chat")
            if ctx.caller.in_private:
                seat.post.topic = ctx.caller.topic
            seat.send_hand_again(ctx.now)
            sent = True
    return sent


async def dismiss(ctx: Context, asker: int) -> None:
    if asker not in (0, ctx.user_id) and not ctx.caller.in_private and not ctx.is_admin:
        raise Refusal("not-your-menu")
    await take_down(ctx)


async def take_down(ctx: Context) -> None:
    chat_id, pressed = ctx.caller.chat_id, ctx.caller.pressed_message
    # An old message comes without its buttons, so a press could claim that a table has Close.
    for table_id in await stored.open_in_chat(ctx.tx.session, chat_id):
        board = (await screens.of_table(ctx.tx.session, table_id)).get(screens.EVERYONE)
        if board and board.message_id == pressed:
            raise Refusal("old-button")
    if pressed:
        await ctx.tx.delete_message(chat_id, pressed)


async def point_to_group(ctx: Context) -> None:
    in_groups = [table for table in await ctx.tables_meant() if table.in_group]
    if in_groups:
        await ctx.reply(Text("talk-in-private", group=await ctx.link_to(in_groups[-1])))
    else:
        await ctx.reply(Text("talk-alone", new_game=not await ctx.table_here()))
