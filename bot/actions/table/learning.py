"""For someone who is learning: what is wanted now, a hint, and the same deal again."""

from bot.actions import which_table
from bot.actions.chat import messages
from bot.actions.context import About, Answer, Context, Refusal, Say
from bot.actions.table import opening, play
from bot.tables.action import Action
from bot.tables.match import Hint
from bot.tables.policy.rights import Who
from bot.tables.receipts import wait_of
from bot.tables.scene import scene_of
from bot.tables.seat import Seat
from bot.tables.table import Phase


async def explain(ctx: Context, table_id: int) -> Answer:
    return About("explain", scene_of(await ctx.table(table_id, Action.EXPLAIN), Who(ctx.user_id)))


async def answer_talk(ctx: Context) -> None:
    """Take whatever is typed in private during a match as asking what is wanted."""
    tables = [table for table in await which_table.own_tables(ctx) if table.has_hands]
    for table in sorted(tables, key=lambda table: (not wait_of(table, ctx.user_id), -table.id)):
        if seat := table.seat_of(ctx.user_id):
            seat.is_asking = True
            return messages.resend_hand(ctx, table, seat)
    return await messages.point_to_group(ctx)


async def stop_tips(ctx: Context, table_id: int) -> Answer:
    await ctx.person()
    ctx.note_tap(await ctx.table(table_id, Action.NO_TIPS))
    await ctx.tx.change_person(ctx.user_id, tips=False)
    return Say("tips-off")


async def ask_for_hint(ctx: Context, table_id: int) -> Answer:
    """Ask for a hint, which the timer loop thinks out.

    It makes the match practice, so it warns first.
    """
    table = await ctx.table(table_id, Action.HINT)
    match = table.dealt
    seat = table.seated_index(ctx.user_id)
    if seat not in table.game.awaited(match.state):
        raise Refusal("hint-on-your-turn")
    if not (match.is_practice or match.warned_of_hints):
        match.warned_of_hints = True
        return Say("hint-costs", alert=True)
    match.hint = match.current_hint or Hint(seat, match.seen_moves, ctx.now)
    match.is_practice = True
    return Say("hint-coming")


async def deal_again(ctx: Context, table_id: int) -> Answer:
    # The chat and the person must be locked before any table.
    await ctx.chat()
    await ctx.person()
    old = await ctx.table(table_id, Action.SAME_DEAL)
    answer = await opening.rematch(ctx, table_id)
    table = await ctx.tx.latest(old)
    if table is None:
        return answer
    own = table.seat_of(ctx.user_id)
    is_same_lobby = table.phase is Phase.LOBBY and table.is_alone and table.game is old.game
    if own is None or not is_same_lobby:
        return answer
    table.seats = [Seat(robot=seat.robot) if seat.robot else own for seat in old.seats]
    options = table.game.configure(old.dealt.options, len(table.seats))
    await play.deal(ctx.tx, table, options, old.dealt.seed)
    return Say("dealt-again")
