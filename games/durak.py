"""Durak.

The leader attacks the next player, who beats each card with a higher one of its suit or a trump,
or else takes them all. Everyone else may throw in cards of the ranks on the table, at any moment.
Hands are refilled to six after each bout, and the last one with cards is the fool.

In teams, even seats play odd ones. The lead goes round the seats, empty or not, and an empty seat
is played by the next of its side who is still in. `leader` and `defender` are always players.
"""

from itertools import takewhile
from math import inf
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from games import core, notation, options
from games.cards import RANK, STRENGTH, SUIT, Card, Cards, deal_to, in_order, pack, without
from games.chance import Chance
from games.core import (
    CENTRE,
    DISCARDS,
    PASS,
    STOCK,
    CannotDeal,
    Event,
    Events,
    IllegalMove,
    Move,
    Movement,
    Seat,
    in_turn_after,
    with_item,
)

TAKE = "take"
NEXT = "next"  # This is the target of a move that transfers the attack.

PACKS = (24, 36, 52)
HAND = 6
# A bout has room for this many attacking cards.
ROOM = 6
ROOM_BEFORE_DISCARDS = 5
MAX_MOVES = 2000

# A pair is an attacking card, and the card that has beaten it.
Pair = tuple[Card, Card | None]


class Options(options.Options, frozen=True):
    deck: Literal[24, 36, 52] = 36
    transfer: bool = False
    neighbours: bool = False
    teams: Annotated[bool, options.SINCE_FORMAT_3, options.FEATURED] = False
    first: Annotated[
        Literal[0, 1, 2, 3, 4, 5, 6, 7] | None, options.SINCE_FORMAT_3, options.NOT_IN_LOBBY
    ] = None


class Bout(Struct, frozen=True):
    """A view shows the last bout that ended."""

    table: tuple[Pair, ...]
    defender: Seat
    taken: bool
    out: tuple[Seat, ...]
    epaulettes: Cards = ()


class State(core.State, frozen=True, kw_only=True, tag="durak"):
    options: Options
    hands: tuple[Cards, ...]
    stock: Cards  # The top card is first, so the trump card is last.
    trump: Card
    leader: Seat
    defender: Seat
    known: tuple[Cards, ...]  # Everyone has seen these cards go into each hand.
    table: tuple[Pair, ...] = ()
    taking: bool = False
    passed: tuple[Seat, ...] = ()
    discards: Cards = ()
    bout: int = 1
    out_in_bout: dict[Seat, int] = {}
    moves: int = 0
    over: bool = False
    last_bout: Bout | None = None
    attacks: tuple[tuple[Seat, Card], ...] = ()  # These are this bout's, in the order laid.
    defending_seat: Seat | None = None  # In teams, the defender plays this seat for a partner.

    def layout(self) -> dict[str, Cards]:
        lying = {"table": cards_of(self.table), "stock": self.stock, "discards": self.discards}
        return core.by_seat(self.hands) | lying

    def known_to_all(self) -> Cards:
        held = (card for hand in (self.hands if self.over else self.known) for card in hand)
        return (self.trump, *cards_of(self.table), *self.discards, *held)


class View(core.View, frozen=True, kw_only=True):
    """While cards are thrown in, `turn` is None, since several may move."""

    options: Options
    stock: int
    trump: Card
    leader: Seat
    defender: Seat
    known: tuple[Cards, ...]
    table: tuple[Pair, ...]
    taking: bool
    discards: Cards
    bout: int
    last_bout: Bout | None = None
    defending_seat: Seat | None = None
    left: tuple[Cards, ...] = ()  # Once the match is over, these are the hands.


def fit(seats: int, rules: Options) -> Options:
    if rules.first is not None and rules.first >= seats:
        raise CannotDeal(
            "seats", f"first={rules.first} is no seat: they count from 0 to {seats - 1}"
        )
    return replace(
        rules, deck=next(size for size in PACKS if size >= max(rules.deck, seats * HAND))
    )


def start(seats: int, rules: Options, chance: Chance) -> State:
    dealer = chance.below(seats)
    cards, dealt = chance.shuffled(pack(rules.deck)), seats * HAND
    order = in_turn_after(dealer, range(seats))
    hands, rest = deal_to(cards[:dealt], order, seats), cards[dealt:]
    trump = rest[0] if rest else cards[-1]
    trumps = [(STRENGTH[c], seat) for seat in order for c in hands[seat] if SUIT[c] == SUIT[trump]]
    lowest = min(trumps)[1] if trumps else order[0]
    leader = lowest if rules.first is None else rules.first
    return State(
        options=rules,
        hands=hands,
        stock=rest[1:] + rest[:1],
        trump=trump,
        leader=leader,
        defender=(leader + 1) % seats,
        known=tuple((trump,) if trump in hand else () for hand in hands),
    )


def awaited(state: State) -> tuple[Seat, ...]:
    if state.over:
        return ()
    if (seat := _seat_to_move(state)) is not None:
        return (seat,)
    if not _has_room(state):
        return ()
    return tuple(
        seat for seat in _throwers(state) if state.hands[seat] and seat not in state.passed
    )


def moves(state: State, seat: Seat) -> tuple[Move, ...]:
    hand = state.hands[seat]
    candidates = [*hand, PASS]
    if seat == state.defender:
        targets = (*unbeaten(state.table), NEXT)
        candidates = [*(notation.aimed(card, each) for card in hand for each in targets), TAKE]
    return tuple(move for move in candidates if _objection(state, seat, move) is None)


def play(state: State, seat: Seat, move: Move, chance: Chance) -> tuple[State, Events]:
    if reason := _objection(state, seat, move):
        raise IllegalMove(reason)
    events: Events
    if move == PASS:
        state, events = replace(state, passed=(*state.passed, seat)), (Event("pass", seat),)
    elif move == TAKE:
        state, events = replace(state, taking=True), (Event("take", seat),)
    else:
        state, events = _lay(state, seat, *notation.split(move))
    if not awaited(state):
        state, ending = _end_bout(state)
        events += ending
    state = replace(state, moves=state.moves + 1)
    if state.moves >= MAX_MOVES and not state.over:
        state = replace(state, over=True, capped=True)
    return state, events


def view(state: State, seat: Seat | None) -> View:
    counts, trumps = tuple(map(len, state.hands)), SUIT[state.trump]
    hand = () if seat is None else state.hands[seat]
    return View(
        seat=seat,
        turn=None if state.over else _seat_to_move(state),
        counts=counts,
        scores=counts,
        moves=() if seat is None else moves(state, seat),
        hand=tuple(sorted(hand, key=lambda card: SUIT[card] == trumps)),
        finished=tuple(sorted(state.out_in_bout)),
        options=state.options,
        stock=len(state.stock),
        trump=state.trump,
        leader=state.leader,
        defender=state.defender,
        known=state.known,
        table=state.table,
        taking=state.taking,
        discards=state.discards,
        bout=state.bout,
        last_bout=state.last_bout,
        defending_seat=state.defending_seat,
        left=state.hands if state.over else (),
    )


def places(state: State) -> tuple[int, ...]:
    seats = range(len(state.hands))
    if not state.options.teams:
        return core.ranking([state.out_in_bout.get(seat, inf) for seat in seats])
    still_in = {seat % 2 for seat in _still_in_after(state, 0)}
    return core.ranking([seat % 2 in still_in and not state.capped for seat in seats])


def sides(seats: int, rules: Options) -> list[int]:
    return [seat % 2 if rules.teams else seat for seat in range(seats)]


def fool(state: State) -> Seat | None:
    """Return the loser. In teams, that is whoever was left with most cards."""
    most = max(state.hands, key=len)
    return state.hands.index(most) if most and not state.capped else None


def next_lead(way: str, fools_seat: Seat, seats: int) -> dict[str, Seat]:
    step = {"at-fool": -1, "from-fool": 1}.get(way)
    return {} if step is None else {"first": (fools_seat + step) % seats}


def beats(card: Card, other: Card, trump: Card) -> bool:
    if SUIT[card] == SUIT[other]:
        return STRENGTH[card] > STRENGTH[other]
    return SUIT[card] == SUIT[trump]


def unbeaten(table: tuple[Pair, ...]) -> Cards:
    return tuple(attack for attack, defence in table if defence is None)


def cards_of(table: tuple[Pair, ...]) -> Cards:
    return tuple(card for pair in table for card in pair if card)


def _seat_to_move(state: State) -> Seat | None:
    """Return the one seat that must move, unless play is waiting for throw-ins."""
    if not state.table:
        return state.leader
    return state.defender if unbeaten(state.table) and not state.taking else None


def _still_in_after(state: State, seat: Seat) -> list[Seat]:
    return in_turn_after(seat, (n for n in range(len(state.hands)) if n not in state.out_in_bout))


def _player_of(state: State, seat: Seat) -> Seat:
    """Return the first player still in from that seat on, or in teams the first of its side."""
    count = len(state.hands)
    following = _still_in_after(state, seat % count - 1)
    return next(n for n in following if not state.options.teams or n % 2 == seat % 2)


def _defended(state: State) -> Seat:
    return state.defender if state.defending_seat is None else state.defending_seat


def _led_from(state: State, seat: Seat) -> State:
    """Return the state with that seat leading against the next."""
    leader = _player_of(state, seat)
    attacked = ((seat if state.options.teams else leader) + 1) % len(state.hands)
    defender = _player_of(state, attacked)
    is_empty = state.options.teams and defender != attacked
    return replace(
        state, leader=leader, defender=defender, defending_seat=attacked if is_empty else None
    )


def _throwers(state: State) -> list[Seat]:
    """Return who may throw cards in, in order from the leader."""
    *others, _ = _still_in_after(state, state.defender)
    allowed = {seat for seat in others if not state.options.teams or seat % 2 != state.defender % 2}
    if state.options.neighbours:
        allowed = {state.leader, _player_of(state, _defended(state) + 1)}
    return in_turn_after(state.leader - 1, allowed)


def _has_room(state: State) -> bool:
    room = ROOM if state.discards else ROOM_BEFORE_DISCARDS
    return len(state.table) < room and len(unbeaten(state.table)) < len(state.hands[state.defender])


def _objection(state: State, seat: Seat, move: Move) -> str | None:
    card, target = notation.split(move)
    if state.over:
        return "game-over"
    if seat not in range(len(state.hands)) or move == notation.aimed(card, ""):
        return "no-such-move"
    if move == PASS:
        if _seat_to_move(state) is None and seat in awaited(state):
            return None
        return "has-passed" if seat in state.passed else "cannot-pass"
    if move != TAKE and card not in state.hands[seat]:
        return "not-in-hand"
    if not state.table:
        return None if seat == state.leader and move == card != TAKE else "wait-for-lead"
    if seat == state.defender:
        return _objection_to_defence(state, card, target)
    return "not-defending" if target or move == TAKE else _objection_to_throw(state, seat, card)


def _objection_to_throw(state: State, seat: Seat, card: Card) -> str | None:
    if all(RANK[card] != RANK[other] for other in cards_of(state.table)):
        return "rank-not-on-table"
    if state.options.teams and seat % 2 == state.defender % 2:
        return "partner-defends"
    if seat not in _throwers(state):
        return "neighbours-only"
    if not _has_room(state):
        return "no-room"
    return "has-passed" if seat in state.passed else None


def _objection_to_defence(state: State, card: Card, target: str) -> str | None:
    if state.taking:
        return "already-taking"
    if not (open_cards := unbeaten(state.table)):
        return "nothing-to-beat"
    if card == TAKE:
        return None
    if target == NEXT:
        return _objection_to_transfer(state, card)
    if target in open_cards and beats(card, target, state.trump):
        return None
    if any(beats(card, other, state.trump) for other in open_cards):
        return "aim-again"
    if state.options.transfer and not target and RANK[card] == RANK[open_cards[0]]:
        return _objection_to_transfer(state, card) or "aim-again"
    return "does-not-beat"


def _objection_to_transfer(state: State, card: Card) -> str | None:
    if not state.options.transfer or RANK[card] != RANK[unbeaten(state.table)[0]]:
        return "cannot-transfer"
    if state.bout == 1:
        return "transfer-in-first-bout"
    if any(defence for _, defence in state.table):
        return "transfer-after-beating"
    following = _player_of(state, _defended(state) + 1)
    return None if len(state.hands[following]) > len(state.table) else "transfer-to-short-hand"


def _lay(state: State, seat: Seat, card: Card, target: str) -> tuple[State, Events]:
    state = replace(
        state,
        hands=with_item(state.hands, seat, without(state.hands[seat], card)),
        known=with_item(state.known, seat, tuple(c for c in state.known[seat] if c != card)),
        laid=state.laid + 1,
    )
    laid = (core.face_up(seat, CENTRE, card),)
    if target and target != NEXT:
        table = with_item(state.table, state.table.index((target, None)), (target, card))
        return replace(state, table=table), (
            Event("beat", seat, card, target=target, movements=laid),
        )
    if target:
        event = Event("transfer", seat, card, movements=laid)
        state = _led_from(state, _defended(state))
    else:
        event = Event("throw" if state.table else "lead", seat, card, movements=laid)
    passed = state.passed if state.taking else ()
    table, attacks = (*state.table, (card, None)), (*state.attacks, (seat, card))
    return replace(state, table=table, attacks=attacks, passed=passed), (event,)


def _end_bout(state: State) -> tuple[State, Events]:
    hands, known, stock = list(state.hands), list(state.known), state.stock
    defender, cards, discards = state.defender, cards_of(state.table), state.discards
    if state.taking:
        hands[defender] += cards
        known[defender] += cards
    else:
        discards += cards
    movements = [core.face_up(CENTRE, defender if state.taking else DISCARDS, *cards)]
    order = sorted(_still_in_after(state, state.leader - 1), key=lambda seat: seat == defender)
    for seat in order:
        wanted = max(0, HAND - len(hands[seat]))
        drawn, stock = stock[:wanted], stock[wanted:]
        hands[seat] = in_order(hands[seat] + drawn)
        if drawn:
            movements.append(Movement(STOCK, seat, len(drawn)))
        if state.trump in drawn:
            known[seat] += (state.trump,)
    out = [seat for seat in order if not hands[seat]]
    events = (
        Event(
            "pick-up" if state.taking else "discard",
            defender,
            count=len(cards),
            movements=tuple(movements),
        ),
        *(Event("out", seat) for seat in out),
    )
    following = replace(
        state,
        hands=tuple(hands),
        known=tuple(known),
        stock=stock,
        discards=discards,
        table=(),
        taking=False,
        passed=(),
        bout=state.bout + 1,
        out_in_bout=state.out_in_bout | dict.fromkeys(out, state.bout),
        attacks=(),
    )
    bout = Bout(state.table, defender, state.taking, tuple(out))
    side = sides(len(hands), state.options)
    if len({side[seat] for seat in order if seat not in out}) < 2:
        opponents = [seat for seat in out if side[seat] != side[defender]]
        bout = replace(bout, epaulettes=_epaulettes(state, opponents) if state.taking else ())
        return replace(following, last_bout=bout, over=True), events
    next_lead_from = _defended(state) + 1 if state.taking else _defended(state)
    return _led_from(replace(following, last_bout=bout), next_lead_from), events


def _epaulettes(state: State, out: list[Seat]) -> Cards:
    """Return the six, or the two sixes, with which anyone went out."""
    sixes: list[Card] = []
    for seat in out:
        laid = [card for thrower, card in reversed(state.attacks) if thrower == seat]
        sixes += takewhile(lambda card: RANK[card] == "6", laid[:2])
    return in_order(sixes)


def typical_moves(seats: int, rules: Options) -> int:
    return rules.deck * (16 + 2 * seats) // 10


def turn(state: State) -> Seat | None:
    return next(iter(awaited(state)), None)


def play_written(state: State, written: Move, chance: Chance) -> tuple[State, Events]:
    """A move that names no seat is for the one on turn."""
    seat, move = notation.unseated(written)
    return play(state, (turn(state) or 0) if seat is None else seat, move, chance)


GAME = core.Game(
    name="durak",
    min_seats=2,
    max_seats=8,
    has_hands=True,
    options=Options,
    state=State,
    lengths={},
    presets={"classic": {"transfer": False}, "transfer": {"transfer": True}},
    start=start,
    turn=turn,
    moves=lambda state: () if (seat := turn(state)) is None else moves(state, seat),
    play=play_written,
    stage=lambda state: state.bout,
    also_awaited=lambda state: awaited(state)[1:],
    view=view,
    places=places,
    typical_moves=typical_moves,
    fit=fit,
    sides=sides,
    seat_counts=lambda rules: (4, 6, 8) if rules.teams else (),
    series=core.Series(("at-fool", "from-fool", "lowest-trump"), fool, next_lead),
    record_format=2,
    has_a_loser=lambda rules: True,
    is_drawn=lambda state: state.capped or not any(state.hands),
    declining_move=PASS,
)
