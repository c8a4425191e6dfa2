"""Dealing, moving and ending. People, computers and time-outs all move through `commit`."""

from math import ceil

from msgspec.structs import replace

from bot.actions.chat import statistics
from bot.actions.context import About, Answer, Context, Refusal, Say
from bot.storage import stats
from bot.storage import tables as stored
from bot.tables import audiences
from bot.tables.action import Action
from bot.tables.happenings import Happening
from bot.tables.match import FlipMode
from bot.tables.notices import RoundOver, players_of
from bot.tables.policy import choosing, flips, seats, turns
from bot.tables.policy.rights import Who
from bot.tables.policy.turns import Mover, Step
from bot.tables.scene import scene_of, standings_of
from bot.tables.table import Phase, Table
from bot.tables.transaction import Transaction
from games import record
from games.chance import SEED_BYTES
from games.core import IllegalMove, Move
from games.options import Options

MATCHES_WITH_TIPS = 3


async def deal(tx: Transaction, table: Table, options: Options, seed: bytes = b"") -> None:
    """Deal a match. Given the `seed` of an earlier deal, it counts as practice."""
    await _welcome(tx, table)
    turns.deal(table, options, seed or tx.entropy(SEED_BYTES), tx.now)
    table.dealt.is_practice = bool(seed)


async def _welcome(tx: Transaction, table: Table) -> None:
    """Prepare the seats for people who are about to see their hands."""
    people = {seat.person.id: seat for seat in table.seats if seat.person}
    if table.game.has_hands:
        for user_id, seat in people.items():
            name = table.game.name
            known = await stats.games_of(tx.session, user_id)
            lines = await statistics.results_of(tx.session, user_id)
            seat.is_new = name not in known
            seat.tips = sum(n.matches for n in lines if n.game == name) < MATCHES_WITH_TIPS
            seat.pressed_at = tx.now
    await stats.note_played(tx.session, list(people), table.home.chat_id, table.game.name, tx.date)


async def press_move(ctx: Context, table_id: int, stamp: int, move: Move) -> Answer:
    table, seat = await _own_hand(ctx, table_id)
    if objection := _objection(ctx, table, seat, stamp):
        return objection
    if move == choosing.CONFIRM:
        return await _confirm(ctx, table, seat)
    if choosing.wanted(table, seat) and move in table.game.moves_of(table.dealt.state, seat):
        if not choosing.toggle(table, seat, move):
            return Say("chosen-enough")
    elif not turns.pick(table, seat, move):
        try:
            step = turns.position(table).after(Mover.PLAYER, seat, move)
        except IllegalMove as refusal:
            return _about(f"illegal-{refusal.reason}", ctx, table)
        await commit_turn(ctx.tx, table, step)
    return flood_wait_alert(ctx, table)


async def adjust(ctx: Context, table_id: int, stamp: int, move: Move) -> Answer:
    """Put another move on the player's button, such as a higher bid, without making it."""
    table, seat = await _own_hand(ctx, table_id)
    if objection := _objection(ctx, table, seat, stamp):
        return objection
    try:
        turns.position(table).after(Mover.PLAYER, seat, move)
    except IllegalMove as refusal:
        return _about(f"illegal-{refusal.reason}", ctx, table)
    if wait := table.wait_for(seat):
        wait.picking = move
    return flood_wait_alert(ctx, table)


async def close_picker(ctx: Context, table_id: int, stamp: int) -> Answer:
    table, seat = await _own_hand(ctx, table_id)
    if objection := _objection(ctx, table, seat, stamp):
        return objection
    if wait := table.wait_for(seat):
        wait.picking = None
    return None


async def tap_gap(ctx: Context) -> None:
    """Do nothing. A blank button only holds a place, so that the others do not move."""


async def peek(ctx: Context, table_id: int) -> Answer:
    return _about("cards", ctx, await ctx.table(table_id, Action.MY_HAND))


def flood_wait_alert(ctx: Context, table: Table) -> Say | None:
    """Return an alert if a flood wait keeps the caller's own screen from changing."""
    seat = table.seat_of(ctx.user_id)
    seconds = (seat.person.flood_wait_until if seat and seat.person else 0) - ctx.tx.date
    if seconds <= 0 or ctx.user_id not in table.viewers:
        return None
    key = "hand-held" if table.has_clock and table.has_hands else "chat-held"
    return Say(key, alert=True, minutes=ceil(seconds / 60))


async def commit_turn(tx: Transaction, table: Table, step: Step) -> None:
    """Commit a move, and the next one too if that is forced."""
    await commit(tx, table, step)
    if forced := turns.forced_next(table, step):
        gained = table.seats[step.seat].gained
        round_began = table.dealt.round_ended_at
        await commit(tx, table, forced)
        if table.dealt.round_ended_at == round_began:
            table.seats[step.seat].gained = gained


async def commit(tx: Transaction, table: Table, step: Step) -> None:
    """Log a move, apply it, and announce any round or match that it ends."""
    game = table.game
    first = table.dealt.number + 1
    times = step.number - table.dealt.number
    await stored.log_move(tx.session, table.id, first, game.written(step.seat, step.move), times)
    tx.changes.moves += times
    apply = flips.apply if game.only_move else turns.apply
    result = apply(table, step, tx.now)
    is_over = not game.awaited(step.state)
    # The last round is told with the standings, unless a group has cards to see counted.
    if result and table.tells_in_private:
        if not is_over:
            await tx.outbox.send(
                audiences.players(table), RoundOver(game.name, players_of(table), result)
            )
    elif result and (not is_over or game.view(step.state, None).scores_by_round):
        await tx.outbox.send(
            audiences.everyone(table), RoundOver(game.name, players_of(table), result)
        )
    if is_over:
        await _end_match(tx, table)


async def _own_hand(ctx: Context, table_id: int) -> tuple[Table, int]:
    """Return the table and the caller's seat, which never comes from the button."""
    table = await ctx.table(table_id, Action.MOVE)
    index = table.seated_index(ctx.user_id)
    seat = table.seats[index]
    seat.pressed_at = ctx.now
    if seat.person and not seat.person.reachable:
        # A press shows that they have not blocked the bot after all.
        await ctx.person()
    return table, index


async def _confirm(ctx: Context, table: Table, seat: int) -> Answer:
    wanted, chosen = choosing.wanted(table, seat), choosing.chosen(table, seat)
    if not wanted:
        return Say("stale")
    if len(chosen) < wanted:
        return Say("choose-more", count=wanted - len(chosen))
    for move in chosen:
        await commit(ctx.tx, table, turns.position(table).after(Mover.PLAYER, seat, move))
    return flood_wait_alert(ctx, table)


def _objection(ctx: Context, table: Table, seat: int, stamp: int) -> Answer:
    key = turns.objection(table, seat, stamp)
    if key is None:
        return None
    if stamp != turns.stamp(table):
        table.note(Happening.STALE_PRESS, ctx.now, table.seats[seat])
    return flood_wait_alert(ctx, table) or _about(key, ctx, table)


def _about(key: str, ctx: Context, table: Table) -> About:
    return About(key, scene_of(table, Who(ctx.user_id)))


async def _end_match(tx: Transaction, table: Table) -> None:
    match = table.dealt
    table.dealt.places = table.game.places(match.state)
    seats.end(table, Phase.FINISHED, tx.now)

    moves = await stored.read_log(tx.session, table.id)
    played = record.Record(table.game.name, len(table.seats), match.options, match.seed, moves)
    today = await statistics.count(tx, table)
    place = (table.id, table.stats_scope, table.home.topic)
    await stored.store_record(tx.session, *place, tx.date, record.write(played))
    if not table.home.has_shared_message:
        return  # Each player's own screen turns into the standings.
    chart = table.game.view(match.state, None).scores_by_round if table.settings.pictures else ()
    notice = replace(standings_of(table), chart=chart, today=today)
    await tx.outbox.send(audiences.everyone(table), notice)
    if not (table.home.reachable or table.has_hands):
        # With the group out of reach and no hands, this is the players' only news of the result.
        await tx.outbox.send(audiences.players(table), notice)


async def flip(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, Action.FLIP)
    seat = table.seats[table.seated_index(ctx.user_id)]
    if 0 <= ctx.tx.date - seat.flip_date < flips.SECONDS_BETWEEN_FLIPS:
        raise Refusal("flip-too-soon")
    seat.flip_date = ctx.tx.date
    step = flips.flip_on(turns.position(table), 1, turns.Mover.PLAYER)
    await commit(ctx.tx, table, step)
    return _about("trick", ctx, table)


async def start_auto(ctx: Context, table_id: int) -> Answer:
    flips.set_mode(await ctx.table(table_id, Action.AUTO), FlipMode.AUTO, ctx.now)
    return Say("auto-started")


async def pause_auto(ctx: Context, table_id: int) -> Answer:
    table = await ctx.table(table_id, Action.PAUSE)
    if table.dealt.flip_mode is FlipMode.FINISH:
        return Say("finishing")
    flips.set_mode(table, FlipMode.BY_HAND, ctx.now)
    return Say("auto-paused")


async def finish(ctx: Context, table_id: int) -> Answer:
    flips.set_mode(await ctx.table(table_id, Action.FINISH), FlipMode.FINISH, ctx.now)
    return Say("finishing")
