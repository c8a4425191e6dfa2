"""The games without choices, which move by Flip, Auto and Finish instead of by turns."""

from math import ceil

from bot.tables.match import FlipMode
from bot.tables.policy import history, waits
from bot.tables.policy.turns import Mover, Position, Step
from bot.tables.table import Table
from bot.tables.waiting import TimerFor
from games.registry import GAMES

SECONDS_BETWEEN_FLIPS = 1
# Each step of Auto is longer than the last, and the final one plays whatever is left. That
# ends any game within three minutes.
AUTO_STEPS = 48
AUTO_GROWTH = 1.19


def set_mode(table: Table, mode: FlipMode, now: float) -> None:
    table.dealt.flip_mode = mode
    table.dealt.auto_steps = 0
    waits.restart(table, now)


def tricks_in_next_step(table: Table) -> int | None:
    """Return how many tricks to play next, or None for all that are left."""
    if table.dealt.flip_mode is FlipMode.FINISH or table.dealt.auto_steps >= AUTO_STEPS:
        return None
    return ceil(AUTO_GROWTH**table.dealt.auto_steps - 0.5)


def flip_on(position: Position, tricks: int | None, by: Mover = Mover.COMPUTER) -> Step:
    """Play that many tricks, or with None, all that are left."""
    game = GAMES[position.game]
    first = position.number
    assert game.only_move is not None
    while True:
        step = position.after(by, game.awaited(position.state)[0], game.only_move)
        position = position.following(step)
        if not game.awaited(step.state) or step.number - first == tricks:
            return step


def is_still_valid(table: Table, step: Step) -> bool:
    """Return whether tricks that were played out aside may now be committed.

    Flips made meanwhile do not spoil them, since the game can take only one path.
    """
    return table.timer(TimerFor.AUTO_STEP) is not None and step.number > table.dealt.number


def apply(table: Table, step: Step, now: float) -> None:
    match = table.dealt
    tricks = step.number - match.number
    # Nobody has moves of their own here, so having the seat is playing it.
    for seat in table.seats:
        if seat.robot or seat.owner or seat.exit:
            seat.moves += tricks
        if seat.owner:
            seat.own_moves += tricks
    match.state, match.number, match.moved_at = step.state, step.number, now
    history.add(table, step.events, step.number, None, by_clock=False)
    if step.by is Mover.COMPUTER:
        table.dealt.auto_steps += 1
    # Steady flipping must not hold Auto off for ever.
    if step.by is Mover.COMPUTER or table.dealt.flip_mode is FlipMode.BY_HAND:
        waits.restart(table, now)
