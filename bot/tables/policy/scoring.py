"""What a finished match adds to each person's results.

The cards decide the places, and playing decides what counts.
"""

from typing import NamedTuple

from bot.tables.seat import Exit, Seat
from bot.tables.table import Table


class Outcome(NamedTuple):
    """What a match comes to for one person."""

    won: bool
    # Only a match whose point was not to lose can be lost.
    lost: bool
    # They avoided losing such a match, by their own play.
    escaped: bool
    ahead_of: list[Seat]


def has_played(table: Table, seat: Seat) -> bool:
    """Return whether a person has moved from this seat, or the game has no choices to make."""
    return not seat.robot and (seat.own_moves > 0 or table.game.only_move is not None)


def counts_for(table: Table, seat: Seat) -> bool:
    return has_played(table, seat) and seat.exit is not Exit.REMOVED


def has_earned(table: Table, seat: Seat) -> bool:
    """Return whether a good place is this person's own doing."""
    return has_played(table, seat) and seat.exit is None and 2 * seat.own_moves >= seat.moves


def has_a_loser(table: Table) -> bool:
    """Return whether the point of this match was not to lose."""
    return table.game.has_a_loser(table.game.configure(table.dealt.options, len(table.seats)))


def is_with_people(table: Table) -> bool:
    """Return whether people have played on more than one side."""
    played = zip(table.seats, table.sides, strict=True)
    return len({side for seat, side in played if has_played(table, seat)}) > 1


def outcomes(table: Table) -> dict[int, Outcome]:
    """Return an outcome for each person for whom the match counts, by user id."""
    places = table.dealt.places
    is_contest = has_a_loser(table)
    losers = table.game.losers(table.dealt.state) if is_contest else ()
    counted = [(n, seat) for n, seat in enumerate(table.seats) if counts_for(table, seat)]
    found = {}
    for index, seat in counted:
        earned = has_earned(table, seat)
        behind = [other for n, other in counted if places[n] > places[index]]
        if seat.person:
            found[seat.person.id] = Outcome(
                won=earned and not is_contest and places[index] == 1 < max(places),
                lost=index in losers,
                escaped=earned and is_contest and index not in losers,
                ahead_of=behind if earned and not table.game.only_move else [],
            )
    return found


def not_counted(table: Table) -> tuple[int, ...]:
    """Return the seats of people for whom the match does not count."""
    seats = enumerate(table.seats)
    return tuple(n for n, seat in seats if not seat.robot and not counts_for(table, seat))


def unearned(table: Table) -> tuple[int, ...]:
    """Return the seats of people who came first, but whose win does not count."""
    places = table.dealt.places
    first = (n for n, place in enumerate(places) if place == 1 < max(places))
    people = (n for n in first if not table.seats[n].robot)
    return tuple(n for n in people if not has_earned(table, table.seats[n]))
