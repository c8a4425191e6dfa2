"""A finished match's places, and what it adds to each person's results."""

from bot.tables.model import Presence, Table
from games.core import ranking


def places(table: Table) -> tuple[int, ...]:
    """A leaver comes last, however well the computer played their hand."""
    by_cards = zip(table.seats, table.game.places(table.dealt.state), strict=True)
    return ranking([(1, 0) if s.presence is Presence.LEFT else (0, place) for s, place in by_cards])


def wins(table: Table) -> dict[int, bool]:
    """By user id."""
    drawn = max(table.places) == 1
    return {
        seat.person.id: place == 1 and not drawn
        for seat, place in zip(table.seats, table.places, strict=True)
        if seat.person
    }


def is_solo(table: Table) -> bool:
    return sum(not seat.robot for seat in table.seats) == 1
