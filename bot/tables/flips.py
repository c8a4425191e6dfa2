"""Flip, Auto and Finish, for the games without choices."""

from math import ceil

from bot.tables import authority, play, waits
from bot.tables.answers import Answer, Flipped, Refusal, Say
from bot.tables.model import Pace, Phase, Table
from bot.tables.scene import scene_of
from bot.tables.visit import Visit
from games.core import FLIP

SECONDS_BETWEEN_FLIPS = 1
# Each step of Auto is longer than the last, and the final one plays whatever is left. That
# ends any game within three minutes.
AUTO_STEPS = 48
AUTO_GROWTH = 1.19


async def flip(visit: Visit, table_id: int) -> Answer:
    table = await _flip_table(visit, table_id)
    seat = table.seat_of(visit.user_id)
    if seat is None:
        raise Refusal("not-seated")
    if not seat.player:
        raise Refusal("you-left")
    if visit.now - seat.pressed_at < SECONDS_BETWEEN_FLIPS:
        raise Refusal("flip-too-soon")
    seat.pressed_at = visit.now
    timer = table.since, table.due_at
    state, events = play.outcome(table, FLIP)
    await play.commit(visit.work, table, FLIP, state, events)
    if table.is_open and table.pace is not Pace.BY_HAND:
        table.since, table.due_at = timer  # or steady flipping would hold Auto off for ever
    return Flipped(scene_of(table, None), events)


async def start_auto(visit: Visit, table_id: int) -> Answer:
    table = await _flip_table(visit, table_id)
    authority.require_host(visit, table)
    if table.pace is Pace.BY_HAND:
        set_pace(table, Pace.AUTO, visit.now)
    return Say("auto-started")


async def pause_auto(visit: Visit, table_id: int) -> Answer:
    table = await _flip_table(visit, table_id)
    seat = table.seat_of(visit.user_id)
    # Nobody chose an Auto that began by itself, so any player may stop it.
    if not (table.pace is Pace.UNATTENDED and seat and seat.player):
        authority.require_host(visit, table)
    if table.pace is Pace.FINISH:
        return Say("finishing")
    set_pace(table, Pace.BY_HAND, visit.now)
    return Say("auto-paused")


async def finish(visit: Visit, table_id: int) -> Answer:
    table = await _flip_table(visit, table_id)
    authority.require_host(visit, table)
    set_pace(table, Pace.FINISH, visit.now)
    return Say("finishing")


def set_pace(table: Table, pace: Pace, now: float) -> None:
    table.pace, table.auto_steps = pace, 0
    waits.restart(table, now)


def tricks_in_next_step(table: Table) -> int | None:
    """None means to the end."""
    if table.pace is Pace.FINISH or table.auto_steps >= AUTO_STEPS:
        return None
    return ceil(AUTO_GROWTH**table.auto_steps - 0.5)


async def _flip_table(visit: Visit, table_id: int) -> Table:
    table = await visit.table(table_id)
    if table.game.has_hands or table.phase is not Phase.PLAYING:
        raise Refusal("old-button")
    return table
