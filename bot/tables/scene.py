"""The one filter between a table and whoever looks at it.

A scene is a copy, and holds only what its viewer may know. That includes what could be learnt by
watching it change: a move that nobody saw leaves everyone else's scene as it was.
"""

from msgspec import Struct
from msgspec.structs import replace

from bot.tables.model import Happening, Pace, Phase, Presence, Table
from bot.tables.notices import Player, Standings, players_of, players_then
from bot.tables.policy import history, scoring, turns, waits
from games.cards import Card, Cards
from games.core import AnyGame, View
from games.options import Value
from games.registry import GAMES


class SeatInfo(Struct, frozen=True):
    presence: Presence
    is_host: bool
    cut_off: bool  # the bot cannot write to them
    misses: int
    held_until: float  # or may not, until that date


class TableInfo(Struct, frozen=True, kw_only=True):
    """What there is to see of a table, with or without cards on it."""

    id: int
    title: str
    game_name: str
    options: dict[str, Value]
    level: str
    turn_seconds: int
    on_break: bool
    called_players: bool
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
    offers_rematch: bool
    players: tuple[Player, ...]
    seats: tuple[SeatInfo, ...]
    arriving: tuple[Player, ...]
    arriving_host: int | None  # a position in `arriving`
    booked: tuple[Player, ...]
    appealing: dict[int, Player]  # by user id

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]


class Told(Struct, frozen=True):
    event: Happening
    robot: int  # that made this move, if a person has taken its seat since


class Scene(Struct, frozen=True, kw_only=True):
    table: TableInfo
    view: View
    stamp: int
    recent: tuple[Told, ...]
    # Who was who when the last round, or in a game without choices the last trick, ended.
    players_then: tuple[Player, ...]
    standings: Standings | None
    moved_on: float  # the date of the last move
    awaited: tuple[int, ...]  # as far as that is public
    deadline: float | None
    # The rest is the viewer's own.
    playing: bool = False  # they are making their seat's moves just now
    explain: bool = False
    picking: Card | None = None
    drawn: Cards = ()
    has_moved: bool = False  # in this round


def info_of(table: Table) -> TableInfo:
    host = None if table.is_private else table.index_of(table.host_id or 0)
    return TableInfo(
        id=table.id,
        title=table.title,
        game_name=table.game_name,
        options=dict(table.match.options if table.match else table.options),
        level=table.level,
        turn_seconds=table.turn_seconds,
        on_break=table.on_break and table.is_open,
        called_players=table.called_players,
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
        offers_rematch=table.offers_rematch,
        players=players_of(table),
        seats=tuple(
            SeatInfo(
                seat.presence,
                index == host,
                misses=seat.misses,
                cut_off=bool(seat.owner and not seat.owner.reachable),
                held_until=seat.player.held_until if seat.player else 0,
            )
            for index, seat in enumerate(table.seats)
        ),
        arriving=tuple(Player(person.name) for person in table.arriving),
        arriving_host=next(
            (n for n, p in enumerate(table.arriving) if p.id == table.host_id), None
        ),
        booked=tuple(Player(person.name) for person in table.booked),
        appealing={person.id: Player(person.name) for person in table.appealing},
    )


def scene_of(table: Table, seat: int | None, info: TableInfo | None = None) -> Scene:
    """A dealt table as one seat sees it, or with None, as the group does.

    Whoever draws it for several viewers can work out its `info` once.
    """
    game, match = table.game, table.dealt
    veil = match.shown if match.shown and match.shown.seat != seat else None
    recent = (veil or match).recent
    if seat is not None and not game.only_move:
        recent = history.since_own_move(recent, seat)
    in_play = table.phase is Phase.PLAYING and not table.on_break
    named = in_play and not game.only_move and not waits.is_offering(table)
    scene = Scene(
        table=info or info_of(table),
        view=game.view((veil or match).state, seat),
        stamp=turns.stamp(table),
        recent=tuple(Told(each, _robot_behind(table, each)) for each in recent),
        players_then=players_then(table, match.number if game.only_move else match.round_ended_at),
        standings=standings_of(table) if table.phase is Phase.FINISHED else None,
        moved_on=(veil or match).moved_at + table.date_offset,
        awaited=game.awaited(match.state) if named else (),
        deadline=veil.deadline if veil and named else waits.shown_deadline(table),
    )
    if seat is None:
        return scene
    own, wait, view = table.seats[seat], table.wait_for(seat), scene.view
    # Nobody is asked to decline when they could do nothing else.
    if not (own.player and in_play) or view.moves == (game.declining_move,):
        view = replace(view, moves=())
    return replace(
        scene,
        view=view,
        playing=bool(own.player),
        explain=own.explain,
        picking=wait and wait.picking,
        drawn=own.drawn,
        has_moved=any(each.mover == seat for each in recent),
    )


def standings_of(table: Table) -> Standings:
    match = table.dealt
    view = table.game.view(match.state, None)
    return Standings(
        table_id=table.id,
        game=table.game_name,
        players=players_of(table),
        places=table.places,
        scores=view.scores,
        chart=(),
        capped=match.state.capped,
        today=(),
        options=match.options,
        losers=table.game.losers(match.state) if scoring.has_a_loser(table) else None,
        ending=view.last_round.ending if view.last_round else None,
        uncounted=scoring.uncounted(table),
    )


def _robot_behind(table: Table, happening: Happening) -> int:
    seat = table.seats[happening.seat]
    return seat.was_robot if happening.number <= seat.seated_at else 0
