"""Dealing and moving. People, computers and time-outs all move through `commit`."""

from math import ceil

from bot.actions import endings
from bot.actions.answers import Answer, NotPlayed, Peek, Refusal, Say
from bot.actions.context import Context
from bot.storage import results
from bot.storage import tables as stored
from bot.tables.model import Presence, Seat, Table
from bot.tables.notices import RoundOver, players_of
from bot.tables.policy import flips, turns
from bot.tables.policy.turns import Mover, Step
from bot.tables.scene import scene_of
from bot.tables.transaction import Transaction
from games.chance import SEED_BYTES
from games.core import IllegalMove, Move
from games.options import Options
from games.registry import GAMES


async def deal(tx: Transaction, table: Table, options: Options) -> None:
    await welcome(tx, table, table.seats)
    turns.deal(table, options, tx.entropy(SEED_BYTES), tx.now)


async def welcome(tx: Transaction, table: Table, seats: list[Seat]) -> None:
    """Prepare these seats for people who are about to see their hands."""
    people = {seat.person.id: seat for seat in seats if seat.person}
    if table.game.has_hands:
        for user_id, seat in people.items():
            known = {game for _, game in await results.played(tx.session, user_id)}
            seat.explain = table.game_name not in known
            seat.first_turn_ever = not any(GAMES[game].has_hands for game in known)
            seat.pressed_at = tx.now
    await results.note_played(tx.session, list(people), table.chat_id, table.game_name, tx.date)


async def press_move(ctx: Context, table_id: int, stamp: int, move: Move) -> Answer:
    table, seat = await _own_hand(ctx, table_id)
    if objection := _objection(ctx, table, seat, stamp):
        return objection
    if not turns.pick(table, seat, move):
        try:
            step = turns.position(table).after(Mover.PLAYER, seat, move)
        except IllegalMove as refusal:
            return NotPlayed(scene_of(table, seat), f"illegal-{refusal.reason}")
        await commit_turn(ctx.tx, table, step)
    return hold_up(ctx, table)


async def close_picker(ctx: Context, table_id: int, stamp: int) -> Answer:
    table, seat = await _own_hand(ctx, table_id)
    if objection := _objection(ctx, table, seat, stamp):
        return objection
    if wait := table.wait_for(seat):
        wait.picking = None
    return None


async def peek(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id)
    index = table.index_of(ctx.user_id)
    if index is None or not table.has_hands:
        raise Refusal("not-seated")
    if table.seats[index].presence is Presence.LEFT:
        raise Refusal("kicked-from-table" if table.keeps_out(ctx.user_id) else "you-left")
    return Peek(scene_of(table, index))


def hold_up(ctx: Context, table: Table) -> Say | None:
    """Why their cards are not going to change, if Telegram has told us to leave their chat be."""
    seat = table.seat_of(ctx.user_id)
    seconds = (seat.person.held_until if seat and seat.person else 0) - ctx.tx.date
    if seconds <= 0 or not (table.is_private or table.has_hands):
        return None
    minutes = ceil(seconds / 60)
    return Say("chat-held" if table.is_private else "hand-held", alert=True, minutes=minutes)


async def commit_turn(tx: Transaction, table: Table, step: Step) -> None:
    """A move, and the next if that is forced."""
    await commit(tx, table, step)
    if forced := turns.forced_next(table, step):
        drawn = table.seats[step.seat].drawn
        await commit(tx, table, forced)
        if table.dealt.recent:  # it is still the same round
            table.seats[step.seat].drawn = drawn


async def commit(tx: Transaction, table: Table, step: Step) -> None:
    game, first = table.game, table.dealt.number + 1
    times = step.number - table.dealt.number
    await stored.log_move(tx.session, table.id, first, game.written(step.seat, step.move), times)
    tx.changes.moves += times
    result = (flips.apply if game.only_move else turns.apply)(table, step, tx.now)
    is_over = not game.awaited(step.state)
    # The last round is told with the standings, unless a group has cards to see counted.
    if result and not (
        is_over and (table.is_private or not game.view(step.state, None).scores_by_round)
    ):
        await tx.announce_at(table, RoundOver(table.game_name, players_of(table), result))
    if is_over:
        await endings.finish(tx, table)


async def _own_hand(ctx: Context, table_id: int) -> tuple[Table, int]:
    """The seat comes from the sender, never from the button."""
    table = await ctx.table(table_id)
    index = table.index_of(ctx.user_id)
    if index is None:
        raise Refusal("not-seated")
    if not table.has_hands:
        raise Refusal("old-button")
    if not (player := table.seats[index].player):
        raise Refusal("computer-has-your-seat")
    table.seats[index].pressed_at = ctx.now
    if not player.reachable:
        await ctx.person()  # a press shows that they have not blocked us after all
    return table, index


def _objection(ctx: Context, table: Table, seat: int, stamp: int) -> Answer:
    key = turns.objection(table, seat, stamp)
    if key is None:
        return None
    if stamp != turns.stamp(table):
        table.seats[seat].stale_presses += 1
    return hold_up(ctx, table) or NotPlayed(scene_of(table, seat), key)
