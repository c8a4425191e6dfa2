"""Hundred.

The whole pack is dealt. Each player in turn lays any card and adds its points to the running
total. Whoever takes the total past 100 loses a life, and the match ends when someone has none.
Under `knockout` they are out instead, and the others play on until one is left.
"""

from math import inf
from typing import Annotated, Literal

from msgspec.structs import replace

from games import core, options
from games.cards import POINTS, RANK, Card, Cards, deal_to, pack, without
from games.chance import Chance
from games.core import CENTRE, Event, Events, IllegalMove, Move, RoundResult, Seat, with_item

LIMIT = 100
PACK = pack(32)


class Options(options.Options, frozen=True):
    lives: Literal[1, 2, 3] = 1
    low_cards_zero: bool = False
    exact_wins: bool = False
    knockout: Annotated[bool, options.SINCE_FORMAT_2] = False


class State(core.State, frozen=True, kw_only=True, tag="hundred"):
    options: Options
    hands: tuple[Cards, ...]
    dealer: Seat
    turn: Seat | None
    lives: tuple[int, ...]
    pile: Cards = ()  # The top card is last.
    total: int = 0
    round: int = 1
    last_round: RoundResult | None = None
    out_in_round: dict[Seat, int] = {}  # It is filled only under `knockout`.

    def layout(self) -> dict[str, Cards]:
        return core.by_seat(self.hands) | {"pile": self.pile}

    def known_to_all(self) -> Cards:
        return self.pile


class View(core.View, frozen=True, kw_only=True):
    options: Options
    pile: Cards
    total: int


def start(seats: int, rules: Options, chance: Chance) -> State:
    return _deal(rules, chance.below(seats), (rules.lives,) * seats, chance)


def turn(state: State) -> Seat | None:
    return state.turn


def moves(state: State) -> tuple[Move, ...]:
    return () if state.turn is None else state.hands[state.turn]


def play(state: State, move: Move, chance: Chance) -> tuple[State, Events]:
    seat = state.turn
    if seat is None:
        raise IllegalMove("game-over")
    if move not in state.hands[seat]:
        raise IllegalMove("not-in-hand")
    total = state.total + points(move, state.options)
    state = replace(
        state,
        hands=with_item(state.hands, seat, without(state.hands[seat], move)),
        pile=(*state.pile, move),
        total=total,
        turn=_still_in_after(seat, state.lives)[0],
        laid=state.laid + 1,
    )
    if total > LIMIT:
        state = _end_round(state, Event("bust", seat, move, count=total), chance)
    elif total == LIMIT and state.options.exact_wins:
        state = _end_round(state, Event("exact", seat, move, count=total), chance)
    laid = (core.face_up(seat, CENTRE, move),)
    return state, (Event("add", seat, move, count=total, movements=laid),)


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        turn=state.turn,
        counts=tuple(map(len, state.hands)),
        scores=state.lives,
        moves=moves(state) if seat == state.turn else (),
        hand=() if seat is None else state.hands[seat],
        round=state.round,
        last_round=state.last_round,
        finished=tuple(sorted(state.out_in_round)),
        options=state.options,
        pile=state.pile,
        total=state.total,
    )


def places(state: State) -> tuple[int, ...]:
    if state.options.knockout:
        return core.ranking(
            [-state.out_in_round.get(seat, inf) for seat in range(len(state.lives))]
        )
    return core.ranking([-lives for lives in state.lives])


def points(card: Card, rules: Options) -> int:
    return 0 if rules.low_cards_zero and RANK[card] in ("7", "8", "9") else POINTS[card]


def _still_in_after(seat: Seat, lives: tuple[int, ...]) -> list[Seat]:
    return core.in_turn_after(seat, (other for other, left in enumerate(lives) if left))


def _deal(rules: Options, dealer: Seat, lives: tuple[int, ...], chance: Chance) -> State:
    order = _still_in_after(dealer, lives)
    hands = deal_to(chance.shuffled(PACK), order, len(lives))
    return State(options=rules, hands=hands, dealer=dealer, turn=order[0], lives=lives)


def _end_round(state: State, ending: Event, chance: Chance) -> State:
    seats = range(len(state.lives))
    losers = (
        {ending.seat} if ending.kind == "bust" else set(seats) - {ending.seat, *state.out_in_round}
    )
    lives = tuple(left - 1 if seat in losers else left for seat, left in enumerate(state.lives))
    result = RoundResult(
        number=state.round,
        ending=ending,
        hands=state.hands,
        points=tuple(sum(points(card, state.options) for card in hand) for hand in state.hands),
        scores=lives,
    )
    knockout, left = state.options.knockout, _still_in_after(state.dealer, lives)
    out = {seat: state.round for seat in seats if knockout and not lives[seat]} | state.out_in_round
    is_over = len(left) == 1 if knockout else 0 in lives
    if is_over:
        return replace(state, turn=None, lives=lives, last_round=result, out_in_round=out)
    following = replace(_deal(state.options, left[0], lives, chance), out_in_round=out)
    return replace(following, laid=state.laid, round=state.round + 1, last_round=result)


def typical_moves(seats: int, rules: Options) -> int:
    rounds = 1 + (rules.lives - 1) * min(seats, 6) // 2
    if rules.knockout:
        rounds = seats * rules.lives - 1
    return rounds * (20 if rules.low_cards_zero else 13)


GAME = core.Game(
    name="hundred",
    min_seats=3,
    max_seats=16,
    has_hands=True,
    options=Options,
    state=State,
    lengths={"first-loser": {"knockout": False}, "knockout": {"knockout": True}},
    has_a_loser=lambda rules: not rules.knockout,
    start=start,
    turn=turn,
    moves=moves,
    play=play,
    view=view,
    places=places,
    typical_moves=typical_moves,
)
