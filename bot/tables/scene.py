"""The one filter between a table and whoever looks at it.

A scene is a copy, and holds only what its viewer may know. That includes what could be learnt by
watching it change: a move that nobody saw leaves everyone else's scene as it was.
"""

from msgspec import Struct
from msgspec.structs import replace

from bot.tables.model import Pace, Phase, Presence, Table
from bot.tables.notices import Player, players_of
from bot.tables.policy import turns, waits
from games.cards import Card
from games.core import AnyGame, Event, View
from games.options import Value
from games.registry import GAMES


class SeatInfo(Struct, frozen=True):
    presence: Presence
    is_host: bool
    cut_off: bool  # the bot cannot write to them
    held_until: float  # or may not, until that date


class TableInfo(Struct, frozen=True, kw_only=True):
    """What there is to see of a table, with or without cards on it."""

    id: int
    title: str
    game_name: str
    options: dict[str, Value]
    level: str
    capacity: int
    is_private: bool
    is_open: bool
    pictures: bool
    muted: bool
    phase: Phase
    page: str
    pace: Pace
    places: tuple[int, ...]
    closed_because: str
    players: tuple[Player, ...]
    seats: tuple[SeatInfo, ...]
    arriving: tuple[Player, ...]
    booked: tuple[Player, ...]
    appealing: dict[int, Player]  # by user id

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]


class Scene(Struct, frozen=True, kw_only=True):
    table: TableInfo
    view: View
    stamp: int
    recent: tuple[Event, ...]
    commitment: str
    awaited: tuple[int, ...]  # as far as that is public
    deadline: float | None
    # The rest is the viewer's own.
    playing: bool = False  # they are making their seat's moves just now
    explain: bool = False
    picking: Card | None = None


def info_of(table: Table) -> TableInfo:
    host = None if table.is_private else table.index_of(table.host_id or 0)
    return TableInfo(
        id=table.id,
        title=table.title,
        game_name=table.game_name,
        options=dict(table.options),
        level=table.level,
        capacity=table.capacity,
        is_private=table.is_private,
        is_open=table.is_open,
        pictures=table.pictures,
        muted=table.muted,
        phase=table.phase,
        page=table.page,
        pace=table.pace,
        places=table.places,
        closed_because=table.closed_because,
        players=players_of(table),
        seats=tuple(
            SeatInfo(
                seat.presence,
                index == host,
                cut_off=bool(seat.owner and not seat.owner.reachable),
                held_until=seat.player.held_until if seat.player else 0,
            )
            for index, seat in enumerate(table.seats)
        ),
        arriving=tuple(Player(person.name) for person in table.arriving),
        booked=tuple(Player(person.name) for person in table.booked),
        appealing={person.id: Player(person.name) for person in table.appealing},
    )


def scene_of(table: Table, seat: int | None) -> Scene:
    """A dealt table as one seat sees it, or with None, as the group does."""
    game, match = table.game, table.dealt
    named = table.phase is Phase.PLAYING and not game.only_move and not waits.is_offering(table)
    veil = match.shown if match.shown and match.shown.seat != seat else None
    scene = Scene(
        table=info_of(table),
        view=game.view((veil or match).state, seat),
        stamp=turns.stamp(table),
        recent=tuple((veil or match).recent),
        commitment=match.commitment,
        awaited=game.awaited(match.state) if named else (),
        deadline=veil.deadline if veil and named else waits.shown_deadline(table),
    )
    if seat is None:
        return scene
    own, wait, view = table.seats[seat], table.wait_for(seat), scene.view
    # Nobody is asked to decline when they could do nothing else.
    if not own.player or view.moves == (game.declining_move,):
        view = replace(view, moves=())
    picking = wait and wait.picking
    return replace(scene, view=view, playing=bool(own.player), explain=own.explain, picking=picking)
