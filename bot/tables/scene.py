"""The one filter between a table and whoever looks at it.

A scene is a copy, and holds only what its viewer may know. That includes what could be learnt by
watching it change: a move that nobody saw leaves everyone else's scene as it was.
"""

from msgspec import Struct, json
from msgspec.structs import replace

from bot.tables.action import Action
from bot.tables.match import FlipMode, Masked, TableEvent
from bot.tables.notices import Leader, Player, Standings, Vote, players_of, vote_of
from bot.tables.people import Person
from bot.tables.policy import choosing, history, members, rights, scoring, turns, votes
from bot.tables.policy.rights import Who
from bot.tables.seat import Presence, Seat
from bot.tables.table import Phase, Table
from bot.tables.table_settings import TableSettings
from bot.tables.waiting import TimerFor, WaitFor
from games.cards import Cards
from games.core import AnyGame, Move, View
from games.registry import GAMES


class SeatInfo(Struct, frozen=True):
    presence: Presence
    is_host: bool
    misses: int
    is_asleep: bool
    is_unreachable: bool
    flood_wait_until: float


class Play(Struct, frozen=True, kw_only=True):
    """What anyone may know of a match that has been dealt."""

    view: View
    stamp: int
    events: tuple[TableEvent, ...]
    # These are the events of this round, or in a game without choices, of the last trick.
    this_round: tuple[TableEvent, ...]
    standings: Standings | None
    # This is the date of the last move.
    moved_on: float
    awaited: tuple[int, ...]
    # Those who are awaited may all decline.
    is_offering: bool
    deadline: float | None
    flip_mode: FlipMode
    is_practice: bool


class Public(Struct, frozen=True, kw_only=True):
    """What anyone may know."""

    id: int
    party_id: int
    title: str
    # After the deal, these have the options that the cards were dealt under.
    settings: TableSettings
    phase: Phase
    page: str
    capacity: int
    in_group: bool
    has_shared_message: bool
    is_alone: bool
    # A table has a number only where there are several.
    number: int
    tells_in_private: bool
    group_is_unreachable: bool
    on_break: bool
    anyone_may_start: bool
    vote: Vote | None
    closed_because: str
    players: tuple[Player, ...]
    seats: tuple[SeatInfo, ...]
    # This gives each seat's side, and is empty if there are no teams.
    teams: tuple[int, ...]
    is_rematch: bool
    # The last match singled out this seat (Durak's fool), which decides how this one starts.
    marked: int | None
    arriving: tuple[Player, ...]
    # This is a position in `arriving`.
    arriving_host: int | None
    waiting: tuple[Player, ...]
    # The lobby has asked these people whether they are in.
    asked: tuple[Player, ...]
    # There is someone besides the host who could be removed.
    has_removable: bool
    possible: frozenset[Action]
    play: Play | None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.settings.game]

    @property
    def dealt(self) -> Play:
        assert self.play is not None
        return self.play


class Scene(Struct, frozen=True, kw_only=True):
    """What one viewer may know and do at a table."""

    public: Public
    # The viewer may ask for these keys of `rights.RIGHTS`.
    can: frozenset[Action]
    # The viewer is one person, and not a whole group.
    is_personal: bool = False
    # The viewer belongs to the party.
    is_member: bool = False
    is_waiting: bool = False
    # The viewer asked for the open vote.
    is_proposer: bool = False
    may_agree: bool = False
    # This is the code in the party's invitation.
    code: str = ""
    # If the viewer is banned or removed, this is the key of the text that says so.
    kept_out: str | None = None
    # The viewer has this seat, even if they have given it up.
    seat: int | None = None
    # The game is seen from that seat only while they have a right to its cards.
    own: View | None = None
    explain: bool = False
    is_asking: bool = False
    # They have said that they will pass for the rest of this stage.
    is_declining: bool = False
    # The bot is about to make their move for them.
    moves_by_itself: bool = False
    # This is their own deadline, if they are awaited.
    deadline: float | None = None
    hint: Move = ""
    picking: Move | None = None
    # They are choosing this many moves together, and have these so far.
    to_choose: int = 0
    chosen: tuple[Move, ...] = ()
    gained: Cards = ()
    # They have moved in this round.
    has_moved: bool = False

    @property
    def view(self) -> View:
        return self.own or self.public.dealt.view


def scene_of(table: Table, who: Who | None, publics: dict[bool, Public] | None = None) -> Scene:
    """Return all that this person may know and do, or with None, all that the group is shown.

    Whoever asks for several viewers of one state can pass the same `publics` each time.
    """
    match = table.match
    index = table.index_of(who.id) if who else None
    has_cards = index is not None and table.seats[index].owner is not None
    masked = match.masked if match else None
    if masked and has_cards and masked.seat == index:
        masked = None
    publics = {} if publics is None else publics
    is_unmasked = masked is None
    if is_unmasked not in publics:
        publics[is_unmasked] = _public(table, masked)
    public = publics[is_unmasked]
    if who is None:
        return Scene(public=public, can=public.possible)
    can = rights.allowed(public.possible, table, who)
    scene = Scene(
        public=public,
        can=can,
        is_personal=True,
        is_member=table.party.member(who.id) is not None,
        is_waiting=not has_cards and any(person.id == who.id for person in table.waiting),
        is_proposer=table.vote is not None and table.vote.by == index,
        may_agree=votes.may_answer(table, who.id),
        code=table.home.code if Action.INVITE in can else "",
        kept_out=rights.kept_out(table, who),
        seat=index,
    )
    if match is None or index is None or not has_cards:
        return scene
    seat = table.seats[index]
    wait = table.wait_for(index)
    hint = match.current_hint
    own = table.game.view((masked or match).state, index)
    if Action.MOVE not in can or table.on_break:
        own = replace(own, moves=())
    return replace(
        scene,
        own=own,
        explain=seat.is_new and (own.round == 1 or not seat.own_moves),
        is_asking=seat.is_asking,
        is_declining=seat.declines_in == public.dealt.stamp,
        moves_by_itself=len(own.moves) == 1 and table.timer(TimerFor.COMPUTER, index) is not None,
        deadline=wait.deadline + table.date_offset if wait and wait.deadline else None,
        hint=hint.move if hint and hint.seat == index and hint.move in own.moves else "",
        picking=wait.picking if wait else None,
        to_choose=choosing.wanted(table, index),
        chosen=choosing.chosen(table, index),
        gained=seat.gained,
        has_moved=index in [each.mover for each in public.dealt.this_round],
    )


def standings_of(table: Table) -> Standings:
    match = table.dealt
    view = table.game.view(match.state, None)
    players = players_of(table)
    return Standings(
        table_id=table.id,
        game=table.game.name,
        players=players,
        places=match.places,
        scores=view.scores,
        chart=(),
        capped=match.state.capped,
        today=tuple(Leader(players[seat].name, count, 0) for seat, count in match.tally),
        options=match.options,
        losers=table.game.losers(match.state) if scoring.has_a_loser(table) else None,
        # A round whose cards are counted has a result of its own, which says how it ended.
        ending=view.last_round.ending if view.last_round and not view.scores_by_round else None,
        uncounted=scoring.unearned(table),
        excused=scoring.not_counted(table),
        waiting=_players(table.waiting),
        final="" if view.last_round else json.encode(match.state).decode(),
        events=history.after(match.events, match.number - 1) if table.game.only_move else (),
        moves=match.seen_moves,
        is_practice=match.is_practice,
    )


def _players(people: list[Person]) -> tuple[Player, ...]:
    return tuple(Player(person.name) for person in people)


def _seat_info(seat: Seat, host_id: int | None) -> SeatInfo:
    return SeatInfo(
        presence=seat.presence,
        is_host=seat.person is not None and seat.person.id == host_id,
        misses=seat.misses,
        is_asleep=seat.sleep.is_on,
        is_unreachable=seat.owner is not None and not seat.owner.reachable,
        flood_wait_until=seat.player.flood_wait_until if seat.player else 0,
    )


def _public(table: Table, masked: Masked | None) -> Public:
    host = None if table.is_alone else table.host_id
    match = table.match
    in_lobby = table.phase is Phase.LOBBY
    arriving = table.arriving
    return Public(
        id=table.id,
        party_id=table.party.id,
        title=table.home.title,
        settings=replace(table.settings, options=dict((match or table.settings).options)),
        phase=table.phase,
        page=table.lobby.page,
        capacity=table.capacity,
        in_group=table.group is not None,
        has_shared_message=table.home.has_shared_message,
        is_alone=table.is_alone,
        number=table.home.shown_number,
        tells_in_private=table.tells_in_private,
        group_is_unreachable=not table.home.reachable,
        on_break=table.on_break,
        anyone_may_start=in_lobby and table.lobby.is_idle,
        vote=vote_of(table),
        closed_because=table.closed_because,
        players=players_of(table),
        seats=tuple(_seat_info(seat, host) for seat in table.seats),
        teams=table.teams,
        is_rematch=table.ordinal > 1,
        marked=table.marked_seat,
        arriving=_players(arriving),
        arriving_host=next((n for n, person in enumerate(arriving) if person.id == host), None),
        waiting=_players(table.waiting),
        asked=_players([m.person for m in table.unseated if not m.is_ready]) if in_lobby else (),
        has_removable=len(members.removable(table)) > 1,
        possible=rights.possible(table),
        play=_play(table, masked) if match else None,
    )


def _play(table: Table, masked: Masked | None) -> Play:
    game, match = table.game, table.dealt
    seen = masked or match
    has_turns = table.phase is Phase.PLAYING and not (table.on_break or game.only_move)
    awaited = game.awaited(match.state) if has_turns else ()
    is_offering = game.declining_move is not None and any(
        game.declining_move in game.moves_of(match.state, seat) for seat in awaited[:1]
    )
    return Play(
        view=game.view(seen.state, None),
        stamp=turns.stamp(table),
        events=tuple(seen.events),
        this_round=history.after(
            seen.events, match.number - 1 if game.only_move else match.round_ended_at
        ),
        standings=standings_of(table) if table.phase is Phase.FINISHED else None,
        moved_on=seen.moved_at + table.date_offset,
        awaited=awaited,
        is_offering=is_offering,
        deadline=_deadline(table, is_offering),
        flip_mode=match.flip_mode,
        is_practice=match.is_practice,
    )


def _deadline(table: Table, is_offering: bool) -> float | None:
    """Return when play next moves on by itself, as a Unix time."""
    if timer := table.timer(TimerFor.BREAK):
        return timer.at + table.date_offset
    deadlines = [wait.deadline for wait in table.waits if wait.what is not WaitFor.FLIP]
    running = [deadline for deadline in deadlines if deadline]
    if not running or (is_offering and None in deadlines):
        return None
    return (max(running) if is_offering else min(running)) + table.date_offset
