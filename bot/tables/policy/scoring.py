"""What a finished match adds to each person's results.

The cards decide the places. Who played decides what is counted.
"""

from bot.tables.model import Seat, Table


def played(seat: Seat) -> bool:
    is_gone = seat.quit or (seat.kicked and not seat.owner)
    return not is_gone and 2 * seat.own_moves >= seat.moves


def is_excused(seat: Seat) -> bool:
    """Nobody is credited or charged with what the computer made of their cards after a kick."""
    return bool(seat.person) and seat.kicked and not (seat.quit or played(seat))


def has_a_loser(table: Table) -> bool:
    """Whether the point of this match was not to lose."""
    return table.game.has_a_loser(table.game.configure(table.dealt.options, len(table.seats)))


def wins(table: Table) -> dict[int, bool]:
    """By user id."""
    drawn = max(table.dealt.places) == 1
    return {
        seat.person.id: place == 1 and not drawn and played(seat)
        for seat, place in zip(table.seats, table.dealt.places, strict=True)
        if seat.person and not is_excused(seat)
    }


def beaten(table: Table) -> dict[int, list[int]]:
    """By user id, the people whom each finished ahead of. Luck alone beats nobody."""
    places = zip(table.seats, table.dealt.places, strict=True)
    people = [(seat, seat.person.id, place) for seat, place in places if seat.person]
    return {
        user_id: [other for rival, other, lower in people if lower > place and _answers_for(rival)]
        for seat, user_id, place in people
        if played(seat) and not table.game.only_move
    }


def _answers_for(seat: Seat) -> bool:
    """Nobody is charged with a hand that a computer played before they came or after a kick."""
    return played(seat) or not (seat.was_robot or is_excused(seat))


def losers(table: Table) -> set[int]:
    seats = (table.seats[index] for index in table.game.losers(table.dealt.state))
    return {seat.person.id for seat in seats if seat.person and _answers_for(seat)}


def contestants(table: Table) -> set[int]:
    """In a match about not losing, those who lost it or escaped by their own play."""
    if not has_a_loser(table):
        return set()
    return losers(table) | {seat.person.id for seat in table.seats if seat.person and played(seat)}


def uncounted(table: Table) -> tuple[int, ...]:
    """The seats of people who came first without playing."""
    if has_a_loser(table) and table.dealt.places.count(1) > 1:
        return ()  # there was no win to count
    first = (
        n for n, place in enumerate(table.dealt.places) if place == 1 < max(table.dealt.places)
    )
    seats = ((n, table.seats[n]) for n in first)
    return tuple(n for n, seat in seats if seat.person and not (played(seat) or is_excused(seat)))


def is_solo(table: Table) -> bool:
    """A friend who sits down for the last few moves does not make it a match between people."""
    return sum(not seat.robot and (played(seat) or not seat.was_robot) for seat in table.seats) <= 1
