"""Which screen each viewer of a table should be looking at. Secrets stop here."""

from bot.tables.model import Phase, Table
from bot.tables.notices import GroupLink
from bot.tables.scene import info_of, scene_of
from bot.telegram.screens import board, hand, lobby
from bot.telegram.screens.screen import Row, Screen
from bot.wording.texts import texts


def for_everyone(table: Table, username: str, open_table: Row = ()) -> Screen | None:
    t = texts(table.language, table.game_name)
    came_to_nothing = table.phase is Phase.CLOSED and not table.match
    if table.hand_is_only_screen or came_to_nothing:
        return None
    if table.phase is Phase.CLOSED:
        return board.closed(t, info_of(table))
    if table.phase is Phase.LOBBY:
        return lobby.lobby(t, info_of(table), open_table)
    return board.board(t, scene_of(table, None), username, open_table)


def for_person(
    table: Table, user_id: int, group: GroupLink | None = None, open_table: Row = ()
) -> Screen | None:
    index = table.index_of(user_id)
    person = None if index is None else table.seats[index].person
    if person is None:
        return None
    t = texts(person.language, table.game_name)
    return hand.hand(t, scene_of(table, index), group, open_table)
