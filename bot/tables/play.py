"""Dealing and moving. People, computers and time-outs all move through `commit`."""

import msgspec

from bot.storage import results
from bot.storage import tables as stored
from bot.tables import endings, waits
from bot.tables.answers import Answer, NotPlayed, Peek, Refusal
from bot.tables.model import Match, Phase, Presence, Seat, Table
from bot.tables.notices import Letter, RoundOver, players_of
from bot.tables.scene import scene_of
from bot.tables.visit import Visit
from bot.tables.work import Work
from games.chance import SEED_BYTES, Chance
from games.core import DRAW, Events, IllegalMove, Move, State
from games.options import Options
from games.record import Record
from games.registry import GAMES

RECENT_EVENTS = 4


async def deal(work: Work, table: Table, options: Options) -> None:
    seed, seats = work.entropy(SEED_BYTES), len(table.seats)
    values = msgspec.structs.asdict(options)
    commitment = Record(table.game_name, seats, values, seed).commitment
    table.match = Match(seed, values, commitment, table.game.start(seats, options, Chance(seed, 0)))
    table.phase = Phase.PLAYING
    table.post_again(work.now)
    await welcome(work, table, table.seats)
    waits.restart(table, work.now, new_round=True)


async def welcome(work: Work, table: Table, seats: list[Seat]) -> None:
    """Prepare these seats for people who are about to see their hands."""
    people = {seat.person.id: seat for seat in seats if seat.person}
    if table.game.has_hands:
        for user_id, seat in people.items():
            known = {game for _, game in await results.played(work.session, user_id)}
            seat.explain = table.game_name not in known
            seat.first_turn_ever = not any(GAMES[game].has_hands for game in known)
            seat.pressed_at = work.now
    await results.note_played(work.session, list(people), table.chat_id, table.game_name)


async def press_move(visit: Visit, table_id: int, number: int, move: Move) -> Answer:
    table, index = await _own_hand(visit, table_id)
    if objection := _not_now(table, index, number):
        return objection
    if any(legal.startswith(f"{move}>") for legal in table.game.moves(table.dealt.state)):
        table.dealt.picking = move
        return None
    seat = table.seats[index]
    try:
        state, events = outcome(table, move)
    except IllegalMove as refusal:
        return NotPlayed(scene_of(table, index), f"illegal-{refusal.reason}")
    seat.misses, seat.first_turn_ever = 0, False
    await commit(visit.work, table, move, state, events)
    return None


async def close_picker(visit: Visit, table_id: int, number: int) -> Answer:
    table, index = await _own_hand(visit, table_id)
    if objection := _not_now(table, index, number):
        return objection
    table.dealt.picking = None
    return None


async def peek(visit: Visit, table_id: int) -> Answer:
    table = await visit.table(table_id)
    index = table.index_of(visit.user_id)
    if index is None or not table.match or not table.game.has_hands:
        raise Refusal("not-seated")
    if table.seats[index].presence is Presence.LEFT:
        raise Refusal("you-left")
    return Peek(scene_of(table, index))


def outcome(table: Table, move: Move) -> tuple[State, Events]:
    match = table.dealt
    return table.game.play(match.state, move, Chance(match.seed, match.number + 1))


async def commit(
    work: Work, table: Table, move: Move, state: State, events: Events, times: int = 1
) -> None:
    """Make `state`, reached by `times` of `move`, the table's state."""
    match, mover = table.dealt, table.turn
    last_round = table.game.view(match.state, None).last_round
    await stored.log_move(work.session, table.id, match.number + 1, move, times)
    work.changes.moves += times
    match.state, match.number = state, match.number + times
    match.picking, match.forfeited = None, False
    match.recent = (
        [*match.recent, *events][-RECENT_EVENTS:] if table.game.has_hands else list(events)
    )

    result = table.game.view(state, None).last_round
    new_round = result != last_round
    if result and new_round and not table.muted:
        notice = RoundOver(table.game_name, players_of(table), result)
        await work.announce(table.chat_id, Letter(notice, table.language, table.topic))
    if table.turn is None:
        await endings.finish(work, table)
        return
    if new_round:
        _begin_round(table, work.now)
    same_turn = move == DRAW and table.turn == mover
    waits.restart(table, work.now, new_round=new_round, same_turn=same_turn)


def _begin_round(table: Table, now: float) -> None:
    table.dealt.recent = []
    table.post_again(now)
    for seat in table.seats:
        seat.explain = seat.explain and seat.first_turn_ever
        if table.is_private and seat.person:
            seat.send_hand_again(now)  # the round's result has just pushed it up the chat


async def _own_hand(visit: Visit, table_id: int) -> tuple[Table, int]:
    """The seat comes from the sender, never from the button."""
    table = await visit.table(table_id)
    index = table.index_of(visit.user_id)
    if index is None:
        raise Refusal("not-seated")
    if not table.match or not table.game.has_hands:
        raise Refusal("old-button")
    if not (player := table.seats[index].player):
        raise Refusal("computer-has-your-seat")
    table.seats[index].pressed_at = visit.now
    if not player.reachable:
        await visit.person()  # a press shows that they have not blocked us after all
    return table, index


def _not_now(table: Table, index: int, number: int) -> NotPlayed | None:
    if number != table.dealt.number:
        key = "stale-your-turn" if table.turn == index else "stale-their-turn"
    elif table.turn != index:
        key = "not-your-turn"
    else:
        return None
    return NotPlayed(scene_of(table, index), key)
