"""The one filter between a table and whoever looks at it."""

from dataclasses import dataclass

from bot.tables.model import Table, TableFace
from games.cards import Card
from games.core import Event, View


@dataclass(frozen=True, slots=True)
class Scene:
    table: TableFace
    view: View
    number: int
    recent: list[Event]
    commitment: str
    picking: Card | None


def scene_of(table: Table, seat: int | None) -> Scene:
    """A dealt table as one seat sees it, or with None, as the group does."""
    match = table.dealt
    view = table.game.view(match.state, seat)
    picking = match.picking if view.moves else None
    return Scene(table, view, match.number, match.recent, match.commitment, picking)
