"""People coming and going, and the table pausing or closing when they have gone."""

from collections.abc import Sized

from bot.tables.model import Lobby, Phase, Presence, Seat, Table, Unseated
from bot.tables.people import Person
from bot.tables.policy import lineup, waits

MAX_KICKED = 100


def needs_private_chat(table: Table, person: Person) -> bool:
    """Nobody is dealt cards that they cannot see."""
    return (table.game.has_hands or not table.in_group) and not person.reachable


def seat_in_lobby(table: Table, person: Person) -> None:
    if needs_private_chat(table, person):
        table.unseated.arriving.append(person)
    else:
        table.seats.append(Seat(person))


def free_seat(table: Table, user_id: int) -> int | None:
    """A seat in a match that has always been a computer's, and that this person may take."""
    if user_id in table.unseated.departed or table.dealt.is_practice:
        return None
    finished = table.game.view(table.dealt.state, None).finished
    free = (n for n, seat in enumerate(table.seats) if seat.robot and n not in finished)
    return next(free, None)


def has_room(table: Table, user_id: int) -> bool:
    """At the table, where a computer makes way for a person, or else in its rematch."""
    booked = [person for person in table.unseated.booked if person.id != user_id]
    if len(table.owners) + len(booked) < table.capacity:
        return True
    return table.match is not None and free_seat(table, user_id) is not None


def take_over(table: Table, index: int, person: Person, now: float) -> None:
    seat = table.seats[index]
    seat.was_robot, seat.seated_at, seat.drawn = seat.robot, table.dealt.seen_moves, ()
    seat.person, seat.robot, seat.pressed_at = person, 0, now
    set_presence(table, index, Presence.HERE, now)


def come_back(table: Table, index: int, now: float) -> None:
    seat = table.seats[index]
    seat.misses, seat.quit, seat.pressed_at = 0, False, now
    set_presence(table, index, Presence.HERE, now)


def remove(table: Table, user_id: int, now: float, *, kicked: bool = False) -> None:
    """Take someone out of a lobby, or hand their seat in a match to the computer."""
    table.strike_from_lists(user_id)
    if kicked and user_id not in table.evening.kicked:
        table.evening.kicked = [*table.evening.kicked, user_id][-MAX_KICKED:]
    index = table.index_of(user_id)
    if table.phase is not Phase.LOBBY:
        if index is not None and table.seats[index].owner:
            view = table.game.view(table.dealt.state, None)
            has_cards = index not in view.finished and view.counts[index] > 0
            table.seats[index].quit = has_cards and not kicked
            table.seats[index].kicked |= has_cards and kicked
            set_presence(table, index, Presence.LEFT, now)
        return
    if index is not None:
        lineup.unseat(table, index)
        lineup.fill_up(table)
    if table.evening.opener == user_id:
        table.evening.opener = None
    if not table.owners and not table.unseated.arriving:
        close(table, now, "closed-everyone-left")


def set_presence(table: Table, index: int, presence: Presence, now: float) -> None:
    table.seats[index].presence, table.seats[index].asleep_until = presence, 0
    if not table.owners:
        close(table, now, "closed-everyone-left")
        return
    table.phase = Phase.PAUSED if _is_deserted(table, table.players) else Phase.PLAYING
    table.dealt.on_break &= table.phase is Phase.PLAYING
    waits.settle(table, now)
    if presence is Presence.LEFT and (wait := table.wait_for(index)):
        wait.forfeited = True


def is_abandoned(table: Table, now: float) -> bool:
    """Whether a new table may take its place: all who are still playing have missed their turn."""
    if table.match is None or table.on_break:
        return False
    if not table.has_clock and table.phase is Phase.PLAYING:
        return now - table.dealt.moved_at > waits.PAUSE_SECONDS
    lately = now - table.terms.turn_seconds
    seats = filter(None, (table.seat_of(person.id) for person in table.players))
    return _is_deserted(
        table, [seat for seat in seats if not seat.misses or seat.pressed_at > lately]
    )


def _is_deserted(table: Table, present: Sized) -> bool:
    """Once only computers have cards, they play on, so that those who are out get their result."""
    out = table.game.view(table.dealt.state, None).finished
    return not present and any(seat.owner for n, seat in enumerate(table.seats) if n not in out)


def overbooked(table: Table) -> list[Person]:
    """Those whose places in the rematch have gone to players who came back."""
    return table.unseated.booked[max(0, table.capacity - len(table.owners)) :]


def update_person(table: Table, person: Person, now: float) -> None:
    """Bring the table's copy of a person up to date."""
    for people in table.unseated.queues:
        people[:] = [person if other.id == person.id else other for other in people]
    index = table.index_of(person.id)
    if index is None:
        return
    seat = table.seats[index]
    was_cut_off = bool(seat.person and needs_private_chat(table, seat.person))
    seat.person = person
    if not needs_private_chat(table, person):
        if was_cut_off:
            seat.send_hand_again(now)
    elif table.phase is Phase.LOBBY and not table.in_group:
        remove(table, person.id, now)  # the link will bring them back
    elif table.phase is Phase.LOBBY:
        lineup.unseat(table, index)
        table.unseated.arriving.append(person)


def close(table: Table, now: float, because: str) -> None:
    """End a table with no result."""
    if table.match:
        table.show_again(now)
    table.closed_because = because
    end(table, Phase.CLOSED)


def end(table: Table, phase: Phase) -> None:
    table.phase, table.motion, table.waits = phase, None, []
    table.lobby, table.unseated = Lobby(), Unseated(booked=table.unseated.booked)
