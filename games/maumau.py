"""Mau-Mau.

Lay one card of the top card's suit or rank. A jack goes on anything and calls a suit. With
nothing to lay, draw one card, and play it if it fits. When someone lays their last card, the
others add up their hands. Once a total reaches the target, the lowest total wins.
"""

from typing import Literal

from msgspec.structs import replace

from games import core, notation, options
from games.cards import POINTS, RANK, SUIT, SUITS, Card, Cards, Suit, deal, in_order, pack, without
from games.chance import Chance
from games.core import DRAW, PASS, Event, Events, IllegalMove, Move, RoundResult, Seat, with_item

PACKS = (32, 36, 52, 104)
MIN_STOCK = 5
MAX_ROUND_MOVES = 1000

# The top card and the called suit that a player was seen to have nothing for.
Stuck = tuple[Card, Suit | None]


class Options(options.Options, frozen=True):
    deck: Literal[32, 36, 52, 104] = 32
    hand: Literal[4, 5, 6, 7] = 5
    target: Literal[1, 50, 100, 200] = 100
    seven_draws_two: bool = False
    eight_skips: bool = False
    nine_reverses: bool = False
    jack_on_jack: bool = True
    jack_points: Literal[2, 20] = 2
    jack_doubles: bool = False
    free_draw: bool = False
    exact_resets: bool = False


class State(core.State, frozen=True, kw_only=True, tag="maumau"):
    options: Options
    hands: tuple[Cards, ...]
    stock: Cards  # top card first
    pile: Cards  # top card last
    dealer: Seat
    turn: Seat | None
    totals: tuple[int, ...]
    called: Suit | None = None
    direction: int = 1
    owed: int = 0
    drawn: Card | None = None  # just drawn by the seat on turn, and playable
    stuck: dict[Seat, Stuck] = {}  # public knowledge, which an attentive player would keep
    round_moves: int = 0
    last_round: RoundResult | None = None
    totals_by_round: tuple[tuple[int, ...], ...] = ()

    def layout(self) -> dict[str, Cards]:
        return core.by_seat(self.hands) | {"pile": self.pile, "stock": self.stock}


class View(core.View, frozen=True, kw_only=True):
    options: Options
    pile: Cards
    called: Suit | None
    direction: int
    owed: int
    stock: int
    stuck: dict[Seat, Stuck]


def fit(seats: int, rules: Options) -> Options:
    needed = max(rules.deck, seats * rules.hand + 1 + MIN_STOCK)
    return replace(rules, deck=next(size for size in PACKS if size >= needed))


def start(seats: int, rules: Options, chance: Chance) -> State:
    return _deal(rules, chance.below(seats), (0,) * seats, chance)


def turn(state: State) -> Seat | None:
    return state.turn


def moves(state: State) -> tuple[Move, ...]:
    if state.turn is None:
        return ()
    hand = state.hands[state.turn]
    legal: list[Move] = []
    for card in dict.fromkeys(hand):
        if _objection(state, card) is None:
            needs_call = RANK[card] == "J" and len(hand) > 1
            legal += [notation.aimed(card, suit) for suit in SUITS] if needs_call else [card]
    if state.drawn:
        legal += [PASS] if state.options.free_draw else []
    elif not legal or state.owed or state.options.free_draw:
        legal.append(DRAW)
    return tuple(legal)


def play(state: State, move: Move, chance: Chance) -> tuple[State, Events]:
    seat = state.turn
    if seat is None:
        raise IllegalMove("game-over")
    if move not in moves(state):
        raise IllegalMove(_reason_against(state, state.hands[seat], move))

    events: Events
    if move == DRAW:
        state, events = _draw(state, seat, chance)
    elif move == PASS:
        state, events = replace(state, drawn=None, turn=_after(state, seat)), (Event("pass", seat),)
    else:
        state, events = _lay(state, seat, move)
    state = replace(state, round_moves=state.round_moves + 1)

    if not state.hands[seat]:
        doubles = state.options.jack_doubles and RANK[move] == "J"
        ending = Event("out-doubling" if doubles else "out", seat, move)
    elif state.round_moves >= MAX_ROUND_MOVES:
        ending = Event("round-too-long", seat)
    else:
        return state, events
    return _end_round(state, ending, chance), events


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        turn=state.turn,
        counts=tuple(map(len, state.hands)),
        scores=state.totals,
        moves=moves(state) if seat == state.turn else (),
        hand=() if seat is None else state.hands[seat],
        round=len(state.totals_by_round) + (state.turn is not None),
        last_round=state.last_round,
        scores_by_round=state.totals_by_round,
        options=state.options,
        pile=state.pile,
        called=state.called,
        direction=state.direction,
        owed=state.owed,
        stock=len(state.stock),
        stuck=state.stuck,
    )


def places(state: State) -> tuple[int, ...]:
    return core.ranking(state.totals)


def points(card: Card, rules: Options) -> int:
    return rules.jack_points if RANK[card] == "J" else POINTS[card]


def mismatch(card: Card, top: Card, called: Suit | None, rules: Options) -> str | None:
    """Why `card` does not go on `top`, if it does not."""
    if RANK[card] == "J":
        return "jack-on-jack" if RANK[top] == "J" and not rules.jack_on_jack else None
    if called:
        return None if SUIT[card] == called else "suit-was-called"
    return None if SUIT[card] == SUIT[top] or RANK[card] == RANK[top] else "suit-or-rank"


def _objection(state: State, card: Card) -> str | None:
    if state.owed:
        return None if RANK[card] == "7" else "cards-owed"
    if state.drawn:
        return None if card == state.drawn else "only-drawn-card"
    return mismatch(card, state.pile[-1], state.called, state.options)


def _reason_against(state: State, hand: Cards, move: Move) -> str:
    if move == DRAW:
        return "already-drew" if state.drawn else "must-play"
    if move == PASS:
        return "cannot-pass"
    card, _ = notation.split(move)
    if card not in hand:
        return "not-in-hand"
    return _objection(state, card) or ("call-a-suit" if move == card else "no-such-move")


def _after(state: State, seat: Seat) -> Seat:
    return (seat + state.direction) % len(state.hands)


def _lay(state: State, seat: Seat, move: Move) -> tuple[State, Events]:
    card, call = notation.split(move)
    hand = without(state.hands[seat], card)
    rules, rank = state.options, RANK[card] if hand else None  # a last card has no effect
    events = [Event("call" if call else "lay", seat, card, call or None)]
    state = replace(
        state,
        hands=with_item(state.hands, seat, hand),
        pile=(*state.pile, card),
        called=call or None,
        drawn=None,
        laid=state.laid + 1,
        owed=state.owed + 2 if rank == "7" and rules.seven_draws_two else 0,
    )
    if rank == "9" and rules.nine_reverses:
        state = replace(state, direction=-state.direction)
        events.append(Event("reverse", seat))
    following = _after(state, seat)
    if rank == "8" and rules.eight_skips:
        events.append(Event("skip", following))
        following = _after(state, following)
    return replace(state, turn=following), tuple(events)


def _draw(state: State, seat: Seat, chance: Chance) -> tuple[State, Events]:
    wanted = state.owed or 1
    stock, pile = state.stock, state.pile
    if len(stock) < wanted:
        stock, pile = stock + chance.shuffled(pile[:-1]), pile[-1:]
    cards = stock[:wanted]
    plays_on = bool(cards) and not state.owed and _objection(state, cards[0]) is None
    stuck = {other: on for other, on in state.stuck.items() if other != seat}
    if not state.owed and not state.options.free_draw:
        stuck[seat] = (pile[-1], state.called)
    state = replace(
        state,
        stuck=stuck,
        hands=with_item(state.hands, seat, in_order(state.hands[seat] + cards)),
        stock=stock[wanted:],
        pile=pile,
        owed=0,
        drawn=cards[0] if plays_on else None,
        turn=seat if plays_on else _after(state, seat),
    )
    return state, (Event("draw" if cards else "nothing-to-draw", seat, count=len(cards)),)


def _deal(rules: Options, dealer: Seat, totals: tuple[int, ...], chance: Chance) -> State:
    seats = len(totals)
    cards = chance.shuffled(pack(rules.deck))
    dealt = seats * rules.hand
    top = cards[dealt]
    return State(
        options=rules,
        hands=tuple(map(in_order, deal(cards[:dealt], seats, dealer))),
        stock=cards[dealt + 1 :],
        pile=(top,),
        called=SUIT[top] if RANK[top] == "J" else None,
        dealer=dealer,
        turn=(dealer + 1) % seats,
        totals=totals,
    )


def _end_round(state: State, ending: Event, chance: Chance) -> State:
    rules = state.options
    factor = 2 if ending.kind == "out-doubling" else 1
    penalties = tuple(factor * sum(points(card, rules) for card in hand) for hand in state.hands)
    totals = tuple(map(sum, zip(state.totals, penalties, strict=True)))
    if rules.exact_resets:
        totals = tuple(0 if total == rules.target else total for total in totals)
    by_round = (*state.totals_by_round, totals)
    result = RoundResult(
        number=len(by_round), ending=ending, hands=state.hands, points=penalties, scores=totals
    )
    if max(totals) >= rules.target:
        following = replace(state, turn=None, totals=totals)
    else:
        following = _deal(rules, (state.dealer + 1) % len(totals), totals, chance)
    return replace(following, laid=state.laid, last_round=result, totals_by_round=by_round)


def typical_moves(seats: int, rules: Options) -> int:
    at_hundred = (90 + 20 * max(4, seats)) * rules.hand // 5
    return max(rules.hand * (seats + 1), at_hundred * rules.target // 100)


GAME = core.Game(
    name="maumau",
    min_seats=2,
    max_seats=12,
    has_hands=True,
    options=Options,
    state=State,
    lengths={"quick": {"target": 1}, "classic": {"target": 100}, "long": {"target": 200}},
    presets={
        "german": {
            "seven_draws_two": True,
            "eight_skips": True,
            "jack_on_jack": False,
            "jack_points": 20,
            "jack_doubles": True,
            "free_draw": True,
        }
    },
    start=start,
    turn=turn,
    moves=moves,
    play=play,
    view=view,
    places=places,
    typical_moves=typical_moves,
    fit=fit,
    routine_move=DRAW,
    is_secret=lambda state: state.options.free_draw and state.drawn is not None,
)
