"""«101», a cousin of Mau-Mau.

A queen goes on anything and calls a suit. A six, a seven and the king of spades make the next
player draw and miss their turn, and an ace makes them miss it. Whoever lays a nine must cover it.
Hands are added up after each round, and once a total passes 101 the lowest wins.
"""

from math import inf
from typing import Literal

from msgspec.structs import replace

from games import core, notation, options, shedding
from games.cards import POINTS, RANK, SUITS, Card, Cards, Suit
from games.chance import Chance
from games.core import DRAW, STOCK, Event, Events, IllegalMove, Move, Movement, Seat

PACKS = (36, 52)
WILD = "Q"
LIMIT = 101
ONE_ROUND = 1
# After each of these cards, the next player draws this many and misses their turn.
PENALTIES = {rank + suit: n for rank, n in (("6", 1), ("7", 2), ("A", 0)) for suit in SUITS} | {
    "KS": 4
}


class Options(options.Options, frozen=True):
    deck: Literal[36, 52] = 36
    hand: Literal[4, 5] = 5
    target: Literal[1, 101] = 101
    knockout: bool = False


class State(shedding.State, frozen=True, kw_only=True, tag="101"):
    options: Options
    covering: bool = False  # The seat on turn has just laid a nine.
    out_in_round: dict[Seat, int] = {}  # It is filled only under `knockout`.


class View(shedding.View, frozen=True, kw_only=True):
    options: Options
    covering: bool


def fit(seats: int, rules: Options) -> Options:
    return replace(rules, deck=shedding.pack_for(seats, rules.hand, rules.deck, PACKS))


def start(seats: int, rules: Options, chance: Chance) -> State:
    return _deal(rules, chance.below(seats), (0,) * seats, {}, chance)


def turn(state: State) -> Seat | None:
    return state.turn


def moves(state: State) -> tuple[Move, ...]:
    if state.turn is None:
        return ()
    hand = state.hands[state.turn]
    playable = [card for card in hand if _objection(state, card) is None]
    # A queen can be saved to go out on, but not while it is needed.
    is_free = not (state.covering or state.drawn)
    binding = [card for card in playable if not (is_free and RANK[card] == WILD)]
    ways = shedding.ways_to_lay(hand, playable, WILD)
    return tuple(ways) if binding else (*ways, DRAW)


def play(state: State, move: Move, chance: Chance) -> tuple[State, Events]:
    seat = state.turn
    if seat is None:
        raise IllegalMove("game-over")
    if move not in moves(state):
        raise IllegalMove(_reason_against(state, state.hands[seat], move))
    state, events = _draw(state, seat, chance) if move == DRAW else _lay(state, seat, move, chance)
    state = replace(state, round_moves=state.round_moves + 1)
    if not state.hands[seat] and not state.covering:
        penalties = tuple(event for event in events if event.kind == "penalty")
        return _end_round(state, Event("out", seat, move), chance, penalties), events
    if state.round_moves >= shedding.MAX_ROUND_MOVES:
        return _end_round(state, Event("round-too-long", seat), chance), events
    return state, events


def view(state: State, seat: Seat | None) -> View:
    return View(
        **shedding.seen_by(state, seat),
        moves=moves(state) if seat == state.turn else (),
        finished=tuple(sorted(state.out_in_round)),
        options=state.options,
        covering=state.covering,
    )


def places(state: State) -> tuple[int, ...]:
    lasted = (state.out_in_round.get(seat, inf) for seat in range(len(state.totals)))
    return core.ranking([(-n, total) for n, total in zip(lasted, state.totals, strict=True)])


def mismatch(card: Card, top: Card, called: Suit | None) -> str | None:
    return None if RANK[card] == WILD else shedding.mismatch(card, top, called)


def queen_points(card: Card | None) -> int:
    """Return what a queen costs as a hand's only card, and takes off as its last."""
    if card is None or RANK[card] != WILD:
        return 0
    return 40 if card == "QS" else 20


def hand_points(hand: Cards | list[Card]) -> int:
    if len(hand) == 1 and RANK[hand[0]] == WILD:
        return queen_points(hand[0])
    return sum(POINTS[card] for card in hand if RANK[card] != "9")


def _objection(state: State, card: Card) -> str | None:
    if state.drawn:
        return None if card == state.drawn else "only-drawn-card"
    return mismatch(card, state.pile[-1], state.called)


def _reason_against(state: State, hand: Cards, move: Move) -> str:
    if move == DRAW:
        return "already-drew" if state.drawn else "must-play"
    card, _ = notation.split(move)
    return shedding.reason_against_card(
        hand, move, _objection(state, card) if card in hand else None
    )


def _still_in_after(seat: Seat, seats: int, out: dict[Seat, int]) -> list[Seat]:
    return core.in_turn_after(seat, (other for other in range(seats) if other not in out))


def _lay(state: State, seat: Seat, move: Move, chance: Chance) -> tuple[State, Events]:
    state, laid = shedding.lay(state, seat, move)
    card, following = state.pile[-1], _still_in_after(seat, len(state.hands), state.out_in_round)
    if RANK[card] == "9":
        return replace(state, covering=True), (laid,)
    if card not in PENALTIES:
        return replace(state, covering=False, turn=following[0]), (laid,)
    cards: Cards = ()
    if PENALTIES[card]:
        state, cards = shedding.take(state, following[0], PENALTIES[card], chance)
    missed = Event("skip", following[0])
    if cards:
        drawn = Movement(STOCK, following[0], len(cards))
        missed = Event("penalty", following[0], count=len(cards), movements=(drawn,))
    return replace(state, covering=False, turn=following[1]), (laid, missed)


def _draw(state: State, seat: Seat, chance: Chance) -> tuple[State, Events]:
    def fits(card: Card) -> bool:
        return _objection(state, card) is None

    state, cards, drawn = shedding.draw(state, seat, fits, chance, until_fit=state.covering)
    state, events = shedding.note_stuck(state, seat), (shedding.drew(seat, cards),)
    if drawn:
        return replace(state, drawn=drawn), events
    following = _still_in_after(seat, len(state.hands), state.out_in_round)[0]
    return replace(state, covering=False, turn=following), events


def _deal(
    rules: Options, dealer: Seat, totals: tuple[int, ...], out: dict[Seat, int], chance: Chance
) -> State:
    order = _still_in_after(dealer, len(totals), out)
    dealt = shedding.deal(rules.deck, rules.hand, WILD, dealer, order, len(totals), chance)
    return State(**dealt, options=rules, totals=totals, out_in_round=out)


def _end_round(state: State, ending: Event, chance: Chance, effects: Events = ()) -> State:
    rules, number = state.options, len(state.totals_by_round) + 1
    points = [hand_points(hand) for hand in state.hands]
    points[ending.seat] -= queen_points(ending.card)
    totals = shedding.add_up(state, tuple(points), LIMIT)
    past = {seat: number for seat, total in enumerate(totals) if total > LIMIT}
    is_knockout = rules.knockout and rules.target != ONE_ROUND
    out = past | state.out_in_round if is_knockout else {}
    left = _still_in_after(state.dealer, len(totals), out)
    is_over = len(left) < 2 if is_knockout else bool(past) or rules.target == ONE_ROUND
    if is_over:
        following = replace(state, turn=None, totals=totals, out_in_round=out)
    else:
        following = _deal(rules, left[0], totals, out, chance)
    knocked_out = tuple(seat for seat in out if seat not in state.out_in_round)
    return shedding.after_round(state, following, ending, tuple(points), effects, knocked_out)


def typical_moves(seats: int, rules: Options) -> int:
    if rules.target == ONE_ROUND:
        return 16 + 6 * seats
    extra_halves = seats * 3 // 8 if rules.knockout else 0
    return (90 + 20 * seats) * (2 + extra_halves) // 2


GAME = core.Game(
    name="101",
    min_seats=2,
    max_seats=8,
    has_hands=True,
    options=Options,
    state=State,
    lengths={
        "quick": {"target": ONE_ROUND, "knockout": False},
        "classic": {"target": LIMIT, "knockout": False},
        "long": {"target": LIMIT, "knockout": True},
    },
    start=start,
    turn=turn,
    moves=moves,
    play=play,
    view=view,
    places=places,
    typical_moves=typical_moves,
    fit=fit,
    record_format=2,
    routine_move=DRAW,
    is_routine=lambda state: state.covering,  # At other times a queen may be kept.
)
