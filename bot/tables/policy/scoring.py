"""What a finished match adds to each person's results.

The cards decide the places. Who played decides what is counted.
"""

from bot.tables.model import Seat, Table


def played(seat: Seat) -> bool:
    return not seat.quit and 2 * seat.own_moves >= seat.moves


def has_a_loser(table: Table) -> bool:
    """Whether the point of this match was not to lose."""
    return table.game.has_a_loser(table.game.configure(table.dealt.options, len(table.seats)))


def wins(table: Table) -> dict[int, bool]:
    """By user id."""
    drawn = max(table.places) == 1
    return {
        seat.person.id: place == 1 and not drawn and played(seat)
        for seat, place in zip(table.seats, table.places, strict=True)
        if seat.person
    }


def losers(table: Table) -> set[int]:
    """Nobody is charged with a hand that a computer had all but lost before they took it."""
    last = table.game.losers(table.dealt.state)
    seats = (table.seats[index] for index in last)
    return {
        seat.person.id for seat in seats if seat.person and (played(seat) or not seat.was_robot)
    }


def uncounted(table: Table) -> tuple[int, ...]:
    """The seats of people who came first without playing."""
    if has_a_loser(table) and table.places.count(1) > 1:
        return ()  # there was no win to count
    first = (n for n, place in enumerate(table.places) if place == 1 < max(table.places))
    return tuple(n for n in first if table.seats[n].person and not played(table.seats[n]))


def is_solo(table: Table) -> bool:
    """A friend who sits down for the last few moves does not make it a match between people."""
    return sum(not seat.robot and (played(seat) or not seat.was_robot) for seat in table.seats) <= 1
