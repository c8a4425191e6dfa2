"""Finding and tidying messages: `/table`, `/hand`, a menu to dismiss, talk in the wrong chat."""

from bot.actions import which_table
from bot.actions.context import Context, Refusal
from bot.storage import screens
from bot.storage import tables as stored
from bot.tables.action import Action
from bot.tables.happenings import Happening
from bot.tables.notices import Text, waiting_note
from bot.tables.policy import rights
from bot.tables.seat import Seat
from bot.tables.table import Table

# Moving the table down costs two of the group's twenty calls a minute.
SECONDS_BETWEEN_MOVES = 10


async def show_table(ctx: Context, table_id: int) -> None:
    table = await ctx.table(table_id)
    if key := rights.kept_out(table, await ctx.who(table)):
        raise Refusal(key)
    if not table.is_open:
        raise Refusal("table-is-over")
    resend_table(ctx, table)


async def show_hand(ctx: Context) -> None:
    if not await resend_hands(ctx):
        raise Refusal("no-hand")


async def resend_hands(ctx: Context) -> bool:
    """Resend the caller's hands, or in a group those there. Return False if they have none."""
    sent = False
    for table in await ctx.tx.tables_of(ctx.user_id):
        seat = table.seat_of(ctx.user_id)
        if ctx.caller.in_private and any(person.id == ctx.user_id for person in table.waiting):
            await ctx.reply(waiting_note(table), about=table)
            sent = True
        if not (seat and seat.person and (ctx.caller.in_private or ctx.is_inside(table))):
            continue
        if ctx.user_id in table.viewers:
            if not seat.person.reachable:
                raise Refusal("hand-needs-private-chat")
            resend_hand(ctx, table, seat)
            sent = True
        elif table.match and not ctx.caller.in_private:
            # Whatever cards they have are on the table.
            resend_table(ctx, table)
            sent = True
    return sent


def resend_hand(ctx: Context, table: Table, seat: Seat) -> None:
    """Ask for a seat's own message to be sent anew, at the bottom of its chat."""
    ctx.note_topic(table)
    seat.pressed_at = ctx.now
    table.note(Happening.REQUESTED, ctx.now, seat)
    table.note(Happening.ASKED_FOR, ctx.now, seat)


def resend_table(ctx: Context, table: Table) -> None:
    """Ask for the table's message to be sent anew, at the bottom of its chat."""
    if group := table.group:
        is_too_soon = table.happened_within(Happening.ASKED_FOR, SECONDS_BETWEEN_MOVES, ctx.now)
        if not (is_too_soon and group.reachable):
            group.block = None
            table.note(Happening.ASKED_FOR, ctx.now)
    elif seat := table.seat_of(ctx.user_id):
        resend_hand(ctx, table, seat)


async def dismiss(ctx: Context, asker: int) -> None:
    if asker not in (0, ctx.user_id) and not ctx.caller.in_private and not ctx.is_admin:
        raise Refusal("not-your-menu")
    await delete_pressed(ctx)


async def delete_pressed(ctx: Context) -> None:
    """Delete the message that was pressed, unless it shows an open table."""
    chat_id, pressed = ctx.caller.chat_id, ctx.caller.pressed_message
    # An old message comes without its buttons, so a press could claim that a table has Close.
    for table_id in await stored.open_in_chat(ctx.tx.session, chat_id):
        board = (await screens.of_table(ctx.tx.session, table_id)).get(screens.EVERYONE)
        if board and board.message_id == pressed:
            raise Refusal("old-button")
    if pressed:
        await ctx.tx.outbox.delete(chat_id, pressed)


async def point_to_group(ctx: Context) -> None:
    """Answer idle talk in the private chat with a way to the caller's group, or to a new game."""
    tables = await which_table.own_tables(ctx)
    if in_groups := [table for table in tables if table.group]:
        await ctx.reply(Text("talk-in-private", group=await ctx.link_to(in_groups[-1])))
    else:
        await ctx.reply(Text("talk-alone", buttons=() if tables else (Action.NEW_GAME,)))
