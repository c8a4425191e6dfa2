"""Who sits where in a lobby: computers, sides, and what a rematch keeps of the last match."""

from collections.abc import Sequence
from itertools import zip_longest

from bot.tables.seat import Seat
from bot.tables.table import Table
from games.core import in_turn_after
from games.options import Value


def seat_computer(table: Table) -> None:
    table.seats.append(Seat(robot=1 + max((seat.robot for seat in table.seats), default=0)))


def unseat_computer(table: Table) -> None:
    if computers := [index for index, seat in enumerate(table.seats) if seat.robot]:
        unseat(table, computers[-1])


def unseat(table: Table, index: int) -> None:
    _close_up(table, [None if n == index else seat for n, seat in enumerate(table.seats)])


def fill_up(table: Table) -> None:
    """Add or remove computers until the lobby has just enough players, if it fills itself up."""
    if table.settings.fills_up:
        people = len(table.owners)
        wanted = people + table.game.seats_missing(table.settings.options, people)
        while len(table.seats) != wanted:
            if len(table.seats) < wanted:
                seat_computer(table)
            else:
                unseat_computer(table)


def change_sides(table: Table, index: int) -> Seat:
    """Swap seats with an opponent, and return them.

    That is a computer if there is one, or else the next in turn. Tapping again and again thus
    gives each possible partner in turn.
    """
    sides, seats = table.teams, table.seats
    others = in_turn_after(index, (n for n, side in enumerate(sides) if side != sides[index]))
    other = min(others, key=lambda n: not seats[n].robot)
    seats[index], seats[other] = seats[other], seats[index]
    return seats[index]


def follow_on(table: Table, old: Table) -> None:
    """Bring back the old table's computers. All sit where they sat, and newcomers in the gaps."""
    free = table.capacity - len(table.seats) - len(table.arriving)
    robots = [Seat(robot=seat.robot) for seat in old.seats if seat.robot][: max(0, free)]
    back = {seat.key: seat for seat in (*table.seats, *robots)}
    places = [back.pop(seat.key, None) for seat in old.seats]
    newcomers = iter(back.values())
    _close_up(table, [*(seat or next(newcomers, None) for seat in places), *newcomers])
    series = old.game.series
    if series and old.game is table.game and old.match and old.match.places:
        marked = series.marked(old.match.state)
        table.lobby.marked = 0 if marked is None else old.seats[marked].key


def options_for_deal(table: Table) -> dict[str, Value]:
    """Return the lobby's options, with any that follow from the last match of a series."""
    series, marked = table.game.series, table.marked_seat
    if series is None or marked is None:
        return table.settings.options
    return {
        **table.settings.options,
        **series.options(table.settings.series, marked, len(table.seats)),
    }


def _close_up(table: Table, places: Sequence[Seat | None]) -> None:
    """Close the gaps between seats, keeping partners together as far as the numbers allow."""
    sides = table.game.teams(table.settings.options, len(places)) or [0] * len(places)
    teams: dict[int, list[Seat]] = {}
    for seat, side in zip(places, sides, strict=True):
        team = teams.setdefault(side, [])
        if seat:
            team.append(seat)
    rows = zip_longest(*sorted(teams.values(), key=len, reverse=True))
    table.seats = [seat for row in rows for seat in row if seat]


def fit_length(table: Table) -> None:
    """Shorten a slow table to one round, or undo that, unless its host has chosen a length."""
    game, lobby, options = table.game, table.lobby, table.settings.options
    short = game.lengths.get("quick") if game.has_hands else None
    if not short or lobby.length_is_chosen:
        return
    if table.settings.is_slow and lobby.usual_length is None:
        lobby.usual_length = {n: options.get(n, game.house_rules[n].default) for n in short}
        options |= short
    elif not table.settings.is_slow and lobby.usual_length is not None:
        options |= lobby.usual_length
        lobby.usual_length = None
