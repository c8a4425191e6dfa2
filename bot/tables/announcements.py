"""What a party's members are told when they have no seat, and so no screen, at its table."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.tables.model import Phase, Table
from bot.tables.notices import Notice, Text
from bot.tables.people import Person
from bot.tables.scene import standings_of


class Announcement(NamedTuple):
    to: Person
    notice: Notice
    rings: bool


def for_unseated(table: Table) -> Iterator[Announcement]:
    """Ask once who is in for a lobby, and tell everyone how a match has just ended."""
    for member in table.unseated:
        if table.phase is Phase.LOBBY and not (member.is_ready or member.was_asked):
            member.was_asked = True
            question = Text("are-you-in", buttons=("im-in", "leave"), table_id=table.id)
            yield Announcement(member.person, question, rings=True)
        elif table.match and not table.is_open:
            yield Announcement(member.person, _ending(table), rings=member.is_ready)


def _ending(table: Table) -> Notice:
    if table.phase is Phase.FINISHED:
        return standings_of(table)
    onward = ("rematch", "another-game", "leave")
    return Text(table.closed_because, buttons=onward, table_id=table.id)
