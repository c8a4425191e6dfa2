"""What a party's members are told when they have no seat, and so no screen, at its table."""

from collections.abc import Iterator

from bot.tables import audiences
from bot.tables.action import Action
from bot.tables.audiences import Audience
from bot.tables.notices import Notice, Text
from bot.tables.scene import standings_of
from bot.tables.table import Phase, Table


def for_unseated(table: Table) -> Iterator[tuple[Audience, Notice]]:
    """Ask once who is in for a lobby, and tell everyone how a match has just ended."""
    for member in table.unseated:
        if table.phase is Phase.LOBBY and not (member.is_ready or member.was_asked):
            member.was_asked = True
            question = Text("are-you-in", buttons=(Action.IM_IN, Action.LEAVE), table_id=table.id)
            yield audiences.person(member.person, about=table, rings=True), question
        elif table.match and not table.is_open:
            audience = audiences.person(member.person, about=table, rings=member.is_ready)
            yield audience, _ending(table)


def _ending(table: Table) -> Notice:
    if table.phase is Phase.FINISHED:
        return standings_of(table)
    onward = (Action.REMATCH, Action.ANOTHER_GAME, Action.LEAVE)
    return Text(table.closed_because, buttons=onward, table_id=table.id)
