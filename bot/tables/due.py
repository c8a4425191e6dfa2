"""What happens when a table's timer falls due."""

from collections.abc import Callable
from functools import partial

from bot.storage import screens, uptime
from bot.tables import endings, flips, play, seating, waits
from bot.tables.model import Pace, Phase, Presence, Seat, Table
from bot.tables.thinking import Advance, Position, computer_move, flip_on
from bot.tables.work import Work
from games.core import DRAW

MISSES_BEFORE_AWAY = 2
MAX_TRICKS_ON_THE_LOOP = 20
# If the worker that is thinking dies, another takes over after this long.
THINKING_LEASE_SECONDS = 5
# A deadline that slips by less is not worth an edit of every screen.
DEADLINE_SLACK_SECONDS = 3
TOO_SHORT_TO_WAIT = 0.01

Thought = Callable[[], Advance]


async def act(work: Work, table: Table) -> Thought | None:
    """Do what is due, or return long work whose result should go to `conclude`."""
    if table.phase is Phase.PAUSED:
        endings.close(table, work.now, "closed-abandoned")
    elif table.phase is Phase.LOBBY:
        if await _has_run_out(work, table):
            endings.close(table, work.now, "closed-idle")
    elif not table.game.has_hands and table.pace is not Pace.BY_HAND:
        tricks = flips.tricks_in_next_step(table)
        quick = tricks is not None and tricks <= MAX_TRICKS_ON_THE_LOOP
        return await _think(work, table, partial(flip_on, _position(table), tricks), quick)
    elif table.game.has_hands and not waits.awaited_seat(table):
        level = table.level if _on_turn(table).robot else "normal"
        quick = level != "hard" or len(table.game.moves(table.dealt.state)) == 1
        return await _think(work, table, partial(computer_move, _position(table), level), quick)
    elif table.allowance < waits.NUDGE_SECONDS:
        waits.restart(table, work.now)  # the pause was the computer's, but they have taken over
    elif table.is_private:
        endings.close(table, work.now, "closed-abandoned")
    elif table.game.has_hands:
        await _check_turn(work, table, _on_turn(table))
    elif await _has_run_out(work, table):
        flips.set_pace(table, Pace.UNATTENDED, work.now)
    return None


async def conclude(work: Work, table: Table, advance: Advance) -> None:
    """Commit a result, unless the game has overtaken it."""
    if table.phase is not Phase.PLAYING or table.dealt.number >= advance.number:
        return
    if table.game.has_hands:
        if waits.awaited_seat(table):
            return
    elif table.pace is Pace.BY_HAND:
        return
    else:
        table.auto_steps += 1
    # Flips made meanwhile lie on the same path, since there is no other.
    times = advance.number - table.dealt.number
    await play.commit(work, table, advance.move, advance.state, advance.events, times)


async def _think(work: Work, table: Table, thought: Thought, quick: bool) -> Thought | None:
    if quick:
        await conclude(work, table, thought())
        return None
    table.due_at = work.now + THINKING_LEASE_SECONDS
    return thought


async def _has_run_out(work: Work, table: Table) -> bool:
    left = table.allowance - (await _stopwatch(work, table))(table.since)
    table.due_at = work.now + left
    return left < TOO_SHORT_TO_WAIT


async def _check_turn(work: Work, table: Table, seat: Seat) -> None:
    assert seat.person is not None
    time_since = await _stopwatch(work, table)
    hand = (await screens.of_table(work.session, table.id)).get(seat.person.id)
    delivered_at = hand.delivered_at if hand and hand.delivered_at >= table.since else None

    # The clock starts when the hand arrives, but waits for that no more than one turn's time.
    left = table.allowance - time_since(table.since)
    if delivered_at:
        left = min(left + table.turn_seconds, table.allowance - time_since(delivered_at))
    elif left < TOO_SHORT_TO_WAIT:
        left += table.turn_seconds
    if left < TOO_SHORT_TO_WAIT:
        await _time_out(work, table, seat)
        return

    table.due_at = work.now + left
    if abs(table.due_at - (table.deadline or 0)) > DEADLINE_SLACK_SECONDS:
        table.deadline = table.due_at
    if delivered_at and not table.nudged:
        until_nudge = waits.NUDGE_SECONDS - time_since(max(delivered_at, seat.pressed_at))
        if until_nudge < TOO_SHORT_TO_WAIT:
            waits.nudge(table, seat)
        else:
            table.due_at = work.now + min(left, until_nudge)


async def _time_out(work: Work, table: Table, seat: Seat) -> None:
    seat.misses, seat.first_turn_ever = seat.misses + 1, False
    while True:
        advance = computer_move(_position(table), "normal")
        await play.commit(work, table, advance.move, advance.state, advance.events)
        # A drawn card that fits belongs to the same turn, and is not worth a second wait.
        if advance.move != DRAW or table.turn is None or _on_turn(table) is not seat:
            break
    if table.is_open and seat.misses >= MISSES_BEFORE_AWAY:
        seating.set_presence(table, seat, Presence.AWAY, work.now)


async def _stopwatch(work: Work, table: Table) -> Callable[[float], float]:
    """Measures the time since a moment of the current wait, less any that the bot was down."""
    outages = await uptime.outages_since(work.session, table.since)

    def time_since(moment: float) -> float:
        lost = sum(max(0, ended - max(began, moment)) for began, ended in outages)
        return work.now - moment - lost

    return time_since


def _on_turn(table: Table) -> Seat:
    assert table.turn is not None
    return table.seats[table.turn]


def _position(table: Table) -> Position:
    match = table.dealt
    return Position(table.game_name, match.state, match.seed, match.number)
