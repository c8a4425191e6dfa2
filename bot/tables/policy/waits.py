"""What a table is waiting for: when a wait begins, what it survives, and when it runs out."""

from enum import IntEnum
from math import inf
from typing import NamedTuple

from bot.tables.model import NO_CLOCK, Pace, Phase, Table, Wait, WaitFor
from games.chance import Chance

LOBBY_SECONDS = 15 * 60
ANYONE_MAY_START_SECONDS = 120
BREAK_SECONDS = 3600
LONG_TURN_SECONDS = 15 * 60
SETTING_UP_SECONDS = 10 * 60
MAX_VISITORS = 100
PAUSE_SECONDS = 24 * 3600
SLEEP_SECONDS = 9 * 3600
INVITATION_SECONDS = 24 * 3600  # a friend may take a while to see the link
# A game with no clock is not kept for ever.
UNTIMED_SECONDS = 30 * 24 * 3600
STALLED_SECONDS = 10 * 60
SHORTEST_OFFER_SECONDS = 15
LEAST_TO_ANSWER_SECONDS = 15
COMPUTER_SECONDS = 1.3
NEW_ROUND_SECONDS = 3
AUTO_STEP_SECONDS = 3.2
LOOKED_AWAY_SECONDS = 30
NUDGE_SECONDS = 15
LEAST_AFTER_BREAK_SECONDS = 30
# A deadline that slips by less is not worth an edit of every screen.
DEADLINE_SLACK_SECONDS = 3

FOR_A_PLAYER = (WaitFor.MOVE, WaitFor.OFFER)
# These ask something of people, so their clocks start only once people have been shown them.
FROM_DELIVERY = (*FOR_A_PLAYER, WaitFor.START, WaitFor.FLIP)


class Reminder(IntEnum):
    HALF_TIME = 1
    LAST_CALL = 2


class Delivery(NamedTuple):
    """When a wait reached whoever it is for, or when Telegram first refused to pass it on."""

    at: float
    failed: bool = False


def settle(table: Table, now: float, *, new_round: bool = False) -> None:
    """Keep each wait that still applies, end the others, and begin any that are missing."""
    _wake_sleepers(table, now)
    running = {(wait.what, wait.seat): wait for wait in table.waits}
    table.waits = [
        running.get(wanted) or _begin(table, *wanted, now, new_round) for wanted in _wanted(table)
    ]
    for wait in table.waits:
        if wait.what in FROM_DELIVERY:
            _refit(wait, _allowance(table, wait.what, wait.seat), now)
        if wait.what is WaitFor.OFFER:
            _hold(wait, max(0, table.dealt.offers_held_until - wait.since) + wait.spent)


def restart(table: Table, now: float) -> None:
    table.waits = []
    settle(table, now)


def stir_lobby(table: Table, user_id: int | None, now: float) -> None:
    """Wind the idle time back for a new face, or with None, for a change by the host.

    Neither can be repeated for ever, or a lobby could be kept from starting or closing.
    """
    if user_id is None:
        if now - table.lobby.opened_at <= SETTING_UP_SECONDS:
            restart(table, now)
    elif user_id not in table.lobby.visitors and len(table.lobby.visitors) < MAX_VISITORS:
        table.lobby.visitors.append(user_id)
        restart(table, now)


def anyone_may_start(table: Table) -> bool:
    return table.phase is Phase.LOBBY and any(wait.nudged for wait in table.waits)


def is_stalled(table: Table) -> bool:
    """With no clock, whether the others have waited for long enough to move on."""
    return table.dealt.stalled_on == table.dealt.seen_moves + 1


def after_move(table: Table, mover: int, now: float, *, seen: bool, new_round: bool) -> None:
    """The mover's wait ends, and others' go on.

    A move that is `seen` renews an offer, and leaves whoever owes a move time to answer it.
    """
    before = table.wait_for(mover)
    table.waits = [
        wait
        for wait in table.waits
        if wait.seat != mover and not (seen and wait.what is WaitFor.OFFER)
    ]
    for wait in table.waits:
        if seen and wait.what is WaitFor.MOVE and wait.until is not None:
            _run_until(wait, max(wait.until, now + LEAST_TO_ANSWER_SECONDS))
    settle(table, now, new_round=new_round)
    again = table.wait_for(mover)
    if before and again and not new_round:
        # Once is enough for a turn of several moves.
        again.nudged, again.reminders = again.nudged or before.nudged, before.reminders
        if table.dealt.veil and before.what is again.what is WaitFor.MOVE:
            # A fresh clock would tell the secret. With the same `since`, no delivery restarts it.
            again.since, again.spent = before.since, before.spent
            again.until, again.deadline = before.until, before.deadline


def review(table: Table, wait: Wait, delivery: Delivery | None, now: float) -> None:
    """Start the clock from the delivery, and nudge someone who has been sitting on their hand."""
    if wait.what not in FROM_DELIVERY:
        return
    if (moment := _stalls_at(table, wait)) is not None and moment <= now:
        table.dealt.stalled_on = table.dealt.seen_moves + 1
    if delivery is None:
        if now - wait.since > DEADLINE_SLACK_SECONDS:
            wait.until = wait.deadline = None
        return
    until = delivery.at + wait.allowance - wait.spent
    if delivery.failed and until <= now:
        until += wait.allowance  # but the others are not kept waiting for ever
    _run_until(wait, max(wait.until or 0, until))
    if (moment := _nudge_at(table, wait)) is not None and moment <= now:
        _nudge(table, wait)


def reminder_due(table: Table, wait: Wait, now: float) -> Reminder | None:
    """Half way through a turn, and again near the end of a long one. Each is given once."""
    moment = _reminder_at(table, wait)
    if moment is None or moment > now:
        return None
    wait.reminders += 1
    return Reminder(wait.reminders) if now < (wait.until or 0) else None


def set_break(table: Table, on: bool, now: float) -> None:
    """A turn goes on with the time that it had left, or breaks could make it last for ever."""
    if on == table.on_break:
        return
    turns = table.dealt.interrupted
    table.dealt.interrupted = [wait for wait in table.waits if wait.what is WaitFor.MOVE]
    table.dealt.on_break = on
    settle(table, now)
    if on:
        for wait in table.dealt.interrupted:
            if wait.until is not None:
                wait.spent = wait.allowance - (wait.until - now) + _sleep_left(table, wait, now)
        return
    table.dealt.break_ended_at = table.dealt.moved_at = now
    table.show_again(now)
    for before in turns:
        if (again := table.wait_for(before.seat)) and again.what is WaitFor.MOVE:
            again.spent = max(0, min(before.spent, again.allowance - LEAST_AFTER_BREAK_SECONDS))
            again.until = again.deadline = now + again.allowance - again.spent
            again.reminders = before.reminders
            _hold(again, _sleep_left(table, again, now))


def set_asleep(table: Table, seat: int, until: float, now: float) -> None:
    """The time for which someone is asleep does not count against them."""
    wait = table.wait_for(seat)
    before = _sleep_left(table, wait, now) if wait else 0
    table.seats[seat].asleep_until = until
    if wait:
        _hold(wait, _sleep_left(table, wait, now) - before)
        wait.nudged = False
    if is_offering(table) or seat in table.game.awaited(table.dealt.state):
        table.dealt.stalled_on = 0
    settle(table, now)


def is_declining(table: Table, seat: int) -> bool:
    """Whether the seat has an offer that its player has said that they will let go."""
    game, state = table.game, table.dealt.state
    has_said = game.stage and table.seats[seat].declines_in == game.stage(state)
    return bool(has_said) and game.declining_move in game.moves_of(state, seat)


def run_out(table: Table, now: float, for_people: float = inf) -> Wait | None:
    over = [
        wait
        for wait in table.waits
        if wait.until is not None
        and wait.until <= min(now, for_people if wait.what in FROM_DELIVERY else now)
    ]
    return min(over, key=lambda wait: wait.until or 0, default=None)


def next_look(table: Table, now: float) -> float | None:
    """The table's one timer."""
    moments = [_next_look(table, wait, now) for wait in table.waits]
    if moments and table.match:
        moments += [seat.asleep_until for seat in table.seats if seat.asleep_until]
        moments += [hint.think_at] if (hint := table.match.current_hint) and not hint.move else []
    return min(moments, default=None)


def is_offering(table: Table) -> bool:
    """Whether play is waiting for those who may decline, who are not to be named."""
    game, state = table.game, table.dealt.state
    return game.declining_move is not None and any(
        game.declining_move in game.moves_of(state, seat) for seat in game.awaited(state)
    )


def shown_deadline(table: Table) -> float | None:
    """As a date."""
    if not table.has_clock or table.phase is not Phase.PLAYING:
        return None
    if table.on_break:
        return (table.waits[0].until or 0) + table.date_offset
    if is_offering(table):  # the same whether or not anyone has a move to make
        since = max(table.dealt.moved_at, table.dealt.offers_held_until)
        return since + _allowance(table, WaitFor.OFFER, None) + table.date_offset
    deadlines = [w.deadline for w in table.waits if w.what is WaitFor.MOVE and w.deadline]
    return min(deadlines) + table.date_offset if deadlines else None


def _wanted(table: Table) -> list[tuple[WaitFor, int | None]]:
    if not table.is_open:
        return []
    if table.phase is not Phase.PLAYING:
        return [(WaitFor.START if table.phase is Phase.LOBBY else WaitFor.RETURN, None)]
    if table.on_break:
        return [(WaitFor.BREAK, None)]
    if table.game.only_move:
        return [(WaitFor.FLIP if table.dealt.pace is Pace.BY_HAND else WaitFor.AUTO_STEP, None)]
    return [(_owed_by(table, seat), seat) for seat in table.game.awaited(table.dealt.state)]


def _owed_by(table: Table, seat: int) -> WaitFor:
    game, player, wait = table.game, table.seats[seat].player, table.wait_for(seat)
    if player is None or (wait and wait.forfeited):
        return WaitFor.COMPUTER
    moves = game.moves_of(table.dealt.state, seat)
    is_routine = moves == (game.routine_move,) and (player.auto_draw or table.is_slow)
    if is_routine or moves == (game.declining_move,) or is_declining(table, seat):
        return WaitFor.COMPUTER
    return WaitFor.OFFER if game.declining_move in moves else WaitFor.MOVE


def _begin(table: Table, what: WaitFor, seat: int | None, now: float, new_round: bool) -> Wait:
    if what is WaitFor.COMPUTER:
        seconds = NEW_ROUND_SECONDS if new_round else _computers_pause(table, seat)
    else:
        seconds = _allowance(table, what, seat)
    number = table.match.number if table.match else 0
    wait = Wait(what, seat, number, now, seconds, now + seconds, now + seconds)
    _hold(wait, _sleep_left(table, wait, now))
    player = table.seats[seat or 0] if what in FOR_A_PLAYER else None
    if player and not player.asleep_until and now - player.pressed_at >= LOOKED_AWAY_SECONDS:
        _nudge(table, wait)
    return wait


def _wake_sleepers(table: Table, now: float) -> None:
    for seat in table.seats:
        if seat.asleep_until and (seat.asleep_until <= now or not table.is_slow):
            seat.asleep_until = 0
    if match := table.match:
        last = max(seat.asleep_until for seat in table.seats)
        match.offers_held_until = last or min(match.offers_held_until, now)


def _sleep_left(table: Table, wait: Wait, now: float) -> float:
    until = table.seats[wait.seat or 0].asleep_until if wait.what is WaitFor.MOVE else 0
    return max(0, until - now)


def _hold(wait: Wait, seconds: float) -> None:
    wait.spent -= seconds
    if seconds and wait.until is not None:
        _run_until(wait, wait.until + seconds)


def _computers_pause(table: Table, seat: int | None) -> float:
    if table.dealt.veil:
        return 0  # or the second pause would tell the secret
    if not is_offering(table):
        return COMPUTER_SECONDS
    # From one to three seconds, so that nobody can tell an empty hand from a quick Pass.
    return 1 + Chance(table.dealt.seed, table.dealt.number, f"pause {seat}").below(200) / 100


def _allowance(table: Table, what: WaitFor, seat: int | None) -> float:
    if what is WaitFor.START:
        if not table.in_group or table.terms.turn_seconds == NO_CLOCK:
            return INVITATION_SECONDS
        return max(LOBBY_SECONDS, table.terms.turn_seconds)
    if what is WaitFor.RETURN:
        return PAUSE_SECONDS
    if what is WaitFor.BREAK:
        return BREAK_SECONDS
    if what is WaitFor.AUTO_STEP:
        return (
            AUTO_STEP_SECONDS
            if table.dealt.auto_steps and table.dealt.pace is not Pace.FINISH
            else 0
        )
    if not table.has_clock:
        return UNTIMED_SECONDS
    if what is WaitFor.OFFER:
        return max(SHORTEST_OFFER_SECONDS, table.terms.turn_seconds / 4)
    is_new = seat is not None and table.seats[seat].is_new
    return table.terms.turn_seconds * (2 if is_new else 1)


def _refit(wait: Wait, allowance: float, now: float) -> None:
    """As when a friend comes, and the clock starts. No turn ends sooner than its time from now."""
    if allowance != wait.allowance and wait.until is not None:
        from_the_start = wait.until - wait.allowance + allowance
        _run_until(wait, max(from_the_start, min(wait.until, now + allowance)))
    wait.allowance = float(allowance)


def _run_until(wait: Wait, until: float) -> None:
    wait.until = until
    if wait.deadline is None or abs(until - wait.deadline) > DEADLINE_SLACK_SECONDS:
        wait.deadline = until


def _next_look(table: Table, wait: Wait, now: float) -> float:
    if wait.until is None:  # its delivery brings the look forward, so this is only a safeguard
        return now + max(NUDGE_SECONDS, now - wait.since)
    moments = _nudge_at(table, wait), _reminder_at(table, wait), _stalls_at(table, wait)
    return min([wait.until, *filter(None, moments)])


def _stalls_at(table: Table, wait: Wait) -> float | None:
    if wait.what not in FOR_A_PLAYER or table.has_clock or table.is_alone or is_stalled(table):
        return None
    match, own = table.dealt, table.seats[wait.seat or 0].asleep_until
    held = match.offers_held_until if wait.what is WaitFor.OFFER else own
    return max((match.veil or match).moved_at + STALLED_SECONDS, held)


def _nudge_at(table: Table, wait: Wait) -> float | None:
    if wait.what not in (WaitFor.MOVE, WaitFor.START) or wait.nudged or table.is_alone:
        return None
    if wait.what is WaitFor.START:
        return wait.since + ANYONE_MAY_START_SECONDS
    assert wait.until is not None and wait.seat is not None
    seat = table.seats[wait.seat]
    return max(wait.until - wait.allowance, seat.pressed_at, seat.asleep_until) + NUDGE_SECONDS


def _reminder_at(table: Table, wait: Wait) -> float | None:
    if wait.what is not WaitFor.MOVE or wait.until is None or not table.has_clock:
        return None
    shares_left = (1 / 2, 1 / 8) if table.terms.turn_seconds >= LONG_TURN_SECONDS else (1 / 2,)
    if wait.reminders >= len(shares_left):
        return None
    moment = wait.until - wait.allowance * shares_left[wait.reminders]
    return max(moment, table.seats[wait.seat or 0].asleep_until)


def _nudge(table: Table, wait: Wait) -> None:
    wait.nudged = True
    if wait.seat is not None:
        table.seats[wait.seat].post.nudge()
