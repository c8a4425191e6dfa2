"""People stepping away from a match and coming back, and the table pausing or ending."""

from bot.tables.happenings import Happening
from bot.tables.policy import scoring, timers, waits
from bot.tables.seat import Exit, Presence
from bot.tables.table import Lobby, Phase, Table
from bot.tables.waiting import TimerFor


def come_back(table: Table, index: int, now: float) -> None:
    seat = table.seats[index]
    seat.misses = 0
    seat.exit = None
    seat.pressed_at = now
    set_presence(table, index, Presence.HERE, now)


def give_up(table: Table, index: int, how: Exit, now: float) -> None:
    """Hand a person's seat in a running match to the computer."""
    seat = table.seats[index]
    view = table.game.view(table.dealt.state, None)
    if seat.owner is None:
        return
    if view.has_more_to_play(index):
        seat.exit = how
    if table.vote and table.vote.by == index:
        table.vote = None
    set_presence(table, index, Presence.LEFT, now)
    if timer := table.timer(TimerFor.COMPUTER, index):
        timer.forfeited = True


def set_presence(table: Table, index: int, presence: Presence, now: float) -> None:
    """Set a seat's presence, and pause, resume or close the match to suit.

    A match pauses while all its players are away. If they all leave, it is played out, provided
    that people had begun to play against each other.
    """
    seat = table.seats[index]
    seat.presence = presence
    seat.sleep = seat.sleep.end(now)
    if not table.owners and not (table.dealt.number and scoring.is_with_people(table)):
        close(table, now, "closed-everyone-left")
        return
    if any(each.player for each in table.seats) or not table.owners:
        table.phase = Phase.PLAYING
    else:
        table.phase = Phase.PAUSED
        table.dealt.on_break = False
    waits.settle(table, now)


def is_abandoned(table: Table, now: float) -> bool:
    """Return whether nobody seems to be playing, so that a new table may take its place."""
    if table.match is None or table.on_break:
        return False
    if not table.has_clock and table.phase is Phase.PLAYING:
        return now - table.dealt.moved_at > timers.PAUSE_SECONDS
    lately = now - table.settings.turn_seconds
    return all(seat.misses and seat.pressed_at <= lately for seat in table.seats if seat.player)


def close(table: Table, now: float, because: str) -> None:
    """End a table with no result."""
    table.closed_because = because
    end(table, Phase.CLOSED, now)


def expire(table: Table, now: float, because: str) -> None:
    """Close a table that has waited in vain. Whoever was at it has gone home."""
    close(table, now, because)
    for member in table.party.members:
        member.is_ready = False


def end(table: Table, phase: Phase, now: float) -> None:
    """End a table, and note who is still there to be dealt into the next."""
    party = table.party
    for user_id in party.to_remove:
        party.drop(user_id)
    party.removed = party.removed + party.to_remove
    party.to_remove = []
    for member in party.members:
        seat = table.seat_of(member.person.id)
        if seat and table.match:
            member.has_played = True
        has_gone = seat is not None and (seat.player is None or seat.misses > 0)
        if has_gone or not table.can_seat(member.person):
            member.is_ready = False
    table.note(Happening.TABLE_ENDED, now)
    table.phase = phase
    table.vote = None
    table.lobby = Lobby()
    table.waits, table.timers = [], []
