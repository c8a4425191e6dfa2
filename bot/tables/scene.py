"""The one filter between a table and whoever looks at it.

A scene is a copy, and holds only what its viewer may know. That includes what could be learnt by
watching it change: a move that nobody saw leaves everyone else's scene as it was.
"""

from msgspec import Struct, json
from msgspec.structs import replace

from bot.tables.model import Pace, Phase, Presence, Table, TableEvent, Terms, Veil
from bot.tables.notices import Leader, Player, Standings, Vote, players_of, vote_of
from bot.tables.policy import history, rights, scoring, turns, votes, waits
from bot.tables.policy.rights import Who
from games.cards import Card, Cards
from games.core import AnyGame, Move, View
from games.registry import GAMES


class SeatInfo(Struct, frozen=True):
    presence: Presence
    is_host: bool
    misses: int
    is_asleep: bool
    cut_off: bool  # the bot cannot write to them
    held_until: float  # or may not, until that date


class Play(Struct, frozen=True, kw_only=True):
    view: View
    stamp: int
    events: tuple[TableEvent, ...]
    this_round: tuple[TableEvent, ...]  # of those; in a game without choices, the last trick's
    # Who was who when the last round, or in a game without choices the last trick, ended.
    players_then: tuple[Player, ...]
    standings: Standings | None
    moved_on: float  # the date of the last move
    awaited: tuple[int, ...]  # as far as that is public
    deadline: float | None
    pace: Pace
    is_practice: bool


class Public(Struct, frozen=True, kw_only=True):
    """What anyone may know."""

    id: int
    title: str
    terms: Terms  # with the options that the cards were dealt under
    phase: Phase
    page: str
    capacity: int
    in_group: bool
    is_alone: bool
    number: int  # where there are several
    tells_in_private: bool
    muted: bool
    on_break: bool
    anyone_may_start: bool
    vote: Vote | None
    closed_because: str
    players: tuple[Player, ...]
    seats: tuple[SeatInfo, ...]
    teams: tuple[int, ...]  # each seat's side, if there are any
    is_rematch: bool
    marked: int | None  # the seat on which the last match makes this one turn
    arriving: tuple[Player, ...]
    arriving_host: int | None  # a position in `arriving`
    booked: tuple[Player, ...]
    appealing: dict[int, Player]  # by user id
    possible: frozenset[str]
    play: Play | None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.terms.game]

    @property
    def dealt(self) -> Play:
        assert self.play is not None
        return self.play


class Scene(Struct, frozen=True, kw_only=True):
    public: Public
    can: frozenset[str]  # the keys of `rights.RIGHTS` that they may ask for
    is_personal: bool = False
    is_booked: bool = False
    is_proposer: bool = False  # of the vote
    may_agree: bool = False
    code: str = ""  # of the invitation
    kept_out: str | None = None  # the key of the text that says why
    seat: int | None = None  # even if they have given it up
    own: View | None = None  # while they have a right to its cards
    explain: bool = False
    is_asking: bool = False
    is_declining: bool = False  # for the rest of this stage
    hint: Move = ""
    picking: Card | None = None
    drawn: Cards = ()
    has_moved: bool = False  # in this round

    @property
    def view(self) -> View:
        return self.own or self.public.dealt.view


def scene_of(table: Table, who: Who | None, publics: dict[bool, Public] | None = None) -> Scene:
    """All that this person may know and do, or with None, all that the group is shown.

    Whoever asks for several viewers of one state can pass the same `publics` each time.
    """
    match, index = table.match, table.index_of(who.id) if who else None
    has_cards = index is not None and table.seats[index].owner is not None
    veil = match.veil if match else None
    if veil and has_cards and veil.seat == index:
        veil = None
    publics = {} if publics is None else publics
    if (public := publics.get(veil is None)) is None:
        public = publics[veil is None] = _public(table, veil)
    can = rights.allowed(public.possible, table, who) if who else public.possible
    kept_out = rights.kept_out(table, who) if who else None
    is_booked = bool(who and table.is_booked(who.id))
    scene = Scene(
        public=public,
        can=can,
        is_personal=bool(who),
        is_booked=is_booked,
        kept_out=kept_out,
        seat=index,
    )
    if who and "invite" in can:
        scene = replace(scene, code=table.evening.code)
    if who and (vote := public.vote) and table.motion:
        may_agree = not votes.objection(table, who.id, vote.at, vote.at)
        scene = replace(scene, is_proposer=table.motion.by == who.id, may_agree=may_agree)
    if match is None or index is None or not has_cards:
        return scene
    seat, wait, hint = table.seats[index], table.wait_for(index), match.current_hint
    own = table.game.view((veil or match).state, index)
    if "m" not in can or table.on_break:
        own = replace(own, moves=())
    return replace(
        scene,
        own=own,
        explain=seat.explain,
        is_asking=seat.is_asking,
        is_declining=seat.declines_in == public.dealt.stamp,
        hint=hint.move if hint and hint.seat == index and hint.move in own.moves else "",
        picking=wait and wait.picking,
        drawn=seat.drawn,
        has_moved=index in [each.mover for each in public.dealt.this_round],
    )


def standings_of(table: Table) -> Standings:
    match = table.dealt
    view = table.game.view(match.state, None)
    return Standings(
        table_id=table.id,
        game=table.game.name,
        players=(players := players_of(table)),
        places=match.places,
        scores=view.scores,
        chart=(),
        capped=match.state.capped,
        today=tuple(Leader(players[seat].name, count, 0) for seat, count in match.tally),
        options=match.options,
        losers=table.game.losers(match.state) if scoring.has_a_loser(table) else None,
        ending=view.last_round.ending if view.last_round else None,
        uncounted=scoring.uncounted(table),
        excused=tuple(n for n, seat in enumerate(table.seats) if scoring.is_excused(seat)),
        booked=tuple(Player(person.name) for person in table.unseated.booked),
        final="" if view.last_round else json.encode(match.state).decode(),
        events=history.after(match.events, match.number - 1) if table.game.only_move else (),
        moves=match.seen_moves,
        is_practice=match.is_practice,
    )


def _public(table: Table, veil: Veil | None) -> Public:
    host, unseated, match = None if table.is_alone else table.host_id, table.unseated, table.match
    motion = table.motion
    is_voting = motion and match and votes.is_open(table, motion.at, (veil or match).moved_at)
    return Public(
        id=table.id,
        title=table.place.title,
        terms=replace(table.terms, options=dict((match or table.terms).options)),
        phase=table.phase,
        page=table.lobby.page,
        capacity=table.capacity,
        in_group=table.in_group,
        is_alone=table.is_alone,
        number=table.place.shown_number,
        tells_in_private=table.tells_in_private,
        muted=table.place.muted,
        on_break=table.on_break,
        anyone_may_start=waits.anyone_may_start(table),
        vote=vote_of(table) if is_voting else None,
        closed_because=table.closed_because,
        players=players_of(table),
        seats=tuple(
            SeatInfo(
                seat.presence,
                bool(seat.person and seat.person.id == host),
                seat.misses,
                bool(seat.asleep_until),
                cut_off=bool((owner := seat.owner) and not owner.reachable),
                held_until=player.held_until if (player := seat.player) else 0,
            )
            for seat in table.seats
        ),
        teams=table.teams,
        is_rematch=table.evening.id != table.id,
        marked=table.marked_seat,
        arriving=tuple(Player(person.name) for person in unseated.arriving),
        arriving_host=next((n for n, p in enumerate(unseated.arriving) if p.id == host), None),
        booked=tuple(Player(person.name) for person in unseated.booked),
        appealing={person.id: Player(person.name) for person in unseated.appealing},
        possible=rights.possible(table),
        play=_play(table, veil) if match else None,
    )


def _play(table: Table, veil: Veil | None) -> Play:
    game, match, seen = table.game, table.dealt, veil or table.dealt
    in_play = table.phase is Phase.PLAYING and not table.on_break
    named = in_play and not game.only_move and not waits.is_offering(table)
    then = match.seen_moves if game.only_move or not table.is_open else match.round_ended_at
    deadline = waits.shown_deadline(table)
    return Play(
        view=game.view(seen.state, None),
        stamp=turns.stamp(table),
        events=tuple(seen.events),
        this_round=history.after(
            seen.events, match.number - 1 if game.only_move else match.round_ended_at
        ),
        # What a computer did stays under its name.
        players_then=tuple(
            Player("", seat.was_robot) if seat.was_robot and then <= seat.seated_at else player
            for seat, player in zip(table.seats, players_of(table), strict=True)
        ),
        standings=standings_of(table) if table.phase is Phase.FINISHED else None,
        moved_on=seen.moved_at + table.date_offset,
        awaited=game.awaited(match.state) if named else (),
        deadline=veil.deadline if veil and named and deadline else deadline,
        pace=match.pace,
        is_practice=match.is_practice,
    )
